//! The parts of the picture that more than one game uses.

pub mod board;
pub mod lawn;
