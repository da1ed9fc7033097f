//! The replays of the best runs, packed one after another.

use super::format::Replay;
use crate::chess::{MAX_BEST_RUNS, RunCode};
use core::ops::Range;

/// A shelf is written whole, in one frame.
const CAPACITY: usize = 6144;
/// Before each replay: its wave, its XP and its length.
const LABEL_BYTES: usize = 8;

/// A replay, and where it leads.
#[derive(Clone, Copy)]
pub struct Kept<'a> {
    /// The replay.
    pub replay: Replay<'a>,
    /// The wave in which it stops.
    pub wave: u16,
    /// The XP then.
    pub xp: u32,
}

impl Kept<'_> {
    fn merit(&self) -> (u16, u32) {
        (self.wave, self.xp)
    }

    fn size(&self) -> usize {
        LABEL_BYTES + self.replay.bytes.len()
    }
}

/// As many replays as a table of best runs has rows. If they do not fit, the worst give way.
#[derive(Default)]
pub struct Shelf(pub(crate) heapless::Vec<u8, CAPACITY>);

impl Shelf {
    /// A shelf with nothing on it.
    pub const EMPTY: Self = Self(heapless::Vec::new());

    /// Each replay with the bytes that it takes, oldest first.
    fn places(&self) -> impl Iterator<Item = (Range<usize>, Kept<'_>)> {
        let mut start = 0;
        core::iter::from_fn(move || {
            let (&[w, v, ref xp @ .., low, high], rest) =
                self.0[start..].split_first_chunk::<LABEL_BYTES>()?;
            let replay =
                Replay::from_bytes(rest.get(..u16::from_le_bytes([low, high]).into())?).ok()?;
            let kept =
                Kept { replay, wave: u16::from_le_bytes([w, v]), xp: u32::from_le_bytes(*xp) };
            start += kept.size();
            Some((start - kept.size()..start, kept))
        })
    }

    /// The replays, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = Kept<'_>> {
        self.places().map(|(_, kept)| kept)
    }

    /// The replay of a row in the table of best runs.
    pub fn find(&self, code: RunCode, wave: u16, xp: u32) -> Option<Kept<'_>> {
        self.iter().find(|it| (it.replay.header.code, it.wave, it.xp) == (code, wave, xp))
    }

    /// Keeps a replay, unless better ones fill the shelf.
    #[inline(never)]
    pub fn add(&mut self, new: &Kept) {
        let has_room = |others: &mut dyn Iterator<Item = Kept>| {
            let (count, size) =
                others.fold((1, new.size()), |(count, size), it| (count + 1, size + it.size()));
            count <= MAX_BEST_RUNS && size <= CAPACITY
        };
        if !has_room(&mut self.iter().filter(|it| it.merit() >= new.merit())) {
            return;
        }
        while !has_room(&mut self.iter()) {
            // Of equal runs, the table drops the later.
            let worst = self.places().min_by_key(|(place, it)| (it.merit(), !place.start));
            let Some((place, _)) = worst else { return };
            self.0.copy_within(place.end.., place.start);
            self.0.truncate(self.0.len() - place.len());
        }
        let length = new.replay.bytes.len() as u16;
        for bytes in [
            &new.wave.to_le_bytes()[..],
            &new.xp.to_le_bytes(),
            &length.to_le_bytes(),
            new.replay.bytes,
        ] {
            let _ = self.0.extend_from_slice(bytes);
        }
    }

    /// Whether its bytes are all whole replays.
    pub(crate) fn is_valid(&self) -> bool {
        self.iter().map(|it| it.size()).sum::<usize>() == self.0.len()
            && self.iter().count() <= MAX_BEST_RUNS
    }
}
