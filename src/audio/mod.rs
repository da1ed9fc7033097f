//! Turns cues into sound. It cannot change a game.
//!
//! Screens push [`Cues`]; a [`SoundQueue`] carries them to the audio task; a [`Mixer`] there
//! plays each one's recipe, from `assets/sounds`, on a few voices.

mod cue;
mod mixer;
mod queue;
mod recipe;
mod voice;

pub use cue::{Cue, Cues};
pub use mixer::{Mixer, SAMPLE_RATE};
pub use queue::{SoundQueue, Volumes};
pub use recipe::Sound;
