//! The reels that spin, and the lamp that blips, when a save has been written.

use crate::gfx::sprites::feedback::REELS;
use crate::gfx::{Area, Canvas, Paint, Style, area, offset, pixel};

pub const FRAMES: i32 = 25;
const BLIPS_AT: i32 = 16;

pub fn covers(has_strip: bool) -> Area {
    if has_strip { area(326, 0, 74, 17) } else { area(296, 0, 104, 16) }
}

pub fn draw(canvas: &mut Canvas, age: i32) {
    let corner = pixel(366, 2);
    canvas.clear(Paint::BLACK);
    // Over a card about the King, "Saved" alone would seem to mean him.
    let has_room = canvas.shows(area(296, 0, 1, 1));
    canvas.text(
        if has_room { "Game saved" } else { "Saved" },
        pixel(364, 4),
        Style::TEXT.white().right(),
    );
    canvas.sprite(&REELS[age.min(BLIPS_AT) as usize / 2 % REELS.len()], corner);
    let lamp = area(corner.x, corner.y, 5, 5).translate(offset(27, 4));
    canvas.border(lamp, if age >= BLIPS_AT { 2 } else { 1 }, Paint::WHITE);
}
