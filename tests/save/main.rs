//! Nothing may be lost, whatever happens to the disk.

mod game;
mod soak;
mod store;
