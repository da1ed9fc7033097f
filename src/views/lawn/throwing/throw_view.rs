//! What a game gives a throw to draw.

use crate::views::lawn::view::LawnScene;

/// What the owner of a throw gives it to draw.
pub struct ThrowView<'a> {
    /// The pieces.
    pub scene: LawnScene<'a>,
    /// The opponent's rung on the ladder, if the throw is theirs.
    pub opponent: Option<u8>,
    /// What the throw is for, under the inset.
    pub task: &'a str,
    /// A few words beside the inset.
    pub note: Option<&'static str>,
    /// Frames since start-up.
    pub frames: u32,
}
