//! The screens of Clockwork Waves, and the way from one to another. Siege has a set of its own.

mod best_runs;
mod champion;
mod hub;
mod map;
mod prompt;
mod results;
mod route;
mod table;
mod text_entry;

pub use hub::{Entry, picture};
pub use results::draw_defeat;
pub use route::{Job, Return, Route};
pub use table::{Rerun, SingleWave, Table};

use super::screen::{Place, Screen};
use crate::audio::{Intensity, MENU_MUSIC, Music, Theme};
use crate::chess::{
    Career, Course, Ending, Events, LessonList, Mode, Phase, Run, RunCode, RunSetup, Variant,
};
use crate::gfx::{Canvas, HAS_POINTER, Label};
use crate::label;
use crate::replay::{Decision, Kept, Recordings};
use crate::ui::widgets::Answer;
use crate::ui::{Controls, Redraw, Shared, Speech};
use crate::views::board::titles;
use crate::{Menu, MenuItem};
use best_runs::BestRuns;
use champion::Champion;
use hub::Hub;
use map::Map;
use prompt::{Loss, Prompt};
use results::Results;
use table::Exit;
use text_entry::TextEntry;

/// The page that is showing. The menu and the table keep their state while another is.
///
/// The pages' `update` and `draw` are not inlined, so that a still frame loads only its own code.
enum Showing {
    Hub,
    Table,
    Results(Results),
    BestRuns(BestRuns),
    TextEntry(TextEntry),
    Map(Map),
    Champion(Champion),
}

/// The screens of Clockwork Waves, and which one is showing.
pub struct Waves {
    showing: Showing,
    prompt: Option<Prompt>,
    redraw: Redraw,
    job: Option<Job>,
    hub: Hub,
    /// The screen on which the current run is played.
    pub table: Table,
    /// The runs and the records.
    pub career: Career,
    /// Their replays.
    pub recordings: Recordings,
}

impl Waves {
    pub(super) const fn new(variant: Variant) -> Self {
        Self {
            showing: Showing::Hub,
            prompt: None,
            redraw: Redraw::All,
            job: None,
            hub: Hub::new(),
            table: Table::new(),
            career: Career::new(variant),
            recordings: Recordings::NONE,
        }
    }

    /// The current run.
    pub fn run(&self) -> &Run {
        &self.career.current.run
    }

    /// How that run was started.
    pub fn setup(&self) -> RunSetup {
        self.career.current.setup
    }

    /// The entry under the cursor in the menu.
    pub fn entry(&self) -> Entry {
        self.hub.entry()
    }

    /// The code of the run whose board or results are showing.
    pub(crate) fn run_code(&self) -> Option<RunCode> {
        let code = self.setup().code;
        let is_shown = matches!(self.showing, Showing::Table | Showing::Results(_));
        (is_shown && self.run().course() == self.career.variant.course(Mode::Endless, code))
            .then_some(code)
    }

    /// The date of the current run, if it is a Daily.
    pub(crate) fn daily_date(&self) -> Option<Label> {
        let RunSetup { code, is_daily } = self.setup();
        let daily = self.career.records.daily_of(code).filter(|_| is_daily)?;
        Some(titles::date(daily.day))
    }

    /// Whether a code is on the screen, waiting for the player to take it or leave it.
    pub(super) fn is_offering(&self) -> bool {
        matches!(&self.showing, Showing::TextEntry(page) if page.is_code)
    }

    /// Opens the page for entering a code with this one filled in, so no run is replaced unasked.
    pub(super) fn offer(&mut self, code: RunCode) {
        self.showing = Showing::TextEntry(TextEntry::code(&code.text()));
    }

    /// How many runs are in progress.
    pub(super) fn unfinished(&self) -> usize {
        self.career.live().count()
    }

    /// Shows the current run afresh, after a save has replaced it.
    #[inline(never)]
    pub(crate) fn reopen_table(&mut self) {
        self.table.open(&self.career.current.run);
    }

    /// What these screens have just asked of Siege.
    pub(crate) fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    /// Which mode the current run is of.
    pub fn mode(&self) -> Mode {
        self.career.current.mode()
    }

