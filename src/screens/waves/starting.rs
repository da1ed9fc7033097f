//! Starting a run. One of the same kind that is in progress is continued, or ended only if the
//! player agrees.

use super::career;
use super::sitting::Kind;
use super::{Go, Waves, title};
use crate::chess::{Course, Phase, RunCode};
use crate::gfx::Canvas;
use crate::label;
use crate::ui::Shared;
use crate::ui::widgets::{Confirm, Question};

/// What the player is being asked to give up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// The run of this kind, for another.
    Run(Kind),
    /// The run at the table, for a fresh start at it.
    Restart,
    /// A name that they typed, for a made-up one.
    Name,
}

/// A question that lies over the page that raised it. Keeping goes back to that page as it was.
pub struct Asking {
    pub page: Confirm,
    loss: Loss,
    /// Where agreeing leads.
    pub go: Go,
}

impl Waves {
    /// Goes where a page has asked, unless that would lose something.
    pub(super) fn request(&mut self, go: Go, shared: &mut Shared) {
        let today = RunCode::daily(career::day(shared));
        // Today's code is the Daily however it is entered, so it cannot be tried unrecorded.
        let go = if matches!(go, Go::Survival(code) if code == today) { Go::Daily } else { go };
        let (kind, course, wave) = match go {
            Go::Daily => (Kind::Daily, self.mode.course(today), None),
            Go::Survival(code) if self.career.records.is_daily(code) => {
                (Kind::Daily, self.mode.course(code), None)
            }
            Go::Survival(code) => (Kind::Endless, self.mode.course(code), None),
            Go::Lesson(lesson) => (Kind::Lesson, Course::Lesson(lesson), None),
            Go::Story(chapter, wave) => (Kind::Story, Course::Story(chapter), Some(wave)),
            Go::RerollName => return self.ask(Loss::Name, go),
            _ => return self.proceed(go, shared),
        };
        let Some((nth, run, code)) = self.career.live_run(kind, &self.table) else {
            return self.proceed(go, shared);
        };
        let is_the_same = run.course() == course
            && wave.is_none_or(|wave| wave == run.wave())
            && !matches!(go, Go::Survival(other) if other != code);
        if is_the_same {
            self.proceed(Go::Continue(nth), shared);
        } else if self.career.has_progress(run, code) {
            self.ask(Loss::Run(kind), go);
        } else {
            self.proceed(go, shared);
        }
    }

    /// Begins the run at the table again: a story wave from its camp, and any other from its start.
    pub(super) fn restart(&mut self, shared: &mut Shared) {
        let (run, code) = (self.table.run(), self.career.ticket.code);
        let go = match run.course() {
            Course::Survival(_) | Course::Siege(_) => Go::Survival(code),
            Course::Story(chapter) => Go::Story(chapter, run.wave()),
            Course::Lesson(lesson) => Go::Lesson(lesson),
        };
        if run.is_live() && self.career.has_progress(run, code) {
            self.ask(Loss::Restart, go);
        } else {
            self.go(go, shared);
        }
    }

    fn ask(&mut self, loss: Loss, go: Go) {
        self.asking = Some(Asking { page: Confirm::new(), loss, go });
    }

    /// Goes there, whatever it ends.
    pub(super) fn proceed(&mut self, go: Go, shared: &mut Shared) {
        if matches!(go, Go::RerollName) {
            self.career.rename_at_random(shared);
        }
        self.go(go, shared);
        if matches!(go, Go::Survival(_) | Go::Daily) {
            self.table.enlist(self.career.ticket.code.army(), shared);
        }
    }

    /// Not inlined, so that its labels are on the stack only while it draws.
    #[inline(never)]
    pub(super) fn draw_question(&mut self, canvas: &mut Canvas, whole: bool) {
        let Some(Asking { page, loss, .. }) = &mut self.asking else { return };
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
        let kind = match *loss {
            Loss::Name => return page.draw(canvas, whole, &name),
            Loss::Run(kind) => kind,
            Loss::Restart => self.career.ticket.kind(self.table.run().course()),
        };
        let Some((_, run, code)) = self.career.live_run(kind, &self.table) else { return };
        let daily = self.career.records.daily_of(code).filter(|_| kind == Kind::Daily);
        let (title, fate) = match kind {
            Kind::Lesson => ("End this lesson?", "Your moves in it would be lost."),
            Kind::Story => ("End this wave?", "Your play in it would be lost. Stars stay."),
            Kind::Daily if *loss == Loss::Restart => {
                ("End this try?", "The next would count as a retry.")
            }
            Kind::Endless | Kind::Daily => ("End this run?", "Once ended, it cannot be continued."),
        };
        let (turn, score) = (if run.phase() == Phase::Camp { 0 } else { run.turns() }, run.score());
        let question = Question {
            title,
            subject: &daily
                .map_or(label!(title::of(run, kind)), |it| label!("Daily, ", title::date(it.day))),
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
