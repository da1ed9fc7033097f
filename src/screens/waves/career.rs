//! Starts runs at the table, and keeps the records as they go.

use super::Table;
use crate::chess::{Course, Ending, Event, Phase, Records, Run, RunCode};
use crate::kubb::throw::Throw;
use crate::screens::Shared;
use crate::siege::Feats;
use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: u32 = 86_400;

/// Today, counted from the start of 2000 in local time.
pub fn day(shared: &Shared) -> u16 {
    (shared.system.seconds / SECONDS_PER_DAY) as u16
}

/// What outlasts the run at the table.
#[derive(Serialize, Deserialize)]
pub struct Career {
    /// The player's achievements.
    pub records: Records,
    /// The code of the latest Survival run.
    pub code: RunCode,
    /// That run, while a chapter or lesson has the table.
    pub set_aside: Run,
    /// The row that it took in the table of best runs.
    #[serde(skip)]
    pub latest_row: Option<usize>,
    /// The furthest wave reached before it began.
    pub previous_best: u16,
    /// What has been done with a Siege's batons.
    pub feats: Feats,
    /// A baton that has been let go and not yet judged. Quitting does not take it back.
    pub in_the_air: Option<Throw>,
}

impl Career {
    pub(super) const fn new() -> Self {
        Self {
            records: Records::new(),
            code: RunCode::new(0, 0),
            set_aside: Run::new(),
            latest_row: None,
            previous_best: 0,
            feats: Feats::NONE,
            in_the_air: None,
        }
    }

    /// Makes up a new name. Where the system gives a country, that takes the adjective's place.
    pub(super) fn reroll_name(&mut self, shared: &mut Shared) {
        let old = self.records.name.clone();
        while self.records.name == old {
            self.records.reroll_name(&mut shared.random);
            let country = shared.system.country.as_ref().and_then(|it| str::from_utf8(it).ok());
            if let (Some(country), Some((_, noun))) = (country, self.records.name.split_once(' ')) {
                self.records.name = [noun, " ", country].into_iter().collect();
            }
        }
    }

    /// The Survival run that is not over yet, wherever it is.
    pub(super) fn live_run<'a>(&'a self, table: &'a Table) -> Option<&'a Run> {
        [table.run(), &self.set_aside].into_iter().find(|run| is_live_survival(run))
    }

    pub(super) fn has_run_aside(&self) -> bool {
        is_live_survival(&self.set_aside)
    }

    pub(super) fn resume(&mut self, table: &mut Table) {
        table.swap(&mut self.set_aside);
        self.set_aside.abandon();
    }

    /// Starts a Survival run. One that it replaces is entered in the records as it stood.
    pub(super) fn begin_survival(&mut self, code: RunCode, course: Course, table: &mut Table) {
        let standing = self.live_run(table).map(|run| (run.wave(), run.score().xp));
        if let Some((wave, xp)) = standing.filter(|&(wave, _)| wave > 1) {
            self.records.enter_run(self.code, wave, xp);
        }
        self.set_aside.abandon();
        (self.code, self.latest_row, self.previous_best) = (code, None, self.records.best_wave());
        self.in_the_air = None;
        table.start(course, &code.camp());
    }

    /// Starts a lesson, or a chapter at a wave that has been reached.
    pub(super) fn begin_course(&mut self, course: Course, wave: u16, table: &mut Table) {
        if is_live_survival(table.run()) {
            table.swap(&mut self.set_aside);
        }
        let reached = if let Course::Story(chapter) = course {
            self.records.camp(chapter, wave)
        } else {
            None
        };
        if let Some(camp) = reached.or(course.chapter().map(|chapter| chapter.camp)) {
            table.start(course, &camp);
        }
    }

    /// Records what has just happened at the table, before any of it is shown: leaving loses nothing.
    pub(super) fn take_note(&mut self, table: &mut Table) {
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
                    self.latest_row = self.records.enter_run(self.code, run.wave(), run.score().xp);
                }
                _ => {}
            }
        }
    }
}

fn is_live_survival(run: &Run) -> bool {
    run.course().is_endless() && !matches!(run.phase(), Phase::Over(_))
}
