//! The chess board and its panels as a picture, for any screen that shows one.
//!
//! A screen describes a frame as a [`View`], and a [`Painter`] draws what differs from the last.

pub mod art;
pub(crate) mod beats;
mod boss_bar;
pub(crate) mod card;
mod climb;
pub(crate) mod dial;
pub(crate) mod effects;
mod flash;
mod floor;
mod footer;
mod forge;
pub(crate) mod gearing;
pub mod grid;
mod idle;
pub(crate) mod intent;
mod item;
mod jolt;
pub(crate) mod kit_strip;
mod marks;
pub(crate) mod news;
mod news_picture;
pub(crate) mod notice;
mod painter;
mod panels;
mod patch;
mod pieces;
pub(crate) mod portrait;
pub(crate) mod prize;
mod scene;
pub(crate) mod scoreboard;
mod slot;
pub(crate) mod timeline;
pub mod titles;
pub(crate) mod twist;
mod view;
mod wheel;

pub(crate) use footer::camp_label;
pub(crate) use painter::Painter;
pub use view::Activity;
pub(crate) use view::{CLIMB_FRAMES, GLIDE_FRAMES, HOP_FRAMES, Slides, View};
pub(crate) use wheel::Wheel;
