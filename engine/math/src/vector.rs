//! Points and vectors in the world.
//!
//! [`dot`] and [`cross`] round once, not once per product, so they are both
//! quicker and more exact than euclid's methods of the same names.

use super::Fx;
use super::scalar::{FRACTION, Root};

/// The world's space: metres, with z up.
#[derive(Clone, Copy, Debug)]
pub enum WorldSpace {}

/// A place in the world.
pub type Point = euclid::Point3D<Fx, WorldSpace>;
/// A place on the ground.
pub type Spot = euclid::Point2D<Fx, WorldSpace>;
/// A direction, offset, velocity or spin in the world.
pub type Vector = euclid::Vector3D<Fx, WorldSpace>;

/// No length.
pub const ZERO: Vector = vector(Fx::ZERO, Fx::ZERO, Fx::ZERO);
/// One metre to the right.
pub const X: Vector = vector(Fx::ONE, Fx::ZERO, Fx::ZERO);
/// One metre ahead.
pub const Y: Vector = vector(Fx::ZERO, Fx::ONE, Fx::ZERO);
/// One metre up.
pub const Z: Vector = vector(Fx::ZERO, Fx::ZERO, Fx::ONE);

/// The vector with these parts.
#[inline(always)]
pub const fn vector(x: Fx, y: Fx, z: Fx) -> Vector {
    Vector::new(x, y, z)
}

/// The same product as `*`, in half the instructions on the device, where `*` widens to 64 bits first.
pub trait Times {
    /// This, multiplied by `factor`.
    fn times(self, factor: Fx) -> Self;
}

impl Times for Fx {
    #[inline(always)]
    fn times(self, factor: Fx) -> Self {
        narrow(wide(self, factor))
    }
}

impl Times for Vector {
    #[inline(always)]
    fn times(self, factor: Fx) -> Self {
        vector(self.x.times(factor), self.y.times(factor), self.z.times(factor))
    }
}

/// The dot product.
#[inline(always)]
pub fn dot(a: Vector, b: Vector) -> Fx {
    narrow(wide(a.x, b.x) + wide(a.y, b.y) + wide(a.z, b.z))
}

/// The cross product.
#[inline(always)]
pub fn cross(a: Vector, b: Vector) -> Vector {
    vector(
        narrow(wide(a.y, b.z) + wide(-a.z, b.y)),
        narrow(wide(a.z, b.x) + wide(-a.x, b.z)),
        narrow(wide(a.x, b.y) + wide(-a.y, b.x)),
    )
}

/// The length, exact for the shortest vectors as for the longest.
pub fn length(v: Vector) -> Fx {
    root(v).value()
}

/// A vector's direction and its length. The zero vector has the zero direction.
pub fn split(v: Vector) -> (Vector, Fx) {
    let root = root(v);
    (v.map(|part| root.divide(part)), root.value())
}

/// A length, to 1 in 4000.
#[derive(Clone, Copy)]
pub struct Length(Root);

impl Length {
    /// That of several vectors taken as one long one. It must be above a thousandth.
    #[inline(always)]
    pub fn of(parts: &[Vector]) -> Self {
        let mut sum = 0;
        for part in parts {
            sum += square(*part);
        }
        Self(Root::refined(sum, 2))
    }

    /// The length.
    #[inline(always)]
    pub fn value(self) -> Fx {
        self.0.value()
    }

    /// One over it.
    #[inline(always)]
    pub fn inverse(self) -> Fx {
        self.0.inverse()
    }
}

#[inline(always)]
fn root(v: Vector) -> Root {
    Root::of(square(v))
}

#[inline(always)]
fn square(v: Vector) -> u64 {
    wide(v.x, v.x) as u64 + wide(v.y, v.y) as u64 + wide(v.z, v.z) as u64
}

#[inline(always)]
pub(super) fn wide(a: Fx, b: Fx) -> i64 {
    i64::from(a.to_bits()) * i64::from(b.to_bits())
}

#[inline(always)]
pub(super) fn narrow(sum: i64) -> Fx {
    let bits = sum >> FRACTION;
    debug_assert!(i32::try_from(bits).is_ok(), "fixed-point overflow");
    Fx::from_bits(bits as i32)
}
