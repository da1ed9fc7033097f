//! From an aim and a swing to the way a piece leaves the hand. People and computers throw alike.
//!
//! Everything here is in the thrower's view, with the far end at positive y.

use super::feel::{Difficulty, FEEL};
use super::piece::{BATON, KUBB};
use super::pitch::{End, HALF_WIDTH, Spot, Vec2, direction, distance};
use crate::fx;
use crate::math::{Fx, Rotation, Vector, X, Z, ZERO, atan2, cos, div, sin, sqrt, vector};
use crate::physics::{Flight, Form, GRAVITY, Motion, Pose};
use serde::{Deserialize, Serialize};

/// How high the hand is when it lets go.
pub const RELEASE_HEIGHT: Fx = fx!(0.55);
/// The loft that a baton starts with: 22 degrees.
pub const BATON_LOFT: Fx = fx!(0.384);
/// The loft that a kubb starts with: 38 degrees.
pub const KUBB_LOFT: Fx = fx!(0.663);
/// The highest loft: 50 degrees.
pub const MOST_LOFT: Fx = fx!(0.873);
/// How far to either side a throw can be aimed: 70 degrees.
pub const WIDEST_HEADING: Fx = fx!(1.22);
/// The shortest and longest that a throw can carry.
pub const RANGE: [Fx; 2] = [fx!(0.3), fx!(12)];

/// The speed of the low hard throw.
const HARD_SPEED: Fx = fx!(14);
/// No arm is faster.
const TOP_SPEED: Fx = fx!(15);

/// What is thrown, and how it is spun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missile {
    /// A baton, which turns end over end to arrive upright.
    Baton,
    /// A kubb.
    Kubb(Spin),
}

/// How a kubb is spun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spin {
    /// Held across and spun backwards. It still rolls on, into a group.
    Back,
    /// Spun about its length at a slant, to cut left.
    Left,
    /// The same, to cut right.
    Right,
    /// Held lengthwise with no spin, to stop soonest.
    Flat,
}

impl Spin {
    /// Every spin.
    pub const ALL: [Self; 4] = [Self::Back, Self::Left, Self::Right, Self::Flat];
}

impl Missile {
    /// How far its centre falls between the hand and the end of its range.
    pub const fn drop(self) -> Fx {
        match self {
            Self::Baton => fx!(0.55 - 0.14),
            Self::Kubb(_) => fx!(0.55 - 0.04),
        }
    }

    /// Its shape and mass.
    pub fn form(self) -> &'static Form {
        match self {
            Self::Baton => &BATON,
            Self::Kubb(_) => &KUBB,
        }
    }

    /// The loft that a player starts with.
    pub const fn usual_loft(self) -> Fx {
        match self {
            Self::Baton => BATON_LOFT,
            Self::Kubb(_) => KUBB_LOFT,
        }
    }

    /// The lowest loft at which it carries `range`: the low hard throw.
    pub fn least_loft(self, range: Fx) -> Fx {
        let range = range.clamp(RANGE[0], RANGE[1]);
        let sag = div(GRAVITY * range * self.drag_factor(range, Fx::ZERO), HARD_SPEED * HARD_SPEED);
        atan2(sag * range / 2 - self.drop(), range).max(fx!(-0.35))
    }

    /// The speed at which it carries `range` in still air.
    pub fn speed_for(self, range: Fx, loft: Fx) -> Fx {
        let level = cos(loft);
        let fall = (range * sin(loft) + self.drop() * level) * level * 2;
        let lift = GRAVITY * self.drag_factor(range, loft);
        (range * sqrt(div(lift, fall.max(fx!(0.02))))).min(TOP_SPEED)
    }

    /// How much further it falls over `range` than it would in a vacuum: the series' first terms.
    fn drag_factor(self, range: Fx, loft: Fx) -> Fx {
        let loss = self.form().drag * range * (Fx::ONE + loft * loft * fx!(0.3));
        Fx::ONE + loss * 2 / 3 + loss * loss / 3
    }
}

/// What the thrower means to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    /// Where the thrower stands.
    pub from: Spot,
    /// The angle to the right of straight ahead.
    pub heading: Fx,
    /// The angle above level.
    pub loft: Fx,
    /// The distance to what is aimed at, which sets the gauge's band.
    pub reach: Fx,
    /// What is thrown.
    pub missile: Missile,
}