    /// Does something to the run away from the table, and keeps the records. The table announces it later.
    pub(crate) fn act<T>(&mut self, action: impl FnOnce(&mut Run, &mut Events) -> T) -> T {
        let answer = action(&mut self.career.current.run, self.table.events());
        self.career.record(self.table.take_events());
        answer
    }

    /// Adds to the replay a decision that was made away from the table, once the run has taken it.
    pub(crate) fn record(&mut self, decision: Decision) {
        decision.write(self.career.current.run.position(), self.table.decided());
        self.record_decided();
    }

    /// Brings the replay up to date with the run.
    #[inline(never)]
    pub(crate) fn record_decided(&mut self) {
        self.recordings.follow(self.table.decided(), &self.career);
        self.table.decided().clear();
    }

    /// The replay of the run that the results or the table of best runs point at, if it has one.
    pub(crate) fn chosen_replay(&self) -> Option<Kept<'_>> {
        let Showing::BestRuns(page) = &self.showing else {
            return self.recordings.latest(&self.career);
        };
        let run = self.career.records.best_runs().get(page.row()?)?;
        self.recordings.best.find(run.code, run.wave, run.xp)
    }

    /// Carries on after the lawn.
    pub(crate) fn come_back(&mut self, to: Return, shared: &Shared) {
        if to == Return::Menu {
            self.go(Route::Hub, shared);
        } else if self.run().phase() == Phase::Over(Ending::Toppled) {
            self.show_results();
        } else {
            self.table.resume(&self.career.current.run, to == Return::Fight);
        }
    }

    fn show_results(&mut self) {
        if self.run().course().is_campaign() {
            self.job = Some(Job::Ended);
        } else {
            self.showing = Showing::Results(Results::new());
            self.redraw.request_all();
        }
    }

    /// Follows a route, unless that would lose something. A run that is already in progress is
    /// continued, and another of its mode is ended only if the player agrees.
    #[inline(never)]
    pub(crate) fn request(&mut self, route: Route, shared: &mut Shared) {
        let career = &self.career;
        let today = RunCode::daily(shared.day());
        // Today's code is the Daily however it is entered, so it cannot be tried unrecorded.
        let is_today = matches!(route, Route::Endless(Mode::Endless, code) if code == today);
        let route = if is_today { Route::Daily } else { route };
        let (mode, course) = match route {
            Route::Daily => (Mode::Daily, career.variant.course(Mode::Daily, today)),
            Route::Endless(mode, code) => {
                (career.mode_for(mode, code), career.variant.course(mode, code))
            }
            Route::Campaign(..) if career.live_in(Mode::Campaign).is_some() => {
                return self.ask(Loss::Run(Mode::Campaign), route);
            }
            Route::Lesson(lesson) => (Mode::Lesson, Course::Lesson(lesson)),
            Route::Story(chapter, _) => (Mode::Story, Course::Story(chapter)),
            Route::RerollName => return self.ask(Loss::Name, route),
            _ => return self.proceed(route, shared),
        };
        let Some(session) = career.live_in(mode) else { return self.proceed(route, shared) };
        let is_the_same = session.run.course() == course
            && match route {
                Route::Story(_, wave) => wave == session.run.wave(),
                Route::Endless(_, code) => code == session.setup.code,
                _ => true,
            };
        if is_the_same {
            self.proceed(Route::Continue(mode), shared);
        } else if career.has_progress(session) {
            self.ask(Loss::Run(mode), route);
        } else {
            self.proceed(route, shared);
        }
    }

    /// Begins the current run again: a story wave from its camp, and any other from its start.
    fn restart(&mut self, shared: &Shared) {
        let session = &self.career.current;
        let route = match session.run.course() {
            Course::Story(chapter) => Route::Story(chapter, session.run.wave()),
            Course::Lesson(lesson) => Route::Lesson(lesson),
            Course::Campaign(_) => Route::Campaign(session.setup.code, None),
            _ => Route::Endless(session.mode(), session.setup.code),
        };
        if session.run.is_live() && self.career.has_progress(session) {
            self.ask(Loss::Restart, route);
        } else {
            self.go(route, shared);
        }
    }

    fn ask(&mut self, loss: Loss, route: Route) {
        self.prompt = Some(Prompt::new(loss, route));
    }

    /// Follows a route, whatever it discards.
    #[inline(never)]
    fn proceed(&mut self, route: Route, shared: &mut Shared) {
        if matches!(route, Route::RerollName) {
            self.career.rename_at_random(&mut shared.random, shared.system.country);
        }
        self.go(route, shared);
        if matches!(route, Route::Endless(..) | Route::Daily) {
            self.table.announce_army(self.setup().code.army(), shared);
        }
    }

    fn go(&mut self, route: Route, shared: &Shared) {
        self.redraw.request_all();
        self.prompt = None;
        self.showing = match route {
            Route::Replay => return,
            Route::Title | Route::Hub => {
                self.hub.open(&self.career);
                Showing::Hub
            }
            Route::Continue(mode) => {
                if self.career.switch_to(mode) {
                    self.reopen_table();
                }
                self.job = Some(Job::ResumeRun);
                Showing::Table
            }
            Route::Host(job) => {
                self.job = Some(job);
                Showing::Hub
            }
            Route::Endless(mode, code) => {
                self.career.begin_endless(mode, code);
                self.start_table()
            }
            Route::Daily => {
                self.career.begin_daily(shared.day());
                self.start_table()
            }
            Route::Campaign(code, handicap) => {
                self.job = Some(Job::StartCampaign(code, handicap));
                Showing::Table
            }
            Route::Lesson(lesson) => self.start_course(Course::Lesson(lesson), 1),
            Route::Story(chapter, wave) => self.start_course(Course::Story(chapter), wave),
            Route::Map(chapter, wave) => {
                Showing::Map(Map::new(chapter, wave, self.career.story_in_progress()))
            }
            Route::Champion(chapter, won) => Showing::Champion(Champion::new(chapter, won)),
            Route::BestRuns => Showing::BestRuns(BestRuns::new(self.career.latest_row)),
            Route::RerollName => Showing::BestRuns(BestRuns::new(None)),
            Route::EditName => Showing::TextEntry(TextEntry::name(&self.career.records.name)),
            Route::EnterCode => Showing::TextEntry(TextEntry::code("")),
        };
    }

    fn start_course(&mut self, course: Course, wave: u16) -> Showing {
        if self.career.begin_course(course, wave) { self.start_table() } else { Showing::Table }
    }

    fn start_table(&mut self) -> Showing {
        self.job = Some(Job::StartRun);
        self.recordings.start(&self.career, None);
        self.table.start(&mut self.career.current.run);
        self.record_decided();
        Showing::Table
    }

    #[inline(never)]
    fn leave_table(&mut self, exit: Exit) -> Option<Route> {
        let won = match exit {
            Exit::Finished(ending) => ending == Ending::Victory,
            Exit::Paused => return Some(Route::Hub),
            Exit::Throw | Exit::Between => {
                self.job = Some(if exit == Exit::Throw { Job::Throw } else { Job::Between });
                return None;
            }
        };
        Some(match self.run().course() {
            Course::Story(chapter) if won => Route::Champion(chapter, true),
            Course::Story(chapter) => Route::Map(chapter, self.run().wave()),
            Course::Lesson(lesson) if !won => Route::Lesson(lesson),
            Course::Lesson(lesson) => LessonList::after(lesson).map_or(Route::Hub, Route::Lesson),
            _ => {
                self.show_results();
                return None;
            }
        })
    }

    /// Draws what changed, with the menu's pictures that `host` supplies.
    pub(super) fn draw_with(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        host: hub::Host,
    ) {
        let career = &self.career;
        if let Some(prompt) = &mut self.prompt {
            return prompt.draw(canvas, whole, career);
        }
        let whole = self.redraw.take(whole).is_all();
        match &mut self.showing {
            Showing::Hub => self.hub.draw(canvas, shared, whole, career, host),
            Showing::Table => self.table.draw(career, canvas, shared, whole),
            Showing::Results(page) => page.draw(canvas, whole, career),
            Showing::BestRuns(page) => page.draw(canvas, whole, career),
            Showing::TextEntry(page) => page.draw(canvas, whole),
            Showing::Map(page) => page.draw(canvas, whole, &career.records),
            Showing::Champion(page) => page.draw(canvas, whole, &career.records),
        }
    }

    pub(crate) fn is_at_table(&self) -> bool {
        matches!(self.showing, Showing::Table) && self.prompt.is_none()
    }
}

