//! Sliding rows sideways, for tears and tilts.

use super::column::Column;
use super::{Area, Canvas};
use crankwork_cost::prices;

impl Canvas<'_> {
    /// Moves what is drawn in `part` up to 31 pixels right, or left if `by` is negative.
    /// The edge that it leaves keeps its old pixels.
    pub fn slide(&mut self, part: Area, by: i32) {
        if by == 0 {
            return;
        }
        let (mut part, by) = (self.visible(part), by.clamp(-31, 31));
        (part.min.x, part.max.x) = (part.min.x + by.max(0), part.max.x + by.min(0));
        let (rows, mut columns) = (self.rows_of(part, prices::SHIFT), Column::across(part));
        // The leading edge goes first, so that no word is read after it has been written.
        while let Some(column) = if by > 0 { columns.next_back() } else { columns.next() } {
            column.pull(rows, by);
        }
    }
}
