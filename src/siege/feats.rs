//! What a player has done with the baton, over every Siege.

use crate::chess::ThrowResult;
use crate::chess::tuning::MAX_PIECES;

/// Siege's own records, beside its table of best runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feats {
    /// The pieces toppled in all.
    pub toppled: u32,
    /// The most toppled by one baton.
    pub best_throw: u8,
    /// The waves cleared on the lawn.
    pub sweeps: u16,
    /// The runs ended by toppling one's own King.
    pub regicides: u16,
    /// Whether the lesson has been finished.
    pub schooled: bool,
}

impl Feats {
    /// Those of a new player.
    pub const NONE: Self =
        Self { toppled: 0, best_throw: 0, sweeps: 0, regicides: 0, schooled: false };

    /// Whether play could have led here.
    pub fn is_valid(&self) -> bool {
        usize::from(self.best_throw) <= MAX_PIECES
            && self.toppled >= u32::from(self.sweeps.max(self.best_throw.into()))
    }

    /// Counts a throw at a wave of so many `pieces`.
    pub fn note(&mut self, pieces: usize, result: &ThrowResult) {
        if result.king_fell {
            self.regicides = self.regicides.saturating_add(1);
            return;
        }
        let toppled = pieces.saturating_sub(result.survivors.len()) as u8;
        self.toppled = self.toppled.saturating_add(toppled.into());
        self.best_throw = self.best_throw.max(toppled);
        self.sweeps = self.sweeps.saturating_add(result.survivors.is_empty().into());
    }
}
