//! Where saves live on the desktop.

use crate::Failure;
use crankwork_app::{Storage, StorageError};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

pub struct Folder(pub PathBuf);

impl Folder {
    /// The system's place for a program's data, or failing that the current folder.
    pub fn usual(game: &str) -> Self {
        Self(dirs::data_dir().unwrap_or_default().join(game.to_lowercase()))
    }

    /// Keeps other windows out for as long as the file is held, since two would overwrite each
    /// other's saves. Where no lock can be had at all, play goes on without one.
    pub fn claim(&self) -> Result<File, Refusal> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock")));
        let file = file.map_err(Refusal::Unwritable)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Refusal::InUse),
            _ => Ok(file),
        }
    }
}

/// Why a folder cannot be claimed.
#[derive(Debug)]
pub enum Refusal {
    InUse,
    Unwritable(io::Error),
}

impl Refusal {
    pub fn explain(self, Folder(path): &Folder) -> Failure {
        let path = path.display();
        Failure::other(match self {
            Self::InUse => format!(
                "another window is using the saves in {path}; close it, or choose a folder with --data"
            ),
            Self::Unwritable(error) => format!("cannot save in {path}: {error}"),
        })
    }
}

/// Refuses a `--data` that names a file, or a place inside one.
pub fn check(path: &Path) -> Result<(), Failure> {
    match path.ancestors().find(|place| place.exists()) {
        Some(place) if !place.is_dir() => Err(Failure::input(format!(
            "{} is a file; --data takes the folder that holds the saves",
            place.display()
        ))),
        _ => Ok(()),
    }
}

/// The game tells the player that something failed; this says what.
fn reported<T>(
    path: &Path,
    action: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<T, StorageError> {
    action(path).map_err(|error| {
        let _ = writeln!(io::stderr(), "{}: {}: {error}", crate::program_name(), path.display());
        StorageError
    })
}

impl Storage for Folder {
    fn read(&mut self, name: &str, mut into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        reported(&self.0.join(name), |path| match File::open(path) {
            Ok(file) => Ok(Some(io::copy(&mut file.take(into.len() as u64), &mut into)? as usize)),
            // A link to a disk that is not mounted is not found either, but its file may come back.
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
            Err(error) => Err(error),
        })
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        reported(&self.0.join(name), |path| {
            fs::create_dir_all(&self.0)?;
            let mut file = File::create(path)?;
            file.write_all(bytes)?;
            // This copy must be safe before the other is overwritten.
            file.sync_all()
        })
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        reported(&self.0.join(from), |path| fs::rename(path, self.0.join(to)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_made_read_in_part_renamed_and_claimed() {
        let root = std::env::temp_dir().join(format!("crankwork-folder-{}", std::process::id()));
        let (mut folder, mut start) = (Folder(root.join("new")), [0; 2]);
        assert_eq!(folder.read("a", &mut start), Ok(None));
        assert_eq!(folder.write("a", b"abc").and(folder.rename("a", "b")), Ok(()));
        assert_eq!((folder.read("b", &mut start), start), (Ok(Some(2)), *b"ab"));
        assert_eq!(Folder(root.join("new/b")).write("a", b""), Err(StorageError));
        assert!(matches!(Folder(root.join("new/b")).claim(), Err(Refusal::Unwritable(_))));
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink(root.join("unmounted"), root.join("new/link")).unwrap();
            assert_eq!(folder.read("link", &mut start), Err(StorageError));
        }
        let claim = folder.claim().unwrap();
        assert!(matches!(folder.claim(), Err(Refusal::InUse)));
        drop(claim);
        assert!(folder.claim().is_ok());
        fs::remove_dir_all(root).unwrap();
    }
}
