//! Throws and choices that put a piece somewhere: the toss, kubbs thrown in, punishment kubbs.

use super::style::Style;
use crate::fx;
use crate::kubb::contest::{Match, Stance};
use crate::kubb::pitch::{HALF_LENGTH, Spot, Vec2, within};
use crate::kubb::referee::{KUBBS, NextAction, Role};
use crate::kubb::throw::{Aim, MOST_LOFT, Missile, RELEASE_HEIGHT};
use crate::kubb::weather::Ground;
use crate::math::{Fx, cos, div, sin, sqrt};
use crate::physics::GRAVITY;

/// A group is begun this far to the side: clear of the king, and of the sideline.
const GROUP_SIDE: Fx = fx!(1.5);
/// Kubbs this near each other are one group.
const GROUP_SIZE: Fx = fx!(0.35);
/// A group deeper than this is left alone, and a new one begun nearer.
const DEEPEST_GROUP: Fx = fx!(1.2);

/// How far a landing piece goes before the ground has hold of it.
const SKID: Fx = fx!(0.05);

/// A lob that should stop beside the king.
pub fn toss(game: &Match, stance: &Stance) -> Aim {
    // A baton tumbles on once more, except in sand.
    let tumble = if game.terms().ground == Ground::Sand { Fx::ZERO } else { fx!(0.55) };
    stopping_at(Spot::new(fx!(0.25), -tumble), Missile::Baton, MOST_LOFT, game, stance)
}

/// A straight throw that lands short of `rest` by as far as it will run on.
fn stopping_at(rest: Spot, missile: Missile, loft: Fx, game: &Match, stance: &Stance) -> Aim {
    let from = Spot::new(rest.x, -stance.line);
    let surface = game.lawn().world().surface;
    let landing_short_by =
        |run: Fx| Aim { loft, ..Aim::at(from, rest - Vec2::new(Fx::ZERO, run), missile) };
    // The run depends on the speed and the speed on the run; each round halves the error.
    landing_short_by((0..4).fold(Fx::ZERO, |run, _| {
        let speed = missile.speed_for(landing_short_by(run).reach, loft);
        let climb = speed * sin(loft);
        let fall = sqrt(climb * climb + GRAVITY * 2 * RELEASE_HEIGHT);
        let grip = (surface.friction + surface.plough * fall) * (Fx::ONE + surface.bounce);
        let slide = (speed * cos(loft) - grip * fall).max(Fx::ZERO);
        run.mean(SKID + div(slide * slide, surface.friction * GRAVITY * 2))
    }))
}

/// A kubb thrown to rest against the best group so far, or to begin one just over the line.
pub fn throw_in(game: &Match, stance: &Stance, style: &Style) -> Aim {
    let referee = game.referee();
    let last_try = matches!(referee.step(), NextAction::ThrowIn(kubb)
        if referee.kubbs()[usize::from(kubb)].role == Role::InHand { tries: 1 });
    let depth = if last_try { style.safe_depth } else { style.depth };

    let lying_in = referee.kubbs().iter().filter(|kubb| {
        kubb.half != stance.end
            && matches!(kubb.role, Role::Field | Role::Landed { inside: true, .. })
    });
    let useful =
        |spot: &Spot| spot.y < DEEPEST_GROUP && (fx!(0.6)..fx!(2.25)).contains(&spot.x.abs());
    let spots: heapless::Vec<Spot, KUBBS> =
        lying_in.map(|kubb| stance.end.view(kubb.spot)).filter(useful).collect();
    let group = |centre: Spot| spots.iter().filter(move |spot| within(**spot, centre, GROUP_SIZE));
    let rest = match spots.iter().max_by_key(|spot| (group(**spot).count(), -spot.y)) {
        Some(&heart) => {
            let sum = group(heart).fold(Vec2::zero(), |sum, spot| sum + spot.to_vector());
            let count = group(heart).count() as i32;
            Spot::new(sum.x / count, (sum.y / count - style.follow).max(depth))
        }
        None => Spot::new(if referee.turn() % 4 < 2 { GROUP_SIDE } else { -GROUP_SIDE }, depth),
    };
    // On snow, only a lob stops within the pitch.
    let loft = if game.terms().ground == Ground::Snow { MOST_LOFT } else { style.kubb_loft };
    stopping_at(rest, Missile::Kubb(style.spin), loft, game, stance)
}

/// The best spot for a punishment kubb, after so many were `refused`.
pub fn punishment(game: &Match, style: &Style, refused: u32) -> Spot {
    // Behind the king, a baton at it risks the game. Otherwise it is simply put far away.
    let row = (refused / 9 % 16) as i32;
    let place = (refused % 9) as i32;
    let side = fx!(0.2) * if place % 2 == 0 { place / 2 } else { -(place + 1) / 2 };
    let spot = if style.plans {
        Spot::new(side, fx!(0.42) + fx!(0.2) * row)
    } else {
        Spot::new(side + fx!(0.4), HALF_LENGTH - fx!(0.2) * row)
    };
    game.referee().thrower().view(spot)
}
