//! The background that several pages share.

use crate::gfx::sprites::kubb_views::MEADOW;
use crate::gfx::{Canvas, Ink, pixel};
use crate::ui::widgets::{PAGE, header};

/// A heading, and the meadow along the foot of the page.
pub fn outdoors(canvas: &mut Canvas, title: &str) {
    header(canvas, title);
    canvas.clipped(PAGE).panorama(&MEADOW, pixel(-100, PAGE.max.y - MEADOW.height), Ink::White);
}
