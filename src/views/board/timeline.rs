//! A turn laid out in time, so that the crank can wind it as freely as the clock plays it.

use super::grid::ARRIVED;
use crate::chess::{Position, SimulatedTurn};

/// One beat of the timeline. White's move is the first; each Black move starts one beat after the last.
pub const BEAT: i32 = 1024;
/// A blow that bounces meets the armour here, and spends the rest of its beat going home.
pub const REBOUND: i32 = BEAT / 2;

/// A moment in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// The moment.
    pub now: i32,
    /// How long one Black move lasts: more than a beat, and moves overlap.
    pub span: i32,
}

impl Timeline {
    /// The start of a turn, in which moves do not overlap.
    pub const fn start(turn: &SimulatedTurn) -> Self {
        Self { now: if turn.play.is_some() { 0 } else { BEAT }, span: BEAT }
    }

    /// The moment at which the turn is over.
    pub fn end(&self, turn: &SimulatedTurn) -> i32 {
        match turn.moves().count() as i32 {
            0 => BEAT,
            moves => moves * BEAT + self.span,
        }
    }

    /// How far the `nth` Black piece to move has got, from 0 to [`ARRIVED`].
    pub fn progress(&self, nth: usize) -> i32 {
        ((self.now - (nth as i32 + 1) * BEAT) * ARRIVED / self.span).clamp(0, ARRIVED)
    }

    /// The pieces as they stand before White's move lands, or after.
    pub fn position<'a>(&self, turn: &'a SimulatedTurn) -> &'a Position {
        if self.now >= BEAT { &turn.middle } else { &turn.before }
    }

    /// Which Black move is under way or next, unless White's is.
    pub fn current(&self) -> Option<usize> {
        usize::try_from(self.now / BEAT - 1).ok()
    }
}
