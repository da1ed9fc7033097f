//! Saves other than the one in use: those set aside, and those made while it could not be read.

use super::copies::{PAIRS, Progress, Store};
use super::file::{Condition, checksum};
use super::sections::{Findings, Sections};
use super::{Storage, StorageError};

const LAST_NUMBER: u16 = 999;
/// A player may have taken files away, so the search ends only after this many missing in a row.
const LONGEST_GAP: u16 = 4;

type FileName = heapless::String<12, u8>;

/// A file that may hold a spare save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpareFile {
    place: Place,
    /// One more than that of the save that it followed.
    pub counter: u32,
    /// Tells it from any other, whatever its name.
    pub checksum: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    /// A pair, and one of its copies.
    Pair(u8, u8),
    /// The number in `kept-001.bin`.
    Kept(u16),
}

impl Place {
    fn name(self) -> FileName {
        match self {
            Self::Pair(pair, copy) => PAIRS[usize::from(pair)][usize::from(copy)].chars().collect(),
            Self::Kept(number) => {
                let digits =
                    [100, 10, 1].map(|place| char::from(b'0' + (number / place % 10) as u8));
                "kept-".chars().chain(digits).chain(".bin".chars()).collect()
            }
        }
    }

    fn next(self) -> Option<Self> {
        match self {
            Self::Pair(pair, 0) => Some(Self::Pair(pair, 1)),
            Self::Pair(pair, _) if usize::from(pair) + 1 < PAIRS.len() => {
                Some(Self::Pair(pair + 1, 0))
            }
            Self::Pair(..) => Some(Self::Kept(1)),
            Self::Kept(number) => (number < LAST_NUMBER).then_some(Self::Kept(number + 1)),
        }
    }
}

/// A search for spare saves.
pub struct SpareFiles {
    next: Option<Place>,
    missing: u16,
}

impl Default for SpareFiles {
    fn default() -> Self {
        Self { next: Some(Place::Pair(1, 0)), missing: 0 }
    }
}

impl SpareFiles {
    /// Reads the next good spare over `progress`. The store must load again before it saves.
    pub fn read_next(
        &mut self,
        store: &mut Store,
        storage: &mut dyn Storage,
        progress: &mut dyn Progress,
    ) -> Option<SpareFile> {
        while self.missing < LONGEST_GAP {
            let place = self.next?;
            self.next = place.next();
            match store.read_spare(storage, place, progress) {
                Ok(spare) => {
                    self.missing = 0;
                    return Some(spare);
                }
                Err(Condition::Missing | Condition::Unreadable) => {
                    self.missing += u16::from(matches!(place, Place::Kept(_)));
                }
                Err(_) => self.missing = 0,
            }
        }
        None
    }
}

impl Store {
    /// Whether a spare is in truth a copy of the save in use, or of one that it stands in for.
    pub fn is_using(&self, spare: &SpareFile) -> bool {
        matches!(spare.place, Place::Pair(pair, _) if usize::from(pair) <= self.pair)
    }

    /// Writes the progress to a new spare, and reads `spare` in its place. If that fails, the
    /// store must load again.
    pub fn switch_to(
        &mut self,
        spare: &SpareFile,
        storage: &mut dyn Storage,
        progress: &mut dyn Progress,
    ) -> Result<(), StorageError> {
        progress.write(&mut self.image, false).map_err(|_| StorageError)?;
        let (name, counter) = (free_name(storage)?, self.counter());
        storage.write(&name, self.image.seal(self.format, counter))?;
        self.read_spare(storage, spare.place, progress).map_err(|_| StorageError)?;
        self.copies[0].sections().for_each(|(_, section)| self.image.add(&section));
        self.outdate_both();
        progress.write(&mut self.image, true).map_err(|_| StorageError)
    }

    fn read_spare(
        &mut self,
        storage: &mut dyn Storage,
        place: Place,
        progress: &mut dyn Progress,
    ) -> Result<SpareFile, Condition> {
        let found = self.open(storage, &place.name(), 0);
        let (Condition::Whole, Some(counter)) = (found.condition, found.counter) else {
            return Err(found.condition);
        };
        let [spare, nothing] = &mut self.copies;
        let sums = spare.sections().map(|(_, it)| checksum(it.body) ^ checksum(it.tag));
        let checksum = sums.fold(counter, u32::wrapping_add);
        nothing.clear();
        self.findings = Findings::new();
        let findings = &mut self.findings;
        progress.read(&mut Sections { copies: [spare, nothing], may_have_gaps: false, findings });
        let is_good = self.findings.lost.is_empty() && !self.findings.newer;
        is_good.then_some(SpareFile { place, counter, checksum }).ok_or(Condition::Damaged)
    }
}

/// The first of `kept-001.bin`, `kept-002.bin` and so on that is free.
pub(super) fn free_name(storage: &mut dyn Storage) -> Result<FileName, StorageError> {
    for name in (1..=LAST_NUMBER).map(|number| Place::Kept(number).name()) {
        if storage.read(&name, &mut [])?.is_none() {
            return Ok(name);
        }
    }
    Err(StorageError)
}
