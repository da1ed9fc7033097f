//! Nothing may be lost, whatever happens to the disk.

mod chess;
mod fields;
mod game;
mod kubb;
mod practice;
mod reachable;
mod samples;
mod soak;
mod store;
