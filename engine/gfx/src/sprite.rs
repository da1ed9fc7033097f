//! Pictures that `crankwork-assets` compiles from text.

use super::column::Column;
use super::strip::Strip;
use super::{Area, Canvas, Ink, Paint, Pixel, area, offset};
use crankwork_cost::prices;

/// A picture whose pixels are black, white or clear.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// The width in pixels.
    pub width: i32,
    /// The height in pixels.
    pub height: i32,
    pixels: Pixels,
}

/// Stored a column at a time, as they are drawn, with the high bit leftmost.
#[derive(Clone, Copy, Debug)]
enum Pixels {
    /// Columns a [`Strip`] wide. A row is 24 bits that are opaque and 24 that are white, low byte first.
    CutOut(&'static [[u8; 6]]),
    /// Columns a word wide.
    Opaque(&'static [u32]),
}

impl Sprite {
    /// For generated code.
    #[doc(hidden)]
    pub const fn cut_out(width: i32, height: i32, rows: &'static [[u8; 6]]) -> Self {
        Self { width, height, pixels: Pixels::CutOut(rows) }
    }

    /// For generated code.
    #[doc(hidden)]
    pub const fn opaque(width: i32, height: i32, words: &'static [u32]) -> Self {
        Self { width, height, pixels: Pixels::Opaque(words) }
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
    #[inline(never)]
    pub fn sprite(&mut self, sprite: &Sprite, corner: Pixel) {
        match sprite.pixels {
            Pixels::CutOut(rows) => self.cut_out(sprite, rows, corner, |white| white),
            Pixels::Opaque(words) => self.tile(sprite, words, corner, sprite.area_at(corner)),
        }
    }

    /// Covers the canvas with an opaque sprite that repeats across it, `above` over it and white below.
    /// Its width must be a multiple of 32.
    pub fn panorama(&mut self, sprite: &Sprite, corner: Pixel, above: Ink) {
        let bounds = self.bounds();
        let band = |top: i32, end: i32| area(bounds.min.x, top, bounds.width(), end - top);
        let foot = corner.y + sprite.height;
        self.fill(band(bounds.min.y, corner.y), above.paint());
        self.fill(band(foot, bounds.max.y), Paint::WHITE);
        if let Pixels::Opaque(words) = sprite.pixels {
            self.tile(sprite, words, corner, band(corner.y, foot));
        }
    }

    /// Draws a sprite with black and white swapped.
    pub fn sprite_inverted(&mut self, sprite: &Sprite, corner: Pixel) {
        self.recoloured(sprite, corner, Paint::INVERT);
    }

    /// Draws a sprite's shape in one colour.
    pub fn silhouette(&mut self, sprite: &Sprite, corner: Pixel, ink: Ink) {
        self.recoloured(sprite, corner, ink.paint());
    }

    /// Draws a rim one pixel wide round a sprite's shape, to be drawn before the sprite.
    pub fn halo(&mut self, sprite: &Sprite, corner: Pixel, ink: Ink) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.silhouette(sprite, corner + offset(x, y), ink);
        }
    }

    /// Draws a sprite under a coat of a paint that has no pattern.
    #[inline(never)]
    fn recoloured(&mut self, sprite: &Sprite, corner: Pixel, paint: &Paint) {
        if let Pixels::CutOut(rows) = sprite.pixels {
            let (keep, flip) = paint.words(0, 0);
            return self.cut_out(sprite, rows, corner, |white| white & keep ^ flip);
        }
        self.sprite(sprite, corner);
        self.fill(sprite.area_at(corner), paint);
    }

    #[inline(always)]
    fn cut_out(
        &mut self,
        sprite: &Sprite,
        cuts: &[[u8; 6]],
        corner: Pixel,
        coat: impl Fn(u32) -> u32,
    ) {
        let (part, corner) = (self.visible(sprite.area_at(corner)), corner + self.origin);
        if part.is_empty() {
            return;
        }
        let strips = (part.width() + Strip::WIDTH - 1) / Strip::WIDTH;
        let rows = self.rows(part.min.y, part.max.y, prices::CUT_OUT, strips * part.height());
        let skipped = (part.min.x - corner.x) / Strip::WIDTH;
        let mut x = corner.x + skipped * Strip::WIDTH;
        let mut start = skipped * sprite.height + part.min.y - corner.y;
        while x < part.max.x {
            let strip = Strip::new(x, part);
            let cuts = cuts.get(start as usize..).unwrap_or_default();
            for (row, cut) in rows.iter_mut().zip(cuts) {
                // Each load takes a byte of the other with it, which the strip does not show.
                let word = |bytes: Option<&[u8; 4]>| bytes.map_or(0, |it| u32::from_le_bytes(*it));
                strip.write(
                    row,
                    word(cut.first_chunk()).rotate_left(8),
                    coat(word(cut.last_chunk())),
                );
            }
            (x, start) = (x + Strip::WIDTH, start + sprite.height);
        }
    }

    /// Covers `part`, which lies within the sprite's rows, with copies of it side by side.
    #[inline(never)]
    fn tile(&mut self, sprite: &Sprite, words: &[u32], corner: Pixel, part: Area) {
        let (part, corner) = (self.visible(part), corner + self.origin);
        let source = |x: i32| {
            let column = (x >> 5).rem_euclid((sprite.width + 31) >> 5);
            words
                .get((column * sprite.height + part.min.y - corner.y) as usize..)
                .unwrap_or_default()
        };
        let rows = self.rows_of(part, prices::TILE);
        for column in Column::across(part) {
            let x = column.left() - corner.x;
            match x as u32 % 32 {
                0 => column.write(rows, source(x), |word| word.to_be()),
                by => {
                    let pairs = source(x).iter().zip(source(x + 32));
                    column.write(rows, pairs, |(left, right)| {
                        (left << by | right >> (32 - by)).to_be()
                    });
                }
            }
        }
    }
}
