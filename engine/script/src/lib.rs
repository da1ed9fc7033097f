//! Plays a game with no window, from a text script or from code.
//!
//! ```
//! use crankwork_app::{App, Buttons, Canvas, Input};
//! use crankwork_script::Player;
//!
//! struct Counter(u32);
//!
//! impl App for Counter {
//!     const NAME: &str = "Counter";
//!     const NEW: Self = Self(0);
//!     type MenuItem = &'static str;
//!
//!     fn update(&mut self, input: &Input, _: &mut Canvas) {
//!         self.0 += u32::from(input.pressed.any(Buttons::A));
//!     }
//! }
//!
//! let mut player = Player::<Counter>::new(7);
//! player.play("tap a a\nwait 10");
//! assert_eq!(player.game().0, 2);
//! assert_eq!(player.script(), "seed 7\ntap a*2\nwait 10\n");
//! ```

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
