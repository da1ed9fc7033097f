//! The menu of Clockwork Waves, and of Siege.

pub mod picture;

use super::career::Career;
use super::{Job, Route, Table, Variant, map};
use crate::audio::Sound;
use crate::chess::tuning::ARMIES;
use crate::chess::{LESSONS, RunCode};
use crate::gfx::{Canvas, Style, area};
use crate::ui::widgets::{self, List, ListEvent};
use crate::ui::{Controls, Shared};

const ROW_HEIGHT: i32 = 22;

/// One entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The runs in progress.
    Continue,
    /// The lessons.
    Tutorial,
    /// The map.
    Story,
    /// A new run.
    Survival,
    /// Today's run.
    Daily,
    /// Someone else's run.
    Code,
    /// The table of best runs.
    BestRuns,
    /// A Siege's practice.
    Practice,
}

const ENTRIES: [(Entry, &str); 8] = [
    (Entry::Continue, "Continue"),
    (Entry::Tutorial, "Tutorial"),
    (Entry::Story, "Story"),
    (Entry::Survival, "Survival"),
    (Entry::Daily, "Daily"),
    (Entry::Code, "Code"),
    (Entry::BestRuns, "Best runs"),
    (Entry::Practice, "Practice"),
];

pub struct Hub {
    variant: Variant,
    entries: heapless::Vec<Entry, { ENTRIES.len() }>,
    list: List,
    /// How many runs are in progress, and which of them Continue shows.
    runs: usize,
    run: usize,
    lesson: u8,
    army: usize,
    /// The row that the cursor was on when the list was last drawn.
    drawn_row: usize,
    picture_is_stale: bool,
}

impl Hub {
    pub const fn new(variant: Variant) -> Self {
        Self {
            variant,
            entries: heapless::Vec::new(),
            list: List::new(),
            runs: 0,
            run: 0,
            lesson: 0,
            army: 0,
            drawn_row: 0,
            picture_is_stale: false,
        }
    }

    pub fn entry(&self) -> Entry {
        self.entries.get(self.list.cursor).copied().unwrap_or(Entry::Tutorial)
    }

    /// Opens on the game in progress; else where the player left the menu, or on what suits them.
    pub fn open(&mut self, table: &Table, career: &Career, is_taught: bool) {
        let lessons = career.records.lessons();
        let next_lesson =
            (0..LESSONS.len()).find(|&at| !lessons[at] && LESSONS[at].bonus.is_empty());
        let schooled = is_taught || next_lesson.is_none() || career.records.best_wave() > 0;
        (self.runs, self.run) = (career.live_runs(table).count(), 0);
        let wanted = match self.entry() {
            _ if table.run().is_live() => Entry::Continue,
            Entry::Continue | Entry::Tutorial if self.runs > 0 => Entry::Continue,
            Entry::Continue | Entry::Tutorial if schooled => Entry::Survival,
            Entry::Continue => Entry::Tutorial,
            entry => entry,
        };
        let offered = |entry: &Entry| match entry {
            Entry::Continue => self.runs > 0,
            Entry::Story => self.variant == Variant::Chess,
            Entry::Practice => self.variant == Variant::Siege,
            _ => true,
        };
        self.entries = ENTRIES.into_iter().map(|(entry, _)| entry).filter(offered).collect();
        self.list.cursor = self.entries.iter().position(|&entry| entry == wanted).unwrap_or(0);
        self.lesson = next_lesson.unwrap_or(0) as u8;
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        table: &Table,
        career: &Career,
    ) -> Option<Route> {
        let event = self.list.update(self.entries.len(), controls, &mut shared.cues)?;
        self.picture_is_stale = true;
        let step = |from: usize, by: i32, count: usize| {
            (from as i32 + by).rem_euclid(count as i32) as usize
        };
        match (event, self.entry()) {
            (ListEvent::Back, _) => return Some(Route::Title),
            (ListEvent::Chosen(_), entry) => return self.choose(entry, shared, table, career),
            (ListEvent::Nudged(_, by), Entry::Continue) => self.run = step(self.run, by, self.runs),
            (ListEvent::Nudged(_, by), Entry::Tutorial) => {
                self.lesson = step(self.lesson.into(), by, LESSONS.len()) as u8;
            }
            (ListEvent::Nudged(_, by), Entry::Survival) => {
                self.army = step(self.army, by, ARMIES.len())
            }
            _ => {}
        }
        None
    }

    fn choose(
        &self,
        entry: Entry,
        shared: &mut Shared,
        table: &Table,
        career: &Career,
    ) -> Option<Route> {
        Some(match entry {
            Entry::Continue => Route::Continue(self.run),
            Entry::Tutorial if self.variant == Variant::Siege => Route::Lawn(Job::Lesson),
            Entry::Practice => Route::Lawn(Job::Practice),
            Entry::Tutorial => Route::Lesson(self.lesson),
            Entry::Story => {
                let (chapter, wave) = map::frontier(&career.records);
                Route::Map(chapter, wave)
            }
            Entry::Survival if !career.army_unlocked(self.army, table) => {
                shared.cues.play(Sound::Refuse);
                return None;
            }
            Entry::Survival => Route::Survival(RunCode::new(shared.random.bits(), self.army)),
            Entry::Daily => Route::Daily,
            Entry::Code => Route::EnterCode,
            Entry::BestRuns => Route::BestRuns,
        })
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        table: &Table,
        career: &Career,
        host: picture::Host,
    ) {
        if whole {
            widgets::works(
                canvas,
                if self.variant == Variant::Siege { "Siege" } else { "Clockwork Waves" },
                156,
            );
        }
        let old = core::mem::replace(&mut self.drawn_row, self.list.cursor);
        if whole || old != self.list.cursor {
            let top = 126 - self.entries.len() as i32 * ROW_HEIGHT / 2;
            if whole {
                widgets::plaque(
                    canvas,
                    area(3, top - 5, 152, self.entries.len() as i32 * ROW_HEIGHT + 10),
                );
            }
            for (row, &entry) in self.entries.iter().enumerate() {
                let (part, chosen) = (
                    area(6, top + row as i32 * ROW_HEIGHT, 146, ROW_HEIGHT),
                    row == self.list.cursor,
                );
                if whole || chosen || row == old {
                    widgets::row(canvas, part, self.name_of(entry), Style::DISPLAY, chosen);
                }
            }
        }
        // The whole page is too much for one frame, so its picture follows in the next.
        if whole {
            widgets::hints(canvas, "", "");
            self.picture_is_stale = true;
        } else if core::mem::take(&mut self.picture_is_stale) {
            self.draw_picture(canvas, shared, table, career, host);
        }
    }

    fn name_of(&self, entry: Entry) -> &'static str {
        match (self.variant, entry) {
            (Variant::Siege, Entry::Tutorial) => "Lesson",
            (Variant::Siege, Entry::Survival) => "New siege",
            _ => ENTRIES[entry as usize].1,
        }
    }
}
