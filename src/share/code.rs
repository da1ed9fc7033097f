//! Writing bytes as a code that survives being typed, wrapped and scanned.

use crate::chess::RunCode;
use crate::gfx::Label;
use crate::label;
use crate::store::checksum;
use core::fmt::{self, Write};

/// The most bytes in a code.
pub const MAX_BYTES: usize = 4096;

/// What every code begins with. Its I and L are in no code's letters.
pub(super) const MARKER: &str = "KINGFALL-";
pub(super) const LENGTH_LETTERS: usize = 3;
pub(super) const CHECK_LETTERS: usize = 4;

/// What a code holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// A capital, such as `R` for a replay.
    pub letter: u8,
    /// The version of the format and of the rules.
    pub version: u8,
}

/// Some bytes, ready to be written as text.
///
/// The text is the marker, the kind, and letters of five bits each: three for the length, then the
/// bytes, then four of their checksum.
///
/// ```
/// use kingfall::share::{self, Bytes, Code, Kind};
///
/// let kind = Kind { letter: b'R', version: 1 };
/// let text = Code { kind, bytes: b"hi" }.to_string();
/// assert!(text.starts_with("KINGFALL-R1-002D1MG"));
/// let mut bytes = Bytes::new();
/// assert_eq!(share::read(&text.to_lowercase(), &mut bytes), Ok(kind));
/// assert_eq!(bytes, *b"hi");
/// ```
#[derive(Clone, Copy)]
pub struct Code<'a> {
    /// What the bytes are.
    pub kind: Kind,
    /// At most [`MAX_BYTES`].
    pub bytes: &'a [u8],
}

/// The letters in a code of so many bytes.
pub const fn letters_for(bytes: usize) -> usize {
    LENGTH_LETTERS + (8 * bytes).div_ceil(5) + CHECK_LETTERS
}

impl Code<'_> {
    /// The most characters that stand before a part's letters.
    pub const LONGEST_HEADING: usize = MARKER.len() + "R255.99.99-".len();

    /// How many parts it needs, if each may have so many `characters`.
    pub fn parts(&self, characters: usize) -> usize {
        letters_for(self.bytes.len()).div_ceil(characters - Self::LONGEST_HEADING)
    }

    /// The length and the characters of one of so many parts, counted from 0. One part of one is
    /// the whole code.
    pub fn part(&self, index: usize, parts: usize) -> (usize, impl Iterator<Item = u8>) {
        let Kind { letter, version } = self.kind;
        let place = if parts == 1 { Label::new() } else { label!('.', index + 1, '.', parts) };
        let heading = label!(MARKER, char::from(letter), version, place, '-');
        let all = letters_for(self.bytes.len());
        let (places, check) = (all * index / parts..all * (index + 1) / parts, self.check());
        let length = heading.len() + places.len();
        let letters =
            places.map(move |place| RunCode::ALPHABET[usize::from(self.digit(place, check))]);
        (length, heading.into_bytes().into_iter().chain(letters))
    }

    pub(super) fn check(&self) -> u32 {
        checksum(self.bytes) ^ u32::from_be_bytes([0, 0, self.kind.letter, self.kind.version])
    }

    /// The five bits of the letter at a place.
    pub(super) fn digit(&self, place: usize, check: u32) -> u8 {
        let to_the_end = letters_for(self.bytes.len()) - 1 - place;
        let bits = match place.checked_sub(LENGTH_LETTERS) {
            None => self.bytes.len() as u32 >> (5 * (LENGTH_LETTERS - 1 - place)),
            Some(_) if to_the_end < CHECK_LETTERS => check >> (5 * to_the_end),
            Some(nth) => {
                let byte = |at: usize| u32::from(self.bytes.get(at).copied().unwrap_or(0));
                (byte(5 * nth / 8) << 8 | byte(5 * nth / 8 + 1)) >> (11 - 5 * nth % 8)
            }
        };
        bits as u8 & 31
    }
}

impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.part(0, 1).1.try_for_each(|letter| f.write_char(letter.into()))
    }
}
