//! The pages around the game. Each is drawn whole whenever something on it changes.

pub mod courses;
pub mod home;
pub mod ladder;
pub mod matches;
pub mod players;
pub mod rules;
pub mod setup;
mod tableau;

use crate::gfx::sprites::kubb_views::MEADOW;
use crate::gfx::{Canvas, Ink, pixel};
use crate::ui::widgets::{PAGE, header};

/// A heading, and the meadow along the foot of the page.
fn outdoors(canvas: &mut Canvas, title: &str) {
    header(canvas, title);
    canvas.clipped(PAGE).panorama(&MEADOW, pixel(-100, PAGE.max.y - MEADOW.height), Ink::White);
}
