//! One game's runs in progress, and the records that they feed.

use super::tuning::ARMIES;
use super::{
    Camp, Course, Ending, Event, Mode, Phase, Records, Run, RunCode, RunSetup, Session, Variant,
};
use crate::math::Random;
use crate::name::is_a_name;
use crate::tracked::Tracked;

/// All that a player has done in one game.
pub struct Career {
    /// Which game.
    pub variant: Variant,
    /// The player's achievements.
    pub records: Records,
    /// The run that is being played, or was played last.
    pub current: Session,
    /// The runs of the other modes.
    pub set_aside: Tracked<[Session; Mode::COUNT - 1]>,
    /// The row that the current run took in the table of best runs.
    pub latest_row: Option<usize>,
    /// The furthest wave reached before it began.
    pub previous_best: u16,
}

impl Career {
    /// That of a new player.
    pub const fn new(variant: Variant) -> Self {
        Self {
            variant,
            records: Records::new(),
            current: Session::NONE,
            set_aside: Tracked::new([Session::NONE; _]),
            latest_row: None,
            previous_best: 0,
        }
    }

    /// Makes up a new name. If there is a country, it takes the adjective's place.
    pub fn reroll_name(&mut self, random: &mut Random, country: Option<[u8; 2]>) {
        let country =
            country.as_ref().and_then(|it| str::from_utf8(it).ok()).filter(|it| is_a_name(it));
        let old = self.records.name.clone();
        while self.records.name == old {
            self.records.reroll_name(random);
            if let (Some(country), Some((_, noun))) = (country, self.records.name.split_once(' ')) {
                self.records.name = [noun, " ", country].into_iter().collect();
            }
        }
    }

    /// Takes a made-up name, for the latest run too.
    pub fn rename_at_random(&mut self, random: &mut Random, country: Option<[u8; 2]>) {
        self.reroll_name(random, country);
        self.records.rename(self.records.name.clone(), self.latest_row);
    }

    /// Every slot, the current one first.
    pub fn sessions(&self) -> impl Iterator<Item = &Session> {
        core::iter::once(&self.current).chain(self.set_aside.iter())
    }

    /// The runs that are not over, the current one first.
    pub fn live(&self) -> impl Iterator<Item = &Session> {
        self.sessions().filter(|it| it.run.is_live())
    }

    /// The run of this mode that is not over.
    pub fn live_in(&self, mode: Mode) -> Option<&Session> {
        self.sessions().find(|it| it.is_live_in(mode))
    }

    /// The chapter and wave of the story that is in progress.
    pub fn story_in_progress(&self) -> Option<(u8, u16)> {
        let run = &self.live_in(Mode::Story)?.run;
        let Course::Story(chapter) = run.course() else { return None };
        Some((chapter, run.wave()))
    }

    /// The furthest wave of any endless run, over or not.
    pub fn furthest_wave(&self) -> u16 {
        let endless = self.live().filter(|it| it.run.course().is_endless());
        endless.map(|it| it.run.wave()).fold(self.records.best_wave(), u16::max)
    }

    /// The wave to beat: the best before this endless run, or the furthest reached in a chapter
    /// that is being played again from lower down. Otherwise 0.
    pub fn best_wave_on_course(&self) -> u16 {
        match self.current.run.course() {
            Course::Story(chapter) if !self.records.chapter_won(chapter) => {
                let is_cleared = |&wave: &u16| self.records.stars(chapter, wave) > 0;
                let reached = 1 + (1..).take_while(is_cleared).count() as u16;
                if reached > self.current.run.wave() { reached } else { 0 }
            }
            course if course.is_endless() => self.previous_best,
            _ => 0,
        }
    }

    /// Whether one of [`ARMIES`] may be chosen.
    pub fn army_unlocked(&self, army: usize) -> bool {
        self.furthest_wave() >= ARMIES[army].unlock_wave
    }

    /// Makes the run of this mode the current one. Says whether it had been set aside.
    pub fn switch_to(&mut self, mode: Mode) -> bool {
        let slot = self.set_aside.iter().position(|it| it.is_live_in(mode));
        slot.inspect(|&slot| self.swap_with(slot)).is_some()
    }

    /// Drops every run.
    pub fn clear_runs(&mut self) {
        self.set_aside.iter_mut().for_each(|it| it.run.abandon());
        self.current.run.abandon();
        self.reset_current(RunSetup::BLANK);
    }

    /// Gives a saved run its slot, where 0 is the current one. Runs from different copies of a save
    /// may claim the same slot, and the later then takes any that is free.
    pub fn restore(&mut self, slot: usize, session: &mut Session) {
        let is_free = |&slot: &usize| self.sessions().nth(slot).is_some_and(|it| !it.run.is_live());
        match [slot].into_iter().chain(0..Mode::COUNT).find(is_free) {
            Some(0) => core::mem::swap(&mut self.current, session),
            Some(slot) => core::mem::swap(&mut self.set_aside[slot - 1], session),
            None => {}
        }
    }