impl Screen for Waves {
    fn enter(&mut self, shared: &mut Shared) {
        if self.career.records.name.is_empty() {
            self.career.reroll_name(&mut shared.random, shared.system.country);
        }
        self.go(Route::Hub, shared);
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        if let Some(prompt) = &mut self.prompt {
            let answer = prompt.page.update(controls, &mut shared.cues)?;
            let route = prompt.route;
            self.prompt = None;
            self.redraw.request_all();
            if answer == Answer::Discard {
                self.proceed(route, shared);
            }
            return None;
        }
        let career = &mut self.career;
        let route = match &mut self.showing {
            Showing::Hub => self.hub.update(controls, shared, career),
            Showing::Table => {
                let exit = self.table.update(&mut career.current, controls, shared);
                let events = self.table.take_events();
                let has_events = !events.is_empty();
                shared.has_committed |= has_events;
                career.record(events);
                if has_events || !self.table.decided().is_empty() {
                    self.record_decided();
                }
                self.leave_table(exit?)
            }
            Showing::Results(page) => page.update(controls, shared, career),
            Showing::BestRuns(page) => page.update(controls, shared, career),
            Showing::TextEntry(page) => page.update(controls, shared, career),
            Showing::Map(page) => page.update(controls, shared, &career.records),
            Showing::Champion(page) => page.update(controls, shared),
        }?;
        self.request(route, shared);
        match route {
            Route::Title => Some(Place::Title),
            Route::Replay => Some(Place::Replay),
            _ => None,
        }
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

    fn can_hold_picture(&self) -> bool {
        !self.is_at_table() || self.table.has_played_the_turn(self.run())
    }

    fn is_at_rest(&self) -> bool {
        self.is_at_table() && self.table.is_at_rest(&self.career.current)
    }

    fn has_idle_motion(&self) -> bool {
        !self.is_at_table()
    }

    fn has_side_panels(&self) -> bool {
        self.is_at_table()
    }

    fn selected(&self) -> Option<Label> {
        if let Some(prompt) = &self.prompt {
            return Some(label!(prompt.selected()));
        }
        match &self.showing {
            Showing::Hub => self.hub.selected(self.career.variant).map(|it| label!(it)),
            Showing::Table => self.table.selected(&self.career.current),
            Showing::Results(page) => Some(label!(page.selected())),
            Showing::BestRuns(page) => Some(page.selected(&self.career.records)),
            Showing::TextEntry(_) | Showing::Map(_) | Showing::Champion(_) => None,
        }
    }

    fn describe(&self, in_full: bool, speech: &mut Speech) -> bool {
        HAS_POINTER
            && self.is_at_table()
            && self.table.describe(&self.career.current, in_full, speech)
    }

    fn music(&self, last: Music) -> Music {
        match self.showing {
            Showing::Table => self.table.music(self.run(), last),
            Showing::Map(_) => Music::new(Theme::Tour, Intensity::Playing),
            Showing::Champion(_) => Music::new(Theme::Champions, Intensity::Playing),
            _ => MENU_MUSIC,
        }
    }

    fn scene(&self) -> &'static str {
        match &self.showing {
            _ if self.prompt.is_some() => "waves/confirm",
            Showing::Hub => "waves/menu",
            Showing::Table => self.table.scene(),
            Showing::Results(_) => "waves/results",
            Showing::BestRuns(_) => "waves/best",
            Showing::TextEntry(page) => page.scene(),
            Showing::Map(_) => "waves/map",
            Showing::Champion(_) => "waves/champion",
        }
    }
}
