//! The notice that a save has been written: a key winds a cog, and a pin drops home.

use crate::gfx::sprites::feedback::WINDER;
use crate::gfx::{Area, Canvas, Paint, SCREEN, Style, area, offset};
use crate::ui::layout;

pub const FRAMES: i32 = 25;
const WOUND_AT: i32 = 16;

const CORNER: Area = layout::right(layout::top(SCREEN, 17), 74);
/// The wave's heading. The one on the right says what is under the cursor.
const HEADING: Area = layout::left(layout::top(SCREEN, 18), 97);

pub fn covers(has_panels: bool) -> Area {
    if has_panels { HEADING } else { CORNER }
}

pub fn draw(canvas: &mut Canvas, whole: Area, age: i32) {
    let corner = layout::top_centre(whole, 2) + offset(3, 0);
    canvas.clear(Paint::BLACK);
    canvas.text("Saved", corner + offset(-2, 2), Style::TEXT.white().right());
    canvas.sprite(&WINDER[age.min(WOUND_AT) as usize / 2 % WINDER.len()], corner + offset(1, 0));
    let pin = area(corner.x + 29, corner.y + if age >= WOUND_AT { 6 } else { 1 }, 3, 6);
    canvas.fill(pin, Paint::WHITE);
}
