//! One constraint on the velocities of one or two bodies.
//!
//! Velocities are weighted by the square roots of mass and inertia, so that their
//! squared length is twice the energy. In those units an impulse acts along the very
//! direction that it measures. A row is that direction at unit length, and solving it
//! is a projection: no division, no mass matrix, and no way to gain energy.

use crate::Body;
use crankwork_math::{Fx, Length, Point, Vector, ZERO, cross};

/// A body's weighted velocity and spin, as the bits of an [`Fx`] each.
pub type Weighted = [i32; 6];

/// Six parts with 15 fraction bits, two to a word: the device multiplies by either half of one.
#[derive(Clone, Copy, Debug)]
pub struct Direction([i32; 3]);

/// A row fills one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Constraint {
    /// The direction, for each body.
    pub direction: [Direction; 2],
    /// For a contact, the least speed apart, in the row's units.
    /// For friction, the most impulse per unit of load.
    pub bound: Fx,
    /// A real speed times this is the row's; the row's impulse times this is the real one.
    pub scale: Fx,
}

impl Constraint {
    pub const NONE: Self =
        Self { direction: [Direction([0; 3]); 2], bound: Fx::ZERO, scale: Fx::ZERO };

    /// Becomes the row for a force and a torque on the first of `bodies` at `point`, and the opposite
    /// on the second, if there is one. Returns the length that is scaled away, and has no bound yet.
    #[inline(never)]
    pub fn aim(
        &mut self,
        bodies: &[&Body],
        point: &Point,
        &[mut force, mut torque]: &[Vector; 2],
    ) -> Length {
        let mut parts = [[ZERO; 2]; 2];
        for (part, body) in parts.iter_mut().zip(bodies) {
            let moment = cross(*point - body.position, force) + torque;
            *part = body.form.ease.apply(&body.axis(), &[force, moment]);
            (force, torque) = (-force, -torque);
        }
        let parts = &parts[..bodies.len()];
        let length = Length::of(parts.as_flattened());
        // Just short of unit length, so that a part of 1 still fits.
        let scale = length.inverse() - (length.inverse() >> 11);
        for (packed, [linear, angular]) in self.direction.iter_mut().zip(parts) {
            let short =
                |part: Fx| (part.wide_mul(scale).to_bits() >> (2 * Fx::FRAC_NBITS - 15)) as i32;
            let pair = |low, high| short(low) & 0xFFFF | short(high) << 16;
            packed.0 =
                [pair(linear.x, linear.y), pair(linear.z, angular.x), pair(angular.y, angular.z)];
        }
        self.scale = scale;
        length
    }
}

impl Direction {
    /// Half of a body's speed along it.
    #[inline(always)]
    pub fn half_speed(&self, v: &Weighted) -> i32 {
        let [a, b, c] = self.0;
        low(v[0], a) + high(v[1], a) + low(v[2], b) + high(v[3], b) + low(v[4], c) + high(v[5], c)
    }

    /// Gives a body an impulse along it. Inlined, this would leave the sweep short of registers.
    #[inline(never)]
    pub fn push(&self, impulse: i32, velocity: &mut Weighted) {
        let ([a, b, c], v, twice) = (self.0, *velocity, 2 * impulse);
        *velocity = [
            v[0] + low(twice, a),
            v[1] + high(twice, a),
            v[2] + low(twice, b),
            v[3] + high(twice, b),
            v[4] + low(twice, c),
            v[5] + high(twice, c),
        ];
    }
}

/// Half of `value` × the low part of a pair: one instruction on the device, with the addition that follows it.
#[inline(always)]
fn low(value: i32, pair: i32) -> i32 {
    ((i64::from(value) * i64::from(pair as i16)) >> 16) as i32
}

#[inline(always)]
fn high(value: i32, pair: i32) -> i32 {
    ((i64::from(value) * i64::from(pair >> 16)) >> 16) as i32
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