    fn swap_with(&mut self, slot: usize) {
        let aside = &mut self.set_aside[slot];
        core::mem::swap(&mut self.current, aside);
        if !aside.run.is_live() {
            aside.run.abandon();
        }
        self.forget_latest_run();
    }

    fn reset_current(&mut self, setup: RunSetup) {
        self.current.setup = setup;
        self.current.history.clear();
        self.forget_latest_run();
    }

    fn forget_latest_run(&mut self) {
        self.latest_row = None;
        self.previous_best = self.records.best_wave();
    }

    /// Frees the current slot for a new run. A run of another mode is set aside. One of the same
    /// mode ends, and is entered in the records as it stood.
    fn free_current(&mut self, course: Course, setup: RunSetup) {
        let mode = Mode::of(course, setup.is_daily);
        if !self.switch_to(mode)
            && self.current.run.is_live()
            && self.current.mode() != mode
            && let Some(free) = self.set_aside.iter().position(|it| !it.run.is_live())
        {
            self.swap_with(free);
        }
        let Session { run, setup: old, .. } = &self.current;
        if run.is_live() && run.course().is_endless() && run.wave() > 1 {
            self.records.enter_run(old.code, run.wave(), run.score().xp);
        } else if run.is_live() && old.is_daily && self.has_progress(&self.current) {
            self.records.end_daily_try(old.code, run.wave());
        }
        self.reset_current(setup);
    }

    /// The mode of a new endless run. The latest Daily's code is a Daily however it was entered.
    pub fn mode_for(&self, mode: Mode, code: RunCode) -> Mode {
        match mode {
            Mode::Endless | Mode::Daily if self.records.is_daily(code) => Mode::Daily,
            Mode::Daily => Mode::Endless,
            mode => mode,
        }
    }

    /// Starts an endless run.
    pub fn begin_endless(&mut self, mode: Mode, code: RunCode) {
        let course = self.variant.course(mode, code);
        self.free_current(
            course,
            RunSetup { code, is_daily: self.mode_for(mode, code) == Mode::Daily },
        );
        self.current.run.start(course, &code.camp());
    }

    /// Frees the current slot for a campaign, and returns the run to start there.
    pub fn begin_campaign(&mut self, code: RunCode) -> &mut Run {
        self.free_current(Course::Campaign(code.seed()), RunSetup { code, is_daily: false });
        &mut self.current.run
    }

    /// Starts the Daily of a day. The one before it ends first, so it is recorded under its own day.
    pub fn begin_daily(&mut self, day: u16) {
        let code = RunCode::daily(day);
        let course = self.variant.course(Mode::Daily, code);
        self.free_current(course, RunSetup { code, is_daily: true });
        self.records.begin_daily(day);
        self.current.run.start(course, &code.camp());
    }

    /// Starts a lesson, or a chapter at a wave. Says whether the player has reached that wave.
    pub fn begin_course(&mut self, course: Course, wave: u16) -> bool {
        let Some(camp) = self.opening_camp(course, wave) else { return false };
        self.free_current(course, RunSetup::BLANK);
        self.current.run.start(course, &camp);
        true
    }

    /// Whether restarting a run would lose anything.
    pub fn has_progress(&self, Session { run, setup, .. }: &Session) -> bool {
        let opening = match run.course() {
            course if course.is_endless() => Some(setup.code.camp()),
            course => self.opening_camp(course, run.wave()),
        };
        let has_thrown = matches!(run.course(), Course::Siege(_)) && run.batons() == 0;
        opening != Some(run.camp()) || has_thrown || run.phase() != Phase::Camp && run.turns() > 0
    }

    /// What White starts a lesson with, or a chapter at a wave that has been reached.
    fn opening_camp(&self, course: Course, wave: u16) -> Option<Camp> {
        let reached = match course {
            Course::Story(chapter) => self.records.camp(chapter, wave),
            _ => None,
        };
        reached.or(course.chapter().map(|chapter| chapter.camp))
    }

    /// Enters the current run's events in the records. Call it before they are shown, so that
    /// quitting during an animation loses nothing.
    pub fn record(&mut self, events: &[Event]) {
        let Session { run, setup, .. } = &self.current;
        for event in events {
            match (event, run.course()) {
                (Event::Cleared(clear), Course::Story(chapter)) => {
                    self.records.clear_wave(chapter, clear, &run.camp())
                }
                (Event::Ended(Ending::Victory), Course::Lesson(lesson)) => {
                    self.records.finish_lesson(lesson)
                }
                (Event::Ended(_), course) if course.is_endless() => {
                    self.latest_row =
                        self.records.enter_run(setup.code, run.wave(), run.score().xp);
                }
                _ => {}
            }
        }
    }
}
