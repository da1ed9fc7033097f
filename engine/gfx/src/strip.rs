//! A narrow column of pixels at any x. Each of its rows lies within four bytes, and is one write.

use super::Area;
use crate::frame::{ROW_WORDS, Scanline};

const LAST_START: usize = 4 * (ROW_WORDS - 1);

/// A clipped column, given its pixels in the high 24 bits of a word.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    /// The first of the four bytes.
    start: usize,
    shift: u32,
    visible: u32,
}

impl Strip {
    pub const WIDTH: i32 = 24;

    /// The column whose left edge is at `x`.
    #[inline(always)]
    pub fn new(x: i32, clip: Area) -> Self {
        let start = ((x >> 3).max(0) as usize).min(LAST_START);
        let from = |edge: i32| u32::MAX >> (edge - 8 * start as i32).clamp(0, 31);
        let visible = from(clip.min.x) & !from(clip.max.x.min(x + Self::WIDTH));
        Self { start, shift: (x - 8 * start as i32) as u32, visible: visible & from(x) }
    }

    /// Gives the pixels of `mask` the colours of `pixels`.
    #[inline(always)]
    pub fn write(self, row: &mut Scanline, mask: u32, pixels: u32) {
        self.blend(row, mask, pixels.rotate_right(self.shift).to_be());
    }

    /// Gives the pixels of `mask` one colour, which is all of `ink`'s bits.
    #[inline(always)]
    pub fn ink(self, row: &mut Scanline, mask: u32, ink: u32) {
        self.blend(row, mask, ink);
    }

    #[inline(always)]
    fn blend(self, row: &mut Scanline, mask: u32, placed: u32) {
        let mask = (mask.rotate_right(self.shift) & self.visible).to_be();
        if let Some(bytes) = bytemuck::bytes_of_mut(row)[self.start..].first_chunk_mut() {
            let old = u32::from_ne_bytes(*bytes);
            *bytes = (old ^ (old ^ placed) & mask).to_ne_bytes();
        }
    }
}
