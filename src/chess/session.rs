//! A run in progress, with what is kept beside it.

use super::{Course, History, Run, RunCode};

/// The game that a set of runs and records belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Clockwork Waves.
    Chess,
    /// Siege.
    Siege,
}

impl Variant {
    /// The waves of the run with this code.
    pub const fn course(self, code: RunCode) -> Course {
        match self {
            Self::Chess => code.course(),
            Self::Siege => code.siege(),
        }
    }
}

/// The ways to play. Each can have one run in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mode {
    Lesson,
    Story,
    /// A Survival run or a Siege.
    Endless,
    Daily,
}

impl Mode {
    /// How many there are.
    pub const COUNT: usize = 4;
}

/// How a run was started.
#[derive(Clone, Copy)]
pub struct RunSetup {
    /// The code of an endless run.
    pub code: RunCode,
    /// Whether it is a Daily run.
    pub is_daily: bool,
}

impl RunSetup {
    /// That of a lesson or a story chapter.
    pub const BLANK: Self = Self { code: RunCode::new(0, 0), is_daily: false };

    /// The mode of a run on this course.
    pub fn mode(&self, course: Course) -> Mode {
        match course {
            Course::Lesson(_) => Mode::Lesson,
            Course::Story(_) => Mode::Story,
            _ if self.is_daily => Mode::Daily,
            _ => Mode::Endless,
        }
    }

    /// Whether this run could have been started with it.
    pub(crate) fn fits(&self, run: &Run, variant: Variant) -> bool {
        match run.course() {
            course if course.is_endless() => course == variant.course(self.code),
            _ => variant == Variant::Chess && !self.is_daily,
        }
    }
}

/// A run that can be left and continued.
pub struct Session {
    /// The run. If it is not live, the session's slot is free.
    pub run: Run,
    /// How it was started.
    pub setup: RunSetup,
    /// Its last few turns.
    pub history: History,
}

impl Session {
    /// A free slot.
    pub const NONE: Self =
        Self { run: Run::new(), setup: RunSetup::BLANK, history: History::new() };
}
