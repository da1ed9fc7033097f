//! A design with its name and its scores, and the code that carries it to another player.

use super::name::CreationName;
use super::packing::{MAX_BYTES, Packed};
use super::watchdog::Watchdog;
use crate::gfx::Label;
use crate::label;
use crate::share::{self, Code, CodeError, Kind};
use core::num::NonZeroU8;

/// What a creation's code says that it is. The version rises if a design would play differently.
pub const KIND: Kind = Kind { letter: b'W', version: 1 };

/// The bytes of a code: the name, the maker's score, then the design.
pub type CodeBytes = heapless::Vec<u8, { 2 + MAX_BYTES }>;

/// Why a text gives no creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreationError {
    /// It is no code, or a mistyped one.
    Code(CodeError),
    /// It is the code of something else.
    OtherKind,
    /// Another version of the game made it.
    OtherVersion,
    /// Its letters agree with each other, but the workshop could not have made it.
    Impossible,
    /// Its maker has not won it.
    Unwon,
    /// The watchdog would not let it be played.
    Unplayable,
}

impl CreationError {
    /// The cause, as a line for the player.
    pub fn words(self) -> Label {
        label!(match self {
            Self::Code(error) => return error.words(),
            Self::OtherKind => "this is not the code of a wave or a trick shot",
            Self::OtherVersion => "the code was made by another version of the game",
            Self::Impossible => "the code holds nothing that the workshop can make",
            Self::Unwon => "the code's maker has not won it",
            Self::Unplayable => "the code has a program that jams, or nothing to beat",
        })
    }
}

/// A wave or a trick shot on the shelf. A score is turns or throws, so fewer is better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Creation {
    /// What it is called.
    pub name: CreationName,
    /// What is set out.
    pub design: Packed,
    /// The score in the code that it came in, if another player made it.
    pub friends_score: Option<NonZeroU8>,
    /// This player's best.
    pub best: Option<NonZeroU8>,
}

impl Creation {
    /// One of the player's own, not yet won.
    pub const fn draft(name: CreationName, design: Packed) -> Self {
        Self { name, design, friends_score: None, best: None }
    }

    /// The score of whoever made it, once they have won it.
    pub fn makers_score(&self) -> Option<NonZeroU8> {
        self.friends_score.or(self.best)
    }

    /// Notes a win in so many turns or throws.
    pub fn win(&mut self, score: u16) {
        let score = NonZeroU8::new(score.try_into().unwrap_or(u8::MAX));
        self.best = self.best.into_iter().chain(score).min();
    }

    /// Takes its wins away, so that it can be changed. It is then the player's own.
    pub fn reopen(&mut self) {
        (self.friends_score, self.best) = (None, None);
    }

    /// The bytes of its code, unless its maker has yet to win it.
    pub fn code_bytes(&self) -> Option<CodeBytes> {
        let head = [self.name.0, self.makers_score()?.get()];
        Some(head.iter().chain(self.design.bytes()).copied().collect())
    }

    /// Reads a code as people pass it on. See [`share::read`].
    #[inline(never)]
    pub fn read(text: &str) -> Result<Self, CreationError> {
        let bytes = &mut CodeBytes::new();
        let kind = share::read(text, bytes).map_err(CreationError::Code)?;
        Self::from_code(Code { kind, bytes })
    }

    /// The creation in a code, if it is safe to play.
    #[inline(never)]
    pub fn from_code(Code { kind, bytes }: Code) -> Result<Self, CreationError> {
        if kind.letter != KIND.letter {
            return Err(CreationError::OtherKind);
        } else if kind != KIND {
            return Err(CreationError::OtherVersion);
        }
        let [name, score, design @ ..] = bytes else { return Err(CreationError::Impossible) };
        let design = Packed::from_bytes(design).ok_or(CreationError::Impossible)?;
        let friends_score = Some(NonZeroU8::new(*score).ok_or(CreationError::Unwon)?);
        let creation = Self { friends_score, ..Self::draft(CreationName(*name), design) };
        creation.is_playable().then_some(creation).ok_or(CreationError::Unplayable)
    }

    /// Whether the watchdog passes it.
    #[inline(never)]
    pub fn is_playable(&self) -> bool {
        Watchdog::inspect(&self.design.unpack()).fault.is_none()
    }
}
