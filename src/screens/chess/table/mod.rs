//! The screen on which every run, chapter and lesson is played.

mod board;
mod camp;
mod context;
mod cursor;
mod ending;
mod event_log;
mod fight;
mod gliding;
mod music;
mod narration;
mod phase;
mod playing;
mod pointing;
mod replay;
mod rerun;
mod settling;
mod single_wave;
mod watchdog;
mod winding;

pub use context::Exit;
pub use rerun::Rerun;
pub use single_wave::SingleWave;

use crate::audio::Music;
use crate::chess::{Career, Event, Events, Phase, Position, Role, Run, Session};
use crate::gfx::{Canvas, Label};
use crate::label;
use crate::replay::Word;
use crate::siege::Prize;
use crate::ui::{Controls, Shared, Speech};
use crate::views::board::grid::{self, Cell};
use crate::views::board::news::News;
use crate::views::board::{Activity, Painter, View, camp_label, card};
use board::Board;
use context::Context;
use crankwork_cost::{Work, prices};
use gliding::Landing;
use phase::TablePhase;
use settling::{CampStop, Settling};

/// The Black pieces simulated in a frame while listing White's moves: about a millisecond's worth.
const THINKING_PER_FRAME: u32 = 62;
/// The same while looking for a way out of the check that a proposed move leads to.
const FORECAST_PER_FRAME: u32 = 38;
/// That counts as this many. Against few pieces it tries many moves, and each reloads their code.
const SIMULATED_FOR_A_FORECAST: u32 = 50;
/// Playing or proposing a move takes about as long as simulating this many.
const SIMULATED_FOR_A_TURN: u32 = 90;
/// The code of relics and machines does not fit the cache beside that of a reply.
const LOADING_RELICS: Work = 300;

/// Takes the player's input to a [`Session`], and shows what comes of it.
pub struct Table {
    phase: TablePhase,
    board: Board,
    is_crank_docked: bool,
    painter: Painter,
    pointer: pointing::BoardPointer,
}

impl Table {
    pub(super) const fn new() -> Self {
        Self {
            phase: TablePhase::Settling(Settling::new(CampStop::Always)),
            board: Board::new(),
            is_crank_docked: false,
            painter: Painter::new(),
            pointer: pointing::BoardPointer::new(),
        }
    }

    /// What the table is doing.
    pub fn activity(&self) -> Activity {
        self.phase.activity()
    }

    /// Where the cursor is.
    pub fn cursor(&self) -> Cell {
        self.board.cursor
    }

    /// The row under the cursor, if the camp's menu or the shop is open.
    pub fn row(&self) -> Option<usize> {
        match self.activity() {
            Activity::Camp(row) | Activity::Shop(row) => Some(row),
            _ => None,
        }
    }

    /// The label of that row, or the name of the square that the player is pointing at.
    pub(super) fn selected(&self, session: &Session) -> Option<Label> {
        match self.activity() {
            Activity::Camp(row) => Some(camp_label(row, &session.run)),
            Activity::Shop(row) => Some(label!(Role::FOR_HIRE[row].name())),
            Activity::Choose
            | Activity::Hold(_)
            | Activity::Pass
            | Activity::Forfeit(_)
            | Activity::Place(_)
            | Activity::Survey => Some(grid::name(self.board.cursor)),
            _ => None,
        }
    }

    /// Whether the table is showing something, and will take no decision yet.
    pub fn is_busy(&self) -> bool {
        self.phase.is_animation() || self.phase.is_guarded()
    }

    /// Whether a cut-in is over the board, which is then not redrawn.
    pub fn is_covered(&self) -> bool {
        self.phase.cut_in().is_some()
    }

    /// Whether the latest frame had time to paint the board exactly as it stands.
    pub fn is_painted(&self) -> bool {
        self.painter.is_up_to_date()
    }

    /// How often the watchdog has had to step in.
    pub fn faults(&self) -> u16 {
        self.board.faults
    }

    /// The pieces as they stand before White's move lands, or after.
    pub fn position_on_show(&self) -> &Position {
        self.board.replay.time.position(&self.board.replay.turn)
    }

    /// Shows a run as it stands.
    pub(super) fn open(&mut self, run: &Run) {
        self.board.reset(run);
        self.phase = TablePhase::Settling(Settling::new(CampStop::Always));
    }

    /// Shows a new run. The first wave lands at once, unless the camp offers something to decide.
    pub(super) fn start(&mut self, run: &mut Run) {
        self.open(run);
        if !(run.course().opens_in_camp() && camp::is_needed(run)) && self.board.land(run) {
            self.phase = TablePhase::Landing(Landing::PLAIN);
        }
    }

