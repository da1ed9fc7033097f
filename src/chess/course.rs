//! Where a run's waves come from.

use super::generate::generate_wave;
use super::position::Wave;
use super::story::{CHAPTERS, Chapter, LESSONS, SetWave};
use super::tuning;

/// The source of a run's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Endless waves, drawn from this seed.
    Survival(u32),
    /// This chapter of the story, from 0.
    Story(u8),
    /// This lesson of the tutorial, from 0.
    Lesson(u8),
    /// Endless and larger waves, drawn from this seed, with batons to throw at them.
    Siege(u32),
}

impl Course {
    /// Whether the waves are drawn, and never run out.
    pub const fn is_endless(self) -> bool {
        matches!(self, Self::Survival(_) | Self::Siege(_))
    }

    /// The chapter or lesson, unless the waves are drawn.
    pub fn chapter(self) -> Option<&'static Chapter> {
        match self {
            Self::Survival(_) | Self::Siege(_) => None,
            Self::Story(index) => CHAPTERS.get(usize::from(index)),
            Self::Lesson(index) => LESSONS.get(usize::from(index)),
        }
    }

    /// The composed wave of this number, from 1.
    pub fn set_wave(self, number: u16) -> Option<&'static SetWave> {
        self.chapter()?.waves.get(usize::from(number).checked_sub(1)?)
    }

    /// Whether the player has the camp before the first wave. Otherwise that wave lands at once.
    pub fn opens_in_camp(self) -> bool {
        match self {
            Self::Survival(_) => false,
            Self::Story(_) | Self::Siege(_) => true,
            Self::Lesson(_) => self.set_wave(1).is_some_and(|wave| !wave.camp.is_empty()),
        }
    }

    /// Fills `wave` with the wave of this number, or empties it if the course is shorter.
    pub fn wave(self, number: u16, wave: &mut Wave) {
        wave.clear();
        if let Self::Survival(seed) = self {
            generate_wave(seed, number, tuning::budget(number), wave);
        } else if let Self::Siege(seed) = self {
            generate_wave(seed, number, tuning::siege_budget(number), wave);
        } else if let Some(set) = self.set_wave(number) {
            wave.extend(set.enemies.iter().copied());
        }
    }
}
