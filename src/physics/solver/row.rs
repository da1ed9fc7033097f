//! One constraint on the velocities of one or two bodies.
//!
//! Velocities are weighted by the square roots of mass and inertia, so that their
//! squared length is twice the energy. In those units an impulse acts along the very
//! direction that it measures. A row is that direction at unit length, and solving it
//! is a projection: no division, no mass matrix, and no way to gain energy.

use crate::math::{Fx, Length, Point, Vector, ZERO, cross, inverse_length};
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
    pub const NONE: Self = Self { direction: [[0; 6]; 2], bound: Fx::ZERO, scale: Fx::ZERO };

    /// The row for a `force` on the first of `bodies` at `point`, with a `torque`, and the
    /// opposite on the second, if there is one. `bound` is given the length that is scaled away.
    #[inline(always)]
    pub fn new(
        bodies: &[&Body],
        point: Point,
        mut force: Vector,
        mut torque: Vector,
        bound: impl FnOnce(Length) -> Fx,
    ) -> Self {
        let mut parts = [[ZERO; 2]; 2];
        for (part, body) in parts.iter_mut().zip(bodies) {
            *part = body
                .form
                .ease
                .apply(&body.axis(), &[force, cross(point - body.position, force) + torque]);
            (force, torque) = (-force, -torque);
        }
        let parts = parts[..bodies.len()].as_flattened();
        let mut length = inverse_length(parts);
        // Just short of unit length, so that a part of 1 still fits.
        length.inverse -= length.inverse >> 11;
        let mut direction = [[0; 6]; 2];
        for (packed, part) in direction.as_flattened_mut().chunks_exact_mut(3).zip(parts) {
            let pack = |part: Fx| {
                (part.wide_mul(length.inverse).to_bits() >> (2 * Fx::FRAC_NBITS - 15)) as i16
            };
            (packed[0], packed[1], packed[2]) = (pack(part.x), pack(part.y), pack(part.z));
        }
        Self { direction, bound: bound(length), scale: length.inverse }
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