    /// Announces the army that a run starts with.
    pub(super) fn announce_army(&mut self, army: usize, shared: &mut Shared) {
        self.board.tell(News::ArmyReady(army as u8), shared);
    }

    /// Where something that is done to the run elsewhere puts its events, for [`resume`](Self::resume) to announce.
    pub(super) fn events(&mut self) -> &mut Events {
        &mut self.board.log.events
    }

    /// Shows what clearing this wave of a campaign wins.
    pub(crate) fn show_prize(&mut self, prize: Option<Prize>) {
        self.board.prize = prize;
    }

    /// Announces what the throws did, then lands the wave if `to_fight`. A new level or a clear
    /// stops in camp anyway, since there may be points to spend.
    pub(super) fn resume(&mut self, run: &Run, to_fight: bool) {
        let stops = |event: &Event| matches!(event, Event::LevelGained { .. } | Event::Cleared(_));
        let skips_camp = to_fight && !self.board.log.events.iter().any(stops);
        let camp = match (skips_camp, to_fight) {
            (true, _) => CampStop::Never,
            (false, true) => CampStop::IfNeeded,
            (false, false) => CampStop::Always,
        };
        self.board.is_steered = false;
        self.board.replay.show(run);
        self.phase = TablePhase::Settling(Settling::new(camp));
    }

    /// The decisions that have not yet been recorded.
    pub(super) fn decided(&mut self) -> &mut Word {
        &mut self.board.log.decided
    }

    /// The run's events since the last call.
    pub(super) fn take_events(&mut self) -> &[Event] {
        self.board.log.take_unrecorded()
    }

    #[inline(never)]
    pub(super) fn update(
        &mut self,
        session: &mut Session,
        controls: &Controls,
        shared: &mut Shared,
    ) -> Option<Exit> {
        self.painter.fall_behind();
        let board = &mut self.board;
        let revision = board.replay.revision;
        self.is_crank_docked = controls.docked();
        board.tick(shared);
        let Session { run, history, .. } = session;
        let was_animated = self.phase.is_animation();
        let exit = self
            .pointer
            .update(&mut self.phase, &mut Context { run, history, board, controls, shared });
        self.board.note_input(controls, was_animated || self.phase.is_animation());
        self.board.work = self.think(session, self.board.replay.revision != revision);
        exit
    }

    /// Gives the rules what is left of their share of a frame, and returns all that they took of it.
    fn think(&mut self, session: &mut Session, has_played: bool) -> Work {
        let mut simulated = if has_played { SIMULATED_FOR_A_TURN } else { 0 };
        if session.run.phase() == Phase::Thinking {
            // A cut-in, or a board that shakes, is painted whole, which leaves less time to think.
            let is_painted_whole = self.is_covered() || self.board.effects.jolt.disturbs();
            let share = THINKING_PER_FRAME / if is_painted_whole { 3 } else { 1 };
            let share = share.saturating_sub(simulated);
            simulated += share - session.run.think(share, &mut self.board.log.events);
        } else if self.awaits_verdict(session) {
            let replay = &mut self.board.replay;
            replay.forecast.think(&replay.turn, FORECAST_PER_FRAME);
            if !replay.forecast.is_pending() {
                replay.revise();
            }
            simulated += SIMULATED_FOR_A_FORECAST;
        }
        let has_relics = simulated > 0 && session.run.course().is_campaign();
        prices::SEARCH.spend(simulated as usize) + if has_relics { LOADING_RELICS } else { 0 }
    }

    fn awaits_verdict(&self, session: &Session) -> bool {
        self.board.replay.forecast.is_pending() && self.shows_a_verdict(session)
    }

    /// Not inlined, so that the view is off the stack before the forecast is worked out.
    #[inline(never)]
    fn shows_a_verdict(&self, session: &Session) -> bool {
        card::has_a_verdict(&view(&self.phase, &self.board, session, self.is_crank_docked))
    }

    #[inline(never)]
    pub(super) fn draw(
        &mut self,
        career: &Career,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
    ) {
        let mut view = view(&self.phase, &self.board, &career.current, self.is_crank_docked);
        view.best_wave = career.best_wave_on_course();
        self.painter.draw(&view, canvas, shared, whole);
        pointing::mark(canvas, &self.phase);
    }

    /// See [`Screen::describe`](crate::screens::Screen::describe).
    pub(super) fn describe(&self, session: &Session, in_full: bool, speech: &mut Speech) -> bool {
        let view = view(&self.phase, &self.board, session, self.is_crank_docked);
        narration::describe(&view, in_full, speech)
    }

