//! The board and its two panels: where every run, chapter and lesson is played.
//!
//! The rules settle a whole turn at once. The table shows a [`SimulatedTurn`] of that turn along a
//! timeline, so proposing, committing, refusing and rewinding are all the same picture.

mod balance;
mod board;
mod camp;
mod card;
mod dial;
mod effects;
mod fight;
mod footer;
mod marks;
mod news;
mod news_picture;
mod notice;
mod playback;
mod rewind;
mod scoreboard;
mod view;
mod watchdog;

use crate::views::board::grid::{self, Cell};

use crate::chess::{
    Camp, Course, Ending, Event, Events, Forecast, History, Move, Phase, Position, Role, Run,
    SimulatedTurn, Square, Standing,
};
use crate::options::Pace;
use crate::ui::effects::{CutIn, Effect, Needle};
use crate::ui::widgets::List;
use crate::ui::{Controls, Ratchet, Shared};
use crate::views::board::timeline::{self, Timeline};

/// The Black pieces simulated in a frame while listing White's moves: about a millisecond's worth.
const THINKING_PER_FRAME: u32 = 160;
/// The same while looking for a way out of the check that a proposed move leads to.
const FORECAST_PER_FRAME: u32 = 60;
/// After an animation, a step that A would leave for good ignores it for this many frames:
/// the press may have been meant to skip.
const GUARD_FRAMES: i32 = 15;

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    /// The player is choosing a piece.
    Choose,
    /// The player is choosing where this piece goes.
    Hold(Square),
    /// A move is on show, and the crank winds its reply.
    Propose(Move),
    /// White must pass.
    Pass,
    /// White must give up a piece; a second press on this one does it.
    Forfeit(Option<Square>),
    /// A committed turn is playing.
    Playing,
    /// The turn's other events are being announced.
    Settling,
    /// White's pieces are sliding: down the scrolling board, or out of a mate.
    Sliding,
    /// A wave is landing.
    Landing,
    /// Between waves, at the menu and the element dial.
    Camp,
    /// Choosing a recruit.
    Shop,
    /// Placing this recruit.
    Place(Role),
    /// Looking over the board from camp.
    Survey,
    /// The run is lost, and the turn played so many ago is on show. At 0, its end is.
    Fallen(usize),
    /// The chapter or lesson is won.
    Won,
}

/// Why the player has left the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The run is kept for later.
    Paused,
    /// The run is over.
    Finished(Ending),
    /// A Siege goes to the lawn, to throw at the wave in view.
    ToLawn,
}

/// A run, and all that it takes to show it.
pub struct Table {
    run: Run,
    events: Events,
    /// How many of the events have been announced, and how many handed to the records.
    announced: usize,
    reported: usize,
    pub(crate) history: History,

    step: TablePhase,
    cursor: Cell,
    list: List,
    ratchet: Ratchet,
    turn: SimulatedTurn,
    /// The counters as that turn begins, and what it comes to.
    standing: Standing,
    forecast: Forecast,
    time: Timeline,
    /// The pace at which the timeline was laid out. A change of the option waits for the next turn.
    pace: Pace,
    /// Where the d-pad or a refusal is winding the timeline to.
    winding_to: Option<i32>,
    /// Frames since a slide or landing began, or frames left to wait in the other steps.
    frames: i32,
    /// Where each sliding piece came from, by its new square.
    slides: heapless::LinearMap<Square, Square, 16>,
    scroll_due: bool,
    /// Whether the wave lands as soon as the news from the lawn has been told.
    landing_due: bool,

    scoreboard: scoreboard::Scoreboard,
    notice: notice::Notice,
    dial: dial::Dial,
    /// The balance of power.
    needle: Needle,
    effects: effects::Effects,
    cut_in: Option<CutIn>,
    watchdog: watchdog::Watchdog,
    view: view::View,
}

