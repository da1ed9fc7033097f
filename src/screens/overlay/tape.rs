//! The reels that spin, and the lamp that blips, when a save has been written.

use crate::gfx::sprites::feedback::REELS;
use crate::gfx::{Area, Canvas, Paint, Pixel, area, offset, pixel};

pub const FRAMES: i32 = 25;
const BLIPS_AT: i32 = 16;

pub fn covers(has_strip: bool) -> Area {
    REELS[0].area_at(pixel(366, if has_strip { 0 } else { 195 }))
}

pub fn draw(canvas: &mut Canvas, corner: Pixel, age: i32) {
    canvas.sprite(&REELS[age.min(BLIPS_AT) as usize / 2 % REELS.len()], corner);
    let lamp = area(corner.x, corner.y, 5, 5).translate(offset(27, 4));
    canvas.border(lamp, if age >= BLIPS_AT { 2 } else { 1 }, Paint::WHITE);
}
