//! Kingfall, a game for the Playdate: survival chess, crank-thrown Kubb, and Siege, which joins them.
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

mod game;
mod menu;
mod name;

#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod chess;
#[doc(hidden)]
pub mod gfx;
#[doc(hidden)]
pub mod kubb;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod share;
#[doc(hidden)]
pub mod siege;
#[doc(hidden)]
pub mod tracked;
#[doc(hidden)]
pub mod trophies;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod views;
#[doc(hidden)]
pub mod workshop;

#[doc(hidden)]
pub use {
    crankwork_app::{App, ArmState, Pacing, jitter, store},
    crankwork_gfx::label,
    crankwork_math::{self as math, fx},
    crankwork_physics as physics,
};

#[doc(inline)]
pub use crankwork_app::store::ImportError;
#[doc(inline)]
pub use crankwork_app::{
    BACKSPACE, Buttons, ChangedRows, CrankControl, FRAMES_PER_SECOND, Frame, HEIGHT, Input,
    InputDevice, Mixer, Pointer, PointerPhase, SAMPLE_RATE, SoundQueue, Storage, StorageError,
    System, WIDTH,
};
pub use game::Game;
pub use menu::{Menu, MenuItem};
