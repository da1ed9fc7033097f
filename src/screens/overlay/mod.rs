//! What can lie over any screen for a moment. Play goes on beneath it.

mod doze;
mod herald;
mod tape;

use crate::Input;
use crate::gfx::{Area, Cache, Canvas, SCREEN};
use crate::ui::Shared;
use crate::ui::effects::Effect;

/// Shows one thing at a time, and leaves no trace of it.
pub struct Overlay {
    showing: Option<Showing>,
    age: i32,
    /// What is covered. The screens draw only what changes, so it is put back for them.
    beneath: Cache,
    covered: Option<Area>,
}

#[derive(Clone, Copy)]
enum Showing {
    Trophy(usize),
    Tape,
    /// After so many minutes asleep.
    Doze(u32),
}

impl Overlay {
    pub const fn new() -> Self {
        Self { showing: None, age: 0, beneath: Cache::new(), covered: None }
    }

    pub fn is_busy(&self) -> bool {
        self.showing.is_some()
    }

    pub fn dismiss(&mut self) {
        self.showing = None;
    }

    /// A trophy has been earned.
    pub fn announce(&mut self, trophy: usize) {
        (self.showing, self.age) = (Some(Showing::Trophy(trophy)), -herald::HELD_BACK_FRAMES);
    }

    /// A save has been written.
    pub fn commit(&mut self) {
        self.offer(Showing::Tape);
    }

    /// The device has been asleep.
    pub fn wake(&mut self, minutes: u32) {
        self.showing.take_if(|it| matches!(it, Showing::Tape));
        self.offer(Showing::Doze(minutes));
    }

    fn offer(&mut self, showing: Showing) {
        if !self.is_busy() {
            (self.showing, self.age) = (Some(showing), 0);
        }
    }

    /// Opens the picture that the frame held on waking, and says whether that took this frame.
    /// Any touch ends it.
    pub fn doze(&mut self, canvas: &mut Canvas, input: &Input, shared: &mut Shared) -> bool {
        let Some(Showing::Doze(minutes)) = self.showing else { return false };
        if self.age == doze::FRAMES || input.pressed != crate::Buttons::NONE || input.crank != 0 {
            self.showing = None;
            return false;
        }
        if self.age == 0 {
            shared.fire(Effect::SpinDoze);
            canvas.store(SCREEN, &mut self.beneath);
        }
        doze::draw(canvas, &self.beneath, minutes, self.age);
        self.age += 1;
        true
    }

    /// Takes it off, before the screen draws.
    pub fn lift(&mut self, canvas: &mut Canvas) {
        if let Some(covered) = self.covered.take() {
            canvas.restore(covered, &self.beneath);
        }
    }

    /// Lays it on again afterwards, over the hints: a strip along the foot, or else a corner.
    #[inline(never)]
    pub fn lay(&mut self, canvas: &mut Canvas, has_strip: bool, shared: &mut Shared) {
        let (effect, frames, covers) = match self.showing {
            Some(Showing::Trophy(_)) => {
                (Effect::Exhibit, herald::FRAMES, herald::covers(has_strip))
            }
            Some(Showing::Tape) => (Effect::TapeCommit, tape::FRAMES, tape::covers(has_strip)),
            Some(Showing::Doze(_)) | None => return,
        };
        self.age += 1;
        if self.age == 1 {
            shared.fire(effect);
        }
        let Some(showing) = self.showing.filter(|_| (1..frames).contains(&self.age)) else {
            self.showing.take_if(|_| self.age >= frames);
            return;
        };
        canvas.store(covers, &mut self.beneath);
        self.covered = Some(covers);
        let canvas = &mut canvas.clipped(covers);
        match showing {
            Showing::Trophy(trophy) => {
                herald::draw(canvas, trophy, has_strip, self.age, shared.allowed());
            }
            _ => tape::draw(canvas, self.age),
        }
    }
}
