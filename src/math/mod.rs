//! Fixed point, vectors, rotations and the random generator.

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
