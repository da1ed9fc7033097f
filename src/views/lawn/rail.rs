//! The strip under the pitch: who throws, what they have left and what the buttons do.
//!
//! It keeps still while the pitch moves, which spares the display its rows.

use crate::gfx::{Area, Canvas, Ink, Label, Paint, Style, area, pixel, sprites};
use crate::ui::effects::Drum;

const RAIL: Area = area(0, 220, 400, 20);
const TEXT_Y: i32 = 226;

/// What the rail says.
#[derive(Clone, PartialEq, Eq)]
pub struct Rail {
    /// A name, or what the score counts.
    pub left: Label,
    /// The score, if there is one.
    pub score: Option<Drum>,
    /// The batons in hand, and how many there were.
    pub batons: (u8, u8),
    /// What the buttons do.
    pub hint: &'static str,
}

impl Rail {
    pub const BLANK: Self = Self { left: Label::new(), score: None, batons: (0, 0), hint: "" };

    /// Makes the rail say `next`, drawing it if that is new or if `whole`.
    pub fn show(&mut self, canvas: &mut Canvas, next: Self, whole: bool) {
        const SCORE_WIDTH: i32 = 16;
        if !whole && *self == next {
            return;
        }
        let rolls = !whole && Self { score: next.score, ..self.clone() } == next;
        *self = next;
        let mut x = 10 + Style::TEXT.font.width(&self.left);
        canvas.fill(if rolls { area(x, RAIL.min.y, SCORE_WIDTH, 20) } else { RAIL }, Paint::BLACK);
        if let Some(score) = self.score {
            score.draw(canvas, pixel(x, TEXT_Y), Style::TEXT.white());
            x += SCORE_WIDTH;
        }
        if rolls {
            return;
        }
        canvas.text(&self.left, pixel(6, TEXT_Y), Style::TEXT.white());
        let (left, all) = self.batons;
        for baton in 0..all {
            let corner = pixel(x + 3 + 6 * i32::from(baton), TEXT_Y - 2);
            let picture = &sprites::kubb::BATONS[usize::from(baton >= left)];
            canvas.silhouette(picture, corner, Ink::White);
        }
        canvas.text(self.hint, pixel(394, TEXT_Y), Style::TEXT.white().right());
    }
}
