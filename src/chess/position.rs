//! The board: both sides' pieces.

use super::army::Army;
use super::element::Element;
use super::enemy::{Enemy, Grade};
use super::kit::Kit;
use super::role::Role;
use super::rule::Rule;
use super::square::Square;
use super::squares::Squares;
use super::tuning::MAX_PIECES;

/// The Black pieces of one wave.
pub type Wave = heapless::Vec<Enemy, MAX_PIECES>;

/// The place in `wave` of the piece that a winder winds: the nearest, but for a boss or another winder.
#[inline(never)]
pub fn neighbour_of(winder: &Enemy, wave: &[Enemy]) -> Option<usize> {
    let others = wave.iter().enumerate();
    let others = others.filter(|(_, it)| !matches!(it.grade, Grade::Winder | Grade::Boss));
    let nearness = |it: &Enemy| (it.square.remoteness(winder.square), it.square);
    others.min_by_key(|(_, it)| nearness(it)).map(|(order, _)| order)
}

/// Everything that decides a move and its reply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// White's pieces.
    pub army: Army,
    /// White's element.
    pub element: Element,
    /// The champion's rule that is in force.
    pub rule: Option<Rule>,
    /// White's relics and charges.
    pub kit: Kit,
    pub(crate) resting: Option<Square>,
    /// In their order of play, except during a reply.
    pub(super) enemies: Wave,
    pub(super) black: Squares,
}

impl Position {
    /// A board with only White's pieces on it.
    pub const fn new(army: Army) -> Self {
        Self {
            army,
            element: Element::Neutral,
            rule: None,
            kit: Kit::NONE,
            resting: None,
            enemies: Wave::new(),
            black: Squares::NONE,
        }
    }

    /// Black's pieces, in their order of play.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The squares of Black's pieces.
    pub const fn black(&self) -> Squares {
        self.black
    }

    /// The squares with nothing on them.
    pub fn free(&self) -> Squares {
        !(self.black | self.army.squares())
    }

    /// The place in Black's order, from 0, of the piece on a square.
    pub fn order_of(&self, square: Square) -> Option<usize> {
        self.black.has(square).then(|| self.enemies.iter().position(|e| e.square == square))?
    }

    /// The Black piece on a square.
    pub fn enemy_at(&self, square: Square) -> Option<&Enemy> {
        self.order_of(square).map(|order| &self.enemies[order])
    }

    /// The boss, if there is one.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.grade == Grade::Boss)
    }

    /// The White piece that may not move this turn, under [`Rule::NoRepeats`].
    pub fn resting(&self) -> Option<Square> {
        self.resting.filter(|&square| self.army.squares().has(square))
    }

    /// The squares on which a Black piece could capture.
    pub fn reach(&self, enemy: &Enemy) -> Squares {
        enemy.reach(self.free()) | self.gun_reach(enemy)
    }

    /// What [`Rule::Gun`] adds to a piece's reach.
    #[inline(always)]
    pub(super) fn gun_reach(&self, enemy: &Enemy) -> Squares {
        if self.rule == Some(Rule::Gun)
            && matches!(enemy.role, Role::Rook | Role::Queen)
            && enemy.grade != Grade::Ram
        {
            Squares::of(enemy.square).down_file(self.free())
        } else {
            Squares::NONE
        }
    }

    /// Adds a Black piece, unless its square is taken or Black has sixteen already.
    pub fn add(&mut self, enemy: Enemy) -> bool {
        let added = self.free().has(enemy.square) && self.enemies.push(enemy).is_ok();
        if added {
            self.black.insert(enemy.square);
            self.restore_order();
        }
        added
    }

    /// Takes every Black piece off the board.
    pub(super) fn clear_black(&mut self) {
        self.enemies.clear();
        self.black = Squares::NONE;
    }

    /// An insertion sort: the pieces are nearly in order already, and the code is tiny.
    pub(super) fn restore_order(&mut self) {
        let key = |enemy: &Enemy| (enemy.role as usize) << 6 | enemy.square.index();
        let enemies = self.enemies.as_mut_slice();
        for sorted in 1..enemies.len() {
            let mut at = sorted;
            while at > 0 && key(&enemies[at]) < key(&enemies[at - 1]) {
                enemies.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}
