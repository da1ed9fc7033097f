//! What a simulated turn comes to, once XP and penalties are counted and White must move again.

use super::tuning::{self, level_start};
use super::{Act, LegalMoves, Play, Revival, Role, Score, SimulatedTurn};

/// A run's counters at the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// XP, level and points.
    pub score: Score,
    /// The turns played in this wave.
    pub turns: u16,
    /// The turns since White last struck.
    pub idle: u8,
    /// The White pieces lost in this wave.
    pub losses: u8,
}

impl Standing {
    /// Before a run's first turn.
    pub const START: Self = Self { score: Score::new(0, 0), turns: 0, idle: 0, losses: 0 };
}

/// What stalling costs in a turn that does not clear the wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Penalties {
    /// The XP lost, if no Black piece moves.
    pub drain: Option<u16>,
    /// Whether that drops a level, which costs a piece.
    pub level_lost: bool,
    /// Whether the idle clock runs out, which costs a piece.
    pub idle_tripped: bool,
}

impl Penalties {
    const NONE: Self = Self { drain: None, level_lost: false, idle_tripped: false };

    /// Those of a move, or a pass, after which some Black piece has `moved` or none has.
    pub(super) fn of(standing: &Standing, play: Option<&Play>, moved: bool) -> Self {
        // A boss that reforges sits out the reply, but striking it down is no stall.
        let reforged = play.is_some_and(|it| matches!(it.revival, Some(Revival::Reforged(_))));
        let moved = moved || play.is_some_and(|it| it.moves_again);
        let xp = standing.score.xp.saturating_add(play.map_or(0, Play::xp).into());
        let drain = (!moved && !reforged).then_some(xp.min(tuning::DRAIN_XP.into()) as u16);
        Self {
            drain,
            level_lost: xp - u32::from(drain.unwrap_or(0)) < level_start(standing.score.level),
            idle_tripped: play.is_none_or(|it| it.blow.is_none())
                && standing.idle + 1 == tuning::IDLE_TURNS,
        }
    }

    /// The pieces that White must give up.
    pub fn forfeits(self) -> u8 {
        u8::from(self.level_lost) + u8::from(self.idle_tripped)
    }
}

/// The worst that a turn brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A Black piece of this role takes the King.
    KingTaken(Role),
    /// More pieces are owed than White has to give, which ends the run.
    CannotPay(Penalties),
    /// White is mated when the turn is over.
    Checkmate,
    /// A piece is owed. So many are lost in all, counting those that Black takes.
    Forfeit(Penalties, u8),
    /// Black takes so many pieces, the first of this role.
    Taken(Role, u8),
    /// No piece is lost, but this much XP is.
    Drained(u16),
    /// Nothing is lost.
    Safe,
    /// The last Black piece falls.
    Clear,
}

/// How far the search for a mate has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mate {
    Untried,
    Searching,
    Found(bool),
}

/// Works out the [`Verdict`] on a [`SimulatedTurn`]. Ruling out a mate can take several frames.
///
/// ```
/// # use kingfall::chess::*;
/// let (mut turn, mut forecast) = (SimulatedTurn::new(), Forecast::new());
/// turn.set(&Position::parse("Ke1 Ra1 / Ph7").unwrap(), Move::parse("a1a2"));
/// let standing = Standing { idle: 14, ..Standing::START };
/// forecast.begin(&turn, &standing);
/// assert!(matches!(forecast.verdict(&turn), Some(Verdict::Forfeit(_, 1))));
/// ```
#[derive(Clone, Debug)]
pub struct Forecast {
    penalties: Penalties,
    mate: Mate,
    escapes: LegalMoves,
}

impl Forecast {
    /// A forecast of nothing.
    pub const fn new() -> Self {
        Self { penalties: Penalties::NONE, mate: Mate::Found(false), escapes: LegalMoves::new() }
    }

    /// Starts on a turn that is played from this standing.
    pub fn begin(&mut self, turn: &SimulatedTurn, standing: &Standing) {
        self.penalties =
            Penalties::of(standing, turn.play.as_ref(), turn.acts.iter().any(Act::is_lively));
        // After a forfeit, a mate depends on the piece given up.
        let is_settled = turn.fatal || turn.clears() || self.penalties.forfeits() > 0;
        self.mate = if is_settled { Mate::Found(false) } else { Mate::Untried };
    }

    /// Whether there is no verdict yet.
    pub fn is_pending(&self) -> bool {
        !matches!(self.mate, Mate::Found(_))
    }

    /// Looks for a way out of check for as long as `work`, counted in Black pieces simulated, lasts.
    pub fn think(&mut self, turn: &SimulatedTurn, mut work: u32) {
        if self.mate == Mate::Untried {
            self.escapes.begin(&turn.after);
            self.mate = if turn.after.in_check() { Mate::Searching } else { Mate::Found(false) };
        }
        if self.mate == Mate::Searching {
            let is_whole = self.escapes.advance(&turn.after, &mut work);
            if is_whole || !self.escapes.is_empty() {
                self.mate = Mate::Found(self.escapes.is_empty());
            }
        }
    }

    /// What the turn comes to, once that is known.
    pub fn verdict(&self, turn: &SimulatedTurn) -> Option<Verdict> {
        let Mate::Found(mates) = self.mate else { return None };
        let taken = || turn.losses().map(|(role, _)| role);
        let count = taken().count() as u8;
        let owed = self.penalties.forfeits();
        Some(match (taken().next(), self.penalties.drain) {
            _ if turn.clears() && !turn.fatal => Verdict::Clear,
            _ if turn.fatal => Verdict::KingTaken(turn.actor(turn.acts.last()?).role),
            _ if usize::from(owed) >= turn.after.army.squares().len() => {
                Verdict::CannotPay(self.penalties)
            }
            _ if mates => Verdict::Checkmate,
            _ if owed > 0 => Verdict::Forfeit(self.penalties, count + owed),
            (Some(role), _) => Verdict::Taken(role, count),
            (None, Some(xp @ 1..)) => Verdict::Drained(xp),
            (None, _) => Verdict::Safe,
        })
    }
}

impl Default for Forecast {
    fn default() -> Self {
        Self::new()
    }
}
