//! Starting a run. One of the same mode that is in progress is continued, or ended only if the
//! player agrees.

use super::career;
use super::{Route, Waves, title};
use crate::chess::Mode;
use crate::chess::{Course, Phase, RunCode};
use crate::gfx::Canvas;
use crate::label;
use crate::ui::Shared;
use crate::ui::widgets::{Confirm, Question};

/// What the player is being asked to give up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// The run of this mode, for another.
    Run(Mode),
    /// The run at the table, for a fresh start at it.
    Restart,
    /// A name that they typed, for a made-up one.
    Name,
}

/// A question that lies over the page that raised it. Keeping goes back to that page as it was.
pub struct Prompt {
    pub page: Confirm,
    loss: Loss,
    /// Where agreeing leads.
    pub go: Route,
}

impl Waves {
    /// Goes where a page has asked, unless that would lose something.
    pub(super) fn request(&mut self, go: Route, shared: &mut Shared) {
        let today = RunCode::daily(career::day(shared));
        // Today's code is the Daily however it is entered, so it cannot be tried unrecorded.
        let go =
            if matches!(go, Route::Survival(code) if code == today) { Route::Daily } else { go };
        let (mode, course, wave) = match go {
            Route::Daily => (Mode::Daily, self.variant.course(today), None),
            Route::Survival(code) if self.career.records.is_daily(code) => {
                (Mode::Daily, self.variant.course(code), None)
            }
            Route::Survival(code) => (Mode::Endless, self.variant.course(code), None),
            Route::Lesson(lesson) => (Mode::Lesson, Course::Lesson(lesson), None),
            Route::Story(chapter, wave) => (Mode::Story, Course::Story(chapter), Some(wave)),
            Route::RerollName => return self.ask(Loss::Name, go),
            _ => return self.proceed(go, shared),
        };
        let Some((nth, run, code)) = self.career.live_run(mode, &self.table) else {
            return self.proceed(go, shared);
        };
        let is_the_same = run.course() == course
            && wave.is_none_or(|wave| wave == run.wave())
            && !matches!(go, Route::Survival(other) if other != code);
        if is_the_same {
            self.proceed(Route::Continue(nth), shared);
        } else if self.career.has_progress(run, code) {
            self.ask(Loss::Run(mode), go);
        } else {
            self.proceed(go, shared);
        }
    }

    /// Begins the run at the table again: a story wave from its camp, and any other from its start.
    pub(super) fn restart(&mut self, shared: &mut Shared) {
        let (run, code) = (self.table.run(), self.career.setup.code);
        let go = match run.course() {
            Course::Survival(_) | Course::Siege(_) => Route::Survival(code),
            Course::Story(chapter) => Route::Story(chapter, run.wave()),
            Course::Lesson(lesson) => Route::Lesson(lesson),
        };
        if run.is_live() && self.career.has_progress(run, code) {
            self.ask(Loss::Restart, go);
        } else {
            self.go(go, shared);
        }
    }

    fn ask(&mut self, loss: Loss, go: Route) {
        self.prompt = Some(Prompt { page: Confirm::new(), loss, go });
    }

    /// Goes there, whatever it ends.
    pub(super) fn proceed(&mut self, go: Route, shared: &mut Shared) {
        if matches!(go, Route::RerollName) {
            self.career.rename_at_random(shared);
        }
        self.go(go, shared);
        if matches!(go, Route::Survival(_) | Route::Daily) {
            self.table.enlist(self.career.setup.code.army(), shared);
        }
    }

    /// Not inlined, so that its labels are on the stack only while it draws.
    #[inline(never)]
    pub(super) fn draw_question(&mut self, canvas: &mut Canvas, whole: bool) {
        let Some(Prompt { page, loss, .. }) = &mut self.prompt else { return };
        if !page.is_stale(whole) {
            return;
        }
        let name = Question {
            title: "Replace your name?",
            subject: &self.career.records.name,
            detail: "You spelled this name yourself.\nA made-up one would take its place.",
            keep: "Keep it",
            discard: "Replace it",
            figure: Question::CHESS_KING,
        };
        let mode = match *loss {
            Loss::Name => return page.draw(canvas, whole, &name),
            Loss::Run(mode) => mode,
            Loss::Restart => self.career.setup.mode(self.table.run().course()),
        };
        let Some((_, run, code)) = self.career.live_run(mode, &self.table) else { return };
        let daily = self.career.records.daily_of(code).filter(|_| mode == Mode::Daily);
        let (title, fate) = match mode {
            Mode::Lesson => ("End this lesson?", "Your moves in it would be lost."),
            Mode::Story => ("End this wave?", "Your play in it would be lost. Stars stay."),
            Mode::Daily if *loss == Loss::Restart => {
                ("End this try?", "The next would count as a retry.")
            }
            Mode::Endless | Mode::Daily => ("End this run?", "Once ended, it cannot be continued."),
        };
        let (turn, score) = (if run.phase() == Phase::Camp { 0 } else { run.turns() }, run.score());
        let question = Question {
            title,
            subject: &daily
                .map_or(label!(title::of(run, mode)), |it| label!("Daily, ", title::date(it.day))),
            detail: &label!(
                "Wave ",
                run.wave(),
                " · Turn ",
                turn,
                " · ",
                score.xp,
                " XP\n\n",
                fate
            ),
            discard: match loss {
                Loss::Restart => "End it and start again",
                _ => "End it and start the new one",
            },
            ..name
        };
        page.draw(canvas, whole, &question);
    }
}
