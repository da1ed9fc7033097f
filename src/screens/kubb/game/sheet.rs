//! The score sheet.

use super::Sides;
use crate::gfx::{Area, Canvas, Ink, Paint, Pixel, Style, area, offset, pixel, sprites};
use crate::kubb::contest::{Mark, Match, TurnLine};
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::screens::kubb::{badge, figures};
use crate::ui::widgets::{PAGE, header, hints};

/// How many turns show at once.
pub const ROWS: usize = 8;

const FIGURES: Area = area(232, 30, 168, 168);

/// Draws the turns, leaving out the latest `scrolled` turns.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, game: &Match, sides: &Sides, scrolled: usize, hint: [&str; 2]) {
    let series = game.series();
    let [one, two] = Team::BOTH.map(|team| series.wins(team));
    let title = match game.terms().length {
        Length::OneGame => label!("Score sheet"),
        Length::BestOfThree => label!("Game ", series.game(), " · ", one, '–', two),
    };
    header(canvas, &title);
    canvas.fill(area(0, PAGE.min.y, FIGURES.min.x, PAGE.height()), Paint::WHITE);
    canvas.fill(area(0, FIGURES.max.y, 400, PAGE.max.y - FIGURES.max.y), Paint::WHITE);
    for (x, head) in [(6, "Turn"), (80, "Kubbs in"), (140, "Batons")] {
        canvas.text(head, pixel(x, 37), Style::TEXT);
    }
    let first = game.sheet().turns().count().saturating_sub(ROWS + scrolled);
    let mut turns = game.sheet().turns().skip(first);
    for row in 0..ROWS as i32 {
        let y = 50 + row * 18;
        canvas.fill(area(6, y, 222, 1), Paint::CHECKER);
        let Some(turn) = turns.next() else { continue };
        // One side's numbers are on black, so that its turns can be picked out.
        let ink = if turn.team == Team::BOTH[0] { Ink::White } else { Ink::Black };
        canvas.fill(area(3, y + 2, 21, 15), ink.opposite().paint());
        canvas.text(&label!(turn.number), pixel(21, y + 5), Style::TEXT.right().ink(ink));
        canvas.text(&badge::shortened(sides.name(turn.team), 81), pixel(27, y + 5), Style::TEXT);
        let thrown_in = if turn.thrown_in == 0 { label!('–') } else { label!(turn.thrown_in) };
        canvas.text(
            &label!(thrown_in, if turn.penalties > 0 { "!" } else { "" }),
            pixel(112, y + 5),
            Style::TEXT,
        );
        marks(canvas, turn, pixel(140, y + 3));
        if turn.advantage {
            canvas.text("↑", pixel(129, y + 5), Style::TEXT);
        }
    }
    let mut x = 6;
    for (mark, meaning) in
        [(Mark::Field(1), "field"), (Mark::Base(1), "base"), (Mark::Miss, "miss")]
    {
        draw_mark(canvas, mark, pixel(x, 203));
        x = canvas.text(meaning, pixel(x + 15, 205), Style::TEXT).max.x + 9;
    }
    canvas.text("× forfeit  ! punished  ↑ advantage", pixel(x, 205), Style::TEXT);
    if first > 0 || scrolled > 0 {
        canvas.text("↑↓", pixel(40, 37), Style::TEXT);
    }
    hints(canvas, hint[0], hint[1]);
}

/// Draws the rest of the page.
#[inline(never)]
pub fn draw_figures(canvas: &mut Canvas, game: &Match, sides: &Sides) {
    canvas.fill(FIGURES, Paint::WHITE);
    canvas.fill(area(233, 34, 2, 162), Paint::BLACK);
    let table = area(239, 50, 157, 147);
    figures::heads(canvas, table, Team::BOTH.map(|team| sides.name(team)));
    figures::draw(canvas, table, 21, Team::BOTH.map(|team| game.sheet().tally(team)));
}

/// A mark for each baton of a turn.
fn marks(canvas: &mut Canvas, turn: &TurnLine, corner: Pixel) {
    for (baton, &mark) in (0..).zip(&turn.batons) {
        draw_mark(canvas, mark, corner + offset(baton * 14, 0));
    }
}

fn draw_mark(canvas: &mut Canvas, mark: Mark, corner: Pixel) {
    let (cell, style) = (area(corner.x, corner.y, 13, 13), Style::TEXT.centred());
    let (sign, style) = match mark {
        Mark::Miss => return canvas.ring(cell.center(), 4, 2, Paint::BLACK),
        Mark::Base(1) => return canvas.sprite(&sprites::kubb::FIGURES[0], corner),
        Mark::Field(1) => return canvas.sprite(&sprites::kubb::FIGURES[1], corner),
        Mark::Forfeit => (label!('×'), style),
        Mark::King => (label!('♛'), style),
        Mark::Base(count) => {
            canvas.border(cell, 1, Paint::BLACK);
            (label!(count), style)
        }
        Mark::Field(count) => {
            canvas.fill(cell, Paint::BLACK);
            (label!(count), style.white())
        }
    };
    canvas.text(&sign, corner + offset(6, 2), style);
}
