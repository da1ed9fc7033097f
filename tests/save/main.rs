//! Nothing may be lost, whatever happens to the disk.

mod chess;
mod disk;
mod facts;
mod game;
mod import;
mod kubb;
mod power;
mod practice;
mod reachable;
mod samples;
mod sections;
mod soak;
mod spares;
mod store;
