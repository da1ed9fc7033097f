//! Throwing figures: a table for two sides, or a chart for one player.

use super::badge::shortened;
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area, offset, pixel, sprites};
use crate::kubb::contest::{Rate, Tally};
use crate::label;

/// Of the widest picture and name.
const TITLE_WIDTH: i32 = 80;

/// The side of a figure's picture, and the gap after it.
const ICON: i32 = 17;

/// A share of attempts, or a count.
enum Figure {
    Share(Rate),
    Count(u32),
}

/// Every figure with its name, in the order of their pictures.
fn figures(tally: &Tally) -> [(&'static str, Figure); 7] {
    [
        ("8 m hits", Figure::Share(tally.base)),
        ("Field hits", Figure::Share(tally.field)),
        ("Doubles", Figure::Count(tally.doubles)),
        ("Triples", Figure::Count(tally.triples)),
        ("King shots", Figure::Share(tally.king)),
        ("Rethrows", Figure::Count(tally.rethrows)),
        ("Punished", Figure::Count(tally.penalties)),
    ]
}

impl Figure {
    fn words(&self) -> Label {
        match *self {
            Self::Share(share) => rate(share),
            Self::Count(count) => label!(count),
        }
    }
}

fn title(canvas: &mut Canvas, row: usize, name: &str, at: Pixel) {
    canvas.sprite(&sprites::kubb::FIGURES[row], at - offset(0, 2));
    canvas.text(name, at + offset(ICON, 0), Style::TEXT);
}

/// Draws as many rows as fit in `part`, `pitch` pixels apart, with a tally on each side.
pub fn draw(canvas: &mut Canvas, part: Area, pitch: i32, [left, right]: [&Tally; 2]) {
    let rows = figures(left).into_iter().zip(figures(right));
    for (row, ((name, left), (_, right))) in (0..part.height() / pitch).zip(rows) {
        let top = part.min.y + row * pitch;
        let y = top + (pitch - 8) / 2;
        canvas.fill(area(part.min.x, top, part.width(), 1), Paint::CHECKER);
        title(canvas, row as usize, name, pixel(part.center().x - TITLE_WIDTH / 2, y));
        canvas.text(&left.words(), pixel(part.min.x, y), Style::TEXT);
        canvas.text(&right.words(), pixel(part.max.x, y), Style::TEXT.right());
    }
}

/// Draws one player's figures: a bar for each share, and the counts below them.
pub fn chart(canvas: &mut Canvas, part: Area, tally: &Tally) {
    let mut next = [part.min.y, part.min.y + 87];
    for (row, (name, figure)) in figures(tally).into_iter().enumerate() {
        let y = &mut next[usize::from(matches!(figure, Figure::Count(_)))];
        title(canvas, row, name, pixel(part.min.x, *y));
        canvas.text(&figure.words(), pixel(part.max.x, *y), Style::TEXT.right());
        if let Figure::Share(share) = figure {
            let (bar, inner) = (area(part.min.x, *y + 13, part.width(), 9), part.width() - 4);
            let filled = inner * share.percent().unwrap_or(0).min(100) as i32 / 100;
            canvas.border(bar, 1, Paint::BLACK);
            canvas.fill(area(bar.min.x + 2, bar.min.y + 2, filled, 5), Paint::BLACK);
            *y += 13;
        }
        *y += 16;
    }
}

/// Heads each side of a table in `part` with a name. A short one leaves room for a long one.
pub fn heads(canvas: &mut Canvas, part: Area, [left, right]: [&str; 2]) {
    let room = part.width() - 8;
    let beside = |other| room - Style::TEXT.font.width(other).min(room / 2);
    let y = part.min.y - 13;
    canvas.text(&shortened(left, beside(right)), pixel(part.min.x, y), Style::TEXT);
    canvas.text(&shortened(right, beside(left)), pixel(part.max.x, y), Style::TEXT.right());
}

fn rate(rate: Rate) -> Label {
    rate.percent().map_or_else(|| label!('–'), |percent| label!(percent, '%'))
}
