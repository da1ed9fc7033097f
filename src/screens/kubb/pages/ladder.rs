//! The ladder: eight portraits, and the one under the cursor in words.

use super::setup::{ground, wind};
use crate::gfx::sprites::clockwork::LOCK;
use crate::gfx::{Area, Canvas, Paint, Style, area, offset, pixel};
use crate::kubb::club::{Club, Seat};
use crate::kubb::ladder::LADDER;
use crate::kubb::series::Length;
use crate::kubb::weather::Wind;
use crate::label;
use crate::screens::kubb::badge;
use crate::ui::widgets::{PAGE, header, hints};

/// How many portraits stand in a row.
pub const COLUMNS: usize = 4;

pub fn draw(canvas: &mut Canvas, club: &Club, cursor: usize) {
    header(canvas, "The ladder");
    canvas.fill(PAGE, Paint::WHITE);
    for (rung, character) in LADDER.iter().enumerate() {
        let corner = pixel(7 + 71 * (rung % COLUMNS) as i32, 36 + 94 * (rung / COLUMNS) as i32);
        let picture = area(corner.x, corner.y, 64, 72);
        badge::draw(canvas, club, Seat::Computer(rung as u8), corner);
        let plate = area(corner.x - 2, picture.max.y + 2, 68, 15);
        let mut style = Style::TEXT.centred();
        if rung == cursor {
            canvas.fill(plate, Paint::BLACK);
            canvas.border(picture.inflate(3, 3), 3, Paint::BLACK);
            style = style.white();
        }
        canvas.text(
            &label!(rung + 1, ' ', character.name),
            pixel(plate.center().x, plate.min.y + 2),
            style,
        );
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

    let (character, words) = (&LADDER[cursor], area(294, 38, 102, 180));
    let below = |y| Area::new(pixel(words.min.x, y), words.max);
    canvas.text(character.name, words.min, Style::DISPLAY);
    canvas.text(character.level, words.min + offset(0, 20), Style::TEXT);
    canvas.fill(area(words.min.x, 73, 100, 2), Paint::BLACK);
    canvas.paragraph(character.manner, below(81), Style::TEXT);
    canvas.fill(area(words.min.x, 164, 100, 1), Paint::CHECKER);
    let terms = character.terms;
    let air = if terms.wind == Wind::Strong { "Strong wind" } else { wind(terms.wind) };
    let games = if terms.length == Length::OneGame { "One game" } else { "Best of three" };
    canvas.paragraph(
        &label!(ground(terms.ground), '\n', air, '\n', games),
        below(171),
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
