//! What a creation is called. Names come from two lists, so a code holds one in a byte.

use crate::gfx::Label;
use crate::label;

#[rustfmt::skip]
const FIRST: [&str; 16] = [
    "Brass", "Rusty", "Iron", "Oak", "Birch", "Sly", "Crooked", "Quiet",
    "Wild", "Little", "Grand", "Frosty", "Summer", "Lucky", "Tin", "Last",
];
#[rustfmt::skip]
const SECOND: [&str; 16] = [
    "Gambit", "Riddle", "Trap", "Parade", "Waltz", "Knot", "Maze", "Ladder",
    "Puzzle", "Ambush", "Polka", "Gate", "Spring", "Cradle", "Tangle", "Dare",
];

/// A word from each list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CreationName(pub u8);

impl CreationName {
    /// The words.
    pub fn text(self) -> Label {
        label!(FIRST[usize::from(self.0 >> 4)], ' ', SECOND[usize::from(self.0 & 15)])
    }

    /// The name so many places on. Each step changes both words, and 256 of them pass every name.
    pub const fn stepped(self, by: i32) -> Self {
        Self((self.0 as i32 + 17 * by) as u8)
    }
}
