//! The trophy case: its top, posts, shelves and drawer.

use crate::gfx::{Area, Canvas, Paint, SCREEN, Style, area, offset, pixel};
use crate::label;
use crate::trophies::{COUNT, PER_SHELF};
use crate::ui::layout;

/// The face of the brass plate on the drawer.
pub const PLAQUE: Area = layout::centred(DRAWER, 304, 32);

const POST: i32 = 16;
const TOP: Area = layout::top(SCREEN, 24);
const INSIDE: Area = layout::below(TOP, 0, 159);
const NICHE: (i32, i32) = (46, 46);
const PLANK: i32 = 7;
const DRAWER: Area = layout::below(INSIDE, 0, 40);

/// Where a trophy stands.
pub fn niche(trophy: usize) -> Area {
    let (shelf, place) = ((trophy / PER_SHELF) as i32, (trophy % PER_SHELF) as i32);
    area(POST + place * NICHE.0, INSIDE.min.y + shelf * (NICHE.1 + PLANK), NICHE.0, NICHE.1)
}

/// A cone of light from the top of a niche.
pub fn spotlight(canvas: &mut Canvas, niche: Area) {
    let top = pixel(niche.center().x, niche.min.y);
    for (paint, near, far) in [(Paint::CHECKER, 17, 30), (Paint::WHITE, 11, 23)] {
        let corners = [(-near, 0), (near, 0), (far, NICHE.1), (-far, NICHE.1)];
        canvas.polygon(&corners.map(|(x, y)| top + offset(x, y)), paint);
    }
}

/// Everything but the trophies and the plaque's face.
pub fn draw(canvas: &mut Canvas, earned: u32) {
    const TEETH: &Paint = &Paint::opaque([0xC0; 8]);
    const TURNED: &Paint = &Paint::opaque([0x03, 0x06, 0x0C, 0x18, 0x30, 0x60, 0xC0, 0x81]);
    board(canvas, layout::top(TOP, 20));
    canvas.fill(layout::below(layout::top(TOP, 20), 0, 3), TEETH);
    canvas.fill(layout::bottom(TOP, 1), Paint::BLACK);
    canvas.rounded(layout::top(layout::centred(TOP, 128, TOP.height()), 22), 4, Paint::BLACK);
    canvas.text("Trophies", layout::top_centre(TOP, 4), Style::DISPLAY.white().centred());
    let count = layout::left(layout::top(layout::inset(TOP, POST, 3), 14), 62);
    canvas.rounded(count, 3, Paint::BLACK);
    canvas.text(
        &label!(earned, " of ", COUNT),
        layout::top_centre(count, 2),
        Style::TEXT.white().centred(),
    );

    canvas.fill(INSIDE, Paint::BLACK);
    for post in [layout::left(INSIDE, POST), layout::right(INSIDE, POST)] {
        canvas.fill(post.inflate(-3, 0), TURNED);
    }
    for shelf in 0..COUNT / PER_SHELF {
        let top = niche(shelf * PER_SHELF).max.y;
        board(canvas, area(INSIDE.min.x, top, INSIDE.width(), PLANK));
        for x in [1, INSIDE.max.x + 1 - POST] {
            let block = area(x, top - 3, POST - 2, PLANK + 4);
            canvas.fill(block.inflate(1, 1), Paint::BLACK);
            canvas.fill(block, Paint::WHITE);
            canvas.disc(block.center(), 2, Paint::BLACK);
        }
    }

    board(canvas, DRAWER);
    canvas.rounded(PLAQUE.inflate(10, 3), 4, Paint::BLACK);
    canvas.rounded(PLAQUE.inflate(8, 1), 3, Paint::WHITE);
    let middle = PLAQUE.center().y;
    for (screw, knob) in [(PLAQUE.min.x - 4, 19), (PLAQUE.max.x + 4, DRAWER.max.x - 19)] {
        canvas.disc(pixel(screw, middle), 2, Paint::BLACK);
        canvas.disc(pixel(knob + 1, middle + 2), 9, Paint::BLACK);
        canvas.disc(pixel(knob, middle), 7, Paint::WHITE);
        canvas.ring(pixel(knob, middle), 9, 2, Paint::BLACK);
    }
}

/// A board with an outline, and grain that runs along it.
fn board(canvas: &mut Canvas, part: Area) {
    canvas.fill(part, Paint::BLACK);
    let face = &mut canvas.clipped(part.inflate(-1, -1));
    face.clear(Paint::WHITE);
    for y in (part.min.y + 3..part.max.y - 2).step_by(5) {
        let mut x = -(y * 37 % 61);
        while x < part.max.x {
            let length = 22 + (x * 7 + y * 13).rem_euclid(41);
            face.span(y, x, x + length, Paint::BLACK);
            face.span(y + 1, x + length - 2, x + length + 9, Paint::BLACK);
            x += length + 26;
        }
    }
}
