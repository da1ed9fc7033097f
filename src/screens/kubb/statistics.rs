//! Throwing statistics: a table for two sides, or a chart for one player.

use super::badge::shortened;
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area, offset, pixel, sprites};
use crate::kubb::contest::{Rate, Statistics};
use crate::label;
use crate::ui::layout;

/// The width of the widest icon and name together.
const TITLE_WIDTH: i32 = 80;

/// The side of a statistic's icon, and the gap after it.
const ICON: i32 = 17;

/// A share of attempts, or a count.
enum Statistic {
    Share(Rate),
    Count(u32),
}

/// Every statistic with its name, in the order of their icons.
fn statistics(tally: &Statistics) -> [(&'static str, Statistic); 7] {
    [
        ("8 m hits", Statistic::Share(tally.base)),
        ("Field hits", Statistic::Share(tally.field)),
        ("Doubles", Statistic::Count(tally.doubles)),
        ("Triples", Statistic::Count(tally.triples)),
        ("King shots", Statistic::Share(tally.king)),
        ("Rethrows", Statistic::Count(tally.rethrows)),
        ("Punished", Statistic::Count(tally.penalties)),
    ]
}

impl Statistic {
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
pub fn draw(canvas: &mut Canvas, part: Area, pitch: i32, [left, right]: [&Statistics; 2]) {
    let rows = statistics(left).into_iter().zip(statistics(right));
    for (row, ((name, left), (_, right))) in (0..part.height() / pitch).zip(rows) {
        let line = layout::nth_row(part, pitch, row as usize);
        let y = line.min.y + (pitch - 8) / 2;
        canvas.fill(layout::top(line, 1), Paint::CHECKER);
        title(canvas, row as usize, name, pixel(part.center().x - TITLE_WIDTH / 2, y));
        canvas.text(&left.words(), pixel(part.min.x, y), Style::TEXT);
        canvas.text(&right.words(), pixel(part.max.x, y), Style::TEXT.right());
    }
}

/// Draws one player's statistics: a bar for each share, and the counts below them.
pub fn chart(canvas: &mut Canvas, part: Area, tally: &Statistics) {
    let mut next = [part.min.y, part.min.y + 87];
    for (row, (name, statistic)) in statistics(tally).into_iter().enumerate() {
        let y = &mut next[usize::from(matches!(statistic, Statistic::Count(_)))];
        title(canvas, row, name, pixel(part.min.x, *y));
        canvas.text(&statistic.words(), pixel(part.max.x, *y), Style::TEXT.right());
        if let Statistic::Share(share) = statistic {
            let bar = area(part.min.x, *y + 13, part.width(), 9);
            let inner = layout::inset(bar, 2, 2);
            let filled = inner.width() * share.percent().unwrap_or(0).min(100) as i32 / 100;
            canvas.border(bar, 1, Paint::BLACK);
            canvas.fill(layout::left(inner, filled), Paint::BLACK);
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
