//! The bytes of a save: an envelope round a list of sections, each with its own checksum.

use super::checksum::{RESIDUE, checksum, combine};
use core::ops::Range;

/// The largest save.
pub const MAX_BYTES: usize = 65_536;

/// The name, the version and the counter.
const HEAD_BYTES: usize = 14;
const VERSION_AT: usize = 8;
const COUNTER_AT: usize = 10;
/// The counter again, and the checksum.
const TAIL_BYTES: usize = 8;
const MAX_TAG_BYTES: usize = 48;
/// Looking for the next section after damage gives up after this many, which bounds its work.
const MAX_BAD_SECTIONS: u32 = 64;

/// What marks a game's files, and how its older ones are read.
pub struct Format {
    /// The first bytes of every file.
    pub name: [u8; 8],
    /// The version of the envelope. A file with a higher one is left alone.
    pub version: u16,
    /// Turns the contents of a file with a lower version into sections. False if it could not.
    pub migrate: fn(contents: &[u8], into: &mut Image) -> bool,
}

/// The sections do not fit in [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// What a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Missing,
    /// As a write on a full disk leaves it.
    Empty,
    Whole,
    /// A write stopped part of the way through.
    Torn,
    Damaged,
    Newer,
    Unreadable,
}

/// A file's condition, and its counter and version if those can be trusted.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub condition: Condition,
    pub counter: Option<u32>,
    pub version: Option<u16>,
}

impl From<Condition> for Found {
    fn from(condition: Condition) -> Self {
        Self { condition, counter: None, version: None }
    }
}

/// One section, within a longer run of bytes.
pub(super) struct Section<'a> {
    pub tag: &'a [u8],
    pub version: u8,
    pub body: &'a [u8],
    /// All of it, the checksum included.
    pub bytes: &'a [u8],
}

impl<'a> Section<'a> {
    fn at_start_of(bytes: &'a [u8]) -> Option<Self> {
        let (&tag_length, rest) = bytes.split_first()?;
        let (tag, rest) = rest.split_at_checked(tag_length.into())?;
        let (&[version, low, high], rest) = rest.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        let (_checksum, rest) = rest.split_first_chunk::<4>()?;
        Some(Self { tag, version, body, bytes: &bytes[..bytes.len() - rest.len()] })
    }

    fn has_a_tag(&self) -> bool {
        (1..=MAX_TAG_BYTES).contains(&self.tag.len()) && self.tag.iter().all(u8::is_ascii_graphic)
    }
}

/// A save in memory. Sections that change move to its end, so that the rest need no more work.
pub struct Image {
    bytes: [u8; MAX_BYTES],
    /// How many bytes of sections follow the head.
    length: usize,
    /// Where a section begins, counted as `length` is. A search starts there, since sections are
    /// mostly put in the order in which they lie.
    likeliest: usize,
    /// Whether a section has changed since this was last cleared.
    pub(super) changed: bool,
}

impl Image {
    pub(super) const fn new() -> Self {
        Self { bytes: [0; _], length: 0, likeliest: 0, changed: false }
    }

    /// Sets a section to these bytes.
    pub fn put_bytes(&mut self, tag: &str, version: u8, bytes: &[u8]) -> Result<(), Full> {
        self.put(tag, version, &mut |room| {
            room.get_mut(..bytes.len()).ok_or(Full)?.copy_from_slice(bytes);
            Ok(bytes.len())
        })
    }

    /// Sets a section. `write` fills the start of a buffer, and returns how many bytes it used.
    pub fn put(
        &mut self,
        tag: &str,
        version: u8,
        write: &mut dyn FnMut(&mut [u8]) -> Result<usize, Full>,
    ) -> Result<(), Full> {
        let start = HEAD_BYTES + self.length;
        let body_at = start + 1 + tag.len() + 3;
        let room = self.bytes.get_mut(body_at..MAX_BYTES - TAIL_BYTES - 4).ok_or(Full)?;
        let body = body_at..body_at + write(room)?;
        let old = self.find(tag.as_bytes());
        let is_same =
            |old: &Section| old.version == version && *old.body == self.bytes[body.clone()];
        let is_unchanged = old.as_ref().is_some_and(|(_, old)| is_same(old));
        let old = old.map(|(place, _)| place);
        self.likeliest = old.as_ref().map_or(self.likeliest, |place| place.end - HEAD_BYTES);
        if is_unchanged {
            return Ok(());
        }
        let [low, high] = (body.len() as u16).to_le_bytes();
        self.bytes[start] = tag.len() as u8;
        self.bytes[start + 1..body_at - 3].copy_from_slice(tag.as_bytes());
        self.bytes[body_at - 3..body_at].copy_from_slice(&[version, low, high]);
        let sum = checksum(&self.bytes[start..body.end]).to_le_bytes();
        self.bytes[body.end..body.end + 4].copy_from_slice(&sum);
        self.changed = true;
        // Cutting a section out moves all that follow it.
        if let Some(place) = old.as_ref().filter(|it| it.len() == body.end + 4 - start) {
            self.bytes.copy_within(start..body.end + 4, place.start);
            return Ok(());
        }
        self.length = body.end + 4 - HEAD_BYTES;
        old.into_iter().for_each(|place| self.cut(place));
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        (self.length, self.likeliest) = (0, 0);
    }

    /// Each section, with where it lies.
    pub(super) fn sections(&self) -> impl Iterator<Item = (Range<usize>, Section<'_>)> {
        self.sections_in(0..self.length)
    }

