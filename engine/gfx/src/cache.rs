//! Keeping part of the picture, to put it back later.

use super::column::{self, Column};
use super::{Area, Canvas};
use crate::frame::{HEIGHT, ROW_WORDS};
use crankwork_cost::prices;

/// Room for a whole picture, in slow memory.
///
/// It is kept a column of words at a time, so that a small part of it is only a few cache lines.
#[repr(align(32))]
pub struct Cache([[u32; HEIGHT]; ROW_WORDS]);

impl Cache {
    /// A black picture.
    pub const fn new() -> Self {
        Self([[0; HEIGHT]; ROW_WORDS])
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self::new()
    }
}

impl Canvas<'_> {
    /// Copies `part` of the picture into the same place in a cache.
    ///
    /// The frame is in fast memory and a cache is not, so draw here and then store.
    pub fn store(&mut self, part: Area, cache: &mut Cache) {
        let part = self.visible(part);
        self.charge(prices::STORE, column::words_in(part));
        let rows = &self.frame().rows[part.min.y as usize..part.max.y as usize];
        for column in Column::across(part) {
            column.read(rows, &mut cache.0[column.index()][part.min.y as usize..]);
        }
    }

    /// Copies `part` back from a cache, undoing whatever was drawn over it.
    pub fn restore(&mut self, part: Area, cache: &Cache) {
        let part = self.visible(part);
        let rows = self.rows_of(part, prices::RESTORE);
        for column in Column::across(part) {
            column.write(rows, &cache.0[column.index()][part.min.y as usize..], |&word| word);
        }
    }
}
