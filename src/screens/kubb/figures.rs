//! Throwing figures: a table for two sides, or a chart for one player.

use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area, offset, pixel, sprites};
use crate::kubb::contest::{Rate, Tally};
use crate::label;

const COLUMN: i32 = 38;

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
    /// Writes it with its right end `at` a pixel.
    fn write(&self, canvas: &mut Canvas, at: Pixel) {
        let text = match *self {
            Self::Share(share) => rate(share),
            Self::Count(count) => label!(count),
        };
        canvas.text(&text, at, Style::TEXT.right());
    }
}

fn title(canvas: &mut Canvas, row: usize, name: &str, at: Pixel) {
    canvas.sprite(&sprites::kubb::FIGURES[row], at - offset(0, 2));
    canvas.text(name, at + offset(ICON, 0), Style::TEXT);
}

/// Draws as many rows as fit in `part`, `pitch` pixels apart, with a column for each tally.
pub fn draw(canvas: &mut Canvas, part: Area, pitch: i32, tallies: [&Tally; 2]) {
    for (column, tally) in (0..).zip(tallies.into_iter().rev()) {
        for (row, (name, figure)) in (0..part.height() / pitch).zip(figures(tally)) {
            let top = part.min.y + row * pitch;
            let y = top + (pitch - 8) / 2;
            if column == 0 {
                canvas.fill(area(part.min.x, top, part.width(), 1), Paint::CHECKER);
                title(canvas, row as usize, name, pixel(part.min.x, y));
            }
            figure.write(canvas, pixel(part.max.x - column * COLUMN, y));
        }
    }
}

/// Draws one player's figures: a bar for each share, and the counts below them.
pub fn chart(canvas: &mut Canvas, part: Area, tally: &Tally) {
    let mut next = [part.min.y, part.min.y + 87];
    for (row, (name, figure)) in figures(tally).into_iter().enumerate() {
        let y = &mut next[usize::from(matches!(figure, Figure::Count(_)))];
        title(canvas, row, name, pixel(part.min.x, *y));
        figure.write(canvas, pixel(part.max.x, *y));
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
