//! What happened, as data for the screen, the effects and the sound.

use super::play::Play;
use super::reply::Act;
use super::role::Role;
use super::square::Square;
use super::tuning;
use super::winding::Winding;

/// The most that one call can report: a move, eighteen acts, the settling, and a full scroll.
pub const MAX_EVENTS: usize = 52;

/// The events of one call to a [`Run`](super::Run), in order.
pub type Events = heapless::Vec<Event, MAX_EVENTS>;

/// One thing that happened in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// White moved.
    Played(Play),
    /// White had no legal move.
    Passed,
    /// A charge wound a Black piece back.
    Wound(Winding),
    /// A baton has been earned for the fight.
    BatonEarned,
    /// A Black piece took its turn.
    Acted(Act),
    /// A capture or a clear paid this much XP.
    Earned(u16),
    /// No Black piece moved, which cost this much XP.
    Drained(u16),
    /// A level was reached, and paid reinforcement points.
    LevelGained {
        /// The level.
        level: u16,
        /// The points paid.
        points: u16,
    },
    /// XP fell back to this level, which costs a forfeit.
    LevelLost(u16),
    /// The idle clock ran out, which costs a forfeit.
    IdleTripped,
    /// A piece was given up.
    Forfeited(Role, Square),
    /// The last Black piece fell.
    Cleared(Clear),
    /// A White piece moved from one square to another as the board scrolled.
    Slid(Square, Square),
    /// A piece was bought.
    Recruited(Role, Square),
    /// The previewed wave landed.
    Landed,
    /// The King went from one square to another, to avoid mate on landing.
    Withdrew(Square, Square),
    /// White is to move, in check, with so many legal moves.
    Check(u8),
    /// The run is over.
    Ended(Ending),
}

/// How a wave was cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    /// The wave's number.
    pub wave: u16,
    /// The turns taken.
    pub turns: u16,
    /// The turns allowed.
    pub par: u16,
    /// The White pieces taken or forfeited.
    pub losses: u8,
}

impl Clear {
    /// One star for the clear, one for making par and one for losing few pieces.
    pub fn stars(&self) -> u8 {
        1 + u8::from(self.turns <= self.par)
            + u8::from(self.losses <= tuning::spare_pieces(self.par))
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every wave of a chapter or lesson was cleared.
    Victory,
    /// In check, with no legal move.
    Checkmate,
    /// A forfeit fell due with only the King left.
    NothingToForfeit,
    /// In a Siege, White's own baton felled the King.
    Toppled,
}
