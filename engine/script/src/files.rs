//! Saves that last only as long as the program.

use crankwork_app::store::COPIES;
use crankwork_app::{Storage, StorageError};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Far more than any save. It stops a `load` of the wrong file from filling the memory.
const MAX_LOADED_BYTES: u64 = 1 << 20;

/// Files in memory, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// The saves in a folder, or one file as the only save.
    pub(crate) fn at(path: &Path) -> io::Result<Self> {
        if path.is_dir() {
            return Self::in_folder(path);
        }
        let bytes = start_of(path)?;
        if bytes.len() as u64 > MAX_LOADED_BYTES {
            return Err(io::Error::other(format!("it is over {MAX_LOADED_BYTES} bytes")));
        }
        Ok(Self([(COPIES[0].to_owned(), bytes)].into()))
    }

    /// The files in a folder that the game would look at.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut files = Self::default();
        for entry in fs::read_dir(folder)? {
            let (entry, name) =
                entry.map(|it| (it.path(), it.file_name().display().to_string()))?;
            if name.ends_with(".bin") && (name.starts_with("save-") || name.starts_with("kept-")) {
                let bytes = start_of(&entry)
                    .map_err(|error| io::Error::other(format!("{name}: {error}")))?;
                files.0.insert(name, bytes);
            }
        }
        Ok(files)
    }
}

/// A file, or enough of it to show that it is too long.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_LOADED_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Storage for Files {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        Ok(self.0.get(name).map(|bytes| {
            let length = bytes.len().min(into.len());
            into[..length].copy_from_slice(&bytes[..length]);
            length
        }))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let bytes = self.0.remove(from).ok_or(StorageError)?;
        self.write(to, &bytes)
    }
}
