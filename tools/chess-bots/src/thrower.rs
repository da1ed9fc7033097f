//! Throwing at a Siege wave, with the arm of a club player.

use kingfall::chess::{Events, Grade, Run};
use kingfall::kubb::opponent::{Level, Opponent};
use kingfall::kubb::pitch::{HALF_LENGTH, Spot, direction};
use kingfall::kubb::throw::{Aim, Missile, Throw};
use kingfall::math::Fx;
use kingfall::physics::Work;
use kingfall::siege::{Yard, place};

/// A lane must pass the King by this many metres: nearly three times the arm's usual error, and the width of both.
const BERTH: f64 = 0.3;
/// How far from its line a baton is felt, in metres.
const SWATH: f64 = 0.11;

/// Throws every baton in hand at the wave in view.
pub struct Thrower {
    arm: Opponent,
    yard: Box<Yard>,
}

impl Thrower {
    /// A thrower whose errors follow from `seed`.
    pub fn new(seed: u32) -> Self {
        Self { arm: Opponent::new(Level::Club.style(), seed), yard: Box::default() }
    }

    /// Throws one baton, if the run is in camp and has one, and says whether it did.
    pub fn throw(&mut self, run: &mut Run) -> bool {
        self.make_throw(run).is_some()
    }

    /// The same, and gives the throw.
    pub fn make_throw(&mut self, run: &mut Run) -> Option<Throw> {
        if !run.can_throw() {
            return None;
        }
        self.yard.set(run.preview(), run.position().army.king().file());
        let throw = self.arm.swing_baton(best_lane(&self.yard)?);
        self.yard.throw(&throw);
        self.yard.advance(Work::MAX);
        run.apply_throw(&self.yard.result(), &mut Events::new()).ok().map(|()| throw)
    }
}

/// The aim that passes through the most value and well clear of the King, if any does.
pub fn best_lane(yard: &Yard) -> Option<Aim> {
    let king = yard.situation().king?;
    let aside =
        |aim: &Aim, spot: Spot| direction(aim.heading).cross(spot - aim.from).abs().to_num::<f64>();
    let worth = |aim: &Aim| -> f64 {
        let reached = yard.pieces().map(|(enemy, _)| {
            let prize = f64::from(enemy.xp().min(90)) + 30.0;
            let felt = (-(aside(aim, place(enemy)) / SWATH).powi(2)).exp();
            felt * if enemy.grade == Grade::Ordinary { prize } else { prize / 2.0 }
        });
        reached.sum()
    };
    let places = (-5..=5).map(|step| Spot::new(Fx::from_num(step) / 2, -HALF_LENGTH));
    let aims = places.flat_map(|from| {
        yard.pieces().map(move |(enemy, _)| Aim::at(from, place(enemy), Missile::Baton))
    });
    let best =
        aims.filter(|aim| aside(aim, king) > BERTH).max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
    Some(Aim { loft: Level::Club.style().loft_for(best.reach), ..best })
}
