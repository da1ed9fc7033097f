//! The tour's map, and the host of the stop under the cursor.

use crate::gfx::sprites::clockwork::LOCK;
use crate::gfx::sprites::kubb_tour::{CURSOR, MAP, STOP};
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, Target, area, offset};
use crate::kubb::club::{Club, Seat};
use crate::kubb::ladder::LADDER;
use crate::label;
use crate::screens::kubb::badge;
use crate::ui::widgets::{PAGE, header, hints};
use crate::ui::{Redraw, layout};

const COUNTRY: Area = layout::right(PAGE, 288);
const HOST: Area = layout::left(PAGE, 110);
/// Where each stop lies on the map.
const STOPS: [(i32, i32); LADDER.len()] =
    [(40, 174), (100, 176), (160, 174), (222, 158), (160, 112), (62, 112), (112, 54), (206, 54)];

/// Draws the map, and then the host.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, club: &Club, cursor: usize, redraw: Redraw) {
    if redraw.is_all() {
        header(canvas, "The tour");
        canvas.fill(HOST, Paint::WHITE);
        canvas.fill(layout::right_of(HOST, 0, 2), Paint::BLACK);
    }
    if redraw.is_due() {
        canvas.sprite(&MAP, COUNTRY.min);
        for (rung, (x, y)) in STOPS.into_iter().enumerate() {
            stop(canvas, layout::at(COUNTRY, x, y), rung, club, rung == cursor);
        }
    } else if redraw == Redraw::After(1) {
        host(canvas, club, cursor);
    }
}

/// A ticked disc for a stop that is won, its number for the next, and a lock for the rest.
fn stop(canvas: &mut Canvas, at: Pixel, rung: usize, club: &Club, is_chosen: bool) {
    let won = usize::from(club.rungs_won);
    canvas.hotspot(area(at.x - 24, at.y - 24, 48, 48), Target::Choice(rung));
    if is_chosen {
        canvas.sprite(&CURSOR, CURSOR.centred_on(at));
    }
    let disc = &STOP[usize::from(rung < won)];
    canvas.sprite(disc, disc.centred_on(at));
    if rung > won {
        canvas.sprite(&LOCK, LOCK.centred_on(at));
    } else if rung == won {
        canvas.text(&label!(rung + 1), at - offset(0, 4), Style::TEXT.centred());
    }
}

fn host(canvas: &mut Canvas, club: &Club, rung: usize) {
    let character = &LADDER[rung];
    canvas.fill(HOST, Paint::WHITE);
    badge::draw(canvas, club, Seat::Computer(rung as u8), layout::at(HOST, 23, 5));
    canvas.text(character.name, layout::top_centre(HOST, 84), Style::DISPLAY.centred());
    canvas.text(character.level, layout::top_centre(HOST, 103), Style::TEXT.centred());
    canvas.fill(layout::within(HOST, 6, 117, 98, 2), Paint::BLACK);
    canvas.paragraph(
        character.manner,
        layout::within(HOST, 3, 125, 104, 66),
        Style::TEXT.centred(),
    );
    let action = match rung.checked_sub(1) {
        Some(before) if rung > usize::from(club.rungs_won) => {
            label!(character.place, ": beat ", LADDER[before].name, " first")
        }
        _ => label!("←→ Choose   Ⓐ ", character.place),
    };
    hints(canvas, "Ⓑ Back", &action);
}
