//! The card that drops in over any screen when a trophy is earned. Play goes on beneath it.

use super::picture;
use crate::Frame;
use crate::audio::Sound;
use crate::gfx::{Area, Canvas, Paint, Style, area, offset};
use crate::screens::Shared;
use crate::trophies::TROPHIES;

const CARD: Area = area(128, 0, 144, 48);
/// The screen's own headline is read first.
const HELD_BACK_FRAMES: i32 = 100;
const SHOWN_FRAMES: i32 = 120;
const SLIDE_PER_FRAME: i32 = 8;

/// Announces one trophy at a time.
pub struct Herald {
    trophy: usize,
    frames_left: i32,
    /// What the card covers. The screens draw only what changes, so it is put back for them.
    beneath: Frame,
    covering: bool,
}

impl Herald {
    pub const fn new() -> Self {
        Self { trophy: 0, frames_left: 0, beneath: Frame::new(), covering: false }
    }

    pub fn is_busy(&self) -> bool {
        self.frames_left > 0
    }

    pub fn announce(&mut self, trophy: usize) {
        (self.trophy, self.frames_left) = (trophy, HELD_BACK_FRAMES + SHOWN_FRAMES);
    }

    pub fn dismiss(&mut self) {
        self.frames_left = 0;
    }

    /// Takes the card off, before the screen draws.
    pub fn lift(&mut self, canvas: &mut Canvas) {
        if core::mem::take(&mut self.covering) {
            canvas.restore(CARD, &self.beneath);
        }
    }

    /// Lays it on again afterwards.
    pub fn lay(&mut self, canvas: &mut Canvas, shared: &mut Shared) {
        if self.frames_left == SHOWN_FRAMES {
            shared.cues.play(Sound::LevelUp);
        }
        self.frames_left = (self.frames_left - 1).max(0);
        if !(1..SHOWN_FRAMES).contains(&self.frames_left) {
            return;
        }
        canvas.store(CARD, &mut self.beneath);
        self.covering = true;
        let shown = self.frames_left.min(SHOWN_FRAMES - self.frames_left) * SLIDE_PER_FRAME;
        let hidden = if shared.options.reduced_motion { 0 } else { (CARD.height() - shown).max(0) };
        let card = CARD.translate(offset(0, -hidden));
        canvas.fill(card, Paint::WHITE);
        canvas.fill(card.inflate(-2, -2), Paint::BLACK);
        canvas.sprite(picture(self.trophy), card.min + offset(5, 3));
        canvas.text("★ Trophy ★", card.min + offset(93, 11), Style::TEXT.white().centred());
        let name = TROPHIES[self.trophy].name;
        canvas.text(name, card.min + offset(93, 27), Style::TEXT.white().centred());
    }
}