    /// Whether the table is waiting for the player.
    pub(super) fn is_still(&self) -> bool {
        !self.phase.is_animation()
    }

    /// Whether the pieces have stopped, and the rules have nothing left to work out.
    pub(super) fn has_played_the_turn(&self, run: &Run) -> bool {
        run.phase() != Phase::Thinking && self.is_still()
    }

    /// Whether nothing is due to happen until the player acts.
    #[inline(never)]
    pub(super) fn is_at_rest(&self, session: &Session) -> bool {
        !self.is_busy()
            && session.run.phase() != Phase::Thinking
            && !self.awaits_verdict(session)
            && self.board.notice.is_over()
            && self.board.effects.are_over()
    }

    pub(super) fn music(&self, run: &Run, last: Music) -> Music {
        music::choose(self.activity(), run, &self.board.replay.turn, last)
    }

    pub(super) fn scene(&self) -> &'static str {
        match self.phase {
            TablePhase::Choose => "waves/play/choose",
            TablePhase::Hold(_) => "waves/play/hold",
            TablePhase::Propose(_) => "waves/play/propose",
            TablePhase::Winding(_) => "waves/play/wind",
            TablePhase::Pass => "waves/play/pass",
            TablePhase::Forfeit(_) => "waves/play/forfeit",
            TablePhase::Playing(_) | TablePhase::Settling(_) => "waves/play/turn",
            TablePhase::Sliding(_) | TablePhase::Landing(_) => "waves/play/scroll",
            TablePhase::Camp(_) => "waves/play/camp",
            TablePhase::Shop(_) | TablePhase::Placing(_) => "waves/play/recruit",
            TablePhase::Survey => "waves/play/survey",
            TablePhase::Fallen(_) => "waves/play/fallen",
            TablePhase::Won(_) => "waves/play/won",
        }
    }
}

/// Describes this frame for drawing.
fn view<'a>(
    phase: &'a TablePhase,
    board: &'a Board,
    session: &'a Session,
    is_crank_docked: bool,
) -> View<'a> {
    let playing = if let TablePhase::Playing(playing) = phase { Some(playing) } else { None };
    let replay = &board.replay;
    View {
        activity: phase.activity(),
        run: &session.run,
        events: &board.log.events,
        turn: &replay.turn,
        time: replay.time,
        forecast: &replay.forecast,
        revision: replay.revision,
        cursor: board.cursor,
        slides: if let TablePhase::Sliding(it) = phase { Some(&it.slides) } else { None },
        final_blow: playing.and_then(|_| playing::final_blow(replay)),
        cut_in: phase.cut_in(),
        effects: &board.effects,
        notice: &board.notice,
        scoreboard: &board.scoreboard,
        dial: &board.dial,
        prize: board.prize,
        best_wave: 0,
        untouched: board.untouched,
        has_history: !session.history.turns().is_empty(),
        is_crank_docked,
        wheel: None,
        work: board.work,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Course, LESSONS, Move};
    use crate::screens::Screens;
    use crate::ui::effects::Effect;
    use crate::views::board::timeline::BEAT;
    use crate::{Input, options::Pace};
    use std::boxed::Box;

    /// The faults in a reply whose one move is made to last ten times too long.
    fn faults_with(crank: i32) -> u16 {
        let mut screens = Box::new(const { Screens::new() });
        let shared = &mut screens.shared;
        shared.options.pace = Pace::Clockwork;
        let mut controls = Controls::new();
        controls.read(&Input { crank, ..Input::default() });
        let mut table = Table::new();
        let mut session = Session::NONE;
        let Session { run, history, .. } = &mut session;
        run.start(Course::Lesson(4), &LESSONS[4].camp);
        table.start(run);
        run.think(u32::MAX, &mut table.board.log.events);
        table.board.replay.simulate(Move::parse("e1e2"));
        let cx =
            &mut Context { run, history, board: &mut table.board, controls: &controls, shared };
        table.phase =
            TablePhase::Playing(playing::Playing::commit(Move::parse("e1e2"), cx).unwrap());
        table.board.replay.time.span = 10 * BEAT;
        while table.activity() == Activity::Playing {
            table.update(&mut session, &controls, shared);
        }
        assert_eq!(shared.fired.contains(Effect::Fault), table.faults() > 0);
        table.faults()
    }

    #[test]
    fn the_watchdog_lands_a_piece_that_is_overdue_unless_the_crank_drives_it() {
        assert_eq!([faults_with(0), faults_with(100)], [1, 0]);
    }
}
