//! The ladder: eight portraits, and the one under the cursor in words.

use super::setup::{ground, wind};
use crate::gfx::sprites::clockwork::LOCK;
use crate::gfx::{Area, Canvas, Paint, Style, offset};
use crate::kubb::club::{Club, Seat};
use crate::kubb::ladder::LADDER;
use crate::kubb::series::Length;
use crate::kubb::weather::Wind;
use crate::label;
use crate::screens::kubb::badge;
use crate::ui::layout;
use crate::ui::widgets::{PAGE, header, hints};

/// How many portraits stand in a row.
pub const COLUMNS: usize = 4;

const GRID: Area = layout::inset(PAGE, 7, 6);
const WORDS: Area = layout::right(layout::top(layout::inset(PAGE, 4, 8), 180), 102);

#[inline(never)]
pub fn draw(canvas: &mut Canvas, club: &Club, cursor: usize) {
    header(canvas, "The ladder");
    canvas.fill(PAGE, Paint::WHITE);
    for (rung, character) in LADDER.iter().enumerate() {
        let cell =
            layout::nth_column(layout::nth_row(GRID, 94, rung / COLUMNS), 71, rung % COLUMNS);
        let picture = badge::area_at(cell.min);
        badge::draw(canvas, club, Seat::Computer(rung as u8), picture.min);
        let plate = layout::below(picture.inflate(2, 0), 2, 15);
        let mut style = Style::TEXT.centred();
        if rung == cursor {
            canvas.fill(plate, Paint::BLACK);
            canvas.border(picture.inflate(3, 3), 3, Paint::BLACK);
            style = style.white();
        }
        canvas.text(&label!(rung + 1, ' ', character.name), layout::top_centre(plate, 2), style);
        let seal = picture.max - offset(10, 10);
        if rung > usize::from(club.rungs_won) {
            canvas.disc(seal, 12, Paint::BLACK);
            canvas.disc(seal, 10, Paint::WHITE);
            canvas.sprite(&LOCK, LOCK.centred_on(seal));
        } else if rung < usize::from(club.rungs_won) {
            canvas.disc(seal, 11, Paint::WHITE);
            canvas.disc(seal, 9, Paint::BLACK);
            canvas.text("✓", seal - offset(0, 5), Style::TEXT.white().centred());
        }
    }

    let character = &LADDER[cursor];
    let below = |y| Area::new(layout::at(WORDS, 0, y), WORDS.max);
    let rule = |y, weight| layout::left(layout::top(below(y), weight), 100);
    canvas.text(character.name, WORDS.min, Style::DISPLAY);
    canvas.text(character.level, WORDS.min + offset(0, 20), Style::TEXT);
    canvas.fill(rule(35, 2), Paint::BLACK);
    canvas.paragraph(character.manner, below(43), Style::TEXT);
    canvas.fill(rule(126, 1), Paint::CHECKER);
    let terms = character.terms;
    let air = if terms.wind == Wind::Strong { "Strong wind" } else { wind(terms.wind) };
    let games = if terms.length == Length::OneGame { "One game" } else { "Best of three" };
    canvas.paragraph(
        &label!(ground(terms.ground), '\n', air, '\n', games),
        below(133),
        Style::TEXT,
    );
    let action = match cursor.checked_sub(1) {
        Some(before) if cursor > usize::from(club.rungs_won) => {
            label!("Beat ", LADDER[before].name, " first")
        }
        _ => label!("Ⓐ Play as ", badge::name(club, Seat::Player(club.challenger))),
    };
    hints(canvas, "Ⓑ Back", &action);
}
