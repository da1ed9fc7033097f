//! What every screen is built from: controls, widgets, effects and the state that they share.

mod controls;
pub mod effects;
mod gesture;
mod hint_buttons;
pub mod layout;
pub mod narrator;
mod pointing;
mod redraw;
mod shared;
pub mod widgets;

pub use controls::{Controls, Ratchet};
pub use gesture::{Gesture, Stroke};
pub use narrator::Speech;
pub use pointing::Pointing;
pub use redraw::Redraw;
pub use shared::Shared;
