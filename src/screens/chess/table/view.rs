//! Decides which parts of the table to draw again. The frame persists, and most of it stands still.

use super::Table;
use super::balance::Balance;
use super::board::IdleMotion;
use super::card::Card;
use super::footer::Footer;
use super::news::News;
use super::notice::{self, Slot};
use super::scoreboard::Scoreboard;
use crate::chess::{Course, Phase, boss_of};
use crate::gfx::{Canvas, Offset, Paint, area, offset};
use crate::ui::Shared;
use crate::views::board::grid::BOARD;
use crate::views::board::scene::{Hashes, Item, Scene};

/// A frame that has done this much work leaves the remaining panels to the next one.
/// The unit is the scene's: about 15 microseconds.
const WORK_PER_FRAME: u32 = 100;
const WORK_PER_PANEL: u32 = 75;
const WORK_OF_THINKING: u32 = 50;
/// After waiting this many frames a panel is drawn even in a busy one, up to this much work.
const PATIENCE: u8 = 12;
const WORK_PER_LATE_FRAME: u32 = 160;

/// What each part showed when it was last drawn; `None` asks for it to be drawn.
pub struct View {
    board: Option<Hashes>,
    scoreboard: Option<Scoreboard>,
    slot: Option<Slot>,
    gears: Option<usize>,
    card: Option<Card>,
    footer: Option<Footer>,
    balance: Option<Balance>,
    /// How far the board leant when it was last painted whole.
    lean: Offset,
    /// Whether a cut-in covered the last frame.
    covered: bool,
    /// The frames in a row that had no time for panels.
    waited: u8,
    pub docked: bool,
}

impl View {
    pub const fn new() -> Self {
        Self {
            board: None,
            scoreboard: None,
            slot: None,
            gears: None,
            card: None,
            footer: None,
            balance: None,
            lean: offset(0, 0),
            covered: false,
            waited: 0,
            docked: false,
        }
    }

    /// The card quotes the simulated turn and the step, so must follow them.
    pub fn turn_changed(&mut self) {
        self.card = None;
    }

    /// Whether the scoreboard on the screen is this one.
    pub fn shows(&self, scoreboard: &Scoreboard) -> bool {
        self.scoreboard.as_ref() == Some(scoreboard)
    }

    /// Whether the slot has got round to this news.
    pub fn has_told(&self, news: News) -> bool {
        matches!(self.slot, Some(Slot::News(told, ..)) if told == news)
    }

    fn forget(&mut self) {
        (self.board, self.scoreboard, self.slot, self.card, self.footer) =
            (None, None, None, None, None);
        self.balance = None;
    }
}

/// Says whether to draw a panel now, and if so notes what it will show and what that costs.
fn due<T: PartialEq + Copy>(drawn: &mut Option<T>, wanted: T, work: &mut u32) -> bool {
    let due = *work < WORK_PER_FRAME && *drawn != Some(wanted);
    if due {
        *drawn = Some(wanted);
        *work += WORK_PER_PANEL;
    }
    due
}

