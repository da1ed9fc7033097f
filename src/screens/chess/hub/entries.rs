//! The menu's entries: what each is called, what it shows and where it leads.

use super::picture;
use super::selection::Selection;
use crate::chess::{Career, LessonList, Mode, Variant};
use crate::gfx::Canvas;
use crate::screens::chess::route::{Job, Route};
use crate::ui::Shared;

/// One entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The runs in progress.
    Continue,
    /// A new campaign.
    Campaign,
    /// The campaign's relics.
    Relics,
    /// The first lessons.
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
    /// The other lessons.
    Puzzles,
    /// Siege's lesson.
    Lesson,
    /// Siege's practice.
    Practice,
}

impl Entry {
    /// The chess lessons that it offers.
    pub(super) fn lessons(self) -> Option<LessonList> {
        match self {
            Self::Tutorial => Some(LessonList::Tutorial),
            Self::Puzzles => Some(LessonList::Puzzles),
            _ => None,
        }
    }
}

/// All that the menu knows of an entry.
pub struct EntrySpec {
    pub entry: Entry,
    /// Its label in each [`Variant`]. A game in which it is empty does not offer the entry.
    labels: [&'static str; 2],
    /// The hint for A.
    pub action: &'static str,
    pub picture: fn(&mut Canvas, &Selection, &Career),
    /// Where A leads, unless the entry is locked.
    pub route: fn(&Selection, &Career, &mut Shared) -> Option<Route>,
}

impl EntrySpec {
    pub fn label(&self, variant: Variant) -> &'static str {
        self.labels[variant as usize]
    }
}

const PLAY: &str = "Ⓐ Play";
const OPEN: &str = "Ⓐ Open";

/// An entry that only Siege has, and whose picture it draws.
const fn hosted(
    entry: Entry,
    label: &'static str,
    action: &'static str,
    route: fn(&Selection, &Career, &mut Shared) -> Option<Route>,
) -> EntrySpec {
    EntrySpec { entry, labels: ["", label], action, picture: |_, _, _| {}, route }
}

/// In the order of the menu.
pub const ENTRIES: &[EntrySpec] = &[
    EntrySpec {
        entry: Entry::Continue,
        labels: ["Continue", "Continue"],
        action: PLAY,
        picture: picture::run_in_progress,
        route: |selection, career, _| {
            Some(Route::Continue(career.live().nth(selection.run)?.mode()))
        },
    },
    hosted(Entry::Campaign, "Campaign", OPEN, |_, _, _| Some(Route::Host(Job::Muster))),
    hosted(Entry::Relics, "Relics", OPEN, |_, _, _| Some(Route::Host(Job::Relics))),
    EntrySpec {
        entry: Entry::Tutorial,
        labels: ["Tutorial", ""],
        action: PLAY,
        picture: picture::tutorial,
        route: |selection, _, _| Some(Route::Lesson(selection.lesson(LessonList::Tutorial))),
    },
    EntrySpec {
        entry: Entry::Story,
        labels: ["Story", ""],
        action: OPEN,
        picture: picture::story,
        route: |_, career, _| {
            let (chapter, wave) = career.records.frontier();
            Some(Route::Map(chapter, wave))
        },
    },
    EntrySpec {
        entry: Entry::Survival,
        labels: ["Survival", "Endless"],
        action: PLAY,
        picture: picture::army,
        route: |selection, career, shared| {
            let code = selection.new_code(career, &mut shared.random)?;
            Some(Route::Endless(Mode::Endless, code))
        },
    },
    EntrySpec {
        entry: Entry::Daily,
        labels: ["Daily", "Daily"],
        action: PLAY,
        picture: picture::daily,
        route: |_, _, _| Some(Route::Daily),
    },
    EntrySpec {
        entry: Entry::Code,
        labels: ["Code", "Code"],
        action: OPEN,
        picture: picture::code,
        route: |_, _, _| Some(Route::EnterCode),
    },
    EntrySpec {
        entry: Entry::BestRuns,
        labels: ["Best runs", "Best runs"],
        action: OPEN,
        picture: picture::podium,
        route: |_, _, _| Some(Route::BestRuns),
    },
    EntrySpec {
        entry: Entry::Puzzles,
        labels: ["Puzzles", ""],
        action: PLAY,
        picture: picture::puzzles,
        route: |selection, _, _| Some(Route::Lesson(selection.lesson(LessonList::Puzzles))),
    },
    hosted(Entry::Lesson, "Lesson", PLAY, |_, _, _| Some(Route::Host(Job::Lesson))),
    hosted(Entry::Practice, "Practice", PLAY, |_, _, _| Some(Route::Host(Job::Practice))),
];
