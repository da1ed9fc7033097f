//! What Siege keeps beside the chess runs and records.

use super::Feats;
use crate::chess::{Run, RunSetup, ThrowResult};
use crate::kubb::throw::{Missile, Throw};

/// A run's visit to the lawn.
#[derive(Clone, Copy)]
pub struct Visit {
    /// Whether the run has gone to the lawn, and not yet come back.
    pub on_lawn: bool,
    /// A baton that has been released and not yet judged. It is saved, so quitting cannot undo it.
    pub in_the_air: Option<Throw>,
}

impl Visit {
    /// That of a run at the board.
    pub const NONE: Self = Self { on_lawn: false, in_the_air: None };

    /// Whether play could have left this run with it.
    pub fn fits(&self, run: &Run) -> bool {
        let was_thrown =
            |throw: Throw| self.on_lawn && throw.is_valid() && throw.aim.missile == Missile::Baton;
        (run.can_throw() || !self.on_lawn) && self.in_the_air.is_none_or(was_thrown)
    }
}

/// The player's feats, and the visit of each run in progress.
pub struct SiegeRecords {
    /// Totals over every Siege.
    pub feats: Feats,
    /// The endless run's, then the Daily's.
    visits: [Visit; 2],
}

impl SiegeRecords {
    /// Those of a new player.
    pub const NONE: Self = Self { feats: Feats::NONE, visits: [Visit::NONE; 2] };

    /// The visit of the run with this setup.
    pub fn visit(&self, setup: RunSetup) -> &Visit {
        &self.visits[usize::from(setup.is_daily)]
    }

    /// The same, to change.
    pub fn visit_mut(&mut self, setup: RunSetup) -> &mut Visit {
        &mut self.visits[usize::from(setup.is_daily)]
    }

    /// Records a throw at a wave of so many `pieces`, which `run` has already been given.
    pub fn note_throw(&mut self, run: &Run, setup: RunSetup, pieces: usize, result: &ThrowResult) {
        self.feats.note(pieces, result);
        let on_lawn = run.can_throw() && !result.survivors.is_empty();
        *self.visit_mut(setup) = Visit { on_lawn, in_the_air: None };
    }
}
