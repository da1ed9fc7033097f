//! Fixed point, vectors, rotations and the random generator.

mod random;

pub use random::Random;