impl Table {
    pub(super) const fn new() -> Self {
        Self {
            run: Run::new(),
            events: Events::new(),
            announced: 0,
            reported: 0,
            history: History::new(),
            step: TablePhase::Settling,
            cursor: Cell::new(4, 1),
            list: List::new(),
            ratchet: Ratchet::new(),
            turn: SimulatedTurn::new(),
            standing: Standing::START,
            forecast: Forecast::new(),
            time: Timeline { now: timeline::BEAT, span: timeline::BEAT },
            pace: Pace::Brisk,
            winding_to: None,
            frames: 0,
            slides: heapless::LinearMap::new(),
            scroll_due: false,
            landing_due: false,
            scoreboard: scoreboard::Scoreboard::EMPTY,
            notice: notice::Notice::NONE,
            dial: dial::Dial::new(),
            needle: Needle::at(0),
            effects: effects::Effects::new(),
            cut_in: None,
            watchdog: watchdog::Watchdog::new(),
            view: view::View::new(),
        }
    }

    /// The run being played.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What the table is doing.
    pub fn step(&self) -> TablePhase {
        self.step
    }

    /// Where the cursor is.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The row under the cursor in the camp's menu or the shop.
    pub fn row(&self) -> usize {
        self.list.cursor
    }

    /// Whether the table is showing something, and will take no decision yet.
    pub fn is_busy(&self) -> bool {
        match self.step {
            TablePhase::Playing
            | TablePhase::Settling
            | TablePhase::Sliding
            | TablePhase::Landing => true,
            TablePhase::Camp | TablePhase::Fallen(_) | TablePhase::Won => self.frames > 1,
            _ => false,
        }
    }

    /// Whether a cut-in is over the board, which is then left as it was.
    pub fn is_covered(&self) -> bool {
        self.cut_in.is_some()
    }

    /// Begins a run. The first wave lands at once, unless the camp offers something to decide.
    pub(super) fn start(&mut self, course: Course, camp: &Camp) {
        self.run.start(course, camp);
        self.history.clear();
        self.reset();
        if !course.opens_in_camp() {
            self.land();
        }
    }

    /// Trades the run for another, and carries on with that.
    pub(super) fn swap(&mut self, run: &mut Run, history: &mut History) {
        core::mem::swap(&mut self.run, run);
        core::mem::swap(&mut self.history, history);
        self.reset();
    }

    /// Drops the run.
    pub(super) fn clear(&mut self) {
        self.run.abandon();
        self.history.clear();
        self.reset();
    }

    fn reset(&mut self) {
        self.forget_events();
        self.slides.clear();
        self.effects.clear();
        self.landing_due = false;
        (self.cut_in, self.scroll_due, self.notice) = (None, false, notice::Notice::NONE);
        let army = &self.run.position().army;
        // The first lesson speaks of a piece before it has said how to point at one.
        let named = army.of(Role::Rook).next().filter(|_| self.run.course() == Course::Lesson(0));
        self.cursor = grid::cell(named.unwrap_or(army.king()));
        self.scoreboard = scoreboard::Scoreboard::of(&self.run);
        self.dial.seat(self.run.position().element);
        self.show_position();
        self.enter(TablePhase::Settling);
    }

    /// The run, and its events since the last call.
    pub(super) fn report(&mut self) -> (&Run, &[Event]) {
        let fresh = core::mem::replace(&mut self.reported, self.events.len());
        (&self.run, &self.events[fresh..])
    }

