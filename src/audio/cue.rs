//! What screens ask to be heard.

use super::Sound;

/// The most cues in one frame; more would not be told apart.
const MAX_CUES: usize = 8;

/// A sound to start now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// Which sound.
    pub sound: Sound,
    /// How hard, from 0 to 255.
    pub force: u8,
}

/// The cues of one frame.
#[derive(Debug, Default)]
pub struct Cues(heapless::Vec<Cue, MAX_CUES>);

impl Cues {
    /// No cues.
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// Plays a sound at full force.
    pub fn play(&mut self, sound: Sound) {
        self.play_with(sound, u8::MAX);
    }

    /// Plays a sound as hard as `force`, from 0 to 255.
    pub fn play_with(&mut self, sound: Sound, force: u8) {
        let _ = self.0.push(Cue { sound, force });
    }

    /// The cues so far.
    pub fn as_slice(&self) -> &[Cue] {
        &self.0
    }

    /// Forgets them.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
