//! From an aim and a swing to the way a piece leaves the hand. People and computers throw alike.
//!
//! Everything here is in the thrower's view, with the far end at positive y.

mod aim;
mod missile;

pub use aim::{Aim, MOST_LOFT, WIDEST_HEADING, backswing_for};
pub use missile::{BATON_LOFT, KUBB_LOFT, Missile, RANGE, RELEASE_HEIGHT, Spin};

use super::feel::{Difficulty, FEEL};
use super::pitch::{End, Spot, Vec2, direction};
use crate::fx;
use crate::math::{Fx, Rotation, Vector, Z, ZERO, cos, div, sin, vector};
use crate::physics::{Flight, Motion, Pose};
use missile::grip;

/// What the arm did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    /// How far it was wound back, in crank degrees.
    pub backswing: Fx,
    /// How far the aim had swayed to the right, in radians.
    pub sway: Fx,
    /// How fast it came through, in degrees a second.
    pub tempo: i32,
}

impl Swing {
    /// The share of its distance that the throw loses to a lazy or wild flick.
    fn tempo_cost(&self) -> Fx {
        let lazy = (lazy_tempo(self.backswing) - self.tempo).clamp(0, 1000);
        let wild = (self.tempo - FEEL.wild).clamp(0, 1000);
        (FEEL.lazy_cost * lazy + FEEL.wild_cost * wild) / 100
    }
}

/// One word on what was off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the words")]
pub enum Verdict {
    On,
    Short,
    Long,
    Left,
    Right,
    Weak,
}

/// A whole throw. Nothing else decides where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// What was meant.
    pub aim: Aim,
    /// What the arm did.
    pub swing: Swing,
    /// The width of the band.
    pub difficulty: Difficulty,
}

impl Throw {
    /// A faultless swing along `aim`.
    pub fn perfect(aim: Aim) -> Self {
        let swing = Swing { backswing: aim.band(), sway: Fx::ZERO, tempo: FEEL.good };
        Self { aim, swing, difficulty: Difficulty::Normal }
    }

    /// How far it carries in still air.
    pub fn range(&self) -> Fx {
        let range = self.aim.range_for(self.swing.backswing, self.difficulty);
        (range - range * self.swing.tempo_cost()).max(RANGE[0])
    }

    /// Where it comes down in still air.
    pub fn landing(&self) -> Spot {
        self.aim.spot_at(self.range(), self.swing.sway)
    }

    /// How long it flies.
    pub fn seconds(&self) -> Fx {
        let (Aim { missile, loft, .. }, range) = (self.aim.within_limits(), self.range());
        let level = missile.speed_for(range, loft) * cos(loft);
        div(range + range * range * missile.form().drag / 2, level)
    }

    /// How the piece leaves the hand of a thrower at `end`, in the world.
    pub fn launch(&self, end: End) -> Motion {
        let aim = self.aim.within_limits();
        let speed = aim.missile.speed_for(self.range(), aim.loft);
        let level = speed * cos(aim.loft);
        let climb = speed * sin(aim.loft);
        let (grip, spin) = grip(aim.missile, self.seconds());
        let ahead = if end == End::South { Fx::ZERO } else { Fx::PI };
        let facing = Rotation::about(Z, ahead - aim.heading - self.swing.sway);
        let basis = facing.basis();
        let position = end.view(aim.from).extend(RELEASE_HEIGHT);
        Motion {
            pose: Pose { position, rotation: grip.then(facing) },
            velocity: basis.to_world(vector(Fx::ZERO, level, climb)),
            spin: basis.to_world(spin),
        }
    }

    /// How far `wind`, as the thrower sees it, carries the throw from where it would come down.
    pub fn drift(&self, wind: Vector) -> Vec2 {
        if wind == ZERO {
            return Vec2::zero();
        }
        let (Motion { pose, velocity, .. }, missile) = (self.launch(End::South), self.aim.missile);
        let height = RELEASE_HEIGHT - missile.drop();
        let flight = Flight::new(pose.position, velocity).down_to(height, missile.form(), wind);
        flight.position.xy() - self.landing()
    }

    /// What was most off, for a throw meant for `target` that the wind carried by `drift`.
    pub fn verdict(&self, target: Spot, drift: Vec2) -> Verdict {
        let line = direction(self.aim.heading + self.swing.sway);
        let miss = self.landing() + drift - target;
        let width = if self.aim.missile == Missile::Baton { fx!(0.05) } else { fx!(0.2) };
        let wide = div(miss.cross(line), width);
        let long = div(miss.dot(line), fx!(0.15));
        if wide.abs() > long.abs().max(Fx::ONE) {
            if wide < 0 { Verdict::Left } else { Verdict::Right }
        } else if long > 1 {
            Verdict::Long
        } else if long >= -1 {
            Verdict::On
        } else if self.swing.tempo_cost() > fx!(0.01) {
            Verdict::Weak
        } else {
            Verdict::Short
        }
    }

    /// Whether an arm could have made it.
    pub fn is_valid(&self) -> bool {
        let (Aim { from, heading, loft, reach, .. }, swing) = (self.aim, self.swing);
        let within = |value: Fx, most: Fx| (-most..=most).contains(&value);
        [from.x, from.y].iter().all(|&part| within(part, fx!(5)))
            && [heading, loft, swing.sway].iter().all(|&angle| within(angle, Fx::FRAC_PI_2))
            && (Fx::ZERO..RANGE[1] * 2).contains(&reach)
            && within(swing.backswing, fx!(360))
            && (-20_000..20_000).contains(&swing.tempo)
    }
}

/// The tempo below which a flick from this backswing is lazy.
pub fn lazy_tempo(backswing: Fx) -> i32 {
    FEEL.lazy * backswing.min(FEEL.eight_metres).to_num::<i32>() / FEEL.eight_metres.to_num::<i32>()
}
