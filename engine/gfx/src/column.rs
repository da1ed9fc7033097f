//! The frame's words. Going down a column of them, the mask and the shift are worked out only once.

use super::Area;
use crate::frame::{ROW_WORDS, Scanline};

/// A column of the frame's words, and which of their pixels to draw on.
#[derive(Clone, Copy)]
pub(super) struct Column {
    index: usize,
    /// In the frame's byte order.
    mask: u32,
}

impl Column {
    /// The columns that hold a part of the screen, from the left.
    #[inline(always)]
    pub fn across(part: Area) -> impl DoubleEndedIterator<Item = Self> {
        let (left, last) = (part.min.x as usize, (part.max.x as usize).wrapping_sub(1));
        let end = if part.min.x < part.max.x { (last / 32 + 1).min(ROW_WORDS) } else { 0 };
        (left / 32..end).map(move |index| {
            let from = if index == left / 32 { u32::MAX >> (left % 32) } else { u32::MAX };
            let to = if index == last / 32 { u32::MAX << (31 - last % 32) } else { u32::MAX };
            Self { index, mask: (from & to).to_be() }
        })
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.index
    }

    /// The x of its words' first pixel.
    #[inline(always)]
    pub fn left(self) -> i32 {
        self.index as i32 * 32
    }

    /// Replaces its share of `old` with that of `new`.
    #[inline(always)]
    pub fn blend(self, old: &mut u32, new: u32) {
        *old ^= (*old ^ new) & self.mask;
    }

    /// Gives each row what `word` makes of the next of `sources`, in the frame's byte order.
    #[inline(always)]
    pub fn write<T>(
        self,
        rows: &mut [Scanline],
        sources: impl IntoIterator<Item = T>,
        word: impl Fn(T) -> u32,
    ) {
        let (index, pairs) = (self.index.min(ROW_WORDS - 1), rows.iter_mut().zip(sources));
        if self.mask == u32::MAX {
            pairs.for_each(|(row, source)| row[index] = word(source));
        } else {
            pairs.for_each(|(row, source)| self.blend(&mut row[index], word(source)));
        }
    }

    /// Copies its share of each row into the next of `words`, without reading those if that is all of them.
    #[inline(never)]
    pub fn read(self, rows: &[Scanline], words: &mut [u32]) {
        let (index, pairs) = (self.index.min(ROW_WORDS - 1), rows.iter().zip(words));
        if self.mask == u32::MAX {
            pairs.for_each(|(row, word)| *word = row[index]);
        } else {
            pairs.for_each(|(row, word)| self.blend(word, row[index]));
        }
    }

    /// Makes every `step`th row `(old & keep) ^ flip`.
    #[inline(always)]
    pub fn paint(self, rows: &mut [Scanline], step: usize, (keep, flip): (u32, u32)) {
        let (keep, flip) = (keep | !self.mask, flip & self.mask);
        let (index, mut y) = (self.index.min(ROW_WORDS - 1), 0);
        if step == 1 {
            // Four rows to a turn, since the loop itself takes more instructions than a row.
            let fours = rows.as_chunks_mut().0;
            y = 4 * fours.len();
            if keep == 0 {
                for [a, b, c, d] in fours {
                    (a[index], b[index], c[index], d[index]) = (flip, flip, flip, flip);
                }
            } else {
                let paint = |row: &mut Scanline| row[index] = row[index] & keep ^ flip;
                for [a, b, c, d] in fours {
                    paint(a);
                    paint(b);
                    paint(c);
                    paint(d);
                }
            }
        }
        while let Some(row) = rows.get_mut(y) {
            (row[index], y) = (row[index] & keep ^ flip, y + step);
        }
    }

    /// Takes its pixels from up to 31 further left, or further right if `by` is negative.
    #[inline(never)]
    pub fn pull(self, rows: &mut [Scanline], by: i32) {
        let index = self.index.min(ROW_WORDS - 1);
        let other = index.saturating_add_signed(-by.signum() as isize).min(ROW_WORDS - 1);
        let theirs = if by > 0 { !(u32::MAX << by) } else { !(u32::MAX >> -by) };
        for row in rows {
            let (here, beside) = (u32::from_be(row[index]), u32::from_be(row[other]));
            let moved = (here ^ (here ^ beside) & theirs).rotate_right(by as u32);
            self.blend(&mut row[index], moved.to_be());
        }
    }
}

/// About how many words hold a part of the screen.
#[inline(always)]
pub(super) fn words_in(part: Area) -> i32 {
    ((part.max.x >> 5) - (part.min.x >> 5) + 1).max(0) * part.height()
}

/// Makes each word of a row from `left` up to `right` into `paint(word, mask)`.
#[inline(always)]
pub(super) fn span(row: &mut Scanline, left: i32, right: i32, paint: impl Fn(u32, u32) -> u32) {
    let (mut index, last) = (left as usize / 32, right as usize / 32);
    if left >= right || last >= ROW_WORDS {
        return;
    }
    let mut mask = u32::MAX >> (left as u32 % 32);
    while index < last {
        row[index] = paint(row[index], mask.to_be());
        (index, mask) = (index + 1, u32::MAX);
    }
    row[last] = paint(row[last], (mask & !(u32::MAX >> (right as u32 % 32))).to_be());
}
