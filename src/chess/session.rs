//! A run in progress, with what is kept beside it.

use super::{History, Mode, Run, RunCode, Variant};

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

    /// Whether this run could have been started with it.
    pub(crate) fn fits(&self, run: &Run, variant: Variant) -> bool {
        match run.course() {
            course if course.is_endless() || course.is_campaign() => {
                course == variant.course(Mode::of(course, self.is_daily), self.code)
            }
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

    /// Which mode it is a run of.
    pub fn mode(&self) -> Mode {
        Mode::of(self.run.course(), self.setup.is_daily)
    }

    /// Whether it is a run of this mode that is not over.
    pub fn is_live_in(&self, mode: Mode) -> bool {
        self.run.is_live() && self.mode() == mode
    }
}
