//! Which way a body is turned.

use super::vector::{narrow, wide};
use super::{Fx, Times, Vector, X, Y, Z, ZERO, cos, cross, dot, sin, split, sqrt, vector};
use crate::fx;

/// A turn, as a unit quaternion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    /// The axis, times the sine of half the angle.
    pub v: Vector,
    /// The cosine of half the angle.
    pub w: Fx,
}

impl Rotation {
    /// No turn.
    pub const NONE: Self = Self { v: ZERO, w: Fx::ONE };

    /// A right-handed turn about a unit axis.
    pub fn about(axis: Vector, angle: Fx) -> Self {
        Self { v: axis * sin(angle / 2), w: cos(angle / 2) }
    }

    /// The shortest turn from upright to a unit axis. Straight down is reached about x.
    pub fn from_upright(axis: Vector) -> Self {
        let (hinge, across) = split(cross(Z, axis));
        // Of the half angle's sine and cosine, the larger comes from a root and the smaller
        // from their product, which stays exact at both poles.
        let larger = sqrt((Fx::ONE + axis.z.abs()) / 2);
        let smaller = super::div(across, larger * 2);
        let (sine, cosine) = if axis.z < 0 { (larger, smaller) } else { (smaller, larger) };
        Self { v: if across == 0 { X } else { hinge } * sine, w: cosine }
    }

    /// This turn, followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self {
            v: self.v.times(next.w) + next.v.times(self.w) + cross(next.v, self.v),
            w: self.w.times(next.w) - dot(self.v, next.v),
        }
    }

    /// This turn, followed by one of up to two radians given as axis times angle.
    pub fn turned_by(self, turn: Vector) -> Self {
        let half = turn.map(|part| part >> 1);
        let square = dot(half, half);
        let fourth = square.times(square);
        let sine = Fx::ONE - square.times(fx!(1.0 / 6.0)) + fourth.times(fx!(1.0 / 120.0));
        let cosine = Fx::ONE - (square >> 1) + fourth.times(fx!(1.0 / 24.0));
        self.then(Self { v: half.times(sine), w: cosine }).mended()
    }

    /// The turn a fraction of the way to a nearby one.
    pub fn towards(self, other: Self, fraction: Fx) -> Self {
        let share = if dot(self.v, other.v) + self.w.times(other.w) < Fx::ZERO {
            -fraction
        } else {
            fraction
        };
        let rest = Fx::ONE - fraction;
        Self {
            v: self.v.times(rest) + other.v.times(share),
            w: self.w.times(rest) + other.w.times(share),
        }
        .mended()
        .mended()
    }

    /// Where this turn puts the three axes.
    pub fn basis(self) -> Basis {
        let (Vector { x, y, z, .. }, w) = (self.v, self.w);
        let twice = |a: Fx, b, c: Fx, d| narrow(wide(a << 1, b) + wide(c << 1, d));
        Basis([
            vector(Fx::ONE - twice(y, y, z, z), twice(x, y, w, z), twice(x, z, -w, y)),
            vector(twice(x, y, -w, z), Fx::ONE - twice(x, x, z, z), twice(y, z, w, x)),
            vector(twice(x, z, w, y), twice(y, z, -w, x), Fx::ONE - twice(x, x, y, y)),
        ])
    }

    /// Brings a length that is near 1 nearer, with no root or division.
    fn mended(self) -> Self {
        let scale = (fx!(3) - dot(self.v, self.v) - self.w.times(self.w)) >> 1;
        Self { v: self.v.times(scale), w: self.w.times(scale) }
    }
}

/// A body's own x, y and z axes, as seen in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basis(pub [Vector; 3]);

impl Basis {
    /// The world's own axes.
    pub const UPRIGHT: Self = Self([X, Y, Z]);

    /// A vector given along the body's axes, as seen in the world.
    #[inline(always)]
    pub fn to_world(&self, local: Vector) -> Vector {
        let [x, y, z] = &self.0;
        vector(
            dot(vector(x.x, y.x, z.x), local),
            dot(vector(x.y, y.y, z.y), local),
            dot(vector(x.z, y.z, z.z), local),
        )
    }

    /// A vector in the world, measured along the body's axes.
    #[inline(always)]
    pub fn to_local(&self, world: Vector) -> Vector {
        vector(dot(self.0[0], world), dot(self.0[1], world), dot(self.0[2], world))
    }
}
