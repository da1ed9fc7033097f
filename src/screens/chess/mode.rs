//! The two games that these screens serve, and what Siege asks of them.

use super::{Page, Route, Waves, results};
use crate::chess::{Ending, Phase, ThrowResult};
use crate::ui::Shared;

/// What these screens ask of Siege. Clockwork Waves ignores them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A new run has replaced the last of its mode.
    StartRun,
    /// A run in progress is back at the table.
    ResumeRun,
    /// To throw at the wave in view.
    Throw,
    /// To be taught.
    Lesson,
    /// To throw at a whole army, with nothing at stake.
    Practice,
}

/// Where it goes from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    /// To the camp, with the wave still to come.
    Camp,
    /// To the board, where what is left of the wave lands.
    Fight,
    /// To the menu.
    Menu,
}

impl Waves {
    /// What the player has just asked to do on the lawn.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    /// Spends a baton on the run, and keeps the records.
    pub(crate) fn apply_throw(&mut self, result: &ThrowResult) {
        self.table.apply_throw(result);

        self.career.take_note(&mut self.table);
    }

    /// Carries on after the lawn.
    pub(crate) fn come_back(&mut self, to: Return, shared: &Shared) {
        if to == Return::Menu {
            self.go(Route::Hub, shared);
        } else if self.table.run().phase() == Phase::Over(Ending::Toppled) {
            self.page = Page::Results(results::Results::new());
        } else {
            self.table.come_back(to == Return::Fight);
        }
    }
}
