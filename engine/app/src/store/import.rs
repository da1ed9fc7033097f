//! Taking in a save from another device, as a spare.

use super::copies::{Progress, Store};
use super::file::{Condition, MAX_BYTES};
use super::names::{Place, SpareFile, free_name};
use super::{Storage, StorageError};

/// Why a file was not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportError {
    /// It is damaged, or is no save of this game.
    NotASave,
    /// It is from a later version of the game.
    Newer,
    /// It is a save with nothing in it.
    Empty,
    /// It could not be stored.
    Unwritten,
}

impl ImportError {
    /// The cause, in a sentence for the player.
    pub const fn words(self) -> &'static str {
        match self {
            Self::NotASave => "It is damaged, or is not a save of this game.",
            Self::Newer => "It is from a newer version of the game.",
            Self::Empty => "It holds no progress.",
            Self::Unwritten => "There is no room to store it.",
        }
    }
}

/// One file, under every name.
struct Offered<'a>(&'a [u8]);

impl Storage for Offered<'_> {
    fn read(&mut self, _: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        let length = self.0.len().min(into.len());
        into[..length].copy_from_slice(&self.0[..length]);
        Ok(Some(length))
    }

    fn write(&mut self, _: &str, _: &[u8]) -> Result<(), StorageError> {
        Err(StorageError)
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), StorageError> {
        Err(StorageError)
    }
}

impl Store {
    /// Reads `file` over `progress`, to see what it holds. The store must load again before it saves.
    pub fn inspect(
        &mut self,
        file: &[u8],
        progress: &mut dyn Progress,
    ) -> Result<SpareFile, ImportError> {
        if file.len() > MAX_BYTES {
            return Err(ImportError::NotASave);
        }
        self.read_spare(&mut Offered(file), Place::Kept(0), progress).map_err(|found| match found {
            Condition::Newer => ImportError::Newer,
            _ => ImportError::NotASave,
        })
    }
}

/// Stores a file where the next load will find it as a spare.
pub fn add_spare(storage: &mut dyn Storage, file: &[u8]) -> Result<(), ImportError> {
    let name = free_name(storage).map_err(|StorageError| ImportError::Unwritten)?;
    storage.write(&name, file).map_err(|StorageError| ImportError::Unwritten)
}
