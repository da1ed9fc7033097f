//! Bots that play the real screens with the buttons and the crank, for tests and to record scripts.

#![forbid(unsafe_code)]

pub mod arm;
mod campaign;
mod chess;
mod kubb;
pub mod recordings;
mod siege;
pub mod workshop;

pub use chess::{Thumbs, actions, stalling_move};
pub use kubb::{Bot, bell, route};
pub use recordings::scripts_folder;
pub use siege::straight_at;
