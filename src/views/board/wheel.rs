//! What stands in place of the hints while a replay is watched.

use crate::gfx::{Area, Canvas, Paint, Style};
use crate::ui::layout;

/// How far a replay has got, and what the buttons do to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wheel {
    /// From 0 to [`END`](Self::END).
    pub progress: u8,
    pub is_playing: bool,
    pub is_crank_docked: bool,
}

impl Wheel {
    /// The pixels that the marker travels.
    pub const END: u8 = 35;

    pub fn draw(&self, canvas: &mut Canvas, part: Area) {
        let ink = Style::TEXT.white();
        let action = match self.progress {
            Self::END => "Ⓐ Again",
            _ if self.is_playing => "Ⓐ Pause",
            _ => "Ⓐ Play",
        };
        canvas.fill(part, Paint::BLACK);
        let wind = if self.is_crank_docked { "←→ Wind" } else { "↻ Wind" };
        canvas.text(wind, layout::at(part, 5, 5), ink);
        canvas.text("↑↓ Wave", layout::at(part, 5, 19), ink);
        canvas.text(action, layout::at(part, 5, 33), ink);
        canvas.text("Ⓑ Exit", layout::top_right(part, 2, 33), ink.right());
        let track = layout::within(part, 63, 9, i32::from(Self::END) + 3, 1);
        canvas.fill(track, Paint::WHITE);
        canvas.fill(layout::within(track, 0, -1, self.progress.into(), 3), Paint::WHITE);
        canvas.fill(layout::within(track, self.progress.into(), -4, 3, 9), Paint::WHITE);
    }
}
