//! The two games that these screens serve, and what Siege asks of them.

use super::{Go, Page, Waves, results};
use crate::chess::{Course, Ending, Havoc, Phase, RunCode};
use crate::ui::Shared;

/// Which game the menu, the board and the records belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Clockwork Waves.
    Chess,
    /// Siege.
    Siege,
}

impl Mode {
    /// The waves of the run with this code.
    pub(super) const fn course(self, code: RunCode) -> Course {
        match self {
            Self::Chess => code.course(),
            Self::Siege => code.siege(),
        }
    }
}

/// Why a Siege goes to the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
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
    pub(crate) fn take_errand(&mut self) -> Option<Errand> {
        self.errand.take()
    }

    /// Spends a baton on the run, and keeps the records.
    pub(crate) fn bombard(&mut self, havoc: &Havoc) {
        self.career.feats.note(self.table.run().preview().len(), havoc);
        self.table.bombard(havoc);
        self.career.ticket.in_the_air = None;
        self.career.ticket.on_lawn = self.table.run().can_throw() && !havoc.survivors.is_empty();
        self.career.take_note(&mut self.table);
    }

    /// Carries on after the lawn.
    pub(crate) fn come_back(&mut self, to: Return, shared: &Shared) {
        if to == Return::Menu {
            self.go(Go::Hub, shared);
        } else if self.table.run().phase() == Phase::Over(Ending::Toppled) {
            self.page = Page::Results(results::Results::new());
        } else {
            self.table.come_back(to == Return::Fight);
        }
    }
}
