//! Runs that pass between friends as codes.

use super::Screens;
use super::waves::Mode;
use crate::chess::RunCode;
use crate::screens::screen::Place;

impl Screens {
    /// The code of the run that is on the screen, if it is a run of that game.
    pub(crate) fn run_code(&self, mode: Mode) -> Option<RunCode> {
        match (mode, self.place) {
            (Mode::Chess, Place::Waves) => self.waves.run_code(),
            (Mode::Siege, Place::Siege) => self.siege.run_code(),
            _ => None,
        }
    }

    pub(crate) fn offer_run(&mut self, mode: Mode, code: RunCode) {
        self.go_to(if mode == Mode::Siege { Place::Siege } else { Place::Waves });
        let waves = if mode == Mode::Siege { &mut self.siege.waves } else { &mut self.waves };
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
