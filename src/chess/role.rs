//! The six types of piece.

use super::square::Square;
use super::squares::Squares;

/// A type of piece. The order is both Black's order of play and the order of value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// Every role, least valuable first.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    /// The roles that either side can buy.
    pub const FOR_HIRE: [Self; 5] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen];
    /// What a White pawn may become, best first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The role with this capital letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// The role's capital letter.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// The role's name.
    pub const fn name(self) -> &'static str {
        ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King"][self as usize]
    }

    /// How many clicks a Black piece's gear makes in one move.
    pub const fn gear_steps(self) -> u8 {
        [2, 4, 6, 12, 10, 8][self as usize]
    }

    /// The squares that this role strikes from `square`, sliding up to `range` over `free` ones.
    /// Pawns differ by side, so they are left to the caller.
    pub(super) fn strikes(self, square: Square, range: u8, free: Squares) -> Squares {
        let origin = Squares::of(square);
        let range = if self == Self::King { 1 } else { range };
        let mut reached = Squares::NONE;
        if self == Self::Knight {
            reached = origin.jumps();
        }
        if matches!(self, Self::Bishop | Self::Queen | Self::King) {
            reached = origin.diagonals(range, free);
        }
        if self >= Self::Rook {
            reached |= origin.straights(range, free);
        }
        reached
    }
}
