//! What can lie over any screen for a moment. Play goes on beneath it.

mod idle;
mod save_notice;
mod toast;

use crate::Input;
use crate::gfx::{Area, Cache, Canvas, SCREEN};
use crate::ui::Shared;
use crate::ui::effects::Effect;
use crankwork_cost::{Work, prices};

/// A picture and a layer over it must take no longer together, in modelled microseconds.
const HEAVY_PICTURE: Work = 2550;
/// How long it then stays away, so that it does not flicker over a run of such pictures.
const AWAY_FRAMES: u8 = 8;

/// Shows one thing at a time, and restores the picture beneath it afterwards.
pub struct Overlay {
    showing: Option<Layer>,
    age: i32,
    frames_away: u8,
    /// What is covered. The screens draw only what changes, so it is put back for them.
    beneath: Cache,
    covered: Option<Area>,
}

#[derive(Clone, Copy)]
enum Layer {
    Trophy(usize),
    SaveNotice,
    /// After so many minutes asleep.
    Idle(u32),
}

impl Overlay {
    pub const fn new() -> Self {
        Self { showing: None, age: 0, frames_away: 0, beneath: Cache::new(), covered: None }
    }

    pub fn is_busy(&self) -> bool {
        self.showing.is_some()
    }

    /// What drawing it will take.
    pub fn work(&self) -> Work {
        match self.showing {
            Some(Layer::Trophy(_)) if self.age >= 0 => prices::PANEL.of(6),
            Some(Layer::SaveNotice) => prices::PANEL.of(1),
            _ => 0,
        }
    }

    pub fn dismiss(&mut self) {
        self.showing = None;
    }

    /// Shows the toast for a trophy that has been earned.
    pub fn announce(&mut self, trophy: usize) {
        self.showing = Some(Layer::Trophy(trophy));
        self.age = -toast::HELD_BACK_FRAMES;
    }

    /// Shows that a save has been written, unless something else is showing.
    pub fn show_saved(&mut self) {
        self.offer(Layer::SaveNotice);
    }

    /// Shows how long the device has been asleep.
    pub fn wake(&mut self, minutes: u32) {
        self.showing.take_if(|it| matches!(it, Layer::SaveNotice));
        self.offer(Layer::Idle(minutes));
    }

    fn offer(&mut self, showing: Layer) {
        if !self.is_busy() {
            self.showing = Some(showing);
            self.age = 0;
        }
    }

    /// Draws a frame of the animation on waking, in place of the screen, and says whether it did.
    /// Any touch ends it.
    pub fn draw_idle(&mut self, canvas: &mut Canvas, input: &Input, shared: &mut Shared) -> bool {
        let Some(Layer::Idle(minutes)) = self.showing else { return false };
        if self.age == idle::FRAMES || input.pressed != crate::Buttons::NONE || input.crank != 0 {
            self.showing = None;
            return false;
        }
        if self.age == 0 {
            shared.fire(Effect::SpinDoze);
            canvas.store(SCREEN, &mut self.beneath);
        }
        idle::draw(canvas, &self.beneath, minutes, self.age);
        self.age += 1;
        true
    }

    /// Restores what it covered. Call it before the screen draws.
    pub fn erase(&mut self, canvas: &mut Canvas) {
        if let Some(covered) = self.covered.take() {
            canvas.restore(covered, &self.beneath);
        }
    }

    /// Draws it after the screen has drawn. `has_panels` says that the board is showing.
    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, has_panels: bool, shared: &mut Shared) {
        let (effect, frames, covers) = match self.showing {
            Some(Layer::Trophy(_)) => (Effect::Exhibit, toast::FRAMES, toast::covers(has_panels)),
            Some(Layer::SaveNotice) => {
                (Effect::WindUp, save_notice::FRAMES, save_notice::covers(has_panels))
            }
            Some(Layer::Idle(_)) | None => return,
        };
        let is_heavy = canvas.time_taken() + self.work() > HEAVY_PICTURE;
        self.frames_away = if is_heavy { AWAY_FRAMES } else { self.frames_away.saturating_sub(1) };
        if self.frames_away > 0 && self.age >= 0 {
            return;
        }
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
            Layer::Trophy(trophy) => {
                toast::draw(canvas, trophy, covers, self.age, shared.allowed());
            }
            _ => save_notice::draw(canvas, covers, self.age),
        }
    }
}
