//! Starts runs at the table, and keeps the records as they go.

use super::Table;
use crate::chess::Variant;
use crate::chess::tuning::ARMIES;
use crate::chess::{Camp, Course, Ending, Event, Phase, Records, Run, RunCode};
use crate::chess::{Mode, RunSetup, Session};
use crate::name::is_a_name;

use crate::tracked::Tracked;
use crate::ui::Shared;

const SECONDS_PER_DAY: u32 = 86_400;

/// Today, counted from the start of 2000 in local time.
pub fn day(shared: &Shared) -> u16 {
    (shared.system.seconds / SECONDS_PER_DAY) as u16
}

/// What outlasts the run at the table.
pub struct Career {
    /// The player's achievements.
    pub records: Records,
    /// What goes with the run at the table.
    pub setup: RunSetup,
    /// The runs of the other modes.
    pub set_aside: Tracked<[Session; Mode::COUNT - 1]>,
    /// The row that the latest run took in the table of best runs.
    pub latest_row: Option<usize>,
    /// The furthest wave reached before it began.
    pub previous_best: u16,
}

impl Career {
    pub(super) const fn new() -> Self {
        Self {
            records: Records::new(),
            setup: RunSetup::BLANK,
            set_aside: Tracked::new([Session::NONE; _]),
            latest_row: None,
            previous_best: 0,
        }
    }

    /// Makes up a new name. Where the system gives a country, that takes the adjective's place.
    pub(super) fn reroll_name(&mut self, shared: &mut Shared) {
        let old = self.records.name.clone();
        while self.records.name == old {
            self.records.reroll_name(&mut shared.random);
            let country = shared.system.country.as_ref().and_then(|it| str::from_utf8(it).ok());
            let country = country.filter(|it| is_a_name(it));
            if let (Some(country), Some((_, noun))) = (country, self.records.name.split_once(' ')) {
                self.records.name = [noun, " ", country].into_iter().collect();
            }
        }
    }

    /// Takes a made-up name, for the latest run too.
    pub(super) fn rename_at_random(&mut self, shared: &mut Shared) {
        self.reroll_name(shared);
        self.records.rename(self.records.name.clone(), self.latest_row);
    }

