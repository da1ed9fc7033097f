//! Two copies, written in turn, so that a cut during one write leaves the save before it.

use super::checksum::checksum;
use super::file::{Condition, Format, Found, Full, Image};
use super::names::{PAIRS, Place, SpareFile, free_name};
use super::sections::{Findings, PartName, Sections};
use super::{Storage, StorageError};

/// Something that outlasts the program.
pub trait Progress {
    /// Puts its sections. Unless `all`, it may leave out those unchanged since the last call.
    fn write(&mut self, image: &mut Image, all: bool) -> Result<(), Full>;

    /// Reads each of its sections. Whatever one that cannot be read holds starts afresh.
    fn read(&mut self, sections: &mut Sections);
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// One copy was damaged, and the other made up for it.
    FellBack,
    /// This part was damaged in both copies.
    Lost(PartName),
    /// There was a save, but nothing good in it.
    Damaged,
    /// A save is from a later version of the game.
    Newer,
    /// A file could not be read.
    Unreadable,
    /// A save could not be written.
    Unwritten,
}

/// What may be done with the file that has a copy's name. The lesser is written over first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    /// It holds nothing that has not been loaded, and is to be written again.
    Spoilt,
    /// No file was seen. That is checked again before writing.
    Free,
    /// It is to be renamed, and then written again.
    Suspect,
    Good,
}

/// Loads and saves.
pub struct Store {
    format: &'static Format,
    /// The save as it stood at the last write.
    image: Image,
    /// Whether a section of the next save did not fit.
    is_overfull: bool,
    /// The good sections of each copy, while loading.
    copies: [Image; 2],
    findings: Findings,
    /// Which of [`PAIRS`] is written to. Past the last, nothing can be saved.
    pair: usize,
    slots: [Slot; 2],
    /// The copy to write next: never the only good one.
    next: usize,
    counter: u32,
    loaded_version: Option<u16>,
    /// The first pair that could not be read.
    unreadable: Option<usize>,
    newer: bool,
    fell_back: bool,
}

impl Store {
    /// A store that has loaded nothing.
    pub const fn new(format: &'static Format) -> Self {
        Self {
            format,
            image: Image::new(),
            is_overfull: false,
            copies: [Image::new(), Image::new()],
            findings: Findings::new(),
            pair: 0,
            slots: [Slot::Free; 2],
            next: 0,
            counter: 0,
            loaded_version: None,
            unreadable: None,
            newer: false,
            fell_back: false,
        }
    }

    /// Loads each section from the latest copy that has a good one. No file is changed.
    pub fn load(&mut self, storage: &mut dyn Storage, progress: &mut dyn Progress) {
        self.pair = 0;
        self.counter = 0;
        self.loaded_version = None;
        self.unreadable = None;
        self.newer = false;
        while let Some(names) = PAIRS.get(self.pair) {
            let found = [0, 1].map(|copy| self.open(storage, names[copy], copy));
            let any = |condition| found.iter().any(|it| it.condition == condition);
            // Until it has been written, a later pair starts from what the last one gave.
            let holds_a_save = self.copies.iter().any(|it| it.sections().next().is_some());
            self.findings = Findings::new();
            self.adopt(found, (self.pair == 0 || holds_a_save).then_some(&mut *progress));
            let is_newer = any(Condition::Newer) || self.findings.newer;
            self.newer |= is_newer;
            if any(Condition::Unreadable) {
                self.unreadable.get_or_insert(self.pair);
            } else if !is_newer {
                break;
            }
            self.pass_over_pair();
        }
        // What is left in the copies is unknown to this game, and goes back as it came.
        self.image.clear();
        for copy in [1 - self.next, self.next] {
            self.copies[copy].sections().for_each(|(_, section)| self.image.add(&section));
        }
        // If this does not fit, nor will the next save, which says so.
        let _ = progress.write(&mut self.image, true);
        self.image.changed = self.pair == 0 && self.slots == [Slot::Free; 2];
    }

    /// What was wrong with the last load.
    pub fn troubles(&self) -> impl Iterator<Item = Trouble> {
        let Findings { lost, any_read, .. } = &self.findings;
        let general = [
            (self.unreadable.is_some(), Trouble::Unreadable),
            (self.newer, Trouble::Newer),
            (lost.is_empty() && self.fell_back, Trouble::FellBack),
            (!lost.is_empty() && !any_read, Trouble::Damaged),
        ];
        let general = general.into_iter().filter_map(|(holds, trouble)| holds.then_some(trouble));
        general.chain(lost.iter().filter(move |_| *any_read).map(|&name| Trouble::Lost(name)))
    }

    /// A number that goes up with each copy written.
    pub fn counter(&self) -> u32 {
        self.counter
    }

    /// The version of the file that was loaded, if there was one.
    pub fn loaded_version(&self) -> Option<u16> {
        self.loaded_version
    }

    /// Whether a save could not be read, so that it is being left alone.
    pub fn is_waiting_to_read(&self) -> bool {
        self.unreadable.is_some()
    }

    /// Whether that save can be read now.
    pub fn can_read_again(&mut self, storage: &mut dyn Storage) -> bool {
        let is_read = |name: &&str| storage.read(name, self.copies[0].scratch()).is_ok();
        self.unreadable.is_some_and(|pair| PAIRS[pair].iter().all(is_read))
    }

    /// Lets `write` put some sections, so that a save can be put together over several frames.
    pub fn prepare(&mut self, write: impl FnOnce(&mut Image) -> Result<(), Full>) {
        self.is_overfull |= write(&mut self.image).is_err();
    }

