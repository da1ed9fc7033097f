//! Runs that pass between friends as codes.

use super::Screens;
use crate::chess::RunCode;
use crate::chess::Variant;
use crate::screens::screen::Place;

impl Screens {
    /// The code of the run that is on the screen, if it is a run of that game.
    pub(crate) fn run_code(&self, mode: Variant) -> Option<RunCode> {
        match (mode, self.place) {
            (Variant::Chess, Place::Waves) => self.waves.run_code(),
            (Variant::Siege, Place::Siege) => self.siege.run_code(),
            _ => None,
        }
    }

    pub(crate) fn offer_run(&mut self, mode: Variant, code: RunCode) {
        self.go_to(if mode == Variant::Siege { Place::Siege } else { Place::Waves });
        let waves = if mode == Variant::Siege { &mut self.siege.waves } else { &mut self.waves };
        waves.offer(code);
    }

    pub(crate) fn is_offering(&self) -> bool {
        match if self.place == Place::Options { self.behind_options } else { self.place } {
            Place::Waves => self.waves.is_offering(),
            Place::Siege => self.siege.waves.is_offering(),
            _ => false,
        }
    }
}
