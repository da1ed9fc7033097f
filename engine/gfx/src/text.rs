//! Drawing text.

use super::font::GAP;
use super::strip::Strip;
use super::{Align, Area, Canvas, Font, Ink, Pixel, Style, area, offset, pixel};
use crankwork_cost::prices;

impl Canvas<'_> {
    /// Draws one line with the top of its capitals at `at.y`, and returns the area that it takes.
    #[cfg_attr(proofread, track_caller)]
    pub fn text(&mut self, text: &str, at: Pixel, style: Style) -> Area {
        let width = style.font.width(text);
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2,
            Align::Right => at.x - width,
        };
        let taken = area(left, at.y, width, style.font.height);
        if self.shows(taken.inflate(1, 1)) {
            #[cfg(not(target_os = "none"))]
            let substituted = self.map_line(text, taken, style.font);
            #[cfg(not(target_os = "none"))]
            let text = substituted.as_deref().unwrap_or(text);
            if style.rimmed {
                for y in -1..=1 {
                    self.glyphs(
                        text,
                        taken.min + offset(0, y),
                        style.font,
                        style.ink.opposite(),
                        true,
                    );
                }
            }
            self.glyphs(text, taken.min, style.font, style.ink, false);
            #[cfg(proofread)]
            self.read_line(text, taken, style);
        }
        taken
    }

    /// Draws text wrapped to fit `within`, from its top, and returns the y of the next line.
    /// Text that does not fit fails the tests.
    #[cfg_attr(proofread, track_caller)]
    pub fn paragraph(&mut self, text: &str, within: Area, style: Style) -> i32 {
        #[cfg(proofread)]
        self.read_paragraph(text, within, style);
        let x = match style.align {
            Align::Left => within.min.x,
            Align::Centre => within.center().x,
            Align::Right => within.max.x,
        };
        let mut y = within.min.y;
        for line in style.font.wrap(text, within.width()) {
            self.text(line, pixel(x, y), style);
            y += style.font.line_height();
        }
        y
    }

    /// Draws a line's glyphs, `spread` a pixel to each side if asked.
    pub(super) fn glyphs(&mut self, text: &str, at: Pixel, font: &Font, ink: Ink, spread: bool) {
        let (mut pen, clip, pixels) = (at + self.origin, self.clip, ink.word());
        let top = pen.y.max(clip.min.y);
        let end = (pen.y + font.height).min(clip.max.y);
        let rows = self.rows(top, end, prices::GLYPHS, text.len() as i32);
        for letter in text.chars() {
            let glyph = font.glyph(letter);
            let (strip, first) = (Strip::new(pen.x - 1, clip), pen.y + i32::from(glyph.top) - top);
            let bits = font.rows(glyph).get((-first).max(0) as usize..).unwrap_or_default();
            let rows = rows.get_mut(first.max(0) as usize..).unwrap_or_default().iter_mut();
            // Each row sits one bit in from the strip's left, to leave room for the spread.
            let rows = rows.zip(bits.iter().map(|&bits| u32::from(bits) << 15));
            if spread {
                rows.for_each(|(row, bits)| strip.ink(row, bits | bits << 1 | bits >> 1, pixels));
            } else {
                rows.for_each(|(row, bits)| strip.ink(row, bits, pixels));
            }
            pen.x += i32::from(glyph.width) + GAP;
        }
    }
}
