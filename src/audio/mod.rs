//! Turns cues into sound. It cannot change a game.

mod cue;

pub use cue::{Cue, Cues, Sound};
