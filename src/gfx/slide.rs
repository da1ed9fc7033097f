//! Sliding rows sideways, for tears and tilts.

use super::{Area, Canvas};
use crate::frame::ROW_WORDS;

impl Canvas<'_> {
    /// Moves what is drawn in `part` up to 31 pixels right, or left if `by` is negative.
    /// The edge that it leaves keeps its old pixels.
    pub fn slide(&mut self, part: Area, by: i32) {
        let (part, by) = (self.visible(part), by.clamp(-31, 31));
        let (left, right) = (part.min.x + by.max(0), part.max.x + by.min(0));
        if by == 0 || left >= right {
            return;
        }
        let words = left as usize / 32..(right as usize).div_ceil(32).min(ROW_WORDS - 1) + 1;
        let mut masks = [0; ROW_WORDS];
        for index in words.clone() {
            let from =
                |x: i32| u32::MAX.checked_shr((x - index as i32 * 32).max(0) as u32).unwrap_or(0);
            masks[index] = from(left) & !from(right);
        }
        for row in &mut self.frame.rows[part.min.y as usize..part.max.y as usize] {
            let mut before =
                row.get(words.start.wrapping_sub(1)).map_or(0, |word| u32::from_be(*word));
            for index in words.clone() {
                let here = u32::from_be(row[index]);
                let moved = if by > 0 {
                    here >> by | before << (32 - by)
                } else {
                    here << -by
                        | row.get(index + 1).map_or(0, |word| u32::from_be(*word)) >> (32 + by)
                };
                row[index] = (here ^ (here ^ moved) & masks[index]).to_be();
                before = here;
            }
        }
    }
}
