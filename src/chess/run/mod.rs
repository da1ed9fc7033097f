//! A run: wave after wave, until the King falls.

mod between;
mod campaign;
mod saved;
mod siege;
mod turn;

pub use siege::ThrowResult;

use super::army::Army;
use super::camp::Camp;
use super::course::Course;
use super::legal::LegalMoves;
use super::position::{Position, Wave};
use super::score::Score;
use super::square::Square;
use super::squares::Squares;
use super::{Ending, Standing, tuning};

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Between waves: [`recruit`](Run::recruit), choose an element, then [`land`](Run::land).
    Camp,
    /// [`think`](Run::think) must list White's moves.
    Thinking,
    /// White must [`play`](Run::play).
    Move,
    /// White has no legal move, or has thrown a baton instead, and must [`pass`](Run::pass).
    Pass,
    /// White must [`forfeit`](Run::forfeit) a piece.
    Forfeit,
    /// Nothing more.
    Over(Ending),
}

/// Why a run did not do as asked. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The run is in another phase.
    NotNow,
    /// The piece cannot go there, or the King would fall.
    IllegalMove,
    /// The square or the piece is not one that the rule allows.
    NotThere,
    /// The piece costs more points than are in hand.
    TooDear,
    /// White has as many pieces as it may.
    ArmyFull,
}

/// The search for a square on which the King is not mated as a wave lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Withdrawal {
    pub(crate) from: Square,
    pub(crate) untried: Squares,
}

/// One game of Clockwork Waves. Each action appends what happened to a list of events.
///
/// ```
/// # use kingfall::chess::*;
/// let (mut run, mut events) = (Run::new(), Events::new());
/// run.start(Course::Survival(7), &Camp::new(Army::from_ranks(&["....K..R"])));
/// run.land(&mut events)?;
/// run.think(u32::MAX, &mut events);
/// run.play(Move::parse("h1h2").unwrap(), &mut events)?;
/// assert_eq!(run.turns(), 1);
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) course: Course,
    pub(crate) phase: Phase,
    pub(crate) position: Position,
    pub(crate) preview: Wave,
    pub(crate) score: Score,
    pub(crate) wave: u16,
    pub(crate) turns: u16,
    pub(crate) par: u16,
    pub(crate) losses: u8,
    pub(crate) idle: u8,
    pub(crate) forfeits: u8,
    pub(crate) batons: u8,
    /// The pieces of the previewed wave that have been toppled. Par still counts them.
    pub(crate) toppled: u8,
    /// The captures in a row, in a campaign. At [`Run::streak_needed`] they are a baton.
    pub(crate) streak: u8,
    /// Whether a baton has taken the place of this turn's move, and Black has yet to reply.
    pub(crate) has_thrown: bool,
    pub(crate) recruits: Squares,
    pub(crate) withdrawal: Option<Withdrawal>,
    moves: LegalMoves,
    check: bool,
}

impl Run {
    /// A run that has not started.
    pub const fn new() -> Self {
        Self {
            course: Course::Survival(0),
            phase: Phase::Over(Ending::Checkmate),
            position: Position::new(Army::EMPTY),
            preview: Wave::new(),
            score: Score::new(0, 0),
            wave: 0,
            turns: 0,
            par: 0,
            losses: 0,
            idle: 0,
            forfeits: 0,
            batons: 0,
            toppled: 0,
            streak: 0,
            has_thrown: false,
            recruits: Squares::NONE,
            withdrawal: None,
            moves: LegalMoves::new(),
            check: false,
        }
    }

    /// Starts in camp, with the camp's wave in view.
    pub fn start(&mut self, course: Course, camp: &Camp) {
        self.abandon();
        self.course = course;
        self.phase = Phase::Camp;
        self.position.rule = course.rule();
        self.set_camp(camp);
        course.wave(camp.wave, &mut self.preview);
        self.earn_batons();
    }

    /// Drops the run, which is then as though it had not started.
    pub fn abandon(&mut self) {
        *self = const { Self::new() };
    }

    /// What White would carry on with. In [`Phase::Camp`], starting from it resumes the run.
    pub fn camp(&self) -> Camp {
        let Position { army, element, .. } = self.position;
        Camp { army, element, score: self.score, wave: self.wave }
    }

    pub(crate) fn set_camp(&mut self, camp: &Camp) {
        self.position.army = camp.army;
        self.position.element = camp.element;
        self.score = camp.score;
        self.wave = camp.wave;
    }

    /// Where the waves come from.
    pub const fn course(&self) -> Course {
        self.course
    }

    /// What the run is waiting for.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it has begun, and has more to play.
    pub const fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    /// The board.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The wave that lands next, on the squares where it will land.
    pub fn preview(&self) -> &Wave {
        &self.preview
    }

    /// XP, level and points.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The wave on the board or, in camp, the one about to land.
    pub const fn wave(&self) -> u16 {
        self.wave
    }

    /// The turns played in this wave.
    pub const fn turns(&self) -> u16 {
        self.turns
    }

    /// This wave's par.
    pub const fn par(&self) -> u16 {
        self.par
    }

    /// The White pieces lost in this wave.
    pub const fn losses(&self) -> u8 {
        self.losses
    }

    /// The turns left before the idle clock trips.
    pub const fn idle_left(&self) -> u8 {
        tuning::IDLE_TURNS - self.idle
    }

    /// The counters as they stand.
    pub const fn standing(&self) -> Standing {
        Standing { score: self.score, turns: self.turns, idle: self.idle, losses: self.losses }
    }

    /// White's legal moves, complete in [`Phase::Move`].
    pub const fn moves(&self) -> &LegalMoves {
        &self.moves
    }

    /// Whether White, about to move, is in check.
    pub const fn in_check(&self) -> bool {
        self.check
    }

    fn expect(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase == phase { Ok(()) } else { Err(Refusal::NotNow) }
    }
}

impl Default for Run {
    fn default() -> Self {
        Self::new()
    }
}