    pub(super) fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        // A board that shakes is painted whole, which leaves less time.
        let share = if self.effects.jolt.disturbs() { 3 } else { 1 };
        self.run.think(THINKING_PER_FRAME / share, &mut self.events);
        self.view.docked = controls.docked();
        // A busy board keeps the panels waiting, and their animations wait too.
        self.notice
            .tick(self.view.has_told(self.notice.news))
            .inspect(|&effect| shared.fire(effect));
        if self.view.shows(&self.scoreboard) {
            self.scoreboard.tick(shared);
        }
        if self.needle.follow(balance::reading(self.position_on_show())) {
            shared.fire(Effect::NeedleKick);
        }
        self.dial.tick();
        self.effects.tick(shared.allowed().flashes);
        let exit = self.play_step(controls, shared);
        if self.awaits_verdict() {
            let is_thinking = self.run.phase() == Phase::Thinking;
            self.forecast.think(&self.turn, if is_thinking { 0 } else { FORECAST_PER_FRAME });
            if !self.forecast.is_pending() {
                self.view.turn_changed();
            }
        }
        exit
    }

    /// Whether the card has a place for a verdict that is not yet known.
    fn awaits_verdict(&self) -> bool {
        self.forecast.is_pending()
            && matches!(self.card(), card::Card::Reply(_) | card::Card::Promotion(_))
    }

    fn play_step(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        match self.step {
            TablePhase::Choose => return self.choose(controls, shared),
            TablePhase::Hold(from) => self.hold(from, controls, shared),
            TablePhase::Propose(mv) => self.propose(mv, controls, shared),
            TablePhase::Pass => return self.pass(controls, shared),
            TablePhase::Forfeit(armed) => return self.forfeit(armed, controls, shared),
            TablePhase::Playing => self.play_on(controls, shared),
            TablePhase::Settling => self.settle(controls, shared),
            TablePhase::Sliding | TablePhase::Landing => self.glide(controls, shared),
            TablePhase::Camp => return self.camp(controls, shared),
            TablePhase::Shop => self.shop(controls, shared),
            TablePhase::Place(role) => self.place(role, controls, shared),
            TablePhase::Survey => self.survey(controls, shared),
            TablePhase::Fallen(ago) => return self.rewind(ago, controls, shared),
            TablePhase::Won => return self.leave_when_asked(controls, shared),
        }
        None
    }

    /// Whether the table is waiting for the player.
    pub(super) fn is_still(&self) -> bool {
        !matches!(
            self.step,
            TablePhase::Playing | TablePhase::Settling | TablePhase::Sliding | TablePhase::Landing
        )
    }

    /// Whether nothing is due to happen until the player acts.
    pub(super) fn is_at_rest(&self) -> bool {
        !self.is_busy()
            && self.run.phase() != Phase::Thinking
            && !self.awaits_verdict()
            && self.notice.is_over()
            && self.effects.are_over()
    }

    pub(super) fn scene(&self) -> &'static str {
        match self.step {
            TablePhase::Choose => "waves/play/choose",
            TablePhase::Hold(_) => "waves/play/hold",
            TablePhase::Propose(_) => "waves/play/propose",
            TablePhase::Pass => "waves/play/pass",
            TablePhase::Forfeit(_) => "waves/play/forfeit",
            TablePhase::Playing | TablePhase::Settling => "waves/play/turn",
            TablePhase::Sliding | TablePhase::Landing => "waves/play/scroll",
            TablePhase::Camp => "waves/play/camp",
            TablePhase::Shop | TablePhase::Place(_) => "waves/play/recruit",
            TablePhase::Survey => "waves/play/survey",
            TablePhase::Fallen(_) => "waves/play/fallen",
            TablePhase::Won => "waves/play/won",
        }
    }

    /// Marks the start of a run with this army.
    pub(super) fn enlist(&mut self, army: usize, shared: &mut Shared) {
        self.tell(news::News::InService(army as u8), shared);
    }

    /// Whether the end of a run is on show, and Black had no part in it.
    fn ends_without_reply(&self) -> bool {
        self.step == TablePhase::Fallen(0) && self.run.phase() != Phase::Over(Ending::Checkmate)
    }

    /// Puts news in the slot, with its sound.
    fn tell(&mut self, news: news::News, shared: &mut Shared) {
        self.notice.post(news).inspect(|&effect| shared.fire(effect));
    }

    /// The pieces as they stand before White's move lands, or after.
    pub fn position_on_show(&self) -> &Position {
        if self.time.now >= timeline::BEAT { &self.turn.middle } else { &self.turn.before }
    }

    fn enter(&mut self, step: TablePhase) {
        (self.step, self.frames, self.ratchet) = (step, 0, Ratchet::new());
        self.view.turn_changed();
    }

    /// Shows the run's position, with what Black would do after a pass.
    fn show_position(&mut self) {
        self.turn.before.clone_from(self.run.position());
        self.standing = self.run.standing();
        self.simulate(None);
    }

    fn simulate(&mut self, mv: Option<Move>) {
        self.turn.try_move(mv);
        self.forecast.begin(&self.turn, &self.standing);
        self.unwind();
    }

    /// Goes to the start of a turn that has just been simulated.
    fn unwind(&mut self) {
        (self.time, self.winding_to) = (Timeline::start(&self.turn), None);
        self.view.turn_changed();
    }

    fn forget_events(&mut self) {
        self.events.clear();
        (self.announced, self.reported) = (0, 0);
    }
}
