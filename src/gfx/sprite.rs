//! Pictures compiled from `assets/sprites`.

use super::{Area, Canvas, Ink, Pixel, area, offset};
use crate::frame::ROW_WORDS;

/// A picture whose pixels are black, white or clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// The width in pixels.
    pub width: i32,
    /// The height in pixels.
    pub height: i32,
    /// Rows of whole words, high bit leftmost.
    white: &'static [u32],
    /// Laid out as `white`; empty when no pixel is clear.
    opaque: &'static [u32],
}

impl Sprite {
    pub(super) const fn new(
        width: i32,
        height: i32,
        white: &'static [u32],
        opaque: &'static [u32],
    ) -> Self {
        Self { width, height, white, opaque }
    }

    /// The rectangle that it covers when drawn at `corner`.
    pub const fn area_at(&self, corner: Pixel) -> Area {
        area(corner.x, corner.y, self.width, self.height)
    }

    /// The corner to draw it at, to centre it on `centre`.
    pub const fn centred_on(&self, centre: Pixel) -> Pixel {
        Pixel::new(centre.x - self.width / 2, centre.y - self.height / 2)
    }
}

impl Canvas<'_> {
    /// Draws a sprite with its top left at `corner`.
    pub fn sprite(&mut self, sprite: &Sprite, corner: Pixel) {
        self.blit(sprite, corner, u32::MAX, 0);
    }

    /// Covers whole rows with an opaque sprite that repeats across them, `above` over it and white below.
    ///
    /// It works a row at a time, which suits a wide picture better than [`Self::sprite`].
    pub fn panorama(&mut self, sprite: &Sprite, corner: Pixel, above: Ink) {
        let (corner, stride) = (corner + self.origin, sprite.width as usize / 32);
        let start = (-corner.x).rem_euclid(sprite.width) as usize;
        for y in self.clip.min.y..self.clip.max.y {
            let row = &mut self.frame.rows[y as usize];
            if !(0..sprite.height).contains(&(y - corner.y)) {
                *row = [if y < corner.y { above.word() } else { u32::MAX }; ROW_WORDS];
                continue;
            }
            let source = &sprite.white[(y - corner.y) as usize * stride..][..stride];
            let (mut index, shift) = (start / 32, start as u32 % 32);
            let mut high = source[index];
            for word in row {
                index = if index + 1 < source.len() { index + 1 } else { 0 };
                *word = (high << shift | source[index] >> 1 >> (31 - shift)).to_be();
                high = source[index];
            }
        }
    }

    /// Draws a sprite with black and white swapped.
    pub fn sprite_inverted(&mut self, sprite: &Sprite, corner: Pixel) {
        self.blit(sprite, corner, u32::MAX, u32::MAX);
    }

    /// Draws a sprite's shape in one colour.
    pub fn silhouette(&mut self, sprite: &Sprite, corner: Pixel, ink: Ink) {
        self.blit(sprite, corner, 0, ink.word());
    }

    /// Draws a rim one pixel wide round a sprite's shape, to be drawn before the sprite.
    pub fn halo(&mut self, sprite: &Sprite, corner: Pixel, ink: Ink) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.silhouette(sprite, corner + offset(x, y), ink);
        }
    }

    /// Draws `(pixels & keep) ^ flip` through the sprite's mask, a column of words at a time.
    fn blit(&mut self, sprite: &Sprite, corner: Pixel, keep: u32, flip: u32) {
        let part = self.visible(sprite.area_at(corner));
        if part.is_empty() {
            return;
        }
        let corner = corner + self.origin;
        let stride = (sprite.width as usize).div_ceil(32);
        // A wide sprite goes a band at a time, or each column would push the next out of the cache.
        let band = if stride > 2 { 32 } else { part.height() };
        let mut top = part.min.y;
        while top < part.max.y {
            let rows = &mut self.frame.rows[top as usize..(top + band).min(part.max.y) as usize];
            for column in (part.min.x - corner.x) / 32..=(part.max.x - 1 - corner.x) / 32 {
                let strip = Strip::new(corner.x + column * 32, part);
                let mut index = (top - corner.y) as usize * stride + column as usize;
                for row in &mut *rows {
                    let mask = sprite.opaque.get(index).copied().unwrap_or(u32::MAX);
                    strip.write(row, mask, (sprite.white[index] & keep) ^ flip);
                    index += stride;
                }
            }
            top += band;
        }
    }
}

/// A clipped column 32 pixels wide at any x, which straddles two words of each row.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    words: [usize; 2],
    /// The visible bits of each word, in the frame's byte order.
    visible: [u32; 2],
    shift: u32,
}

impl Strip {
    /// The column whose left edge is at `x`. It must overlap `clip`.
    #[inline(always)]
    pub fn new(x: i32, clip: Area) -> Self {
        let from = |edge: i32| u32::MAX.checked_shr((edge - x).max(0) as u32).unwrap_or(0);
        let shift = x as u32 % 32;
        let visible = (from(clip.min.x) & !from(clip.max.x)).rotate_right(shift);
        let first = u32::MAX >> shift;
        let words = [x >> 5, (x >> 5) + 1].map(|word| word.clamp(0, ROW_WORDS as i32 - 1) as usize);
        Self { words, visible: [(visible & first).to_be(), (visible & !first).to_be()], shift }
    }

    #[inline(always)]
    pub fn write(self, row: &mut [u32; ROW_WORDS], mask: u32, pixels: u32) {
        let (mask, pixels) =
            (mask.rotate_right(self.shift).to_be(), pixels.rotate_right(self.shift).to_be());
        let [left, right] = self.words;
        row[left] ^= (row[left] ^ pixels) & mask & self.visible[0];
        row[right] ^= (row[right] ^ pixels) & mask & self.visible[1];
    }
}
