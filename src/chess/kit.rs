//! What White carries in Siege's campaign, beyond pieces.

use super::relic::{Relic, Relics};
use super::square::Square;
use super::tuning::MAX_CHARGES;

/// White's relics and winding charges, and what the relics have left pending. Other games have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kit {
    /// The relics in force.
    pub relics: Relics,
    /// How many Black pieces can still be wound back.
    pub charges: u8,
    /// The piece that has captured under [`Relic::Spur`], and alone may move now.
    pub encore: Option<Square>,
    /// Whether [`Relic::Buckler`] has been used in this wave.
    pub has_parried: bool,
    /// Whether Black's next reply is skipped. It is set only between a move and its reply.
    pub(crate) skips_reply: bool,
}

impl Kit {
    /// Nothing.
    pub const NONE: Self = Self {
        relics: Relics::NONE,
        charges: 0,
        encore: None,
        has_parried: false,
        skips_reply: false,
    };

    /// Whether this relic is in force.
    pub const fn has(&self, relic: Relic) -> bool {
        self.relics.has(relic)
    }

    /// Adds winding charges, up to the most that can be kept.
    pub fn charge(&mut self, charges: u8) {
        self.charges = MAX_CHARGES.min(self.charges.saturating_add(charges));
    }
}
