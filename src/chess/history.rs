//! The last few turns of a wave, for winding back through after a loss.

use super::{Army, Move, Position, Square, Squares, Standing};

/// The turns that are remembered.
pub const REMEMBERED_TURNS: usize = 8;

/// One turn that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastTurn {
    /// The counters as it began.
    pub standing: Standing,
    /// White's move, unless it passed.
    pub mv: Option<Move>,
    /// The pieces given up at its end.
    pub forfeited: Squares,
}

impl PastTurn {
    fn replay(&self, position: &mut Position) {
        if let Some(mv) = self.mv {
            position.play(mv);
        }
        position.reply();
        for square in self.forfeited {
            position.army.take(square);
        }
    }
}

/// One position and the turns played from it. Black has no choices, so that gives all the others.
#[derive(Clone, Debug)]
pub struct History {
    start: Position,
    turns: heapless::Vec<PastTurn, REMEMBERED_TURNS>,
}

impl History {
    /// No turns.
    pub const fn new() -> Self {
        Self { start: Position::new(Army::EMPTY), turns: heapless::Vec::new() }
    }

    /// The turns, oldest first.
    pub fn turns(&self) -> &[PastTurn] {
        &self.turns
    }

    /// Forgets every turn.
    pub fn clear(&mut self) {
        self.turns.clear();
    }

    /// Adds a move or a pass made in the position `before`, and forgets the oldest if need be.
    pub fn push(&mut self, before: &Position, standing: Standing, mv: Option<Move>) {
        if self.turns.is_empty() {
            self.start.clone_from(before);
        } else if self.turns.is_full() {
            self.turns.remove(0).replay(&mut self.start);
        }
        self.turns.extend([PastTurn { standing, mv, forfeited: Squares::NONE }]);
    }

    /// Notes a piece given up at the end of the latest turn.
    pub fn forfeit(&mut self, square: Square) {
        if let Some(turn) = self.turns.last_mut() {
            turn.forfeited.insert(square);
        }
    }

    /// The turn played so many ago, where the latest is 1.
    pub fn turn(&self, ago: usize) -> Option<&PastTurn> {
        self.turns.get(self.turns.len().checked_sub(ago)?)
    }

    /// Sets `position` to the one in which that turn began.
    pub fn recall(&self, ago: usize, position: &mut Position) {
        position.clone_from(&self.start);
        for turn in &self.turns[..self.turns.len().saturating_sub(ago)] {
            turn.replay(position);
        }
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}
