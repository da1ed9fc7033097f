//! A slight magnification, made by repeating rows and columns.

use super::{Area, Canvas, Pixel};
use crate::frame::ROW_WORDS;

impl Canvas<'_> {
    /// Enlarges what is drawn in `part` by a few `percent`, about a point inside it.
    /// Everything moves by even pixels, so patterns hold still.
    pub fn zoom(&mut self, part: Area, centre: Pixel, percent: i32) {
        let (part, centre) = (self.visible(part), centre + self.origin);
        if percent == 0 || !part.contains(centre) {
            return;
        }
        let moved = |distance: i32| (distance * percent / 200 * 2).clamp(-30, 30);
        let words = part.min.x as usize / 32..(part.max.x as usize).div_ceil(32);
        let mut columns = [(0, 0); ROW_WORDS];
        for index in words.clone() {
            let left = index as i32 * 32;
            let from = |x: i32| u32::MAX.checked_shr((x - left).max(0) as u32).unwrap_or(0);
            columns[index] = (from(part.min.x) & !from(part.max.x), moved(left + 16 - centre.x));
        }
        // From the edges inwards, so that no row is read after it has been written.
        for y in (part.min.y..centre.y).chain((centre.y..part.max.y).rev()) {
            let source = (y - moved(y - centre.y)) as usize;
            let mut before = 0;
            for index in words.clone() {
                let word = |index: usize| {
                    self.frame.rows[source].get(index).map_or(0, |it| u32::from_be(*it))
                };
                let ((mask, by), here) = (columns[index], word(index));
                let pixels = match by {
                    0 => here,
                    1.. => here >> by | before << (32 - by),
                    _ => here << -by | word(index + 1) >> (32 + by),
                };
                let target = &mut self.frame.rows[y as usize][index];
                *target ^= (*target ^ pixels.to_be()) & mask.to_be();
                before = here;
            }
        }
    }
}
