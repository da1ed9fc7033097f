//! The menu of Clockwork Waves, and of Siege.

mod entries;
pub mod picture;
mod selection;

pub use entries::Entry;

use super::route::Route;
use crate::audio::Sound;
use crate::chess::tuning::ARMIES;
use crate::chess::{Career, Course, LessonList, Mode, Records, RunCode, Variant};
use crate::gfx::{Area, Canvas, Style, Target};
use crate::ui::widgets::{self, Item, ListEvent, ListLayout, Page};
use crate::ui::{Controls, Redraw, Shared, layout};
use entries::{ENTRIES, EntrySpec};
use selection::Selection;

/// The rows are centred in this column.
const COLUMN: Area = layout::within(widgets::PAGE, 6, 8, 146, 176);
const ROW_HEIGHT: i32 = 22;

/// Draws the picture of an entry in place of the usual one, and says whether it did.
pub type Host<'a> = &'a dyn Fn(&mut Canvas, Entry, &Records) -> bool;

pub struct Hub {
    offered: heapless::Vec<&'static EntrySpec, { ENTRIES.len() }>,
    page: Page,
    selection: Selection,
    /// The row that the cursor was on when the list was last drawn.
    drawn_row: usize,
}

impl Hub {
    pub const fn new() -> Self {
        Self {
            offered: heapless::Vec::new(),
            page: Page::new(),
            selection: Selection { run: 0, places: [0; 2], army: 0, day: 0 },
            drawn_row: 0,
        }
    }

    pub fn entry(&self) -> Entry {
        self.offered.get(self.page.cursor()).map_or(Entry::Tutorial, |it| it.entry)
    }

    /// The label of the row under the cursor.
    pub fn selected(&self, variant: Variant) -> Option<&'static str> {
        self.offered.get(self.page.cursor()).map(|it| it.label(variant))
    }

    /// Opens on the game in progress; else where the player left the menu, or on what suits them.
    pub fn open(&mut self, career: &Career) {
        let is_done = |&lesson: &u8| career.records.lessons()[usize::from(lesson)];
        let has_finished = LessonList::Tutorial.lessons().last().is_some_and(is_done);
        let is_taught = has_finished || career.records.best_wave() > 0;
        let has_runs = career.live().next().is_some();
        let wanted = match self.entry() {
            _ if career.current.run.is_live() => Entry::Continue,
            Entry::Continue | Entry::Tutorial if has_runs => Entry::Continue,
            Entry::Continue | Entry::Tutorial if career.variant == Variant::Siege => {
                Entry::Campaign
            }
            Entry::Continue | Entry::Tutorial if is_taught => Entry::Survival,
            Entry::Continue => Entry::Tutorial,
            entry => entry,
        };
        let is_offered = |it: &&EntrySpec| {
            !it.label(career.variant).is_empty() && (has_runs || it.entry != Entry::Continue)
        };
        self.offered = ENTRIES.iter().filter(is_offered).collect();
        self.page.select(self.offered.iter().position(|it| it.entry == wanted).unwrap_or(0));
        self.selection.run = 0;
        self.selection.places = [LessonList::Tutorial, LessonList::Puzzles]
            .map(|list| list.lessons().iter().position(|it| !is_done(it)).unwrap_or(0));
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        career: &Career,
    ) -> Option<Route> {
        let event = self.page.update(self.offered.len(), controls, &mut shared.cues)?;
        self.handle(event, shared, career)
    }

    #[inline(never)]
    fn handle(&mut self, event: ListEvent, shared: &mut Shared, career: &Career) -> Option<Route> {
        match event {
            ListEvent::Back => Some(Route::Title),
            ListEvent::Chosen(row) => {
                let route = (self.offered.get(row)?.route)(&self.selection, career, shared);
                if route.is_none() {
                    shared.cues.play(Sound::Refuse);
                }
                route
            }
            ListEvent::Nudged(_, by) => {
                self.nudge(by, career);
                None
            }
            ListEvent::Moved => None,
        }
    }

    fn nudge(&mut self, by: i32, career: &Career) {
        let step =
            |from: usize, count: usize| (from as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        if let Some(list) = self.entry().lessons() {
            let place = &mut self.selection.places[list as usize];
            *place = step(*place, list.lessons().len());
        }
        let Selection { run, army, .. } = self.selection;
        match self.entry() {
            Entry::Continue => self.selection.run = step(run, career.live().count()),
            Entry::Survival => self.selection.army = step(army, ARMIES.len()),
            _ => {}
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        career: &Career,
        host: Host,
    ) {
        let redraw = self.page.redraw.take(whole);
        if redraw.is_due() {
            self.selection.day = shared.day();
            self.redraw(canvas, redraw, career, host);
        }
    }

    /// Not inlined, so that a menu at rest loads little code.
    #[inline(never)]
    fn redraw(&mut self, canvas: &mut Canvas, redraw: Redraw, career: &Career, host: Host) {
        let rows = self.offered.len();
        let height = COLUMN.height().min(rows as i32 * ROW_HEIGHT);
        let area = layout::centred(COLUMN, COLUMN.width(), height);
        let list = &ListLayout { area, row_height: ROW_HEIGHT, style: Style::DISPLAY };
        if redraw == Redraw::All {
            let title = match career.variant {
                Variant::Chess => "Clockwork Waves",
                Variant::Siege => "Siege",
            };
            widgets::works(canvas, title, 0);
            widgets::plaque(canvas, area.inflate(3, 5));
        }
        // Display text is slow to draw, so only the two rows that a move changes are redrawn.
        let cursor = self.page.cursor();
        let old = core::mem::replace(&mut self.drawn_row, cursor);
        let has_scrolled = cursor != old && cursor.max(old) as i32 >= height / ROW_HEIGHT;
        for row in self.page.visible(list, rows) {
            if redraw == Redraw::All || has_scrolled || (row == cursor) != (row == old) {
                let item = Item::new(self.offered[row].label(career.variant));
                self.page.draw_row(canvas, list, rows, row, &item);
            }
        }
        if redraw == Redraw::All {
            // The whole page is too much for one frame, so its picture follows in the next.
            widgets::hints(canvas, "", "");
            self.page.redraw.request();
        } else if let Some(spec) = self.offered.get(cursor) {
            widgets::plaque(canvas, picture::PICTURE);
            // Below the heading, so that a tap that misses one of its arrows starts nothing.
            canvas.hotspot(layout::bottom(picture::PICTURE, 130), Target::Choice(cursor));
            if !host(canvas, spec.entry, &career.records) {
                (spec.picture)(canvas, &self.selection, career);
            }
            widgets::hints(canvas, "Ⓑ Back", self.action(spec, career));
        }
    }

    /// What A does.
    fn action(&self, spec: &EntrySpec, career: &Career) -> &'static str {
        let Selection { army, day, .. } = self.selection;
        let lesson = spec.entry.lessons().map(|list| Course::Lesson(self.selection.lesson(list)));
        let is_in_progress =
            |mode, course| career.live_in(mode).is_some_and(|it| it.run.course() == course);
        let today = career.variant.course(Mode::Daily, RunCode::daily(day));
        match spec.entry {
            Entry::Survival if !career.army_unlocked(army) => "",
            Entry::Continue if career.live().count() > 1 => "←→ Your other games   Ⓐ Play",
            Entry::Daily if is_in_progress(Mode::Daily, today) => "Ⓐ Continue",
            _ if lesson.is_some_and(|it| is_in_progress(Mode::Lesson, it)) => "Ⓐ Continue",
            _ => spec.action,
        }
    }
}
