//! Saves that last only as long as the program.

use kingfall::{Storage, StorageError};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};

/// Far more than any save. It stops a `load` of the wrong file from filling the memory.
const MAX_LOADED_BYTES: u64 = 1 << 20;

/// Files in memory, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// The file at `path` as the only save.
    pub(crate) fn with_save(path: &str) -> io::Result<Self> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_LOADED_BYTES + 1).read_to_end(&mut bytes)? as u64
            > MAX_LOADED_BYTES
        {
            return Err(io::Error::other(format!("it is over {MAX_LOADED_BYTES} bytes")));
        }
        Ok(Self([("save-a.bin".to_owned(), bytes)].into()))
    }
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
