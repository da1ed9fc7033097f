//! Reads lines of text as people's editors write them.

use std::fmt;
use std::io::{BufRead, Bytes};

/// The longest line accepted, in bytes, or in pairs of them in UTF-16.
pub const MAX_LINE_BYTES: usize = 65_536;

const LINE_FEED: u16 = 0x0A;
const RETURN: u16 = 0x0D;
const UNREADABLE: &str = "the text is neither UTF-8 nor UTF-16";

/// What is wrong with an input, and on which line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineError {
    /// The line's number, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl LineError {
    /// An error on this line.
    pub fn new(line: usize, cause: impl fmt::Display) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for LineError {}

/// Each line that says something, with its number, less comments and surrounding space.
///
/// ```
/// let text = "\u{feff}one\r\n\r\n\ttwo # a comment\n";
/// let lines: Result<Vec<_>, _> = kingfall_script::text::lines(text.as_bytes()).collect();
/// assert_eq!(lines.unwrap(), [(1, "one".into()), (3, "two".into())]);
/// ```
pub fn lines(reader: impl BufRead) -> impl Iterator<Item = Result<(usize, String), LineError>> {
    every_line(reader).filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.is_empty()))
}

/// As [`lines`], but with the lines that say nothing too. It ends after an error.
pub(crate) fn every_line(
    reader: impl BufRead,
) -> impl Iterator<Item = Result<(usize, String), LineError>> {
    let mut text = Text { bytes: reader.bytes(), encoding: None, follows_return: false };
    let mut failed = false;
    (1..).map_while(move |number| {
        let line = if failed { None } else { text.line().transpose() }?;
        failed = line.is_err();
        Some(line.map(|line| (number, line)).map_err(|cause| LineError::new(number, cause)))
    })
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With the way to join two bytes. Notepad offers it, and PowerShell's `>` writes it.
    Utf16(fn([u8; 2]) -> u16),
}

/// It never reads past the end of a line, so a program can be asked one line at a time.
struct Text<R> {
    bytes: Bytes<R>,
    /// Known once the first byte has been read.
    encoding: Option<Encoding>,
    follows_return: bool,
}

impl<R: BufRead> Text<R> {
    /// The next line, whether it ends in LF, CRLF or CR.
    fn line(&mut self) -> Result<Option<String>, String> {
        let mut units = Vec::new();
        loop {
            let unit = self.unit()?;
            let follows_return = std::mem::replace(&mut self.follows_return, unit == Some(RETURN));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(LINE_FEED) if follows_return => {}
                None | Some(LINE_FEED | RETURN) => break,
                _ if units.len() == MAX_LINE_BYTES => {
                    return Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"));
                }
                Some(unit) => units.push(unit),
            }
        }
        // A comment goes first, so it may be in any encoding.
        let units = units.split(|&unit| unit == u16::from(b'#')).next().unwrap_or_default();
        let text = match self.encoding {
            Some(Encoding::Utf16(_)) => String::from_utf16(units).ok(),
            _ => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok(),
        };
        Ok(Some(text.ok_or(UNREADABLE)?.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    /// The next byte, or the next pair of them in UTF-16.
    fn unit(&mut self) -> Result<Option<u16>, String> {
        let mut byte = || self.bytes.next().transpose().map_err(|error| error.to_string());
        let Some(first) = byte()? else { return Ok(None) };
        let encoding = *self.encoding.get_or_insert(match first {
            0xFF => Encoding::Utf16(u16::from_le_bytes),
            0xFE => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        });
        Ok(Some(match encoding {
            Encoding::Utf8 => first.into(),
            Encoding::Utf16(join) => join([first, byte()?.ok_or(UNREADABLE)?]),
        }))
    }
}
