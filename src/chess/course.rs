//! Where a run's waves come from.

use super::draw::draw_wave;
use super::position::Wave;
use super::tuning;

/// The source of a run's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Endless waves, drawn from this seed.
    Survival(u32),
}

impl Course {
    /// Fills `wave` with the wave of this number, or empties it if the course is shorter.
    pub fn wave(self, number: u16, wave: &mut Wave) {
        match self {
            Self::Survival(seed) => draw_wave(seed, number, tuning::budget(number), wave),
        }
    }
}
