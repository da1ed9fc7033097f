//! The state that outlasts any one screen.

use super::effects::{Allowed, Effect, Effects};
use crate::audio::Cues;
use crate::math::Random;
use crate::options::Options;
use crate::{CrankControl, System};

/// What outlasts any one screen.
pub struct Shared {
    /// The player's settings.
    pub options: Options,
    /// The machine's clock and settings.
    pub system: System,
    /// What the player turns the crank with.
    pub crank_control: CrankControl,
    /// The sounds that start this frame.
    pub cues: Cues,
    /// The effects that start this frame.
    pub fired: Effects,
    /// Seeds for new runs and matches. Effects keep generators of their own.
    pub random: Random,
    /// The phases of the aim's sway. It is a separate generator, so that throwing changes no seed.
    pub sway_random: Random,
    /// Set by a move or a throw, which is then saved as soon as the picture can be held.
    pub has_committed: bool,
    /// Frames since start-up.
    pub frames: u32,
}

impl Shared {
    pub(crate) const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            system: System::new(0, false),
            crank_control: CrankControl::Crank,
            cues: Cues::new(),
            fired: Effects::NONE,
            random: Random::new(0),
            sway_random: Random::new(0),
            has_committed: false,
            frames: 0,
        }
    }

    /// Sounds an effect that is beginning, once however often it begins in a frame.
    pub fn fire(&mut self, effect: Effect) {
        if self.fired.insert(effect) {
            let cue = effect.cue();
            self.cues.play_with(cue.sound, cue.force);
        }
    }

    /// Today, counted from the start of 2000 in local time.
    pub fn day(&self) -> u16 {
        const SECONDS_PER_DAY: u32 = 86_400;
        (self.system.seconds / SECONDS_PER_DAY) as u16
    }

    /// What the settings let effects do.
    pub fn allowed(&self) -> Allowed {
        Allowed { motion: !self.options.reduced_motion, flashes: !self.system.reduce_flashing }
    }

    /// The clock of things that never stop, such as a flag. Reduced motion stops it.
    pub fn idle_frames(&self) -> u32 {
        if self.options.reduced_motion { 0 } else { self.frames }
    }
}
