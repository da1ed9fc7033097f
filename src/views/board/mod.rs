//! The chess board as a picture, for any screen that shows one.

pub mod art;
pub(crate) mod flash;
pub(crate) mod forge;
pub(crate) mod gearing;
pub mod grid;
pub(crate) mod jolt;
mod patch;
pub(crate) mod scene;
pub(crate) mod timeline;
