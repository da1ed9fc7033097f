//! Reads lines of text as people's editors write them.

use std::fmt;
use std::io::{BufRead, Read};

/// The longest line accepted, in bytes.
pub const MAX_LINE_BYTES: usize = 65_536;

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
pub fn lines(mut reader: impl BufRead) -> impl Iterator<Item = Result<(usize, String), LineError>> {
    let (mut number, mut failed) = (0, false);
    std::iter::from_fn(move || {
        while !failed {
            number += 1;
            match read_line(&mut reader) {
                Ok(None) => break,
                Ok(Some(line)) if line.is_empty() => {}
                Ok(Some(line)) => return Some(Ok((number, line))),
                Err(cause) => {
                    failed = true;
                    return Some(Err(LineError::new(number, cause)));
                }
            }
        }
        None
    })
}

fn read_line(reader: &mut impl BufRead) -> Result<Option<String>, String> {
    let mut bytes = Vec::new();
    let mut bounded = reader.take(MAX_LINE_BYTES as u64 + 1);
    if bounded.read_until(b'\n', &mut bytes).map_err(|error| error.to_string())? == 0 {
        return Ok(None);
    }
    if bytes.strip_suffix(b"\n").unwrap_or(&bytes).len() > MAX_LINE_BYTES {
        return Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"));
    }
    if bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]) {
        return Err("the text is UTF-16; save it as UTF-8".into());
    }
    // Otherwise a leading comment would silently swallow a whole file with such line ends.
    if bytes.trim_ascii_end().contains(&b'\r') {
        return Err("a line ends in a bare carriage return; use LF or CRLF".into());
    }
    let uncommented = bytes.split(|&byte| byte == b'#').next().unwrap_or_default();
    let text = str::from_utf8(uncommented).map_err(|_| "the text is not UTF-8")?;
    Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()))
}
