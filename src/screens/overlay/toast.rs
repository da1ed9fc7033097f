//! The card that drops in when a trophy is earned.

use crate::gfx::{Area, Canvas, Ink, Paint, SCREEN, Style, offset};
use crate::screens::cabinet::{picture, spotlight};
use crate::trophies::TROPHIES;
use crate::ui::effects::{Allowed, Lamp, hop, typed};
use crate::ui::layout;

/// The toast waits this long, so that the screen's own result is read first.
pub const HELD_BACK_FRAMES: i32 = 100;
pub const FRAMES: i32 = 120;
const SLIDE_PER_FRAME: i32 = 10;
const ARRIVED: i32 = 8;
const BOB_FRAMES: i32 = 14;

/// A top corner that has nothing to act on: the sky or a heading, and beside the board its score.
pub fn covers(has_panels: bool) -> Area {
    let top = layout::top(SCREEN, 77);
    if has_panels { layout::left(top, 104) } else { layout::right(top, 104) }
}

pub fn draw(canvas: &mut Canvas, trophy: usize, whole: Area, age: i32, allowed: Allowed) {
    let shown = if allowed.motion { age.min(FRAMES - age) * SLIDE_PER_FRAME } else { i32::MAX };
    let canvas = &mut canvas.shifted(offset(0, (shown - whole.height()).min(0)));
    let (niche, plate) = (layout::top(whole, 50), layout::bottom(whole, 29));
    for (part, paint) in [(niche, Paint::WHITE), (plate, Paint::BLACK)] {
        canvas.fill(part, paint);
    }
    canvas.fill(niche.inflate(-2, -2), Paint::BLACK);
    canvas.fill(plate.inflate(-1, -1), Paint::WHITE);
    let picture = picture(trophy);
    let age = age - ARRIVED;
    let beam = niche.inflate(-2, -2);
    let is_lit = Lamp::Steadies.is_lit(2 * age, allowed.flashes);
    if is_lit {
        spotlight(&mut canvas.clipped(beam), beam);
    }
    let bob = if allowed.motion && age < 3 * BOB_FRAMES {
        hop(3, BOB_FRAMES, age % BOB_FRAMES)
    } else {
        0
    };
    let corner = picture.centred_on(niche.center() - offset(0, bob));
    if is_lit {
        canvas.halo(picture, corner, Ink::Black);
    }
    canvas.sprite(picture, corner);
    let canvas = &mut canvas.cutting_text(shown < whole.height());
    let name = typed(TROPHIES[trophy].name, age);
    canvas.text("★ Trophy ★", layout::top_centre(plate, 3), Style::TEXT.centred());
    canvas.text(name, layout::top_centre(plate, 16), Style::TEXT.centred());
}
