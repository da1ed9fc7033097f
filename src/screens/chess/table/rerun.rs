//! A table that shows someone else's decisions, and takes none from the controls.

use super::camp::{CampMenu, Placing};
use super::context::{Context, Exit, Next};
use super::fight::Forfeit;
use super::phase::TablePhase;
use super::settling::{CampStop, Settling};
use super::{SIMULATED_FOR_A_TURN, Table, view};
use crate::audio::Music;
use crate::chess::{Phase, Run, Session};
use crate::gfx::Canvas;
use crate::replay::Decision;
use crate::ui::{Controls, Shared};
use crate::views::board::timeline::Timeline;
use crate::views::board::{Wheel, grid};
use crankwork_cost::{Work, prices};

/// What finding the decision on show adds to a frame in which the rules work too.
const READING_THE_REPLAY: Work = 200;

/// Shows a run before a decision, and winds through that decision or plays it out.
pub struct Rerun {
    table: Table,
    session: Session,
}

impl Rerun {
    pub(crate) const fn new() -> Self {
        Self { table: Table::new(), session: Session::NONE }
    }

    /// The run as it is shown.
    pub fn run(&self) -> &Run {
        &self.session.run
    }

    /// Shows a run that is about to take a decision, or has none left. Unless it `follows` what
    /// has just been played, the effects and the news end.
    #[inline(never)]
    pub(crate) fn show(&mut self, run: &Run, next: Option<&Decision>, follows: bool) {
        let Table { phase, board, .. } = &mut self.table;
        if follows && next.is_none() {
            return;
        }
        self.session.run.clone_from(run);
        self.session.history.clear();
        if follows {
            board.scoreboard.follow(run);
            board.replay.show(run);
        } else {
            board.reset(run);
        }
        let (shown, square) = match next {
            Some(&Decision::Play(mv)) => {
                board.replay.simulate(Some(mv));
                (TablePhase::Propose(mv), Some(mv.to))
            }
            Some(Decision::Pass) => (TablePhase::Pass, None),
            Some(&Decision::Forfeit(at)) => {
                (TablePhase::Forfeit(Forfeit { armed: Some(at) }), Some(at))
            }
            Some(&Decision::Recruit(role, at)) => {
                (TablePhase::Placing(Placing::new(role)), Some(at))
            }
            Some(&Decision::Dismiss(at)) => (TablePhase::Survey, Some(at)),
            Some(&Decision::WindBack(at)) => (TablePhase::Choose, Some(at)),
            _ if run.awaits_wave() => (TablePhase::Survey, None),
            Some(_) if run.phase() != Phase::Camp => (TablePhase::Choose, None),
            Some(_) => (TablePhase::Camp(CampMenu::REOPENED), None),
            None => (TablePhase::Settling(Settling::new(CampStop::Always)), None),
        };
        *phase = shown;
        board.cursor = square.map_or(board.cursor, grid::cell);
        board.work = Self::two_turns();
    }

    /// Winds the turn on show to `part` of the `whole`.
    pub(crate) fn wind(&mut self, part: i32, whole: i32, shared: &mut Shared) {
        if matches!(self.table.phase, TablePhase::Propose(_) | TablePhase::Pass) {
            let replay = &mut self.table.board.replay;
            let (old, start) = (replay.time, Timeline::start(&replay.turn).now);
            replay.time.now = start + (replay.end() - start) * part / whole;
            replay.click(old, shared);
        }
    }

    /// How far a turn that is being played has got, as a part of the `whole`.
    pub(crate) fn progress(&self, whole: i32) -> i32 {
        let replay = &self.table.board.replay;
        match self.table.phase {
            TablePhase::Playing(_) => replay.time.now * whole / replay.end(),
            _ => whole,
        }
    }

    /// Plays out the decision on show, as the table did for its player.
    #[inline(never)]
    pub(crate) fn perform(&mut self, decision: &Decision, shared: &mut Shared) {
        let Session { run, history, .. } = &mut self.session;
        let Table { phase, board, .. } = &mut self.table;
        let cx = &mut Context { run, history, board, controls: &Controls::new(), shared };
        let settle = |cx: &mut Context| {
            cx.show_position();
            Next::Settle
        };
        let next = match *decision {
            Decision::Play(mv) => Some(Next::Commit(Some(mv))),
            Decision::Pass => Some(Next::Commit(None)),
            Decision::Land => cx.land(),
            Decision::Forfeit(at) => {
                cx.run.forfeit(at, cx.board.log.restart()).ok().map(|()| settle(cx))
            }
            Decision::Recruit(role, at) => {
                cx.run.recruit(role, at, cx.board.log.restart()).ok().map(|()| settle(cx))
            }
            Decision::WindBack(at) => {
                cx.run.wind_back(at, cx.board.log.restart()).ok().map(|()| settle(cx))
            }
            Decision::Attune(element) => {
                cx.board.dial.turn_to(element);
                cx.run.set_element(element).ok().map(|()| settle(cx))
            }
            _ => Some(Next::Settle),
        };
        phase.start(next.unwrap_or(Next::Settle), cx);
        board.log.decided.clear();
        board.work = Self::two_turns();
    }

    fn two_turns() -> Work {
        prices::SEARCH.of(2 * SIMULATED_FOR_A_TURN as usize)
    }

    /// Plays a frame of whatever is moving.
    pub(crate) fn update(&mut self, shared: &mut Shared) {
        // Only the replay says when a wave lands.
        if let TablePhase::Settling(settling) = &mut self.table.phase {
            settling.camp = CampStop::Always;
        }
        let exit = self.table.update(&mut self.session, &Controls::new(), shared);
        // The board stands in for a campaign's pages.
        if matches!(exit, Some(Exit::Between)) {
            self.table.phase = TablePhase::Survey;
        }
    }

    /// Whether a decision is still being played out.
    pub(crate) fn is_moving(&self) -> bool {
        !self.table.is_still()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.table.is_at_rest(&self.session)
    }

    #[inline(never)]
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool, wheel: Wheel) {
        let Table { phase, board, painter, .. } = &mut self.table;
        let mut view = view(phase, board, &self.session, false);
        view.wheel = Some(wheel);
        view.work += if view.work > 0 { READING_THE_REPLAY } else { 0 };
        painter.draw(&view, canvas, shared, whole);
        board.work = 0;
    }

    pub(crate) fn music(&self, last: Music) -> Music {
        self.table.music(self.run(), last)
    }
}
