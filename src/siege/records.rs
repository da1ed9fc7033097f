//! What Siege keeps beside the chess runs and records.

use super::{Campaign, Collection, Feats, Step};
use crate::chess::{Mode, Phase, Run};
use crate::kubb::throw::{Missile, Throw};

/// A run's visit to the lawn.
#[derive(Clone, Copy)]
pub struct Visit {
    /// Whether the run has gone to the lawn, and not yet come back.
    pub on_lawn: bool,
    /// A throw that has been released and not yet judged. It is saved, so quitting cannot undo it.
    pub in_the_air: Option<Throw>,
}

impl Visit {
    /// That of a run at the board.
    pub const NONE: Self = Self { on_lawn: false, in_the_air: None };

    /// Whether play could have left this run, which has just been read from a save, with it.
    pub fn fits(&self, run: &Run, campaign: Option<&Campaign>) -> bool {
        let is_lob = campaign.is_some_and(|it| matches!(it.step(), Step::Lob(_)));
        let is_in_fight = run.phase() == Phase::Thinking && run.has_fight_baton();
        let was_thrown = |throw: Throw| {
            self.on_lawn && throw.is_valid() && (throw.aim.missile != Missile::Baton) == is_lob
        };
        (run.can_throw() || is_lob || is_in_fight || !self.on_lawn)
            && self.in_the_air.is_none_or(was_thrown)
    }
}

/// The player's records, and what each run in progress keeps beside its board.
pub struct SiegeRecords {
    /// Totals over every Siege.
    pub feats: Feats,
    /// The relics and handicaps of every campaign.
    pub collection: Collection,
    /// The campaign in progress, or the latest.
    pub campaign: Campaign,
    /// By mode.
    visits: [Visit; Mode::COUNT],
}

impl SiegeRecords {
    /// Those of a new player.
    pub const NONE: Self = Self {
        feats: Feats::NONE,
        collection: Collection::NONE,
        campaign: Campaign::NONE,
        visits: [Visit::NONE; _],
    };

    /// The visit of the run of this mode.
    pub fn visit(&self, mode: Mode) -> &Visit {
        &self.visits[mode as usize]
    }

    /// The same, to change.
    pub fn visit_mut(&mut self, mode: Mode) -> &mut Visit {
        &mut self.visits[mode as usize]
    }
}
