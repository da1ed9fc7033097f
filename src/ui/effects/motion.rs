//! The curves that things move along.

use crate::gfx::{Offset, offset};
use crate::math::{Fx, cos, degrees, sin};

/// What the player's settings allow an effect to do.
#[derive(Clone, Copy)]
pub struct Allowed {
    /// Shake, tilt, zoom and drift.
    pub motion: bool,
    /// Flashes, negatives and flicker.
    pub flashes: bool,
}

/// The offset so far out at so many degrees clockwise from the top.
pub fn polar(angle: i32, length: i32) -> Offset {
    let angle = degrees(Fx::from_num(angle.rem_euclid(360)));
    let part = |unit: Fx| (unit * length).round().to_num::<i32>();
    offset(part(sin(angle)), -part(cos(angle)))
}

fn follow(percents: &[u8], from: i32, to: i32, age: i32) -> i32 {
    let percent = percents.get(age.max(0) as usize).map_or(100, |&it| i32::from(it));
    from + (to - from) * percent / 100
}

/// Goes from one value to another, overshoots and settles.
pub fn spring(from: i32, to: i32, age: i32) -> i32 {
    follow(
        &[0, 14, 42, 76, 106, 124, 130, 124, 112, 99, 90, 88, 91, 96, 101, 104, 103],
        from,
        to,
        age,
    )
}

/// Falls from one value to another, and bounces twice.
pub fn fall(from: i32, to: i32, age: i32) -> i32 {
    follow(&[0, 4, 14, 32, 60, 100, 88, 81, 79, 81, 88, 100, 95, 93, 95], from, to, age)
}

/// As much of a text as has been typed.
pub fn typed(text: &str, letters: i32) -> &str {
    text.char_indices().nth(letters.max(0) as usize).map_or(text, |(end, _)| &text[..end])
}

/// How high a hop of so many `frames` is at this age.
pub fn hop(height: i32, frames: i32, age: i32) -> i32 {
    let age = age.clamp(0, frames);
    4 * height * age * (frames - age) / (frames * frames)
}

/// A number from -`size` to `size` that looks random, and is always the same for a `seed`.
pub fn noise(seed: i32, size: i32) -> i32 {
    let hash = (seed as u32).wrapping_mul(0x9E37_79B1);
    ((hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as i32 % (2 * size + 1) - size
}
