//! Reads the text files in `assets/`, and says where a mistake is.

use std::fmt;
use std::path::{Path, PathBuf};

/// Something wrong in an asset, with its file and line.
#[derive(Debug)]
pub struct Mistake(String);

impl Mistake {
    /// A mistake in a file as a whole.
    pub fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Mistake {}

/// One text file.
pub struct Source {
    /// Where it is.
    pub path: PathBuf,
    text: String,
}

impl Source {
    /// Every `.txt` file in a folder, in order of name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Mistake> {
        let entries = std::fs::read_dir(folder).map_err(|error| Mistake::in_file(folder, error))?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        paths.into_iter().map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Result<Self, Mistake> {
        let bytes = std::fs::read(&path).map_err(|error| Mistake::in_file(&path, error))?;
        let text = decode(&bytes).ok_or(Mistake::in_file(&path, "save it as UTF-8"))?;
        Ok(Self { path, text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }

    /// The file's name without its ending, as a Rust identifier.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
    }

    /// The lines that hold something, trimmed. A line that starts with `#` is a comment.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = self.text.trim_start_matches('\u{feff}').lines().zip(1..);
        lines
            .map(|(text, number)| Line { text: text.trim(), number, path: &self.path })
            .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
    }
}

/// UTF-8, or the UTF-16 that Windows editors offer.
fn decode(bytes: &[u8]) -> Option<String> {
    let text = std::io::read_to_string(encoding_rs_io::DecodeReaderBytes::new(bytes)).ok()?;
    (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}

/// One line of a [`Source`].
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// What it says.
    pub text: &'a str,
    number: usize,
    path: &'a Path,
}

impl Line<'_> {
    /// A mistake on this line.
    pub fn mistake(&self, cause: impl fmt::Display) -> Mistake {
        Mistake(format!("{}:{}: {cause}", self.path.display(), self.number))
    }
}
