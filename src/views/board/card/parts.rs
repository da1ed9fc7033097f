//! The measures of the card, and what several cards draw.

use crate::chess::{Role, Square};
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area};
use crate::label;

pub const PANEL: Area = area(296, 0, 104, 163);
pub const CARD: Area = area(298, 17, 100, 144);
pub const LEFT: i32 = 302;
pub const RIGHT: i32 = 394;
pub const MIDDLE: i32 = 348;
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
    canvas.rounded(area(CARD.min.x + 1, 130, CARD.width() - 2, 30), 2, Paint::BLACK);
    canvas.paragraph(text, area(CARD.min.x, 134, CARD.width(), 25), Style::TEXT.white().centred());
}
