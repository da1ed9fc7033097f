//! The strip under the pitch: who throws, what they have left and what the buttons do.
//!
//! It keeps still while the pitch moves, which spares the display its rows.

use crate::gfx::{Area, Canvas, Ink, Label, Paint, Style, area, pixel, sprites};

const RAIL: Area = area(0, 220, 400, 20);
const TEXT_Y: i32 = 226;

/// What the rail says.
#[derive(Clone, PartialEq, Eq)]
pub struct Rail {
    /// A name or a score.
    pub left: Label,
    /// The batons in hand, and how many there were.
    pub batons: (u8, u8),
    /// What the buttons do.
    pub hint: &'static str,
}

impl Rail {
    pub const BLANK: Self = Self { left: Label::new(), batons: (0, 0), hint: "" };

    /// Makes the rail say `next`, drawing it if that is new or if `whole`.
    pub fn show(&mut self, canvas: &mut Canvas, next: Self, whole: bool) {
        if !whole && *self == next {
            return;
        }
        *self = next;
        canvas.fill(RAIL, Paint::BLACK);
        let words = canvas.text(&self.left, pixel(6, TEXT_Y), Style::TEXT.white());
        let (left, all) = self.batons;
        for baton in 0..all {
            let corner = pixel(words.max.x + 7 + 6 * i32::from(baton), TEXT_Y - 2);
            canvas.silhouette(
                &sprites::kubb::BATONS[usize::from(baton >= left)],
                corner,
                Ink::White,
            );
        }
        canvas.text(self.hint, pixel(394, TEXT_Y), Style::TEXT.white().right());
    }
}
