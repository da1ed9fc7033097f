//! The measures of the card, and what several cards draw.

use crate::chess::{Role, Square};
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style};
use crate::label;
use crate::ui::layout;
use crate::views::board::grid::RIGHT_PANEL;

pub const PANEL: Area = layout::top(RIGHT_PANEL, 163);
pub const CARD: Area = layout::bottom(layout::inset(PANEL, 2, 2), 144);
pub const LEFT: i32 = CARD.min.x + 4;
pub const RIGHT: i32 = CARD.max.x - 4;
pub const MIDDLE: i32 = (LEFT + RIGHT) / 2;
pub const LINE: i32 = 13;

/// A column of text, and where its next line goes.
pub struct Lines(pub Pixel);

impl Lines {
    pub fn add(&mut self, canvas: &mut Canvas, text: &str) {
        for line in text.split('\n') {
            canvas.text(line, self.0, Style::TEXT);
            self.0.y += LINE;
        }
    }
}

pub fn name(square: Square) -> Label {
    let [file, rank] = square.name();
    label!(file, rank)
}

/// A heading for one of White's pieces.
pub fn yours(role: Role, square: Square) -> Label {
    label!("Your ", role.name(), ' ', name(square))
}

/// Two lines of bad news at the foot of the card.
pub fn warn(canvas: &mut Canvas, text: &str) {
    canvas.rounded(layout::bottom(layout::inset(CARD, 1, 1), 30), 2, Paint::BLACK);
    canvas.paragraph(
        text,
        layout::bottom(layout::inset(CARD, 0, 2), 25),
        Style::TEXT.white().centred(),
    );
}