impl Aim {
    /// A dead aim at `target`, with the usual loft.
    pub fn at(from: Spot, target: Spot, missile: Missile) -> Self {
        let gap = target - from;
        let (heading, reach) = (atan2(gap.x, gap.y), distance(from, target));
        Self { from, heading, loft: missile.usual_loft(), reach, missile }.within_limits()
    }

    /// The nearest aim that an arm can make.
    pub fn within_limits(self) -> Self {
        let reach = self.reach.clamp(RANGE[0], RANGE[1]);
        Self {
            from: Spot::new(self.from.x.clamp(-HALF_WIDTH, HALF_WIDTH), self.from.y),
            heading: self.heading.clamp(-WIDEST_HEADING, WIDEST_HEADING),
            loft: self.loft.clamp(self.missile.least_loft(reach), MOST_LOFT),
            reach,
            ..self
        }
    }

    /// The backswing in the middle of the band.
    pub fn band(&self) -> Fx {
        backswing_for(self.reach)
    }

    /// The spot at `range` along the aim line, swayed to the right by `sway`.
    pub fn spot_at(&self, range: Fx, sway: Fx) -> Spot {
        self.from + direction(self.heading + sway) * range
    }

    /// How far a good flick from this backswing carries. Inside the band it changes only slowly.
    pub fn range_for(&self, backswing: Fx, difficulty: Difficulty) -> Fx {
        let (middle, half) = (self.band(), difficulty.band());
        let inside = backswing.clamp(middle - half, middle + half);
        let slack = div(inside - middle, half) * FEEL.band_slack;
        (self.reach + slack + plain_range(backswing) - plain_range(inside))
            .clamp(RANGE[0], RANGE[1])
    }
}

/// What the arm did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let (level, climb) = (speed * cos(aim.loft), speed * sin(aim.loft));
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
        let (wide, long) = (div(miss.cross(line), width), div(miss.dot(line), fx!(0.15)));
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
    pub fn is_sound(&self) -> bool {
        let (Aim { from, heading, loft, reach, .. }, swing) = (self.aim, self.swing);
        let within = |value: Fx, most: Fx| (-most..=most).contains(&value);
        [from.x, from.y].iter().all(|&part| within(part, fx!(5)))
            && [heading, loft, swing.sway].iter().all(|&angle| within(angle, Fx::FRAC_PI_2))
            && (Fx::ZERO..RANGE[1] * 2).contains(&reach)
            && within(swing.backswing, fx!(360))
            && (-20_000..20_000).contains(&swing.tempo)
    }
}

/// How a piece is held and spun for a throw straight ahead that flies for `seconds`.
fn grip(missile: Missile, seconds: Fx) -> (Rotation, Vector) {
    let on_its_side = |axis: Vector, spin: Fx| (Rotation::from_upright(axis), axis * spin);
    let slant = Fx::FRAC_1_SQRT_2;
    match missile {
        Missile::Baton => {
            // A short flight has no time for the whole half turn, so the hand makes the rest.
            let spin = div(Fx::PI, seconds).min(fx!(7));
            (Rotation::about(X, -spin * seconds), X * spin)
        }
        Missile::Kubb(Spin::Back) => on_its_side(X, fx!(22)),
        Missile::Kubb(Spin::Left) => on_its_side(vector(slant, slant, Fx::ZERO), fx!(26)),
        Missile::Kubb(Spin::Right) => on_its_side(vector(slant, -slant, Fx::ZERO), fx!(26)),
        Missile::Kubb(Spin::Flat) => (Rotation::about(X, Fx::FRAC_PI_2), ZERO),
    }
}

/// The tempo below which a flick from this backswing is lazy.
pub fn lazy_tempo(backswing: Fx) -> i32 {
    FEEL.lazy * backswing.min(FEEL.eight_metres).to_num::<i32>() / FEEL.eight_metres.to_num::<i32>()
}

/// The backswing that carries `range`.
pub fn backswing_for(range: Fx) -> Fx {
    let towards = if range < 4 { FEEL.four_metres - FEEL.dead_zone } else { far_span() };
    FEEL.four_metres + (range - fx!(4)) * towards / 4
}

/// How far a backswing would carry if the gauge had no band.
fn plain_range(backswing: Fx) -> Fx {
    let beyond = backswing - FEEL.four_metres;
    let span = if beyond < 0 { FEEL.four_metres - FEEL.dead_zone } else { far_span() };
    fx!(4) + div(beyond, span) * 4
}

fn far_span() -> Fx {
    FEEL.eight_metres - FEEL.four_metres
}
