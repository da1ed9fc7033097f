//! What a player has found and won, over every campaign.

use super::handicap::Handicap;
use crate::chess::tuning::CAMPAIGN_WAVES;
use crate::chess::{Ending, Phase, Relics, Run};

/// The campaign's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collection {
    /// The relics that have been held or offered.
    pub found: Relics,
    /// The relics that have been held at a win.
    pub won: Relics,
    /// The hardest handicap that may be chosen.
    pub unlocked: Handicap,
    /// The campaigns begun.
    pub runs: u32,
    /// The campaigns won.
    pub wins: u32,
    /// The furthest wave reached, or 0.
    pub best_wave: u16,
}

impl Collection {
    /// That of a new player.
    pub const NONE: Self = Self {
        found: Relics::NONE,
        won: Relics::NONE,
        unlocked: Handicap::None,
        runs: 0,
        wins: 0,
        best_wave: 0,
    };

    /// Counts a run that has just begun.
    pub fn begin(&mut self, run: &Run) {
        self.runs = self.runs.saturating_add(1).min(u32::MAX - 1);
        self.follow(run);
    }

    /// Notes how far a run has got, and the relics that it holds.
    pub fn follow(&mut self, run: &Run) {
        self.found = self.found.union(run.position().kit.relics);
        self.best_wave = self.best_wave.max(run.wave());
    }

    /// Notes a run that has just ended. Says whether it has unlocked a handicap.
    pub fn finish(&mut self, run: &Run, handicap: Handicap) -> bool {
        self.follow(run);
        let before = self.unlocked;
        if run.phase() == Phase::Over(Ending::Victory) {
            self.wins = self.wins.saturating_add(1).min(u32::MAX - 1);
            self.runs = self.runs.max(self.wins);
            self.won = self.won.union(run.position().kit.relics);
            self.unlocked = before.max(handicap.next());
        }
        self.unlocked != before
    }

    /// Whether play could have led here.
    pub fn is_valid(&self) -> bool {
        self.won.union(self.found) == self.found
            && self.wins <= self.runs
            && self.runs < u32::MAX
            && self.best_wave <= CAMPAIGN_WAVES
    }
}
