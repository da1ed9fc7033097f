//! Two copies, written in turn, so that a cut during one write leaves the save before it.

use super::file::{File, MAX_BYTES};
use super::{Progress, Reader, Storage, StorageError};

/// The names of the two copies.
pub const COPIES: [&str; 2] = ["save-a.bin", "save-b.bin"];

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// One copy was no good, and the other has been loaded.
    FellBack,
    /// There was a save, but no good copy of it.
    Damaged,
    /// A copy is from a later version of the game.
    Newer,
    /// A save could not be written.
    Unwritten,
}

/// Loads and saves.
pub struct Store {
    buffer: [u8; MAX_BYTES],
    /// Whether each copy is one that was read or written here. No other is ever overwritten.
    ours: [bool; 2],
    /// The copy to write next: never the newest good one.
    next: usize,
    counter: u32,
    /// Of what was last loaded or saved.
    digest: Option<u32>,
}

impl Store {
    /// A store that has loaded nothing.
    pub const fn new() -> Self {
        Self { buffer: [0; _], ours: [false; 2], next: 0, counter: 0, digest: None }
    }

    /// Loads the newest good copy, if there is one, and sets aside any that is not good.
    pub fn load(
        &mut self,
        storage: &mut dyn Storage,
        progress: &mut dyn Progress,
    ) -> Option<Trouble> {
        let mut found =
            [0, 1].map(|copy| self.open(storage, copy).map(|it| it.map(|it| it.counter)));
        // Counters wrap, so it is their difference that says which is later.
        let newest = match found {
            [Ok(Some(a)), Ok(Some(b))] => usize::from(b.wrapping_sub(a) as i32 > 0),
            _ => 0,
        };
        self.digest = None;
        for copy in [newest, 1 - newest] {
            if matches!(found[copy], Ok(Some(_))) && self.digest.is_none() {
                found[copy] = self.adopt(storage, copy, progress).map(Some);
            }
            self.ours[copy] = matches!(found[copy], Ok(Some(_)));
            if found[copy].is_err() {
                // If this fails, the next save tries again before it writes.
                let _ = set_aside(storage, copy);
            }
        }
        match (found, self.digest) {
            ([Ok(_), Ok(_)], _) => None,
            ([Err(Trouble::Newer), _] | [_, Err(Trouble::Newer)], _) => Some(Trouble::Newer),
            (_, Some(_)) => Some(Trouble::FellBack),
            (_, None) => Some(Trouble::Damaged),
        }
    }

    /// A number that goes up with each copy written.
    pub fn counter(&self) -> u32 {
        self.counter
    }

    /// Writes the next copy, unless nothing has changed since the last.
    pub fn save(
        &mut self,
        storage: &mut dyn Storage,
        progress: &dyn Progress,
    ) -> Result<(), StorageError> {
        let file = File::seal(&mut self.buffer, progress, self.counter.wrapping_add(1));
        let file = file.map_err(|_| StorageError)?;
        if self.digest == Some(file.digest) {
            return Ok(());
        }
        // A copy that seemed to be missing may only have been unreadable for a moment.
        for (copy, name) in COPIES.into_iter().enumerate() {
            if !self.ours[copy] && storage.read(name, &mut []) != Ok(None) {
                set_aside(storage, copy)?;
            }
        }
        // A write that reports failure may yet have worked, so the digest is no longer known.
        (self.ours[self.next], self.digest) = (true, None);
        storage.write(COPIES[self.next], file.bytes)?;
        (self.next, self.counter, self.digest) = (1 - self.next, file.counter, Some(file.digest));
        Ok(())
    }

    fn open(
        &mut self,
        storage: &mut dyn Storage,
        copy: usize,
    ) -> Result<Option<File<'_>>, Trouble> {
        let mut read = || storage.read(COPIES[copy], &mut self.buffer);
        // One hiccup should not cost the player a save.
        let length = read().or_else(|_| read()).map_err(|_| Trouble::Damaged)?;
        length.map(|length| File::open(&self.buffer[..length.min(MAX_BYTES)])).transpose()
    }

    /// Loads one copy, and returns its counter.
    fn adopt(
        &mut self,
        storage: &mut dyn Storage,
        copy: usize,
        progress: &mut dyn Progress,
    ) -> Result<u32, Trouble> {
        let file = self.open(storage, copy)?.ok_or(Trouble::Damaged)?;
        let mut reader = Reader::new(file.contents(), file.version);
        if progress.read(&mut reader).and_then(|()| reader.finish()).is_err() {
            progress.forget();
            return Err(Trouble::Damaged);
        }
        (self.next, self.counter, self.digest) = (1 - copy, file.counter, Some(file.digest));
        Ok(self.counter)
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

/// Renames a copy to the first of `kept-001.bin`, `kept-002.bin` and so on that is free.
fn set_aside(storage: &mut dyn Storage, copy: usize) -> Result<(), StorageError> {
    let mut name = *b"kept-000.bin";
    for number in 1..1_000_u16 {
        name[5..8].copy_from_slice(&[100, 10, 1].map(|place| b'0' + (number / place % 10) as u8));
        let name = str::from_utf8(&name).map_err(|_| StorageError)?;
        if storage.read(name, &mut [])?.is_none() {
            return storage.rename(COPIES[copy], name);
        }
    }
    Err(StorageError)
}
