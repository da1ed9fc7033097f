//! One constraint on the velocities of one or two bodies.
//!
//! Velocities are weighted by the square roots of mass and inertia, so that their
//! squared length is twice the energy. In those units an impulse acts along the very
//! direction that it measures. A row is that direction at unit length, and solving it
//! is a projection: no division, no mass matrix, and no way to gain energy.

use crate::fx;
use crate::math::{Fx, Vector, ZERO, joint_length};
use crate::physics::Body;

/// A body's weighted velocity and spin, as the bits of an [`Fx`] each.
pub type Weighted = [i32; 6];

/// A row fills one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Row {
    /// The direction, for each body, with 15 fraction bits.
    direction: [[i16; 6]; 2],
    /// For a contact, the least speed apart, in the row's units.
    /// For friction, the most impulse per unit of load.
    pub bound: Fx,
    /// A real speed times this is the row's; the row's impulse times this is the real one.
    pub scale: Fx,
}

impl Row {
    /// The row for a push on `body` by this force and torque, and on `other` by its own.
    /// Its `bound` is left as one over its `scale`.
    pub fn new(body: &Body, push: &[Vector; 2], other: Option<(&Body, [Vector; 2])>) -> Self {
        let weigh = |body: &Body, push: &[Vector; 2]| body.form.ease.apply(&body.axis(), push);
        let parts =
            [weigh(body, push), other.map_or([ZERO; 2], |(other, push)| weigh(other, &push))];
        let sides = 1 + usize::from(other.is_some());
        let (length, inverse) = joint_length(parts[..sides].as_flattened());
        // Just short of unit length, so that a part of 1 still fits.
        let scale = inverse * fx!(0.9995);
        let mut direction = [[0; 6]; 2];
        for (packed, [linear, angular]) in direction.iter_mut().zip(&parts[..sides]) {
            let pack = |part: Fx| ((part * scale).to_bits() >> (Fx::FRAC_NBITS - 15)) as i16;
            *packed = [
                pack(linear.x),
                pack(linear.y),
                pack(linear.z),
                pack(angular.x),
                pack(angular.y),
                pack(angular.z),
            ];
        }
        Self { direction, bound: length, scale }
    }

    /// One body's share of the speed along the row.
    #[inline(always)]
    pub fn speed(&self, side: usize, velocity: &Weighted) -> i32 {
        let ([a, b, c, d, e, f], v) = (self.direction[side], velocity);
        2 * (half(v[0], a)
            + half(v[1], b)
            + half(v[2], c)
            + half(v[3], d)
            + half(v[4], e)
            + half(v[5], f))
    }

    /// Gives one body its share of an impulse along the row.
    #[inline(always)]
    pub fn push(&self, side: usize, impulse: i32, velocity: &mut Weighted) {
        let ([a, b, c, d, e, f], v, twice) = (self.direction[side], *velocity, 2 * impulse);
        *velocity = [
            v[0] + half(twice, a),
            v[1] + half(twice, b),
            v[2] + half(twice, c),
            v[3] + half(twice, d),
            v[4] + half(twice, e),
            v[5] + half(twice, f),
        ];
    }
}

/// Half of `value` × `part`: one instruction on the device, with the addition that follows it.
#[inline(always)]
fn half(value: i32, part: i16) -> i32 {
    ((i64::from(value) * i64::from(part)) >> 16) as i32
}

/// A body's velocity and spin, weighted.
pub fn weighted(body: &Body, motion: &[Vector; 2]) -> Weighted {
    let [linear, angular] = body.form.heft.apply(&body.axis(), motion);
    [linear.x, linear.y, linear.z, angular.x, angular.y, angular.z].map(Fx::to_bits)
}

/// A body's velocity and spin in real units again.
pub fn unweighted(body: &Body, velocity: &Weighted) -> [Vector; 2] {
    let [a, b, c, d, e, f] = velocity.map(Fx::from_bits);
    body.form.ease.apply(&body.axis(), &[Vector::new(a, b, c), Vector::new(d, e, f)])
}
