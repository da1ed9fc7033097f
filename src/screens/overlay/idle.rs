//! Waking up: drums spin to the time spent asleep, and the picture opens from a line.

use crate::gfx::{Cache, Canvas, Paint, SCREEN, Style, area, offset};
use crate::ui::effects::Drum;
use crate::ui::layout;

pub const FRAMES: i32 = 36;
const OPENS_AT: i32 = 24;
/// The drums stop one after another, from this frame.
const FIRST_STOP: i32 = 8;
const LONGEST: u32 = 99 * 60 + 59;

pub fn draw(canvas: &mut Canvas, picture: &Cache, minutes: u32, age: i32) {
    let opened = (age - OPENS_AT).max(0);
    let half = 1 + opened * opened * 119 / (FRAMES - OPENS_AT).pow(2);
    let across = (40 * (age + 1)).min(SCREEN.center().x);
    let slit = layout::centred(SCREEN, 2 * across, 2 * half);
    canvas.fill(SCREEN, Paint::BLACK);
    canvas.fill(slit.inflate(0, 1), Paint::WHITE);
    canvas.restore(slit.inflate(0, -1), picture);

    let (hours, minutes) = (minutes.min(LONGEST) / 60, minutes.min(LONGEST) % 60);
    let canvas = &mut canvas.cutting_text(opened > 0);
    let row = layout::top_centre(slit, -28);
    canvas.text("Asleep for", row - offset(0, 24), Style::TEXT.white().centred());
    canvas.text(":", row, Style::DISPLAY.white().centred());
    let digits = [hours / 10, hours % 10, minutes / 10, minutes % 10];
    for ((place, x), digit) in (0..).zip([-41, -17, 17, 41]).zip(digits) {
        let left = (FIRST_STOP + 2 * place - age).max(0);
        let drum = match left {
            0 => Drum::at(digit as u16),
            _ => Drum::counting((digit as i32 - left).rem_euclid(9) as u16 + 1, 2 + age % 2 * 2),
        };
        canvas.rounded(area(row.x + x - 11, row.y - 5, 22, 24), 3, Paint::WHITE);
        drum.draw(canvas, row + offset(x, 0), Style::DISPLAY.centred());
    }
}
