//! Throwing in a Siege, with the arm of a club player.

use kingfall::chess::{Events, Grade, Relic, Role, Run};
use kingfall::kubb::opponent::{Level, Opponent};
use kingfall::kubb::pitch::{HALF_LENGTH, Spot, direction};
use kingfall::kubb::throw::{Aim, Missile, Spin, Throw};
use kingfall::math::Fx;
use kingfall::physics::Work;
use kingfall::siege::{Campaign, Purpose, Yard, place, spot_of};

/// A lane must pass the King by this many metres: nearly three times the arm's usual error, and the width of both.
const BERTH: f64 = 0.3;
/// How far from its line a baton is felt, in metres.
const SWATH: f64 = 0.11;
const WHIRLED_SWATH: f64 = 0.17;
/// On a live board, a baton is felt from this far short of its target to this far beyond, in metres.
const FELT: [f64; 2] = [-0.45, 0.5];
/// What the bot holds a White piece to be worth, on the scale of a lane.
const OWN_PIECE: f64 = 110.0;
/// A lane at the live board must be worth this much, or the bot keeps its baton.
const WORTH_A_TURN: f64 = 40.0;
/// What a lane is likely to gain for each unit of its worth, misses included.
const GAIN_PER_WORTH: f64 = 2.0;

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

    /// Makes the throw that a campaign offers, and returns it. In a fight it throws only if that is
    /// likely to gain more than a move, on the scale of the bots' evaluation.
    pub fn throw_in(
        &mut self,
        campaign: &mut Campaign,
        run: &mut Run,
        gain_of_a_move: i32,
    ) -> Option<Throw> {
        campaign.set_yard(run, &mut self.yard);
        if self.yard.purpose() == Purpose::Fight
            && GAIN_PER_WORTH * lane_and_worth(&self.yard)?.1 < f64::from(gain_of_a_move)
        {
            return None;
        }
        let throw = self.arm.swing_baton(best_aim(&self.yard)?);
        let throw = Throw { difficulty: Campaign::DIFFICULTY, ..throw };
        self.yard.throw(&throw);
        self.yard.advance(Work::MAX);
        campaign.apply_throw(run, &self.yard, &mut Events::new()).ok().map(|()| throw)
    }

    /// The lawn, as the latest throw left it.
    pub fn yard(&self) -> &Yard {
        &self.yard
    }
}

/// The aim for whatever the yard is set for, with the wind allowed for.
pub fn best_aim(yard: &Yard) -> Option<Aim> {
    let situation = yard.situation();
    let aim = match yard.purpose() {
        Purpose::Lob(_) => {
            let missile = Missile::Kubb(Spin::Flat);
            situation
                .aim(situation.targets[0].x, Fx::ZERO, situation.usual_loft(missile), missile)
                .0
        }
        Purpose::Wave | Purpose::Fight => best_lane(yard)?,
    };
    let drift = Throw::perfect(aim).drift(situation.wind);
    if drift.x == 0 && drift.y == 0 {
        return Some(aim);
    }
    let spot = aim.spot_at(aim.reach, Fx::ZERO) - drift;
    Some(Aim { loft: aim.loft, ..Aim::at(aim.from, spot, aim.missile) })
}

/// The aim that passes through the most value and well clear of the King, if any does.
pub fn best_lane(yard: &Yard) -> Option<Aim> {
    lane_and_worth(yard).map(|(aim, _)| aim)
}

fn lane_and_worth(yard: &Yard) -> Option<(Aim, f64)> {
    let is_live = yard.purpose() == Purpose::Fight;
    let aside =
        |aim: &Aim, spot: Spot| direction(aim.heading).cross(spot - aim.from).abs().to_num::<f64>();
    let is_in_reach = |aim: &Aim, spot: Spot| {
        let beyond = (direction(aim.heading).dot(spot - aim.from) - aim.reach).to_num::<f64>();
        !is_live || (FELT[0]..FELT[1]).contains(&beyond)
    };
    let whirls = is_live || yard.terms().relics.has(Relic::Whirl);
    let swath = if whirls { WHIRLED_SWATH } else { SWATH };
    let felt = |aim: &Aim, spot: Spot| match is_in_reach(aim, spot) {
        true => (-(aside(aim, spot) / swath).powi(2)).exp(),
        false => 0.0,
    };
    let (sheltered, is_safe) = (yard.sheltered(), yard.terms().relics.has(Relic::Sandbag));
    let worth = |aim: &Aim| -> f64 {
        let won = yard.pieces().map(|(enemy, _)| {
            let share = match enemy.grade {
                Grade::Bomb => 2.0,
                _ if sheltered.has(enemy.square) => 0.25,
                Grade::Ordinary | Grade::Winder => 1.0,
                Grade::Ram => 0.1,
                _ => 0.5,
            };
            felt(aim, place(enemy)) * share * (f64::from(enemy.xp().min(90)) + 30.0)
        });
        let own = yard.army().filter(|&(role, ..)| role != Role::King && !is_safe);
        let lost = own.map(|(_, square, _)| felt(aim, spot_of(square.file(), square.rank())));
        won.sum::<f64>() - OWN_PIECE * lost.sum::<f64>()
    };
    let places = (-5..=5).map(|step| Spot::new(Fx::from_num(step) / 2, -HALF_LENGTH));
    let aims = places.flat_map(|from| {
        yard.pieces().map(move |(enemy, _)| Aim::at(from, place(enemy), Missile::Baton))
    });
    let situation = yard.situation();
    let king = situation.king;
    let spares_king = |aim: &Aim| king.is_none_or(|it| aside(aim, it) > BERTH);
    let lanes = aims.filter(spares_king).map(|aim| (worth(&aim), aim));
    let (most, best) = lanes.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let loft = match situation.starts_low {
        true => situation.usual_loft(Missile::Baton),
        false => Level::Club.style().loft_for(best.reach),
    };
    (!is_live || most >= WORTH_A_TURN).then_some((Aim { loft, ..best }, most))
}
