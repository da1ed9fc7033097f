//! What every screen is built from: controls, widgets, effects and the state that they share.

mod controls;
pub mod effects;
mod shared;
pub mod widgets;

pub use controls::{Controls, Ratchet};
pub use shared::Shared;
