//! A made trick shot on the lawn: where its pieces stand, and what a throw did to them.

use super::token::Token;
use crate::chess::Square;
use crate::kubb::lawn::Lawn;
use crate::kubb::pitch::{HALF_LENGTH, Spot, Vec2};
use crate::kubb::practice::{Part, props};
use crate::kubb::situation::Situation;
use crate::kubb::weather::Ground;
use crate::math::{Fx, X, ratio};
use crate::physics::BodySet;
use core::ops::RangeInclusive;

/// The side of a square, in centimetres. A king is 9 across, so no two pieces can overlap.
const SQUARE: i32 = 10;

/// Where a trick shot stands, and in what weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// How far its middle is from the thrower's baseline.
    pub metres: u8,
    /// What the pitch is made of.
    pub ground: Ground,
    /// The wind from the left, in steps of 3 m/s.
    pub wind: i8,
}

impl Terms {
    /// Those that a new trick shot has.
    pub const FIRST: Self = Self { metres: 5, ground: Ground::Grass, wind: 0 };
    /// The distances that can be chosen.
    pub const METRES: RangeInclusive<u8> = 3..=8;
    /// The winds.
    pub const WINDS: RangeInclusive<i8> = -2..=2;

    /// Whether a maker could have chosen them.
    pub fn are_valid(&self) -> bool {
        Self::METRES.contains(&self.metres) && Self::WINDS.contains(&self.wind)
    }

    /// The middle of a square, on the pitch. Rank 1 is nearest to the thrower.
    pub fn spot(&self, square: Square) -> Spot {
        let from_middle = |line: i32| ratio((2 * line - 7) * SQUARE, 200);
        let middle = Spot::new(Fx::ZERO, Fx::from_num(self.metres) - HALF_LENGTH);
        middle + Vec2::new(from_middle(square.file()), from_middle(square.rank()))
    }
}

/// What one throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrickOutcome {
    /// Every target fell, and nothing else.
    Made,
    /// A piece fell that was to be spared.
    Foul,
    /// So many targets still stand.
    Left(usize),
    /// Nothing fell.
    Missed,
}

/// Which of a lawn's bodies are to be felled, and which spared.
#[derive(Clone, Copy, Debug)]
pub struct TrickShot {
    /// Those to fell.
    pub targets: BodySet,
    /// Those to leave standing.
    pub spared: BodySet,
}

impl TrickShot {
    /// No pieces.
    pub const NONE: Self = Self { targets: BodySet::EMPTY, spared: BodySet::EMPTY };

    /// Clears a lawn and stands a design's tokens on it. Says what the thrower is faced with.
    pub fn set_out(
        &mut self,
        terms: Terms,
        tokens: &mut dyn Iterator<Item = (Square, Token)>,
        lawn: &mut Lawn,
    ) -> Situation {
        let (wind, ground) = (X * Fx::from_num(3 * terms.wind), terms.ground);
        let mut situation = Situation { wind, ground, starts_off_line: true, ..Situation::EMPTY };
        lawn.clear(ground);
        lawn.set_wind(wind);
        *self = Self::NONE;
        let mut kubbs = 0;
        for (square, token) in tokens {
            let spot = terms.spot(square);
            for prop in token.props() {
                let body = props::stand(lawn, kubbs, prop, spot.to_vector());
                kubbs += u8::from(!prop.is_king);
                *if prop.part == Part::Spared { &mut self.spared } else { &mut self.targets } |=
                    body;
            }
            if token.props().iter().any(|prop| prop.part != Part::Spared) {
                let _ = situation.targets.push(spot);
            }
        }
        situation
    }

    /// What the latest throw did, once it is at rest.
    pub fn outcome(&self, lawn: &Lawn) -> TrickOutcome {
        let down = props::down(lawn);
        match self.targets.without(down).len() {
            _ if !(down & self.spared).is_empty() => TrickOutcome::Foul,
            0 => TrickOutcome::Made,
            left if left == self.targets.len() => TrickOutcome::Missed,
            left => TrickOutcome::Left(left),
        }
    }
}
