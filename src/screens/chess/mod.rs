//! The screens of Clockwork Waves, and the way from one to another.

mod best_runs;
mod career;
mod champion;
mod hub;
mod map;
mod mode;
mod results;
mod starting;
mod table;
mod text_entry;
mod title;

use crate::chess::{RunSetup, Session, Variant};
pub use career::Career;
pub use hub::{Entry, picture};
pub use mode::{Job, Return};
pub use table::{Table, TablePhase};

use crate::chess::{CHAPTERS, Course, Ending, LESSONS, RunCode};
use crate::gfx::{Canvas, Label};
use crate::screens::screen::{Place, Screen};
use crate::ui::widgets::Answer;
use crate::ui::{Controls, Shared};
use crate::{Menu, MenuItem};
use table::Exit;

/// Where a page asks to go.
#[derive(Clone, Copy)]
enum Route {
    Title,
    Hub,
    /// Back to one of the runs in progress, as it was left.
    Continue(usize),
    Survival(RunCode),
    Daily,
    Lesson(u8),
    /// A Siege's lesson or practice.
    Lawn(Job),
    /// The map, at this chapter and wave.
    Map(u8, u16),
    /// A champion's page, before the chapter or after winning it.
    Champion(u8, bool),
    /// This chapter and wave.
    Story(u8, u16),
    BestRuns,
    EditName,
    /// To a made-up name, from one that was typed.
    RerollName,
    EnterCode,
}

/// The page that is showing.
enum Page {
    Hub,
    Table,
    Results(results::Results),
    BestRuns(best_runs::BestRuns),
    TextEntry(text_entry::TextEntry),
    Map(map::Map),
    Champion(champion::Champion),
}

/// The screens of Clockwork Waves, and which one is showing.
pub struct Waves {
    pub(crate) variant: Variant,
    job: Option<Job>,
    /// Whether the player has finished a lesson that the host of these screens gives.
    pub(crate) is_taught: bool,
    page: Page,
    prompt: Option<starting::Prompt>,
    /// Whether the page has changed since it was drawn.
    turned: bool,
    hub: hub::Hub,
    /// The board, with the run being played.
    pub table: Table,
    /// What outlasts a run.
    pub career: Career,
}

impl Waves {
    pub(super) const fn new(variant: Variant) -> Self {
        Self {
            variant,
            job: None,
            is_taught: false,
            page: Page::Hub,
            prompt: None,
            turned: true,
            hub: hub::Hub::new(variant),
            table: Table::new(),
            career: Career::new(),
        }
    }

    /// The run at the table.
    pub fn run(&self) -> &crate::chess::Run {
        self.table.run()
    }

    /// How that run was started.
    pub fn setup(&self) -> RunSetup {
        self.career.setup
    }

    /// The entry under the cursor in the menu.
    pub fn entry(&self) -> Entry {
        self.hub.entry()
    }

    /// The code of the run whose board or results are showing.
    pub(crate) fn run_code(&self) -> Option<RunCode> {
        let (run, code) = (self.table.run(), self.career.setup.code);
        let is_shown = matches!(self.page, Page::Table | Page::Results(_));
        (is_shown && run.course() == self.variant.course(code)).then_some(code)
    }

    /// Whether a code is on the screen, waiting for the player to take it or leave it.
    pub(super) fn is_offering(&self) -> bool {
        self.scene() == "waves/code"
    }

    /// Opens the page for entering a code with this one filled in, so no run is replaced unasked.
    pub(super) fn offer(&mut self, code: RunCode) {
        self.page = Page::TextEntry(text_entry::TextEntry::code(&code.text()));
    }

    /// How many runs are in progress.
    pub(super) fn unfinished(&self) -> usize {
        self.career.live_runs(&self.table).count()
    }

    /// Drops every run in progress, before a save is read.
    #[inline(never)]
    pub(crate) fn clear_runs(&mut self) {
        self.career.clear_runs(&mut self.table);
    }

    /// Takes a run that has been read from a save.
    pub(crate) fn put_back(&mut self, place: usize, session: &mut Session) {
        self.career.put_back(place, session, &mut self.table);
    }

    fn go(&mut self, go: Route, shared: &Shared) {
        (self.turned, self.prompt) = (true, None);
        self.page = match go {
            Route::Title | Route::Hub => {
                self.hub.open(&self.table, &self.career, self.is_taught);
                Page::Hub
            }
            Route::Continue(nth) => {
                self.career.take_up(nth, &mut self.table);
                self.job = Some(Job::ResumeRun);
                Page::Table
            }
            Route::Lawn(job) => {
                self.job = Some(job);
                Page::Hub
            }
            Route::Survival(code) => self.survival(code),
            Route::Daily => {
                self.job = Some(Job::StartRun);
                self.career.begin_daily(career::day(shared), self.variant, &mut self.table);
                Page::Table
            }
            Route::Lesson(lesson) => self.set_course(Course::Lesson(lesson), 1),
            Route::Story(chapter, wave) => self.set_course(Course::Story(chapter), wave),
            Route::Map(chapter, wave) => {
                let in_progress = self.career.story_in_progress(&self.table);
                Page::Map(map::Map::new(chapter, wave, in_progress))
            }
            Route::Champion(chapter, won) => Page::Champion(champion::Champion::new(chapter, won)),
            Route::BestRuns => Page::BestRuns(best_runs::BestRuns::new(self.career.latest_row)),
            Route::RerollName => Page::BestRuns(best_runs::BestRuns::new(None)),
            Route::EditName => {
                Page::TextEntry(text_entry::TextEntry::name(&self.career.records.name))
            }
            Route::EnterCode => Page::TextEntry(text_entry::TextEntry::code("")),
        };
    }

