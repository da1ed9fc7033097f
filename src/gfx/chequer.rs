//! A chequered floor, a row of words at a time: a quarter of the cost of filling its squares.

use super::{Area, Canvas, Pixel};
use crate::frame::ROW_WORDS;

impl Canvas<'_> {
    /// Paints `part` with squares of white and 50% grey. A white one has its top left at `corner`.
    pub fn chequer(&mut self, part: Area, corner: Pixel, side: i32) {
        let (part, corner) = (self.visible(part), corner + self.origin);
        if part.is_empty() {
            return;
        }
        let words = part.min.x as usize / 32..(part.max.x as usize).div_ceil(32).min(ROW_WORDS);
        // For each word: the pixels inside `part`, and those of them in the columns that start grey.
        let mut masks = [(0, 0); ROW_WORDS];
        for index in words.clone() {
            let left = index as i32 * 32;
            let from = |x: i32| u32::MAX.checked_shr((x - left).max(0) as u32).unwrap_or(0);
            let first_grey = left - (left - corner.x - side).rem_euclid(2 * side);
            let greys = (first_grey..left + 32).step_by(2 * side as usize);
            let grey = greys.fold(0, |mask, x| mask | from(x) & !from(x + side));
            masks[index] = ((from(part.min.x) & !from(part.max.x)).to_be(), grey.to_be());
        }
        for y in part.min.y..part.max.y {
            let swap = 0_u32.wrapping_sub((y - corner.y).div_euclid(side) as u32 & 1);
            let ink = 0xAAAA_AAAA_u32 >> ((y - self.origin.y + self.origin.x) & 1);
            let row = &mut self.frame.rows[y as usize][words.clone()];
            for (word, &(inside, grey)) in row.iter_mut().zip(&masks[words.clone()]) {
                *word = (*word | inside) & !((grey ^ swap) & ink & inside);
            }
        }
    }
}