impl Table {
    pub(in crate::screens::chess) fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
    ) {
        let was_covered = core::mem::replace(&mut self.view.covered, self.cut_in.is_some());
        // Under a cut-in the panels go dark, since what they say no longer holds. They are cleared
        // after it too, as they may have to wait to be drawn.
        if whole || was_covered != self.cut_in.is_some() {
            for x in [0, BOARD.max.x] {
                canvas.fill(area(x, 0, BOARD.min.x, BOARD.height()), Paint::BLACK);
            }
        }
        if whole || was_covered && self.cut_in.is_none() {
            self.view.forget();
        }
        if whole || self.cut_in.is_none() {
            let is_thinking = self.run.phase() == Phase::Thinking || self.awaits_verdict();
            let thinking = if is_thinking { WORK_OF_THINKING } else { 0 };
            let work = self.refresh_board(canvas, shared) + thinking;
            let late = self.view.waited == PATIENCE;
            let busy = work >= if late { WORK_PER_LATE_FRAME } else { WORK_PER_FRAME };
            self.view.waited = if busy { PATIENCE.min(self.view.waited + 1) } else { 0 };
            if !busy && self.final_blow().is_none() {
                self.refresh_panels(canvas, shared, work.min(WORK_PER_FRAME - 1));
            }
        }
        if let Some(cut_in) = &self.cut_in {
            cut_in.draw(canvas, shared.allowed());
        }
    }

    /// Not inlined, so that the scene is off the stack again before the panels are drawn.
    #[inline(never)]
    fn refresh_board(&mut self, canvas: &mut Canvas, shared: &Shared) -> u32 {
        let jolt = self.effects.jolt.closing_on(self.final_blow()).allowed(shared.allowed());
        let idle = IdleMotion {
            frame: (!shared.options.reduced_motion).then_some(shared.frames),
            jolt: &jolt,
        };
        let (rolled, mut scene) = (self.rolled(), Scene::new());
        let settled = rolled == 0 && !jolt.disturbs();
        if self.view.lean != jolt.leaning() {
            (self.view.lean, self.view.board) = (jolt.leaning(), None);
        }
        scene.add(Item::Rail(idle.drift()), BOARD.min);
        self.effects.add_below(&mut scene);
        self.add_marks_below(&mut scene);
        self.add_pieces(&mut scene, idle);
        self.add_marks_above(&mut scene, idle);
        self.effects.add_to(&mut scene);
        let work = scene.paint(canvas, self.view.board.as_ref().filter(|_| settled), &jolt, rolled);
        let hashes = scene.hashes;
        drop(scene);
        if work > 0 {
            self.view.board = settled.then_some(hashes);
        }
        work
    }

    fn refresh_panels(&mut self, canvas: &mut Canvas, shared: &Shared, mut work: u32) {
        let (card, footer, slot) = (self.card(), self.footer(self.view.docked), self.slot());
        if due(&mut self.view.card, card, &mut work) {
            self.draw_card(canvas, card);
        }
        if due(&mut self.view.footer, footer, &mut work) {
            footer.draw(canvas);
            self.view.balance.take_if(|_| matches!(footer, Footer::Orders(..)));
        }
        // When there is time for only one, the scoreboard and the slot take turns.
        if shared.frames.is_multiple_of(2) {
            self.refresh_tally(canvas, shared, &mut work);
        }
        let drawn = self.view.slot;
        if due(&mut self.view.slot, slot, &mut work) {
            slot.draw(canvas, drawn, shared);
            self.view.gears = None;
        }
        let ticks = shared.idle_frames() as usize / 25;
        let turned = ticks + self.time.now as usize / 128;
        if matches!(self.view.slot, Some(Slot::Clockwork { .. }))
            && self.view.gears.replace(turned) != Some(turned)
        {
            notice::draw_gears(canvas, turned);
        }
        self.refresh_tally(canvas, shared, &mut work);
        let balance = Balance::of(self.position_on_show(), &self.needle);
        if matches!(self.view.footer, Some(Footer::Help(_)))
            && self.view.balance.replace(balance) != Some(balance)
        {
            balance.draw(canvas);
        }
    }

    fn refresh_tally(&mut self, canvas: &mut Canvas, shared: &Shared, work: &mut u32) {
        if due(&mut self.view.scoreboard, self.scoreboard, work) {
            self.scoreboard.draw(canvas, shared.allowed().flashes);
        }
    }

    fn slot(&self) -> Slot {
        let (course, wave) = (self.run.course(), self.scoreboard.wave);
        let in_camp = self.run.phase() == Phase::Camp && wave == self.run.wave();
        let news = Slot::of_news(&self.notice, matches!(course, Course::Story(_)));
        news.or_else(|| Some(Slot::of_wave(course.set_wave(wave)?, in_camp))).unwrap_or_else(|| {
            let next = wave.saturating_add(u16::from(!in_camp));
            let calm = (next..=u16::MAX).take_while(|&wave| boss_of(wave).is_none());
            let page = if in_camp { notice::CAMP_PAGE } else { self.scoreboard.turns.into() };
            Slot::Clockwork { page, next: self.run.preview().len(), boss_in: calm.count() as u16 }
        })
    }
}
