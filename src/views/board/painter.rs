//! Draws the parts of a view that differ from the last, within a budget of work for each frame.

use super::balance::Balance;
use super::card::{self, Card};
use super::footer::{self, Footer};
use super::grid::{BOARD, LEFT_PANEL, RIGHT_PANEL};
use super::idle::IdleMotion;
use super::news::News;
use super::notice::{self, Slot};
use super::scene::{Hashes, Item, Scene};
use super::scoreboard::Scoreboard;
use super::view::View;
use super::{marks, pieces};
use crate::chess::{Course, Phase, boss_of};
use crate::gfx::{Canvas, Offset, Paint, offset};
use crate::ui::Shared;

/// A frame that has done this much work leaves the remaining panels to the next one.
/// The unit is the scene's: about 15 microseconds.
const WORK_PER_FRAME: u32 = 100;
const WORK_PER_PANEL: u32 = 75;
const WORK_OF_THINKING: u32 = 50;
/// After waiting this many frames a panel is drawn even in a busy one, up to this much work.
const MOST_FRAMES_WAITED: u8 = 12;
const WORK_PER_LATE_FRAME: u32 = 160;

/// The panels that have yet to be drawn as they now are. Their animations wait, so that a busy
/// board hides no frame of them. This is all that updating learns from drawing.
#[derive(Clone, Copy)]
pub struct Backlog {
    pub news: bool,
    pub scoreboard: bool,
}

/// What each part showed when it was last drawn; `None` asks for it to be drawn.
pub struct Painter {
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
    /// That of the view last drawn.
    revision: u32,
}

impl Painter {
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
            revision: 0,
        }
    }

    /// Which of these are not yet on the screen.
    pub fn backlog(&self, news: News, scoreboard: &Scoreboard) -> Backlog {
        Backlog {
            news: !matches!(self.slot, Some(Slot::News(drawn, ..)) if drawn == news),
            scoreboard: self.scoreboard.as_ref() != Some(scoreboard),
        }
    }

    fn forget(&mut self) {
        self.board = None;
        self.scoreboard = None;
        self.slot = None;
        self.card = None;
        self.footer = None;
        self.balance = None;
    }

    /// Draws what changed, or everything if `whole`.
    pub fn draw(&mut self, view: &View, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        // The card quotes the turn and the activity, which its own value does not hold.
        if core::mem::replace(&mut self.revision, view.revision) != view.revision {
            self.card = None;
        }
        let was_covered = core::mem::replace(&mut self.covered, view.cut_in.is_some());
        // The panels are blanked under a cut-in, since they are out of date. They are cleared
        // after it too, as they may have to wait to be drawn.
        if whole || was_covered != view.cut_in.is_some() {
            canvas.fill(LEFT_PANEL, Paint::BLACK);
            canvas.fill(RIGHT_PANEL, Paint::BLACK);
        }
        if whole || was_covered && view.cut_in.is_none() {
            self.forget();
        }
        if whole || view.cut_in.is_none() {
            let is_thinking = view.run.phase() == Phase::Thinking || card::awaits_verdict(view);
            let thinking = if is_thinking { WORK_OF_THINKING } else { 0 };
            let work = self.refresh_board(view, canvas, shared) + thinking;
            let late = self.waited == MOST_FRAMES_WAITED;
            let busy = work >= if late { WORK_PER_LATE_FRAME } else { WORK_PER_FRAME };
            self.waited = if busy { MOST_FRAMES_WAITED.min(self.waited + 1) } else { 0 };
            if !busy && view.final_blow.is_none() {
                self.refresh_panels(view, canvas, shared, work.min(WORK_PER_FRAME - 1));
            }
        }
        if let Some(cut_in) = view.cut_in {
            cut_in.draw(canvas, shared.allowed());
        }
    }

    /// Not inlined, so that the scene is off the stack again before the panels are drawn.
    #[inline(never)]
    fn refresh_board(&mut self, view: &View, canvas: &mut Canvas, shared: &Shared) -> u32 {
        let jolt = view.effects.jolt.closing_on(view.final_blow).allowed(shared.allowed());
        let idle = IdleMotion {
            frame: (!shared.options.reduced_motion).then_some(shared.frames),
            jolt: &jolt,
        };
        let rolled = pieces::rolled(view);
        let mut scene = Scene::new();
        let settled = rolled == 0 && !jolt.disturbs();
        if self.lean != jolt.leaning() {
            self.lean = jolt.leaning();
            self.board = None;
        }
        scene.add(Item::Rail(idle.drift()), BOARD.min);
        view.effects.add_below(&mut scene);
        marks::add_marks_below(view, &mut scene);
        pieces::add_pieces(view, &mut scene, idle);
        marks::add_marks_above(view, &mut scene, idle);
        view.effects.add_to(&mut scene);
        let work = scene.paint(canvas, self.board.as_ref().filter(|_| settled), &jolt, rolled);
        let hashes = scene.hashes;
        drop(scene);
        if work > 0 {
            self.board = settled.then_some(hashes);
        }
        work
    }

    fn refresh_panels(&mut self, view: &View, canvas: &mut Canvas, shared: &Shared, mut work: u32) {
        let card = card::card(view);
        let footer = footer::footer(view);
        let slot = slot(view);
        if due(&mut self.card, card, &mut work) {
            card::draw_card(view, canvas, card);
        }
        if due(&mut self.footer, footer, &mut work) {
            footer.draw(canvas);
            self.balance.take_if(|_| matches!(footer, Footer::Orders(..)));
        }
        // When there is time for only one, the scoreboard and the slot take turns.
        if shared.frames.is_multiple_of(2) {
            self.refresh_tally(view, canvas, shared, &mut work);
        }
        let drawn = self.slot;
        if due(&mut self.slot, slot, &mut work) {
            slot.draw(canvas, drawn, shared);
            self.gears = None;
        }
        let ticks = shared.idle_frames() as usize / 25;
        let turned = ticks + view.time.now as usize / 128;
        if matches!(self.slot, Some(Slot::Clockwork { .. }))
            && self.gears.replace(turned) != Some(turned)
        {
            notice::draw_gears(canvas, turned);
        }
        self.refresh_tally(view, canvas, shared, &mut work);
        let balance = Balance::of(view.position_on_show(), view.needle);
        if matches!(self.footer, Some(Footer::Help(_)))
            && self.balance.replace(balance) != Some(balance)
        {
            balance.draw(canvas);
        }
    }

    fn refresh_tally(&mut self, view: &View, canvas: &mut Canvas, shared: &Shared, work: &mut u32) {
        if due(&mut self.scoreboard, *view.scoreboard, work) {
            view.scoreboard.draw(canvas, shared.allowed().flashes);
        }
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

fn slot(view: &View) -> Slot {
    let course = view.run.course();
    let wave = view.scoreboard.wave;
    let in_camp = view.run.phase() == Phase::Camp && wave == view.run.wave();
    let news = Slot::of_news(view.notice, matches!(course, Course::Story(_)));
    news.or_else(|| Some(Slot::of_wave(course.set_wave(wave)?, in_camp))).unwrap_or_else(|| {
        let next = wave.saturating_add(u16::from(!in_camp));
        let calm = (next..=u16::MAX).take_while(|&wave| boss_of(wave).is_none());
        let page = if in_camp { notice::CAMP_PAGE } else { view.scoreboard.turns.into() };
        Slot::Clockwork { page, next: view.run.preview().len(), boss_in: calm.count() as u16 }
    })
}
