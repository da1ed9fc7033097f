//! Fixed point, vectors, rotations and the random generator. Every machine gets the same bits.
//!
//! ```
//! use crankwork_math::{Random, degrees, fx, length, sin, vector};
//!
//! assert_eq!(length(vector(fx!(3), fx!(4), fx!(0))), 5);
//! assert!((sin(degrees(fx!(30))) - fx!(0.5)).abs() < fx!(0.0001));
//! assert!((1..=6).contains(&Random::new(7).between(1, 6)));
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod random;
mod rotation;
mod scalar;
mod trig;
mod vector;

pub use random::Random;
pub use rotation::{Basis, Rotation};
pub use scalar::{Fx, div, ratio, share, sqrt};
pub use trig::{atan2, cos, degrees, sin, to_degrees};
pub use vector::{
    Length, Point, Spot, Times, Vector, WorldSpace, X, Y, Z, ZERO, cross, dot, length, split,
    vector,
};
