//! The party game: one player sets a shot, and the others must match it.
//!
//! Every throw has the shot set out afresh, so a [`Score`] is all that a game needs to go on.

mod score;
mod shot;

pub use score::{Call, Guest, MAX_GUESTS, Score, Step, WORD};
pub use shot::{FORMATIONS, Formation, Shot};

use super::lawn::Lawn;
use super::pitch::End;
use super::practice::{Part, props};
use super::situation::Situation;
use super::throw::{Missile, Throw};
use crate::math::Fx;
use crate::physics::{BodySet, Work};

/// A party game and its lawn, always thrown from the south end.
pub struct Party {
    /// How it stands.
    pub score: Score,
    lawn: Lawn,
    targets: BodySet,
    spared: BodySet,
    /// Where on the baseline the latest throw was made.
    place: Fx,
}

impl Party {
    /// A game that nobody plays. Keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        let none = BodySet::EMPTY;
        Self {
            score: Score::EMPTY,
            lawn: Lawn::new(),
            targets: none,
            spared: none,
            place: Fx::ZERO,
        }
    }

    /// The pieces.
    pub fn lawn(&self) -> &Lawn {
        &self.lawn
    }

    /// The lawn, for another game to use. The next throw of this one sets it out again.
    pub(crate) fn lend_lawn(&mut self) -> &mut Lawn {
        &mut self.lawn
    }

    /// The pieces that are to be felled.
    pub fn targets(&self) -> BodySet {
        self.targets
    }

    /// Sets out the score's shot, and says what the thrower is faced with.
    pub fn set_out(&mut self) -> Situation {
        let Score { shot, step, ground, .. } = self.score;
        let mut situation = Situation { wind: shot.air(), ground, ..Situation::EMPTY };
        if let Step::Matching { place, .. } = step {
            situation.place = Some(place);
        }
        self.lawn.clear(ground);
        self.lawn.set_wind(shot.air());
        self.targets = BodySet::EMPTY;
        self.spared = BodySet::EMPTY;
        for (index, prop) in (0..).zip(shot.props()) {
            let body = props::stand(&mut self.lawn, index, prop, shot.shift());
            if prop.part == Part::Spared {
                self.spared |= body;
            } else {
                self.targets |= body;
                let _ = situation.targets.push(prop.spot() + shot.shift());
            }
        }
        situation
    }

    /// Lets go of a baton.
    pub fn throw(&mut self, throw: &Throw) {
        let mut throw = *throw;
        throw.aim = throw.aim.within_limits();
        throw.aim.missile = Missile::Baton;
        self.place = throw.aim.from.x;
        self.lawn.throw(End::South, &throw, 0);
    }

    /// Simulates the throw for up to `budget`.
    pub fn work(&mut self, budget: Work) {
        self.lawn.advance(budget);
    }

    /// How many targets the throw felled, once it is at rest, or `None` if it felled a spared piece.
    pub fn felled(&self) -> Option<u8> {
        let down = props::down(&self.lawn);
        (down & self.spared).is_empty().then(|| (down & self.targets).len() as u8)
    }

    /// Counts the throw, and passes the turn.
    pub fn judge(&mut self) -> Call {
        self.score.count(self.felled().unwrap_or(0), self.place)
    }
}

impl Default for Party {
    fn default() -> Self {
        Self::new()
    }
}
