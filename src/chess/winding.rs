//! Winding a Black piece back a beat, which costs a charge and no turn.

use super::enemy::Enemy;
use super::position::Position;
use super::relic::Relic;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;

/// What winding a piece back did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winding {
    /// The piece as it stood.
    pub piece: Enemy,
    /// Where it went, unless it broke.
    pub to: Option<Square>,
}

impl Position {
    /// The Black pieces that a charge might be spent on.
    pub(super) fn windable(&self) -> Squares {
        if self.kit.charges > 0 && self.kit.encore.is_none() { self.black } else { Squares::NONE }
    }

    /// Winds back the piece on a square, unless it has nowhere to go. The King may be left in check.
    #[inline(never)]
    pub fn wind_back(&mut self, square: Square) -> Option<Winding> {
        let order = self.order_of(square).filter(|_| self.windable().has(square))?;
        let piece = self.enemies[order];
        let is_frail =
            piece.grade.is_machine() || piece.role == Role::Pawn && piece.boss().is_none();
        let wound = if is_frail && self.kit.has(Relic::Snap) {
            None
        } else {
            Some(piece.wound_back(self.free())?)
        };
        self.kit.charges -= 1;
        self.enemies.remove(order);
        self.black.remove(square);
        if let Some(wound) = wound {
            self.add(Enemy { cooling: wound.cooling || self.kit.has(Relic::Pawl), ..wound });
        }
        if self.kit.has(Relic::Pawl) && self.kit.has(Relic::Bell) {
            self.stun(Squares::of(square).beside());
        }
        Some(Winding { piece, to: wound.map(|it| it.square) })
    }

    /// Whether the piece on a square can be wound back, and the King would then survive a reply.
    pub fn can_wind_back(&self, square: Square) -> bool {
        let mut after = self.clone();
        after.wind_back(square).is_some() && after.reply()
    }
}
