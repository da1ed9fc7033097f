//! What a game and its shells agree on: the [`App`] trait, input, and saves that survive a power cut.
//!
//! A game implements [`App`] once. The Playdate, desktop, browser and script shells all run it,
//! and the same inputs give the same pixels in each.
//!
//! ```
//! use crankwork_app::{App, Input};
//! use crankwork_gfx::{Canvas, Frame, Paint, pixel};
//!
//! struct Slider(i32);
//!
//! impl App for Slider {
//!     const NAME: &str = "Slider";
//!     const NEW: Self = Self(0);
//!     type MenuItem = &'static str;
//!
//!     fn update(&mut self, input: &Input, canvas: &mut Canvas) {
//!         self.0 += input.crank;
//!         canvas.clear(Paint::WHITE);
//!         canvas.disc(pixel(self.0 / 100, 120), 8, Paint::BLACK);
//!     }
//! }
//!
//! let (mut slider, mut frame) = (Slider::NEW, Frame::new());
//! slider.update(&Input { crank: 90 * 100, ..Input::default() }, &mut Canvas::new(&mut frame));
//! assert!(!frame.is_white(90, 120));
//! ```

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

pub mod achievements;
mod app;
mod input;
pub mod jitter;
pub mod store;

pub use app::{App, Code, MENU_PICTURE, Menu, MenuEntry, Pacing, play_frame};
pub use crankwork_audio::{Mixer, SAMPLE_RATE, SoundQueue};
pub use crankwork_gfx::{Cache, Canvas, ChangedRows, Frame, HEIGHT, RowWatch, WIDTH};
pub use input::{
    ArmState, BACKSPACE, Buttons, CrankControl, FRAMES_PER_SECOND, Input, InputDevice, Pointer,
    PointerPhase, System, WHEEL_NOTCH,
};
pub use store::{Storage, StorageError};
