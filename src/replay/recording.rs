//! Recording the runs in progress.

use super::decision::Decision;
use super::format::{Header, Replay, RunKind};
use super::shelf::{Kept, Shelf};
use crate::chess::{Career, Ending, Mode, Phase, Run};
use crate::share::Bytes;
use crate::siege::Handicap;
use crate::tracked::Tracked;

/// How a run stood after its latest decision. It ties a saved recording to its saved run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the run's own")]
pub struct Tally {
    pub wave: u16,
    pub xp: u32,
    pub turns: u16,
    pub points: u16,
}

impl Tally {
    /// That of a run.
    pub const fn of(run: &Run) -> Self {
        Self {
            wave: run.wave(),
            xp: run.score().xp,
            turns: run.turns(),
            points: run.score().points,
        }
    }
}

/// The decisions of one run so far.
pub struct Recording {
    /// Empty if the run began unrecorded, or has outgrown the room.
    pub(crate) bytes: Bytes,
    pub(crate) tally: Tally,
    /// Whether the run is over, and its replay has been offered to the shelf.
    pub(crate) is_closed: bool,
    /// Whether the last byte chooses an element, which another turn of the dial replaces.
    ends_in_an_element: bool,
}

impl Recording {
    /// That of no run.
    pub const NONE: Self = Self {
        bytes: Bytes::new(),
        tally: Tally { wave: 0, xp: 0, turns: 0, points: 0 },
        is_closed: false,
        ends_in_an_element: false,
    };

    /// Forgets the run.
    pub fn clear(&mut self) {
        self.bytes.clear();
        (self.is_closed, self.ends_in_an_element) = (false, false);
    }

    /// Starts on a run that has just begun.
    pub fn start(&mut self, header: &Header, run: &Run) {
        self.clear();
        self.bytes.extend(header.bytes());
        self.tally = Tally::of(run);
    }

    /// Adds the decisions that have brought the run to where it is.
    pub fn add(&mut self, word: &[u8], run: &Run) {
        if self.bytes.is_empty() {
            return;
        }
        let is_attuning = Decision::is_attuning(word);
        if core::mem::replace(&mut self.ends_in_an_element, is_attuning) && is_attuning {
            self.bytes.pop();
        }
        if self.bytes.extend_from_slice(word).is_err() {
            self.bytes.clear();
        }
        self.tally = Tally::of(run);
    }

    /// The run so far, if it has been recorded.
    pub fn kept(&self) -> Option<Kept<'_>> {
        let Tally { wave, xp, .. } = self.tally;
        Some(Kept { replay: Replay::from_bytes(&self.bytes).ok()?, wave, xp })
    }
}

/// The best campaign: the hardest that was won, or else the furthest.
pub struct BestCampaign {
    /// 0 unless it was won, and then one more than its handicap.
    pub(crate) tier: u8,
    pub(crate) recording: Recording,
}

impl BestCampaign {
    /// Its replay, if any campaign has ended.
    pub fn kept(&self) -> Option<Kept<'_>> {
        self.recording.kept()
    }

    fn is_beaten_by(&self, tier: u8, new: &Kept) -> bool {
        self.kept().is_none_or(|old| (tier, new.wave, new.xp) > (self.tier, old.wave, old.xp))
    }
}

/// One game's replays: of its runs in progress, and of its best.
pub struct Recordings {
    /// One for each of the [`MODES`](Self::MODES).
    pub(crate) live: [Tracked<Recording>; Self::MODES.len()],
    /// Those of the table of best runs.
    pub best: Tracked<Shelf>,
    /// That of the best campaign, which the table leaves out.
    pub campaign: Tracked<BestCampaign>,
}

impl Recordings {
    /// The modes that are recorded.
    pub const MODES: [Mode; 3] = [Mode::Endless, Mode::Daily, Mode::Campaign];

    /// Those of a new player.
    pub const NONE: Self = Self {
        live: [const { Tracked::new(Recording::NONE) }; _],
        best: Tracked::new(Shelf::EMPTY),
        campaign: Tracked::new(BestCampaign { tier: 0, recording: Recording::NONE }),
    };

    fn slot(career: &Career) -> Option<usize> {
        Self::MODES.iter().position(|&mode| mode == career.current.mode())
    }

    /// The replay of the current run, once that is over.
    pub fn latest(&self, career: &Career) -> Option<Kept<'_>> {
        let recording = &self.live[Self::slot(career)?];
        recording.kept().filter(|_| recording.is_closed)
    }

    /// The replays of the best runs.
    pub fn best(&self) -> impl Iterator<Item = Kept<'_>> {
        self.campaign.kept().into_iter().chain(self.best.iter())
    }

    /// Starts on the current run, which has just begun. One that it has replaced is kept as it stood.
    #[inline(never)]
    pub fn start(&mut self, career: &Career, handicap: Option<Handicap>) {
        let Some(slot) = Self::slot(career) else { return };
        if self.live[slot].tally.wave > 1 {
            self.close(slot, false);
        }
        let setup = career.current.setup;
        let daily = career.records.daily_of(setup.code).filter(|_| setup.is_daily);
        let kind = match (handicap, daily) {
            (Some(handicap), _) => RunKind::Campaign(handicap),
            (None, Some(daily)) => RunKind::Daily(career.variant, daily.day),
            (None, None) => RunKind::Endless(career.variant),
        };
        self.live[slot].start(&Header { kind, code: setup.code }, &career.current.run);
    }

    /// Adds what has just been decided in the current run, and keeps its replay if it has ended.
    #[inline(never)]
    pub fn follow(&mut self, word: &[u8], career: &Career) {
        let Some(slot) = Self::slot(career) else { return };
        let run = &career.current.run;
        // A campaign's prize changes the tally with no decision.
        if !word.is_empty() || self.live[slot].tally != Tally::of(run) {
            self.live[slot].add(word, run);
        }
        if let Phase::Over(ending) = run.phase() {
            self.close(slot, ending == Ending::Victory);
        }
    }

    fn close(&mut self, slot: usize, is_won: bool) {
        let recording = &mut self.live[slot];
        let was_closed = core::mem::replace(&mut recording.is_closed, true);
        let Some(kept) = recording.kept().filter(|_| !was_closed) else { return };
        let RunKind::Campaign(handicap) = kept.replay.header.kind else {
            return self.best.add(&kept);
        };
        let tier = u8::from(is_won) * (1 + handicap as u8);
        if self.campaign.is_beaten_by(tier, &kept) {
            let best = &mut *self.campaign;
            best.recording.bytes.clear();
            let _ = best.recording.bytes.extend_from_slice(kept.replay.bytes);
            (best.tier, best.recording.tally) = (tier, recording.tally);
        }
    }
}
