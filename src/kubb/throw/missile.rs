//! What is thrown, and how it flies.

use crate::fx;
use crate::kubb::piece::{BATON, KUBB};
use crate::math::{Fx, Rotation, Vector, X, ZERO, atan2, cos, div, sin, sqrt, vector};
use crate::physics::{Form, GRAVITY};

/// How high the hand is when it lets go.
pub const RELEASE_HEIGHT: Fx = fx!(0.55);
/// The loft that a baton starts with: 22 degrees.
pub const BATON_LOFT: Fx = fx!(0.384);
/// The loft that a kubb starts with: 38 degrees.
pub const KUBB_LOFT: Fx = fx!(0.663);
/// The shortest and longest that a throw can carry.
pub const RANGE: [Fx; 2] = [fx!(0.3), fx!(12)];
/// The speed of the low hard throw.
const HARD_SPEED: Fx = fx!(14);
/// No arm is faster.
const TOP_SPEED: Fx = fx!(15);

/// What is thrown, and how it is spun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    /// A baton, which turns end over end to arrive upright.
    Baton,
    /// A kubb.
    Kubb(Spin),
}

/// How a kubb is spun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// How a piece is held and spun for a throw straight ahead that flies for `seconds`.
pub(super) fn grip(missile: Missile, seconds: Fx) -> (Rotation, Vector) {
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
