//! The engine's synthesiser, with the sounds in `assets/sounds`.

pub use crankwork_audio::{Mixer, SAMPLE_RATE, SoundQueue, Volumes};

/// A sound to start now.
pub type Cue = crankwork_audio::Cue<Sound>;
/// The cues of one frame.
pub type Cues = crankwork_audio::Cues<Sound>;

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
