//! Plays Kingfall with no window, from a text script or from code.
//!
//! ```
//! use kingfall_script::Player;
//!
//! let mut player = Player::new(7);
//! player.play("wait 10\nexpect title");
//! assert_eq!(player.script(), "seed 7\nwait 10\n");
//! ```
//!
//! The script language is described in `docs/scripts.md`. This crate serves
//! Kingfall's own program, tests and tools, and its Rust interface may change.

#![forbid(unsafe_code)]

mod camera;
mod command;
mod console;
mod files;
mod monkey;
mod parse;
mod picture;
mod player;
mod proofreader;
mod recorder;
mod run;
mod soak;
mod speaker;
mod stored;
pub mod text;

pub use camera::Camera;
pub use command::{Capture, Medium, Script};
pub use console::{Console, Step};
pub use files::Files;
pub use monkey::Monkey;
pub use picture::{Crop, Picture};
pub use player::Player;
pub use proofreader::Proofreader;
pub use recorder::Recorder;
pub use run::Observer;
pub use soak::Soak;
pub use speaker::{FRAME_SAMPLES, Speaker, wav};
pub use stored::assert_picture;
