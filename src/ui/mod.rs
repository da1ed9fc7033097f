//! What every screen is built from: controls, widgets, effects and the state that they share.

mod controls;
pub mod effects;
pub mod layout;
mod redraw;
mod shared;
pub mod widgets;

pub use controls::{Controls, Ratchet};
pub use redraw::Redraw;
pub use shared::Shared;
