//! White between two waves.

use super::army::Army;
use super::element::Element;
use super::score::Score;

/// All that White carries from one wave to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Camp {
    /// The pieces.
    pub army: Army,
    /// Their element.
    pub element: Element,
    /// XP and points.
    pub score: Score,
    /// The wave that lands next, from 1.
    pub wave: u16,
}

impl Camp {
    /// A later wave than any run could reach.
    pub const LAST_WAVE: u16 = 10_000;

    /// The camp before a first wave.
    pub const fn new(army: Army) -> Self {
        Self { army, element: Element::Neutral, score: Score::new(0, 0), wave: 1 }
    }

    /// Whether play could have led here.
    pub fn is_valid(&self) -> bool {
        self.army.is_valid() && self.score.is_valid() && (1..=Self::LAST_WAVE).contains(&self.wave)
    }
}
