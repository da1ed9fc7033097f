//! A clipped, shifted view of a frame, and the word-wide fills and copies under everything else.

use super::{Area, Offset, Paint, Pixel, SCREEN, area, offset};
use crate::frame::{Frame, ROW_WORDS};

/// Something to draw on. Whatever falls outside its clip is dropped.
pub struct Canvas<'a> {
    pub(super) frame: &'a mut Frame,
    /// In the frame's coordinates, and never beyond the screen.
    pub(super) clip: Area,
    /// Where the canvas's (0, 0) lies in the frame.
    pub(super) origin: Offset,
}

impl<'a> Canvas<'a> {
    /// A canvas over a whole frame.
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { frame, clip: SCREEN, origin: offset(0, 0) }
    }

    /// This canvas, drawing only inside `within`.
    pub fn clipped(&mut self, within: Area) -> Canvas<'_> {
        Canvas { clip: self.visible(within), origin: self.origin, frame: self.frame }
    }

    /// This canvas, with all that is drawn on it moved `by`.
    pub fn shifted(&mut self, by: Offset) -> Canvas<'_> {
        Canvas { clip: self.clip, origin: self.origin + by, frame: self.frame }
    }

    /// The part that can be drawn on.
    pub fn bounds(&self) -> Area {
        self.clip.translate(-self.origin)
    }

    /// Whether any of `part` can be drawn on.
    pub fn shows(&self, part: Area) -> bool {
        !self.visible(part).is_empty()
    }

    /// Paints all that can be drawn on.
    pub fn clear(&mut self, paint: &Paint) {
        self.fill(self.bounds(), paint);
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, part: Area, paint: &Paint) {
        let part = self.visible(part);
        if part.is_empty() {
            return;
        }
        let run = Run::new(part.min.x, part.max.x);
        for y in part.min.y..part.max.y {
            run.paint(
                &mut self.frame.rows[y as usize],
                paint.words(y - self.origin.y, self.origin.x),
            );
        }
    }

    /// Paints row `y` from `left` up to, and not including, `right`.
    pub fn span(&mut self, y: i32, left: i32, right: i32, paint: &Paint) {
        let row = y + self.origin.y;
        let left = (left + self.origin.x).max(self.clip.min.x);
        let right = (right + self.origin.x).min(self.clip.max.x);
        if left < right && (self.clip.min.y..self.clip.max.y).contains(&row) {
            Run::new(left, right)
                .paint(&mut self.frame.rows[row as usize], paint.words(y, self.origin.x));
        }
    }

    /// Paints one pixel.
    pub fn dot(&mut self, at: Pixel, paint: &Paint) {
        self.span(at.y, at.x, at.x + 1, paint);
    }

    /// Copies `part` of the picture into the same place in a cache.
    ///
    /// The frame is in fast memory and a cache is not, so draw here and then store.
    pub fn store(&self, part: Area, cache: &mut Frame) {
        let part = self.visible(part);
        copy(self.frame, cache, part, offset(0, 0));
    }

    /// Copies `part` back from a cache, undoing whatever was drawn over it.
    pub fn restore(&mut self, part: Area, cache: &Frame) {
        let part = self.visible(part);
        copy(cache, self.frame, part, offset(0, 0));
    }

    /// Draws a cached frame with its corner at `corner`, for pans and shakes.
    pub fn paste(&mut self, cache: &Frame, corner: Pixel) {
        let by = corner.to_vector();
        let part = self.visible(SCREEN.translate(by));
        copy(cache, self.frame, part, by + self.origin);
    }

    /// The part of `part` that is inside the clip, in the frame's coordinates.
    pub(super) fn visible(&self, part: Area) -> Area {
        self.clip.intersection(&part.translate(self.origin)).unwrap_or(area(0, 0, 0, 0))
    }
}

/// The words that a stretch of a row touches, and which bits of the first and last.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    last: usize,
    first_mask: u32,
    last_mask: u32,
}

impl Run {
    #[inline(always)]
    fn new(left: i32, right: i32) -> Self {
        let (left, end) = (left as usize, right as usize - 1);
        let last_mask = (u32::MAX << (31 - end % 32)).to_be();
        Self {
            first: left / 32,
            last: end / 32,
            first_mask: (u32::MAX >> (left % 32)).to_be(),
            last_mask,
        }
    }

    /// Replaces each word's share of the run with that of `new(index, old)`.
    #[inline(always)]
    fn write(self, row: &mut [u32; ROW_WORDS], new: impl Fn(usize, u32) -> u32) {
        let last = self.last.min(ROW_WORDS - 1);
        let mut index = self.first.min(last);
        let mut mask = self.first_mask;
        if index < last {
            row[index] ^= (row[index] ^ new(index, row[index])) & mask;
            mask = u32::MAX;
            index += 1;
            while index < last {
                row[index] = new(index, row[index]);
                index += 1;
            }
        }
        row[last] ^= (row[last] ^ new(last, row[last])) & mask & self.last_mask;
    }

    #[inline(always)]
    fn paint(self, row: &mut [u32; ROW_WORDS], (keep, flip): (u32, u32)) {
        self.write(row, |_, old| (old & keep) ^ flip);
    }
}

/// Fills `part` of `to` with the pixels of `from`, moved `by`.
fn copy(from: &Frame, to: &mut Frame, part: Area, by: Offset) {
    if part.is_empty() {
        return;
    }
    let run = Run::new(part.min.x, part.max.x);
    for y in part.min.y..part.max.y {
        let (source, row) = (&from.rows[(y - by.y) as usize], &mut to.rows[y as usize]);
        if by.x == 0 {
            run.write(row, |index, _| source[index]);
        } else {
            let word =
                |index: i32| source.get(index as usize).map_or(0, |word| u32::from_be(*word));
            run.write(row, |index, _| {
                let whole = index as i32 - (by.x >> 5);
                (((u64::from(word(whole - 1)) << 32 | u64::from(word(whole))) >> (by.x & 31))
                    as u32)
                    .to_be()
            });
        }
    }
}
