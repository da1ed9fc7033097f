//! The last few turns of a wave, for winding back through after a loss.

use super::tuning::IDLE_TURNS;
use super::{Army, Move, Position, Role, Run, Square, Squares, Standing};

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
        match self.mv {
            Some(mv) => _ = position.play(mv),
            None => position.pass(),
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
    pub(crate) start: Position,
    pub(crate) turns: heapless::Vec<PastTurn, REMEMBERED_TURNS>,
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

    /// Whether these turns could have been played, and would have left a run as it is.
    pub(crate) fn leads_to(&self, run: &Run) -> bool {
        let mut position = self.start.clone();
        let could_be_played = |(ago, turn): (u16, &PastTurn)| {
            let Standing { score, turns, idle, losses } = turn.standing;
            let is_valid = score.is_valid()
                && turns.saturating_add(ago) == run.turns()
                && idle < IDLE_TURNS
                && losses <= run.losses()
                && turn.forfeited.len() <= 2
                && turn.mv.map_or_else(|| !position.in_check(), |mv| position.is_legal(mv));
            if is_valid {
                turn.replay(&mut position);
            }
            is_valid && !position.army.of(Role::King).is_empty()
        };
        self.turns.is_empty()
            || (1..=self.turns.len() as u16).rev().zip(&self.turns).all(could_be_played)
                && position == *run.position()
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Course, Events, LESSONS};

    #[test]
    fn turns_that_could_not_have_led_to_a_run_are_refused() {
        let mut run = Run::new();
        let mut events = Events::new();
        let mut history = History::new();
        run.start(Course::Lesson(0), &LESSONS[0].camp);
        run.land(&mut events).unwrap();
        for mv in ["a4a5", "a5a6"].map(Move::parse) {
            run.think(u32::MAX, &mut events);
            history.push(run.position(), run.standing(), mv);
            run.play(mv.unwrap(), &mut events).unwrap();
        }
        assert!(history.leads_to(&run));
        let edits: [fn(&mut PastTurn); 5] = [
            |turn| turn.mv = Move::parse("a5a7"),
            |turn| turn.mv = Move::parse("h8h7"),
            |turn| turn.forfeited = Squares::of(Square::parse("e1").unwrap()),
            |turn| turn.standing.idle = IDLE_TURNS,
            |turn| turn.standing.turns += 1,
        ];
        for (nth, edit) in edits.into_iter().enumerate() {
            let mut edited = history.clone();
            edit(&mut edited.turns[1]);
            assert!(!edited.leads_to(&run), "edit {nth}");
        }
    }
}
