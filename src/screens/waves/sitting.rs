//! A run that can be put down and taken up again.

use super::Mode;
use crate::chess::{Course, History, Run, RunCode};
use crate::kubb::throw::{Missile, Throw};

/// The ways to play. Each can have one run in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Lesson,
    Story,
    /// A Survival run or a Siege.
    Endless,
    Daily,
}

impl Kind {
    /// How many there are.
    pub const COUNT: usize = 4;
}

/// What goes with a run, wherever it is.
#[derive(Clone, Copy)]
pub struct Ticket {
    /// The code of an endless run.
    pub code: RunCode,
    /// Whether it is a Daily run.
    pub is_daily: bool,
    /// Whether a Siege has gone down to the lawn, and not yet come back.
    pub on_lawn: bool,
    /// A baton that has been let go and not yet judged. Quitting does not take it back.
    pub in_the_air: Option<Throw>,
}

impl Ticket {
    pub(super) const BLANK: Self =
        Self { code: RunCode::new(0, 0), is_daily: false, on_lawn: false, in_the_air: None };

    pub(crate) fn kind(&self, course: Course) -> Kind {
        match course {
            Course::Lesson(_) => Kind::Lesson,
            Course::Story(_) => Kind::Story,
            _ if self.is_daily => Kind::Daily,
            _ => Kind::Endless,
        }
    }

    /// Whether play could have given it to this run.
    pub(crate) fn fits(&self, run: &Run, mode: Mode) -> bool {
        let is_its_course = match run.course() {
            course if course.is_endless() => course == mode.course(self.code),
            _ => mode == Mode::Chess && !self.is_daily,
        };
        let was_thrown =
            |throw: Throw| self.on_lawn && throw.is_valid() && throw.aim.missile == Missile::Baton;
        is_its_course
            && (run.can_throw() || !self.on_lawn)
            && self.in_the_air.is_none_or(was_thrown)
    }
}

/// A run that waits while another has the table.
pub struct Sitting {
    /// The run. One that is not live leaves the place free.
    pub run: Run,
    /// What goes with it.
    pub ticket: Ticket,
    /// Its last few turns.
    pub history: History,
}

impl Sitting {
    pub(crate) const NONE: Self =
        Self { run: Run::new(), ticket: Ticket::BLANK, history: History::new() };
}
