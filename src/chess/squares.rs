//! A set of squares, one bit each.

use core::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::square::Square;

/// A set of squares. It iterates lowest rank first, then leftmost.
///
/// Reach is worked out by shifts, not looked up: on the device one missed
/// cache line costs more than a whole rook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

const NOT_A: u64 = !0x0101_0101_0101_0101;
const NOT_H: u64 = !0x8080_8080_8080_8080;

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self(u64::MAX);
    /// Ranks 1–2, where recruits go.
    pub const HOME: Self = Self(0xFFFF);
    /// Ranks 7–8, where waves land.
    pub const LANDING: Self = Self(0xFFFF << 48);

    /// d4, e4, d5 and e5.
    pub const CENTRE: Self = Self(0x18_1800_0000);

    /// The set of one square.
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// Whether `square` is in the set.
    pub const fn has(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Adds a square.
    pub const fn insert(&mut self, square: Square) {
        self.0 |= Self::of(square).0;
    }

    /// Takes a square out.
    pub const fn remove(&mut self, square: Square) {
        self.0 &= !Self::of(square).0;
    }

    /// The square closest to `goal`; of equals, the lowest, then the closest to the d/e line.
    pub fn nearest(self, goal: Square) -> Option<Square> {
        self.min_by_key(|square| square.remoteness(goal))
    }

    /// The squares that a slide from `from` to `to` leaves or crosses. A jump only leaves one.
    pub fn path(from: Square, to: Square) -> Self {
        let (files, ranks) = (to.file() - from.file(), to.rank() - from.rank());
        let straight = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let steps = if straight { files.abs().max(ranks.abs()) } else { 1 };
        (0..steps).filter_map(|n| from.offset(n * files.signum(), n * ranks.signum())).collect()
    }

    /// Slides of up to `range` along ranks and files, each ending on the first square not `free`.
    pub(super) fn straights(self, range: u8, free: Self) -> Self {
        self.slides(range, free, |[a, b, c, d]| [a << 8, b >> 8, c << 1 & NOT_A, d >> 1 & NOT_H])
    }

    /// Slides of up to `range` along diagonals, each ending on the first square not `free`.
    pub(super) fn diagonals(self, range: u8, free: Self) -> Self {
        self.slides(range, free, |[a, b, c, d]| {
            [a << 9 & NOT_A, b << 7 & NOT_H, c >> 7 & NOT_A, d >> 9 & NOT_H]
        })
    }

    fn slides(self, range: u8, free: Self, step: impl Fn([u64; 4]) -> [u64; 4]) -> Self {
        let (mut tips, mut reached) = ([self.0; 4], 0);
        for _ in 0..range {
            let [a, b, c, d] = step(tips);
            reached |= a | b | c | d;
            tips = [a & free.0, b & free.0, c & free.0, d & free.0];
        }
        Self(reached)
    }

    /// Slides of any length down the file, each ending on the first square not `free`.
    #[inline(never)]
    pub(super) const fn down_file(self, free: Self) -> Self {
        let (mut tip, mut reached) = (self.0 >> 8, 0);
        while tip != 0 {
            reached |= tip;
            tip = (tip & free.0) >> 8;
        }
        Self(reached)
    }

    /// The squares a knight's jump away.
    pub(super) const fn jumps(self) -> Self {
        let (left, right) = (self.0 >> 1 & NOT_H, self.0 << 1 & NOT_A);
        let (one, two) = (left | right, left >> 1 & NOT_H | right << 1 & NOT_A);
        Self(one << 16 | one >> 16 | two << 8 | two >> 8)
    }

    /// The squares one step to the left and to the right.
    pub const fn beside(self) -> Self {
        Self(self.0 >> 1 & NOT_H | self.0 << 1 & NOT_A)
    }

    /// The squares a King's step away.
    pub const fn neighbours(self) -> Self {
        let beside = self.beside().0;
        Self(beside | (beside | self.0) << 8 | (beside | self.0) >> 8)
    }

    /// The squares one step diagonally up.
    pub(super) const fn up_diagonals(self) -> Self {
        Self(self.0 << 9 & NOT_A | self.0 << 7 & NOT_H)
    }

    /// The squares one step diagonally down.
    pub(super) const fn down_diagonals(self) -> Self {
        Self(self.0 >> 7 & NOT_A | self.0 >> 9 & NOT_H)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let first = Square::from_index(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |set, square| set | Self::of(square))
    }
}

impl BitAnd for Squares {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Squares {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