    /// The date of the run at the table, if it is a Daily.
    pub(crate) fn daily_date(&self) -> Option<Label> {
        let RunSetup { code, is_daily, .. } = self.career.setup;
        let daily = self.career.records.daily_of(code).filter(|_| is_daily)?;
        Some(title::date(daily.day))
    }

    /// Draws what changed, with the menu's pictures that `host` supplies.
    pub(super) fn draw_with(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        host: picture::Host,
    ) {
        if self.prompt.is_some() {
            return self.draw_question(canvas, whole);
        }
        let (whole, career) = (whole | core::mem::take(&mut self.turned), &self.career);
        match &mut self.page {
            Page::Hub => self.hub.draw(canvas, shared, whole, &self.table, career, host),
            Page::Table => self.table.draw(canvas, shared, whole),
            Page::Results(page) => page.draw(canvas, whole, &self.table, career),
            Page::BestRuns(page) => page.draw(canvas, whole, &career.records),
            Page::TextEntry(page) => page.draw(canvas, whole),
            Page::Map(page) => page.draw(canvas, whole, &career.records),
            Page::Champion(page) => page.draw(canvas, whole, &career.records),
        }
    }

    fn is_at_table(&self) -> bool {
        matches!(self.page, Page::Table) && self.prompt.is_none()
    }

    fn survival(&mut self, code: RunCode) -> Page {
        self.job = Some(Job::StartRun);
        self.career.begin_survival(code, self.variant.course(code), &mut self.table);
        Page::Table
    }

    fn set_course(&mut self, course: Course, wave: u16) -> Page {
        self.career.begin_course(course, wave, &mut self.table);
        Page::Table
    }

    fn leave_table(&mut self, exit: Exit) -> Option<Route> {
        let ending = match exit {
            Exit::Finished(ending) => ending,
            Exit::Paused => return Some(Route::Hub),
            Exit::ToLawn => {
                self.job = Some(Job::Throw);
                return None;
            }
        };
        let (run, won) = (self.table.run(), ending == Ending::Victory);
        Some(match run.course() {
            Course::Survival(_) | Course::Siege(_) => {
                (self.page, self.turned) = (Page::Results(results::Results::new()), true);
                return None;
            }
            Course::Story(chapter) if won => Route::Champion(chapter, true),
            Course::Story(chapter) => Route::Map(chapter, run.wave()),
            Course::Lesson(lesson) if !won => Route::Lesson(lesson),
            Course::Lesson(lesson)
                if LESSONS
                    .get(usize::from(lesson) + 1)
                    .is_some_and(|next| next.bonus.is_empty()) =>
            {
                Route::Lesson(lesson + 1)
            }
            Course::Lesson(_) => Route::Hub,
        })
    }
}

/// The last chapter's index.
const LAST_CHAPTER: u8 = CHAPTERS.len() as u8 - 1;

impl Screen for Waves {
    fn enter(&mut self, shared: &mut Shared) {
        if self.career.records.name.is_empty() {
            self.career.reroll_name(shared);
        }
        self.go(Route::Hub, shared);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        if let Some(prompt) = &mut self.prompt {
            let (answer, go) = (prompt.page.update(controls, &mut shared.cues)?, prompt.go);
            (self.prompt, self.turned) = (None, true);
            if answer == Answer::Discard {
                self.proceed(go, shared);
            }
            return None;
        }
        let career = &mut self.career;
        let go = match &mut self.page {
            Page::Hub => self.hub.update(controls, shared, &self.table, career),
            Page::Table => {
                let exit = self.table.update(controls, shared);
                shared.has_committed |= career.take_note(&mut self.table);
                self.leave_table(exit?)
            }
            Page::Results(page) => page.update(controls, shared, &self.table, career),
            Page::BestRuns(page) => page.update(controls, shared, career),
            Page::TextEntry(page) => page.update(controls, shared, career),
            Page::Map(page) => page.update(controls, shared, &career.records),
            Page::Champion(page) => page.update(controls, shared),
        }?;
        self.request(go, shared);
        matches!(go, Route::Title).then_some(Place::Title)
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        self.draw_with(canvas, shared, whole, &|_, _, _| false);
    }

    fn menu(&self) -> Menu {
        if self.is_at_table() {
            Menu::from_array([MenuItem::Restart, MenuItem::Options, MenuItem::Title])
        } else {
            Menu::from_array([MenuItem::Options, MenuItem::Title])
        }
    }

    fn choose(&mut self, item: MenuItem, shared: &mut Shared) {
        if item == MenuItem::Restart {
            self.restart(shared);
        }
    }

    fn is_still(&self) -> bool {
        !self.is_at_table() || self.table.is_still()
    }

    fn is_at_rest(&self) -> bool {
        self.is_at_table() && self.table.is_at_rest()
    }

    fn has_hint_strip(&self) -> bool {
        !self.is_at_table()
    }

    fn scene(&self) -> &'static str {
        match &self.page {
            _ if self.prompt.is_some() => "waves/confirm",
            Page::Hub => "waves/menu",
            Page::Table => self.table.scene(),
            Page::Results(_) => "waves/results",
            Page::BestRuns(_) => "waves/best",
            Page::TextEntry(page) => page.scene(),
            Page::Map(_) => "waves/map",
            Page::Champion(_) => "waves/champion",
        }
    }
}
