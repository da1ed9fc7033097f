//! The question that is asked before a run or a typed name is discarded.

use super::route::Route;
use crate::chess::{Career, Mode, Phase, Session};
use crate::gfx::Canvas;
use crate::label;
use crate::ui::widgets::{Answer, Confirm, Question};
use crate::views::board::titles;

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
    pub route: Route,
}

impl Prompt {
    pub fn new(loss: Loss, route: Route) -> Self {
        Self { page: Confirm::new(), loss, route }
    }

    /// The label of the answer under the cursor.
    pub fn selected(&self) -> &'static str {
        let (keep, discard) = answers(self.loss);
        if self.page.answer() == Answer::Keep { keep } else { discard }
    }

    /// Not inlined, so that its labels are on the stack only while it draws.
    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, career: &Career) {
        let Self { page, loss, .. } = self;
        if !page.is_stale(whole) {
            return;
        }
        let (keep, discard) = answers(*loss);
        let name = Question {
            title: "Replace your name?",
            subject: &career.records.name,
            detail: "You spelled this name yourself.\nA made-up one would take its place.",
            keep,
            discard,
            figure: Question::CHESS_KING,
        };
        let mode = match *loss {
            Loss::Name => return page.draw(canvas, whole, &name),
            Loss::Run(mode) => mode,
            Loss::Restart => career.current.mode(),
        };
        let Some(Session { run, setup, .. }) = career.live_in(mode) else { return };
        let daily = career.records.daily_of(setup.code).filter(|_| mode == Mode::Daily);
        let (title, fate) = match mode {
            Mode::Lesson => ("End this lesson?", "Your moves in it would be lost."),
            Mode::Story => ("End this wave?", "Your play in it would be lost. Stars stay."),
            Mode::Daily if *loss == Loss::Restart => {
                ("End this try?", "The next would count as a retry.")
            }
            _ => ("End this run?", "Once ended, it cannot be continued."),
        };
        let turn = if run.phase() == Phase::Camp { 0 } else { run.turns() };
        let question = Question {
            title,
            subject: &daily.map_or(label!(titles::of(run, mode)), |it| {
                label!("Daily, ", titles::date(it.day))
            }),
            detail: &label!(
                "Wave ",
                run.wave(),
                " · Turn ",
                turn,
                " · ",
                run.score().xp,
                " XP\n\n",
                fate
            ),

            ..name
        };
        page.draw(canvas, whole, &question);
    }
}

/// The labels for keeping and for discarding.
fn answers(loss: Loss) -> (&'static str, &'static str) {
    let discard = match loss {
        Loss::Name => "Replace it",
        Loss::Restart => "End it and start again",
        Loss::Run(_) => "End it and start the new one",
    };
    ("Keep it", discard)
}
