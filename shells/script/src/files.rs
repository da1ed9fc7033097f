//! Saves that last only as long as the program.

use kingfall::{Storage, StorageError};
use std::collections::BTreeMap;

/// Files in memory, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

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