    fn sections_in(&self, part: Range<usize>) -> impl Iterator<Item = (Range<usize>, Section<'_>)> {
        let mut at = HEAD_BYTES + part.start;
        core::iter::from_fn(move || {
            let section = Section::at_start_of(&self.bytes[at..HEAD_BYTES + part.end])?;
            let place = at..at + section.bytes.len();
            at = place.end;
            Some((place, section))
        })
    }

    pub(super) fn find(&self, tag: &[u8]) -> Option<(Range<usize>, Section<'_>)> {
        let parts = [self.likeliest..self.length, 0..self.likeliest];
        parts.into_iter().find_map(|part| self.sections_in(part).find(|(_, it)| it.tag == tag))
    }

    pub(super) fn remove(&mut self, tag: &[u8]) {
        if let Some((place, _)) = self.find(tag) {
            self.cut(place);
        }
    }

    fn cut(&mut self, place: Range<usize>) {
        self.bytes.copy_within(place.end..HEAD_BYTES + self.length, place.start);
        self.length -= place.len();
        self.likeliest = place.start - HEAD_BYTES;
    }

    /// Adds a section as it is, unless there is one with its tag or no room.
    pub(super) fn add(&mut self, section: &Section) {
        let place = HEAD_BYTES + self.length..HEAD_BYTES + self.length + section.bytes.len();
        if place.end <= MAX_BYTES - TAIL_BYTES && self.find(section.tag).is_none() {
            self.bytes[place].copy_from_slice(section.bytes);
            self.length += section.bytes.len();
        }
    }

    /// The whole buffer, to read a file into. The sections are gone.
    pub(super) fn scratch(&mut self) -> &mut [u8] {
        self.clear();
        &mut self.bytes
    }

    /// Puts the envelope round the sections, and returns the file.
    pub(super) fn seal(&mut self, format: &Format, counter: u32) -> &[u8] {
        let (end, counter) = (HEAD_BYTES + self.length, counter.to_le_bytes());
        self.bytes[..VERSION_AT].copy_from_slice(&format.name);
        self.bytes[VERSION_AT..COUNTER_AT].copy_from_slice(&format.version.to_le_bytes());
        self.bytes[COUNTER_AT..HEAD_BYTES].copy_from_slice(&counter);
        self.bytes[end..end + 4].copy_from_slice(&counter);
        let head = checksum(&self.bytes[..HEAD_BYTES]);
        let lengths = self.sections().map(|(place, _)| place.len());
        let body = lengths.fold(head, |sum, length| combine(sum, RESIDUE, length));
        let sum = combine(body, checksum(&counter), counter.len()).to_le_bytes();
        self.bytes[end + 4..end + TAIL_BYTES].copy_from_slice(&sum);
        &self.bytes[..end + TAIL_BYTES]
    }

    /// Becomes the sections of a file that are still good.
    pub(super) fn open(&mut self, format: &Format, file: &[u8]) -> Found {
        self.clear();
        let number_at = |at: usize| file.get(at..)?.first_chunk().map(|it| u32::from_le_bytes(*it));
        let tail_at = file.len().saturating_sub(TAIL_BYTES);
        let version = file.strip_prefix(&format.name).and_then(<[u8]>::first_chunk);
        let version = version.map(|it| u16::from_le_bytes(*it));
        let is_whole = tail_at >= COUNTER_AT && has_its_checksum(file);
        match version {
            _ if file.is_empty() => return Condition::Empty.into(),
            Some(version) if version > format.version => return Condition::Newer.into(),
            Some(1..) if is_whole && version != Some(format.version) => {
                let is_read = (format.migrate)(&file[COUNTER_AT..tail_at], self);
                let condition = if is_read { Condition::Whole } else { Condition::Damaged };
                return Found { condition, counter: number_at(tail_at), version };
            }
            _ => {}
        }
        // The counter stands at both ends, so that a write that did not finish shows.
        let counter = number_at(COUNTER_AT).filter(|&it| number_at(tail_at) == Some(it));
        let counter = counter.filter(|_| tail_at >= HEAD_BYTES);
        let salvaged = self.salvage(file.get(HEAD_BYTES..).unwrap_or_default());
        let is_ours = version.map_or(format.name.starts_with(file), |it| it == format.version);
        let condition = match counter {
            None if is_ours => Condition::Torn,
            _ if is_ours && is_whole && HEAD_BYTES + salvaged == tail_at => Condition::Whole,
            _ => Condition::Damaged,
        };
        Found { condition, counter, version: (salvaged > 0).then_some(format.version) }
    }

    /// Takes every section whose checksum is right, and returns how many bytes they come to.
    fn salvage(&mut self, mut rest: &[u8]) -> usize {
        let mut bad = 0;
        while !rest.is_empty() && bad < MAX_BAD_SECTIONS {
            match Section::at_start_of(rest).filter(Section::has_a_tag) {
                Some(section) if has_its_checksum(section.bytes) => {
                    self.add(&section);
                    rest = &rest[section.bytes.len()..];
                }
                other => {
                    bad += u32::from(other.is_some());
                    rest = &rest[1..];
                }
            }
        }
        self.length
    }
}

fn has_its_checksum(bytes: &[u8]) -> bool {
    bytes.split_last_chunk().is_some_and(|(body, sum)| checksum(body) == u32::from_le_bytes(*sum))
}
