//! Drawing a page a part to a frame, and what several pages draw.

use crate::chess::Relics;
use crate::gfx::sprites::campaign;
use crate::gfx::{Area, Canvas, Paint, Pixel, offset};

/// From one relic in a row to the next.
pub const RELIC_PITCH: i32 = 27;

/// Which of a page's parts are out of date. They are drawn lowest first.
pub struct Parts(u16);

impl Parts {
    pub const fn new() -> Self {
        Self(u16::MAX)
    }

    /// Marks this part, and all after it.
    pub fn request_from(&mut self, part: u8) {
        self.0 |= u16::MAX << part;
    }

    /// The next of `count` parts to draw, starting again if `whole`.
    pub fn take(&mut self, whole: bool, count: u8) -> Option<u8> {
        if whole {
            self.request_from(0);
        }
        let part = Some(self.0.trailing_zeros() as u8).filter(|&part| part < count)?;
        self.0 &= !(1 << part);
        Some(part)
    }

    pub fn are_drawn(&self, count: u8) -> bool {
        self.0.trailing_zeros() >= u32::from(count)
    }
}

/// The relics that are held and the empty slots after them, on black.
pub fn draw_slots(canvas: &mut Canvas, relics: Relics, slots: usize, at: Pixel) {
    let mut relics = relics.iter();
    for nth in 0..slots as i32 {
        let picture = relics.next().map_or(&campaign::SLOT, |it| &campaign::RELIC[it as usize]);
        canvas.sprite(picture, at + offset(nth * RELIC_PITCH, 0));
    }
}

/// A white frame round a card on a black page if it is chosen, and otherwise none.
pub fn draw_frame(canvas: &mut Canvas, card: Area, is_chosen: bool) {
    canvas.border(card.inflate(4, 4), 2, if is_chosen { Paint::WHITE } else { Paint::BLACK });
}
