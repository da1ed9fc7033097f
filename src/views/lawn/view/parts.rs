//! Dividing a repainting that is too much for one frame between two.

use super::scenery::VIEW;
use crate::gfx::{Area, Damage, Pixel, pixel};
use crate::ui::layout;

/// A rectangle of more pixels than this is cut.
const LARGE: i32 = VIEW.max.x * VIEW.max.y / 3;
/// Of rectangles that have more rows than this between them, some wait.
const MOST_ROWS: i32 = 200;

/// Rectangles of the screen that do not overlap.
pub type Parts = heapless::Vec<Area, { Damage::MOST }, u8>;

/// The cut that puts off only the thrower and the skyline.
///
/// The side that has the `seam` between two pages takes longer, so the sky goes with the other.
pub fn beyond_the_targets(seam: Option<i32>) -> Pixel {
    // Whole words, so that neither frame reads a column of the other's.
    const THROWERS_SIDE: i32 = 128;
    pixel(THROWERS_SIDE, if seam.is_some_and(|x| x < THROWERS_SIDE) { 0 } else { 48 })
}

/// If `parts` are too much, moves some to `later`. A large one goes first, but for what is left of
/// `cut` or above it.
pub fn put_off(parts: &mut Parts, cut: Pixel, later: &mut Parts) {
    if let Some(large) = parts.iter().position(|part| part.area() > LARGE) {
        parts.swap(0, large);
        let part = parts[0];
        let cut = cut.max(part.min);
        let above = Area::new(pixel(cut.x, part.min.y), pixel(part.max.x, cut.y));
        let left = layout::left(part, cut.x - part.min.x);
        later.extend([left, above].into_iter().filter(|it| !it.is_empty()));
        parts[0].min = cut;
        while parts.len() > 1 && !later.is_full() {
            later.extend(parts.pop());
        }
        return;
    }
    while parts.len() > 1 && parts.iter().map(|part| part.height()).sum::<i32>() > MOST_ROWS {
        later.extend(parts.pop());
    }
}
