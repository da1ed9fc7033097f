//! Computer players. They plan a throw, then swing with a person's errors through
//! the same throw and physics as the player. No outcome is rolled.

mod lanes;
mod placing;
mod style;

pub use style::{Level, Style};

use super::contest::{Match, Need, Stance, Task};
use super::pitch::{Spot, Vec2};
use super::throw::{Aim, Missile, Throw};
use crate::fx;
use crate::math::{Fx, Random};
use lanes::Lanes;
use style::Errors;

/// What a computer player has decided to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// For [`Match::throw`].
    Throw(Throw),
    /// For [`Match::choose_to_start`].
    Start(bool),
    /// For [`Match::raise`].
    Raise(usize),
    /// For [`Match::punish`].
    Punish(Spot),
}

impl Decision {
    /// Carries it out.
    pub fn apply(&self, game: &mut Match) {
        match self {
            Self::Throw(throw) => game.throw(throw),
            Self::Start(start) => game.choose_to_start(*start),
            Self::Raise(choice) => game.raise(*choice),
            Self::Punish(spot) => _ = game.punish(*spot),
        }
    }
}

/// One computer player.
#[derive(Clone, Debug)]
pub struct Opponent {
    style: Style,
    seed: u32,
    random: Random,
    lanes: Lanes,
    /// How many spots for a punishment kubb were not allowed.
    refused: u32,
}

impl Opponent {
    /// A player in this style. The seed sets its errors.
    pub const fn new(style: Style, seed: u32) -> Self {
        Self { style, seed, random: Random::new(seed), lanes: Lanes::new(), refused: 0 }
    }

    /// Thinks for a moment about what the match needs, whichever team that falls to.
    /// `None` means that it is still thinking, or that nothing is to be decided.
    pub fn think(&mut self, game: &Match) -> Option<Decision> {
        match game.need() {
            Need::Throw(stance) => {
                let (aim, errors) = match stance.task {
                    Task::Toss => (placing::toss(game, &stance), self.style.baton),
                    Task::ThrowIn => {
                        (placing::throw_in(game, &stance, &self.style), self.form_with_kubbs(game))
                    }
                    Task::Baton(target) => {
                        (self.lanes.search(game, &stance, target, &self.style)?, self.style.baton)
                    }
                };
                let aim = self.allow_for_wind(aim, game, &stance);
                Some(Decision::Throw(self.swing(aim, errors)))
            }
            Need::Choose(_) => Some(Decision::Start(true)),
            Need::Raise(raising) => {
                let careless = !self.style.plans && self.random.below(2) == 0;
                Some(Decision::Raise(game.apart(&raising) ^ usize::from(careless)))
            }
            Need::Punish(_) => {
                let spot = placing::punishment(game, &self.style, self.refused);
                let allowed = game.may_punish_at(spot);
                self.refused = if allowed { 0 } else { self.refused + 1 };
                allowed.then_some(Decision::Punish(spot))
            }
            _ => None,
        }
    }

    /// Throws a baton along an aim that was chosen for it.
    pub fn swing_baton(&mut self, aim: Aim) -> Throw {
        self.swing(aim, self.style.baton)
    }

    /// Accuracy is drawn once a turn, so some groups are tight and some are scattered.
    fn form_with_kubbs(&self, game: &Match) -> Errors {
        let luck = Random::new(self.seed ^ u32::from(game.referee().turn())).below(100);
        let Errors { sway, backswing, tempo } = self.style.kubb;
        let (wide, long) = if luck < self.style.off_turns { (10, 3) } else { (1, 1) };
        Errors { sway: sway * wide, backswing: backswing * long, tempo }
    }

    fn allow_for_wind(&self, aim: Aim, game: &Match, stance: &Stance) -> Aim {
        let wind = stance.end.view(game.lawn().world().wind.xy().to_point()).to_vector();
        let drift: Vec2 = Throw::perfect(aim).drift(wind.extend(Fx::ZERO));
        let target = aim.spot_at(aim.reach, Fx::ZERO) - drift * self.style.wind_sense;
        Aim { loft: aim.loft, ..Aim::at(aim.from, target, aim.missile) }.within_limits()
    }

    fn swing(&mut self, aim: Aim, errors: Errors) -> Throw {
        let mut throw = Throw::perfect(aim);
        // A long throw is harder to keep straight than its length alone would make it.
        let strain = if aim.missile == Missile::Baton {
            (aim.reach - fx!(4)).max(Fx::ZERO)
        } else {
            Fx::ZERO
        };
        throw.swing.sway = errors.sway * (Fx::ONE + strain * self.style.strain) * self.bell();
        throw.swing.backswing += errors.backswing * self.bell();
        throw.swing.tempo += (self.bell() * errors.tempo).to_num::<i32>();
        throw
    }

    /// A draw from a bell curve whose standard deviation is one.
    fn bell(&mut self) -> Fx {
        let one = Fx::ONE.to_bits();
        Fx::from_bits((0..3).map(|_| self.random.between(-one, one)).sum())
    }
}
