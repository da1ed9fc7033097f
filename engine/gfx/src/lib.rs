//! A 1-bit canvas for the Playdate: patterns, shapes, sprites, text and 3D solids.
//!
//! A [`Canvas`] draws on a [`Frame`]. It is also an `embedded-graphics` `DrawTarget`. A
//! [`RowWatch`] finds the rows that changed, which are all that the display needs.
//!
//! ```
//! use crankwork_gfx::{Canvas, Frame, Paint, Style, label, pixel};
//!
//! let mut frame = Frame::new();
//! let mut canvas = Canvas::new(&mut frame);
//! canvas.clear(Paint::WHITE);
//! canvas.disc(pixel(200, 120), 30, Paint::BLACK);
//! canvas.text(&label!("Score ", 12), pixel(200, 8), Style::TEXT.centred());
//! assert!(frame.is_white(0, 0) && !frame.is_white(200, 120));
//! ```

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

mod bands;
mod cache;
mod camera;
mod canvas;
mod changed_rows;
mod chequer;
mod column;
mod convex;
mod damage;
mod draw_target;
mod font;
mod frame;
mod geometry;
mod label;
mod log;
mod mapping;
mod off_screen;
mod paint;
#[cfg(proofread)]
mod proof;
#[cfg(proofread)]
mod proofreader;
mod receding;
mod screen_map;
mod shapes;
mod sketch;
mod slide;
mod solid;
mod sprite;
mod strip;
mod style;
mod text;
mod turned;
mod woodcut;
mod zoom;

pub use cache::Cache;
pub use camera::{Camera, NEAREST, Scale};
pub use canvas::Canvas;
pub use changed_rows::{ChangedRows, RowWatch};
pub use convex::Tone;
pub use damage::Damage;
pub use font::{DISPLAY, Font, TEXT};
pub use frame::{Frame, HEIGHT, WIDTH};
pub use geometry::{Area, Offset, Pixel, SCREEN, ScreenSpace, area, offset, pixel};
pub use label::{Label, Piece as LabelPiece};
pub use log::DrawLog;
pub use paint::{Ink, Paint};
#[cfg(proofread)]
pub use proofreader::{Line, Proofreader};
pub use screen_map::{HAS_POINTER, Hotspot, Printed, ScreenMap, Substitutes, Target};
pub use sketch::{Finish, Form, Sketch};
pub use solid::Solid;
pub use sprite::Sprite;
pub use style::{Align, Style};
pub use turned::{Inlay, TurnedPart, TurnedShape, TurnedShapes};
