//! The 1-bit canvas: patterns, shapes, sprites and text. It knows no game.

mod cache;
mod camera;
mod canvas;
mod chequer;
mod column;
mod convex;
mod font;
mod geometry;
mod label;
mod paint;
#[cfg(proofread)]
mod proof;
mod scenery;
mod shapes;
mod slide;
mod solid;
mod sprite;
mod strip;
mod tally;
mod text;
mod turned;
mod woodcut;
mod zoom;

pub use cache::Cache;
pub use camera::{Camera, NEAREST, Scale};
pub use canvas::Canvas;
pub use font::{DISPLAY, Font, TEXT};
pub use geometry::{Area, Offset, Pixel, SCREEN, ScreenSpace, area, offset, pixel};
pub use label::{Label, Piece as LabelPiece};
pub use paint::{Ink, Paint};
#[cfg(proofread)]
pub use proof::{Line, Proofreader};
pub use scenery::Scenery;
pub use solid::{Finish, Form, Solid, Solids};
pub use sprite::Sprite;
pub(crate) use tally::Tally;
pub use text::{Align, Style};

/// The pictures in `assets/sprites`, a module for each file.
#[allow(missing_docs)]
pub mod sprites {
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
