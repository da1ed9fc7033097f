//! What screens ask to be heard.

/// The most cues in one frame; more would not be told apart.
const MAX_CUES: usize = 8;

/// One of the game's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A cursor moves or a dial passes a notch.
    Tick,
    /// Something is chosen.
    Confirm,
    /// Going back.
    Back,
    /// Something is not allowed.
    Refuse,
    /// A stamp comes down.
    Stamp,
    /// Points or XP are paid.
    Coin,
    /// A wooden chess piece is set down.
    WoodStep,
    /// An iron chess piece is set down.
    IronStep,
    /// A gear turns one step.
    Gear,
    /// A Black piece is broken.
    Smash,
    /// A White piece is taken.
    Splinter,
    /// A blow bounces off armour.
    Clang,
    /// A piece reforges.
    Reforge,
    /// A piece enters Frenzy.
    Frenzy,
    /// The King is in check.
    Heartbeat,
    /// The arm swings.
    Whoosh,
    /// Wood meets wood.
    Knock,
    /// A landing on grass.
    Grass,
    /// A landing on sand.
    Sand,
    /// A landing on snow.
    Snow,
    /// The jingle for a new level or medal.
    LevelUp,
    /// The jingle for a cleared wave or a finished drill.
    Clear,
    /// The jingle for a win.
    Win,
    /// The jingle for a loss.
    Loss,
}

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
