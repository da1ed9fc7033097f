//! Kingfall, a game for the Playdate: survival chess and crank-thrown Kubb.
//!
//! This crate is the whole game. A shell owns one [`Game`] and one [`Frame`],
//! and calls [`Game::update`] fifty times a second. The same inputs give the
//! same pixels everywhere.
//!
//! ```
//! use kingfall::{Frame, Game, Input, System};
//!
//! let mut game = Box::new(const { Game::new() });
//! let mut frame = Frame::new();
//! game.start(System::default());
//! let changed = game.update(&Input::default(), &mut frame);
//! assert_eq!(changed.count(), kingfall::HEIGHT);
//! ```
//!
//! Only the items on this page are offered to other programs. The hidden
//! modules serve the project's own tools and tests, and may change.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod changed_rows;
mod frame;
mod game;
mod input;
mod menu;
mod name;

#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod chess;
#[doc(hidden)]
pub mod gfx;
#[doc(hidden)]
pub mod jitter;
#[doc(hidden)]
pub mod kubb;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod physics;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod siege;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod tracked;
#[doc(hidden)]
pub mod trophies;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod views;

pub use audio::{Mixer, SAMPLE_RATE, SoundQueue};
pub use changed_rows::ChangedRows;
pub use frame::{Frame, HEIGHT, WIDTH};
pub use game::Game;
#[doc(hidden)]
pub use input::ArmState;
pub use input::{Buttons, CrankControl, FRAMES_PER_SECOND, Input, System};
pub use menu::{Menu, MenuItem};
pub use store::{Storage, StorageError};
