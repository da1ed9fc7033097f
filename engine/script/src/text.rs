//! Reads lines of text as people's editors write them.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fmt;
use std::io::{BufRead, BufReader, Bytes, Read};

/// The longest line accepted, in bytes of UTF-8.
pub const MAX_LINE_BYTES: usize = 65_536;

const LINE_FEED: u8 = b'\n';
const RETURN: u8 = b'\r';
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
/// let lines: Result<Vec<_>, _> = crankwork_script::text::lines(text.as_bytes()).collect();
/// assert_eq!(lines.unwrap(), [(1, "one".into()), (3, "two".into())]);
/// ```
pub fn lines(reader: impl BufRead) -> impl Iterator<Item = Result<(usize, String), LineError>> {
    every_line(reader).filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.is_empty()))
}

/// As [`lines`], but with the lines that say nothing too. It ends after an error.
pub(crate) fn every_line(
    reader: impl BufRead,
) -> impl Iterator<Item = Result<(usize, String), LineError>> {
    // Notepad offers UTF-16, and PowerShell's `>` writes it.
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
    let mut text = Text { bytes: BufReader::new(decoded).bytes(), follows_return: false };
    let mut failed = false;
    (1..).map_while(move |number| {
        let line = if failed { None } else { text.line().transpose() }?;
        failed = line.is_err();
        Some(line.map(|line| (number, line)).map_err(|cause| LineError::new(number, cause)))
    })
}

/// It never waits for what follows the end of a line, so a program can be asked one line at a time.
struct Text<R> {
    bytes: Bytes<R>,
    follows_return: bool,
}

impl<R: BufRead> Text<R> {
    /// The next line, whether it ends in LF, CRLF or CR.
    fn line(&mut self) -> Result<Option<String>, String> {
        let mut bytes = Vec::new();
        loop {
            let byte = self.bytes.next().transpose().map_err(|error| error.to_string())?;
            let follows_return = std::mem::replace(&mut self.follows_return, byte == Some(RETURN));
            match byte {
                None if bytes.is_empty() => return Ok(None),
                Some(LINE_FEED) if follows_return => {}
                None | Some(LINE_FEED | RETURN) => break,
                _ if bytes.len() == MAX_LINE_BYTES => {
                    return Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"));
                }
                Some(byte) => bytes.push(byte),
            }
        }
        // A comment goes first, so it may be in any encoding.
        let bytes = bytes.split(|&byte| byte == b'#').next().unwrap_or_default();
        let text =
            str::from_utf8(bytes).ok().filter(|it| !it.contains(char::REPLACEMENT_CHARACTER));
        Ok(Some(text.ok_or(UNREADABLE)?.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
