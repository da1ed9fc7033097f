//! A table of throwing figures, for one side or two.

use crate::gfx::{Area, Canvas, Label, Paint, Style, area, pixel};
use crate::kubb::contest::{Rate, Tally};
use crate::label;

const COLUMN: i32 = 44;

type Figure = fn(&Tally) -> Label;

/// Draws as many rows as fit in `part`, `pitch` pixels apart, with a column for each tally.
pub fn draw(canvas: &mut Canvas, part: Area, pitch: i32, tallies: &[&Tally]) {
    let rows: [(&str, Figure); 7] = [
        ("8 m hits", |tally| rate(tally.base)),
        ("Field hits", |tally| rate(tally.field)),
        ("Doubles", |tally| label!(tally.doubles)),
        ("Triples", |tally| label!(tally.triples)),
        ("King shots", |tally| rate(tally.king)),
        ("Rethrows", |tally| label!(tally.rethrows)),
        ("Punished", |tally| label!(tally.penalties)),
    ];
    for (row, (name, figure)) in (0..part.height() / pitch).zip(rows) {
        let y = part.min.y + row * pitch;
        canvas.fill(area(part.min.x, y, part.width(), 1), Paint::CHECKER);
        let y = y + (pitch - 8) / 2;
        canvas.text(name, pixel(part.min.x, y), Style::TEXT);
        for (column, tally) in (0..).zip(tallies.iter().rev()) {
            canvas.text(
                &figure(tally),
                pixel(part.max.x - column * COLUMN, y),
                Style::TEXT.right(),
            );
        }
    }
}

/// Heads the two columns of a table in `part` with as much of each name as fits.
pub fn heads(canvas: &mut Canvas, part: Area, names: [&str; 2]) {
    for (column, name) in (0..).zip(names.into_iter().rev()) {
        let mut head = super::badge::shortened(name, COLUMN - 3);
        let number = name.chars().next_back().filter(char::is_ascii_digit);
        if let (Some(first), Some(number)) = (name.chars().next(), number) {
            head = label!(first, number);
        }
        canvas.text(
            &head,
            pixel(part.max.x - column * COLUMN, part.min.y - 13),
            Style::TEXT.right(),
        );
    }
}

fn rate(rate: Rate) -> Label {
    rate.percent().map_or_else(|| label!('–'), |percent| label!(percent, '%'))
}