    /// The runs that are not over, with the one at the table first.
    pub(super) fn live_runs<'a>(
        &'a self,
        table: &'a Table,
    ) -> impl Iterator<Item = (&'a Run, Mode)> + Clone {
        self.live(table).map(|(run, setup)| (run, setup.mode(run.course())))
    }

    fn live<'a>(
        &'a self,
        table: &'a Table,
    ) -> impl Iterator<Item = (&'a Run, &'a RunSetup)> + Clone {
        let aside = self.set_aside.iter().map(|it| (&it.run, &it.setup));
        [(table.run(), &self.setup)].into_iter().chain(aside).filter(|(run, _)| run.is_live())
    }

    /// The run of this mode that is not over: its place among the live runs, itself and its code.
    pub(super) fn live_run<'a>(
        &'a self,
        mode: Mode,
        table: &'a Table,
    ) -> Option<(usize, &'a Run, RunCode)> {
        let mut runs = self.live(table).enumerate();
        let (nth, (run, setup)) = runs.find(|(_, (run, it))| it.mode(run.course()) == mode)?;
        Some((nth, run, setup.code))
    }

    /// The chapter and wave of the story that is in progress.
    pub(super) fn story_in_progress(&self, table: &Table) -> Option<(u8, u16)> {
        let (_, run, _) = self.live_run(Mode::Story, table)?;
        let Course::Story(chapter) = run.course() else { return None };
        Some((chapter, run.wave()))
    }

    /// The furthest wave of any endless run, over or not.
    pub(super) fn furthest_wave(&self, table: &Table) -> u16 {
        let endless = self.live(table).filter(|(run, _)| run.course().is_endless());
        endless.map(|(run, _)| run.wave()).fold(self.records.best_wave(), u16::max)
    }

    /// Whether one of [`ARMIES`] may be chosen.
    pub(super) fn army_unlocked(&self, army: usize, table: &Table) -> bool {
        self.furthest_wave(table) >= ARMIES[army].unlock_wave
    }

    /// Brings one of the [`live_runs`](Self::live_runs) to the table.
    pub(super) fn take_up(&mut self, nth: usize, table: &mut Table) {
        let mut live = (0..self.set_aside.len()).filter(|&at| self.set_aside[at].run.is_live());
        if let Some(place) = nth.checked_sub(table.run().is_live().into()).and_then(|n| live.nth(n))
        {
            self.trade(place, table);
        }
    }

    pub(super) fn clear_runs(&mut self, table: &mut Table) {
        self.set_aside.iter_mut().for_each(|it| it.run.abandon());
        table.clear();
        self.setup = RunSetup::BLANK;
        (self.latest_row, self.previous_best) = (None, self.records.best_wave());
    }

    /// Gives a saved run its place, where 0 is the table. Runs from different copies of a save may
    /// claim the same one, and the later then takes any that is free.
    pub(super) fn put_back(&mut self, place: usize, session: &mut Session, table: &mut Table) {
        let is_free = |&place: &usize| match place.checked_sub(1) {
            None => !table.run().is_live(),
            Some(aside) => self.set_aside.get(aside).is_some_and(|it| !it.run.is_live()),
        };
        match [place].into_iter().chain(0..Mode::COUNT).find(is_free) {
            Some(0) => {
                table.swap(&mut session.run, &mut session.history);
                self.setup = session.setup;
            }
            Some(place) => core::mem::swap(&mut self.set_aside[place - 1], session),
            None => {}
        }
    }

    /// Swaps the run at the table for the one in a place at its side.
    fn trade(&mut self, place: usize, table: &mut Table) {
        let session = &mut self.set_aside[place];
        table.swap(&mut session.run, &mut session.history);
        core::mem::swap(&mut self.setup, &mut session.setup);
        if !session.run.is_live() {
            session.run.abandon();
        }
        (self.latest_row, self.previous_best) = (None, self.records.best_wave());
    }

    /// Readies the table for a new run. One of another mode is set aside. One of the same mode
    /// ends, and is entered in the records as it stood.
    fn make_way(&mut self, course: Course, setup: RunSetup, table: &mut Table) {
        let mode = setup.mode(course);
        let is_rival =
            |run: &Run, setup: &RunSetup| run.is_live() && setup.mode(run.course()) == mode;
        let rival = self.set_aside.iter().position(|it| is_rival(&it.run, &it.setup));
        let free = self.set_aside.iter().position(|it| !it.run.is_live());
        let must_move = table.run().is_live() && !is_rival(table.run(), &self.setup);
        if let Some(place) = rival.or(free.filter(|_| must_move)) {
            self.trade(place, table);
        }
        let old = table.run();
        if old.is_live() && old.course().is_endless() && old.wave() > 1 {
            self.records.enter_run(self.setup.code, old.wave(), old.score().xp);
        } else if old.is_live() && self.setup.is_daily && self.has_progress(old, self.setup.code) {
            self.records.end_daily_try(self.setup.code, old.wave());
        }
        self.setup = setup;
        (self.latest_row, self.previous_best) = (None, self.records.best_wave());
    }

    /// Starts a Survival run or a Siege.
    pub(super) fn begin_survival(&mut self, code: RunCode, course: Course, table: &mut Table) {
        let setup = RunSetup { code, is_daily: self.records.is_daily(code) };
        self.make_way(course, setup, table);
        table.start(course, &code.camp());
    }

    /// Starts the Daily of a day. The one before it ends first, so it is recorded under its own day.
    pub(super) fn begin_daily(&mut self, day: u16, variant: Variant, table: &mut Table) {
        let code = RunCode::daily(day);
        self.make_way(variant.course(code), RunSetup { code, is_daily: true }, table);
        self.records.begin_daily(day);
        table.start(variant.course(code), &code.camp());
    }

    /// Whether a run holds anything that starting it afresh would not give back.
    pub(super) fn has_progress(&self, run: &Run, code: RunCode) -> bool {
        let opening = match run.course() {
            Course::Survival(_) | Course::Siege(_) => Some(code.camp()),
            course => self.opening_camp(course, run.wave()),
        };
        let has_thrown = matches!(run.course(), Course::Siege(_)) && run.batons() == 0;
        opening != Some(run.camp()) || has_thrown || run.phase() != Phase::Camp && run.turns() > 0
    }

    /// What White starts a lesson with, or a chapter at a wave that has been reached.
    pub(super) fn opening_camp(&self, course: Course, wave: u16) -> Option<Camp> {
        let reached = match course {
            Course::Story(chapter) => self.records.camp(chapter, wave),
            _ => None,
        };
        reached.or(course.chapter().map(|chapter| chapter.camp))
    }

    /// Starts a lesson, or a chapter at a wave that has been reached.
    pub(super) fn begin_course(&mut self, course: Course, wave: u16, table: &mut Table) {
        if let Some(camp) = self.opening_camp(course, wave) {
            self.make_way(course, RunSetup::BLANK, table);
            table.start(course, &camp);
        }
    }

    /// Records what has just happened at the table, before any of it is shown: leaving loses nothing.
    /// True if anything has.
    pub(super) fn take_note(&mut self, table: &mut Table) -> bool {
        let (run, events) = table.report();
        for event in events {
            match (event, run.course()) {
                (Event::Cleared(clear), Course::Story(chapter)) => {
                    self.records.clear_wave(chapter, clear, &run.camp());
                }
                (Event::Ended(Ending::Victory), Course::Lesson(lesson)) => {
                    self.records.finish_lesson(lesson)
                }
                (Event::Ended(_), Course::Survival(_) | Course::Siege(_)) => {
                    self.latest_row =
                        self.records.enter_run(self.setup.code, run.wave(), run.score().xp);
                }
                _ => {}
            }
        }
        !events.is_empty()
    }
}
