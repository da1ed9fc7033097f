//! Reading a code as people pass it on, and saying what is wrong with one.

use super::code::{CHECK_LETTERS, Code, Kind, LENGTH_LETTERS, MARKER, MAX_BYTES, letters_for};
use crate::chess::RunCode;
use crate::gfx::Label;
use crate::label;

/// The most bytes of text that are searched for a code.
pub const MAX_TEXT: usize = 16_384;
const MAX_PARTS: u8 = 32;

/// Room for the bytes of any code.
pub type Bytes = heapless::Vec<u8, MAX_BYTES>;

/// Why some text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// Nothing in it begins as a code does.
    NoCode,
    /// It is over [`MAX_TEXT`], or holds more bytes than there is room for.
    TooLarge,
    /// The first part that is missing, from 1, and how many there are.
    MissingPart(u8, u8),
    /// The character at this place among the letters, from 1, is in no code.
    BadLetter(usize),
    /// It lacks so many letters.
    TooShort(usize),
    /// It has so many letters more than it says.
    TooLong(usize),
    /// The letters do not match their checksum.
    Mistyped,
}

impl CodeError {
    /// The cause, as a line for the player.
    pub fn words(self) -> Label {
        let letters = |count: usize| label!(count, if count == 1 { " letter" } else { " letters" });
        match self {
            Self::NoCode => label!("there is no code here; one begins like ", MARKER, "R1-"),
            Self::TooLarge => label!("the code is longer than any that the game makes"),
            Self::MissingPart(part, parts) => label!("part ", part, " of ", parts, " is missing"),
            Self::BadLetter(place) => label!("letter ", place, " is not one that codes use"),
            Self::TooShort(count) => label!("the code is cut short by ", letters(count)),
            Self::TooLong(count) => label!("the code has ", letters(count), " too many"),
            Self::Mistyped => label!("a letter of the code is wrong: it fails its checksum"),
        }
    }
}

/// A whole code or one part of it.
struct Piece<'a> {
    kind: Kind,
    part: u8,
    parts: u8,
    letters: &'a str,
}

impl<'a> Piece<'a> {
    /// Reads what follows a marker.
    fn parse(text: &'a str) -> Option<Self> {
        let (heading, letters) = text.split_once('-')?;
        let letter = heading.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_uppercase();
        let mut numbers = heading[1..].split('.').map(|number| number.parse::<u8>().ok());
        let version = numbers.next()??;
        let (part, parts) =
            (numbers.next().unwrap_or(Some(1))?, numbers.next().unwrap_or(Some(1))?);
        let is_valid =
            numbers.next().is_none() && (1..=parts).contains(&part) && parts <= MAX_PARTS;
        is_valid.then_some(Self { kind: Kind { letter, version }, part, parts, letters })
    }
}

/// Each piece runs from its marker to the word that holds the next, which may be a link.
fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let find = |text: &str| {
        text.as_bytes()
            .windows(MARKER.len())
            .position(|it| it.eq_ignore_ascii_case(MARKER.as_bytes()))
    };
    let mut rest = text;
    let marked = core::iter::from_fn(move || {
        rest = &rest[find(rest)? + MARKER.len()..];
        let Some(next) = find(rest) else { return Some(rest) };
        Some(&rest[..rest[..next].rfind(char::is_whitespace).unwrap_or(next)])
    });
    marked.filter_map(Piece::parse)
}

/// Reads the first code in `text` into `bytes`, and says what it holds.
///
/// The code may be in a link, in any case, with O for 0 and I or L for 1, and with spaces, line
/// ends or hyphens among its letters. Its parts may come in any order.
pub fn read(text: &str, bytes: &mut heapless::VecView<u8>) -> Result<Kind, CodeError> {
    if text.len() > MAX_TEXT {
        return Err(CodeError::TooLarge);
    }
    let Piece { kind, parts, .. } = pieces(text).next().ok_or(CodeError::NoCode)?;
    let mut found = heapless::Vec::<&str, { MAX_PARTS as usize }>::new();
    for part in 1..=parts {
        let piece = pieces(text).find(|it| (it.kind, it.part, it.parts) == (kind, part, parts));
        found.extend([piece.ok_or(CodeError::MissingPart(part, parts))?.letters]);
    }
    let letters = found.iter().flat_map(|letters| letters.chars());
    let digits = letters.filter(|&it| !it.is_whitespace() && it != '-').map(RunCode::digit);
    if let Some(place) = digits.clone().position(|digit| digit.is_none()) {
        return Err(CodeError::BadLetter(place + 1));
    }
    decode(kind, digits.flatten(), bytes).map(|()| kind)
}

fn decode(
    kind: Kind,
    digits: impl Iterator<Item = u8> + Clone,
    bytes: &mut heapless::VecView<u8>,
) -> Result<(), CodeError> {
    let length = digits.clone().take(LENGTH_LETTERS).fold(0, |all, it| all << 5 | usize::from(it));
    let (count, expected) = (digits.clone().count(), letters_for(length));
    if count < expected {
        return Err(CodeError::TooShort(expected - count));
    } else if count > expected {
        return Err(CodeError::TooLong(count - expected));
    }
    bytes.clear();
    let (mut held, mut bits) = (0_u16, 0);
    for digit in digits.clone().take(count - CHECK_LETTERS).skip(LENGTH_LETTERS) {
        (held, bits) = (held << 5 | u16::from(digit), bits + 5);
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits) as u8).map_err(|_| CodeError::TooLarge)?;
        }
    }
    // Writing it again checks the spare bits of the last byte's letter, as well as the checksum.
    let code = Code { kind, bytes };
    let check = code.check();
    let is_right = digits.enumerate().all(|(place, digit)| digit == code.digit(place, check));
    if is_right { Ok(()) } else { Err(CodeError::Mistyped) }
}
