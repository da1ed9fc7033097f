//! Nothing may be lost, whatever happens to the disk.

mod game;
mod kubb;
mod samples;
mod soak;
mod store;
