//! Waves and trick shots that players make: what one is, its checks, and its code. It knows no screen.
//!
//! `docs/workshop.md` describes the rules and the format.

mod attempt;
mod creation;
mod design;
mod name;
mod packing;
mod shelf;
mod token;
mod trick;
mod watchdog;

pub use attempt::Attempt;
pub use creation::{CodeBytes, Creation, CreationError, KIND};
pub use design::{Design, Misfit};
pub use name::CreationName;
pub use packing::Packed;
pub use shelf::{MAX_CREATIONS, Shelf};
pub use token::{Stack, Token};
pub use trick::{Terms, TrickOutcome, TrickShot};
pub use watchdog::{Cause, Fault, Jam, Trace, Watchdog};
