//! What a shell must offer for the game to be saved.

/// A file could not be read, written or renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageError;

impl core::fmt::Display for StorageError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("the storage failed")
    }
}

impl core::error::Error for StorageError {}

/// A folder of small files. No call need be atomic. Names are short and plain ASCII.
pub trait Storage {
    /// Reads as much of a file as fits, and returns how much that was, or `None` if it is missing.
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError>;

    /// Makes a file, or replaces what is in it.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Gives a file a name that is not in use.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError>;
}
