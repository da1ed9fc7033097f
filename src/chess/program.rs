//! The beats that a player has given a Black piece in the workshop.

use super::role::Role;
use super::square::Square;
use super::squares::Squares;

/// Files to the right and ranks down, clockwise from straight down.
const STEPS: [[i8; 2]; 8] = [[0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1]];
const JUMPS: [[i8; 2]; 8] =
    [[-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1], [2, 1], [1, 2]];

/// One of the eight moves that a role can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    /// The files to the right and the ranks down of one step or jump.
    pub way: [i8; 2],
    /// How many of those it makes.
    pub steps: u8,
}

impl Stride {
    /// The move at a notch of a role's dial. A bishop or a rook has a short and a long one each way.
    pub const fn of(role: Role, notch: u8) -> Self {
        let (nth, steps) = (notch as usize % 8, 1 + notch % 2);
        match role {
            Role::Pawn | Role::King => Self { way: STEPS[nth], steps: 1 },
            Role::Knight => Self { way: JUMPS[nth], steps: 1 },
            Role::Bishop => Self { way: STEPS[nth | 1], steps },
            Role::Rook => Self { way: STEPS[nth & 6], steps },
            Role::Queen => Self { way: STEPS[nth], steps: 2 },
        }
    }

    /// Where it ends, unless it leaves the board or the `free` squares. It stops short only on rank 1.
    pub fn from(self, mut square: Square, free: Squares) -> Option<Square> {
        for _ in 0..self.steps {
            square = square.offset(self.way[0].into(), (-self.way[1]).into())?;
            if !free.has(square) {
                return None;
            } else if square.rank() == 0 {
                break;
            }
        }
        Some(square)
    }
}

/// Up to four beats, each a notch of the role's dial. A piece with none plays its role's pattern.
///
/// Every simulated reply copies every piece, so it is two bytes with no alignment: three bits for
/// each beat, and the count above them.
///
/// ```
/// # use kingfall::chess::{Program, Role};
/// let program = Program::from_iter([1, 6]);
/// let ways: Vec<_> = program.strides(Role::Rook).map(|it| (it.way, it.steps)).collect();
/// assert_eq!(ways, [([0, 1], 2), ([1, 0], 1)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Program([u8; 2]);

impl Program {
    /// No beats.
    pub const NONE: Self = Self([0; 2]);
    /// The most beats in one.
    pub const MAX_BEATS: u8 = 4;
    /// The notches on a beat's dial.
    pub const NOTCHES: u8 = 8;

    /// How many beats it has.
    pub const fn len(self) -> u8 {
        self.0[1] >> 4
    }

    /// Whether it has none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0[1] == 0
    }

    /// The notch of a beat, counted from 0.
    pub const fn notch(self, beat: u8) -> u8 {
        (u16::from_le_bytes(self.0) >> (3 * beat)) as u8 % Self::NOTCHES
    }

    /// Each beat's notch.
    pub fn notches(self) -> impl Iterator<Item = u8> {
        (0..self.len()).map(move |beat| self.notch(beat))
    }

    /// Each beat's move, for a piece of this role.
    pub fn strides(self, role: Role) -> impl Iterator<Item = Stride> {
        self.notches().map(move |notch| Stride::of(role, notch))
    }
}

/// Beats beyond the fourth are dropped.
impl FromIterator<u8> for Program {
    fn from_iter<I: IntoIterator<Item = u8>>(notches: I) -> Self {
        let beats = (0..Self::MAX_BEATS).zip(notches);
        let bits = beats.map(|(beat, notch)| 1 << 12 | u16::from(notch % 8) << (3 * beat));
        Self(bits.sum::<u16>().to_le_bytes())
    }
}