    /// Writes the next copy, unless nothing has changed and neither needs mending.
    pub fn save(
        &mut self,
        storage: &mut dyn Storage,
        progress: &mut dyn Progress,
    ) -> Result<(), Trouble> {
        self.is_overfull = progress.write(&mut self.image, false).is_err();
        self.save_prepared(storage)
    }

    /// As [`save`](Self::save), with each section as it was last put.
    pub fn save_prepared(&mut self, storage: &mut dyn Storage) -> Result<(), Trouble> {
        if core::mem::take(&mut self.is_overfull) {
            return Err(Trouble::Unwritten);
        }
        let is_valid = |slot: &Slot| matches!(slot, Slot::Free | Slot::Good);
        if !self.image.changed && self.slots.iter().all(is_valid) {
            return Ok(());
        }
        let name = self.claim_next(storage).ok_or(Trouble::Unreadable)?;
        self.write_next(storage, name).map_err(|StorageError| Trouble::Unwritten)
    }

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

    /// The progress as a whole file, to carry to another device.
    pub fn export(&mut self, progress: &mut dyn Progress) -> Result<&[u8], Full> {
        progress.write(&mut self.image, false)?;
        Ok(self.image.seal(self.format, self.counter))
    }

    pub(super) fn read_spare(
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

    /// Makes both copies due, for when the progress has been replaced as a whole.
    fn outdate_both(&mut self) {
        self.image.changed = true;
        self.slots = self.slots.map(|slot| if slot == Slot::Good { Slot::Spoilt } else { slot });
    }

    /// The name to write to. A file that seemed to be missing may only have been unreadable.
    fn claim_next(&mut self, storage: &mut dyn Storage) -> Option<&'static str> {
        // Where nothing at all could be read, the pairs after the first may have come back.
        if let Some(unreadable) = self.unreadable.filter(|_| self.pair == PAIRS.len()) {
            self.pair = unreadable + 1;
        }
        loop {
            let names = PAIRS.get(self.pair)?;
            let is_clear = |copy: usize| {
                self.slots[copy] != Slot::Free
                    || matches!(storage.read(names[copy], &mut [0]), Ok(None | Some(0)))
            };
            if (0..2).all(is_clear) {
                return Some(names[self.next]);
            }
            self.unreadable.get_or_insert(self.pair);
            self.pass_over_pair();
        }
    }

    fn write_next(&mut self, storage: &mut dyn Storage, name: &str) -> Result<(), StorageError> {
        if self.slots[self.next] == Slot::Suspect {
            let kept = free_name(storage)?;
            storage.rename(name, &kept)?;
        }
        self.slots[self.next] = Slot::Spoilt;
        let counter = self.counter.wrapping_add(1);
        storage.write(name, self.image.seal(self.format, counter))?;
        self.slots[self.next] = Slot::Good;
        self.image.changed = false;
        self.next = 1 - self.next;
        self.counter = counter;
        Ok(())
    }

    fn pass_over_pair(&mut self) {
        self.pair += 1;
        (self.slots, self.next) = ([Slot::Free; 2], 0);
    }

    /// Reads a file's good sections into one of the `copies`.
    fn open(&mut self, storage: &mut dyn Storage, name: &str, copy: usize) -> Found {
        self.copies[copy].clear();
        let file = self.image.scratch();
        // One failure is tried again at once.
        match storage.read(name, file).or_else(|_| storage.read(name, file)) {
            Ok(Some(length)) => {
                self.copies[copy].open(self.format, &file[..length.min(file.len())])
            }
            Ok(None) => Condition::Missing.into(),
            Err(StorageError) => Condition::Unreadable.into(),
        }
    }

    /// Reads the progress from the pair that has been opened, and decides what becomes of each file.
    fn adopt(&mut self, found: [Found; 2], progress: Option<&mut dyn Progress>) {
        let later = match found.map(|it| it.counter) {
            // Counters wrap, so it is their difference that says which is later.
            [Some(a), Some(b)] => usize::from(b.wrapping_sub(a) as i32 > 0),
            [_, b] => usize::from(b.is_some()),
        };
        let conditions = found.map(|it| it.condition);
        let any = |wanted: &[Condition]| conditions.iter().any(|it| wanted.contains(it));
        let may_have_gaps = conditions == [Condition::Empty; 2]
            || any(&[Condition::Torn, Condition::Damaged])
                && !any(&[Condition::Whole, Condition::Newer, Condition::Unreadable]);
        let [a, b] = &mut self.copies;
        let copies = if later == 0 { [a, b] } else { [b, a] };
        if let Some(progress) = progress {
            progress.read(&mut Sections { copies, may_have_gaps, findings: &mut self.findings });
        }
        self.slots = [0, 1].map(|copy| match conditions[copy] {
            _ if self.findings.impossible[usize::from(copy != later)] => Slot::Suspect,
            Condition::Whole => Slot::Good,
            Condition::Damaged => Slot::Suspect,
            Condition::Torn | Condition::Empty => Slot::Spoilt,
            Condition::Missing | Condition::Newer | Condition::Unreadable => Slot::Free,
        });
        self.fell_back = any(&[Condition::Torn]) || self.slots.contains(&Slot::Suspect);
        self.next = match self.slots {
            [Slot::Free, Slot::Free] => 0,
            [a, b] if a == b => 1 - later,
            [a, b] => usize::from(b < a),
        };
        self.loaded_version =
            found[later].version.or(found[1 - later].version).or(self.loaded_version);
        self.counter = found[later].counter.unwrap_or(self.counter);
    }
}
