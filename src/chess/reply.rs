//! Black's half of a turn.

use super::enemy::Enemy;
use super::position::Position;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;
use super::tuning::{self, MAX_PIECES, Power};

/// What one Black piece did in its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// Where it stood.
    pub from: Square,
    /// The piece afterwards.
    pub after: Enemy,
    /// The White piece that it took.
    pub captured: Option<Role>,
    /// Whether it has just entered Frenzy, which for a pawn means becoming a queen.
    pub enraged: bool,
}

impl Act {
    /// Whether the piece left its square.
    pub fn moved(&self) -> bool {
        self.from != self.after.square
    }

    /// Whether it took the King.
    pub fn takes_king(&self) -> bool {
        self.captured == Some(Role::King)
    }
}

/// Black's whole turn, in order, ending early if the King falls.
pub type Reply = heapless::Vec<Act, MAX_PIECES>;

impl Position {
    /// Plays Black's turn, and says whether the King still stands.
    pub fn reply(&mut self) -> bool {
        self.reply_with(&mut |_| {})
    }

    /// Plays Black's turn and records it. Says whether the King still stands.
    pub fn reply_into(&mut self, acts: &mut Reply) -> bool {
        acts.clear();
        self.reply_with(&mut |act| acts.extend([*act]))
    }

    /// Whether Black would take the King were White to pass.
    pub fn in_check(&self) -> bool {
        !self.clone().reply()
    }

    pub(super) fn reply_with(&mut self, watch: &mut dyn FnMut(&Act)) -> bool {
        let king = self.army.king();
        let stands = (0..self.enemies.len()).all(|order| {
            let act = self.act(order, king);
            watch(&act);
            !act.takes_king()
        });
        self.restore_order();
        stands
    }

    fn act(&mut self, order: usize, king: Square) -> Act {
        let free = self.free();
        let enemy = &mut self.enemies[order];
        let from = enemy.square;
        let was_frenzied = enemy.frenzy;
        let mut captured = None;
        if !core::mem::take(&mut enemy.cooling) {
            if enemy.has_power(Power::Mending) {
                enemy.hp = enemy.toughness().hp.min(enemy.hp + tuning::MENDED_HP);
            }
            let reach = enemy.reach(free);
            let to = if !(reach & self.army.squares()).is_empty() {
                let by_value = Role::ALL.into_iter().rev().map(|role| reach & self.army.of(role));
                let prey = by_value.into_iter().find(|prey| !prey.is_empty());
                prey.unwrap_or(Squares::NONE).nearest(king)
            } else if enemy.frenzy {
                (reach & free).nearest(king)
            } else {
                enemy.next_beat(free).map(|(to, next)| {
                    enemy.beat = next;
                    to
                })
            };
            if let Some(to) = to {
                captured = self.army.take(to);
                enemy.arrive(to);
                self.black.remove(from);
                self.black.insert(to);
            }
        }
        Act { from, after: *enemy, captured, enraged: enemy.frenzy && !was_frenzied }
    }
}
