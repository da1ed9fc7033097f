//! The chess pieces as wooden bodies, and the lawn board that they stand on.

use crate::chess::{Enemy, Role, Square, Squares};
use crate::fx;
use crate::kubb::lawn::{Figure, Piece};
use crate::math::{Fx, Spot};
use crate::physics::Form;

/// The side of a square, in metres.
pub const SQUARE: Fx = fx!(0.15);
/// The front row is 5.5 m from the baseline.
const FRONT_ROW: Fx = fx!(1.5);
/// How far before the front row White's King stands.
const KINGS_LEAD: Fx = fx!(0.4);

/// Each stands on its round plinth, and lies on that and on its head.
static FORMS: [Form; 6] = [
    Form::turned(0.070, 0.052, 0.135, 0.28),
    Form::turned(0.078, 0.050, 0.175, 0.42),
    Form::turned(0.074, 0.050, 0.195, 0.40),
    Form::turned(0.086, 0.076, 0.165, 0.56),
    Form::turned(0.082, 0.062, 0.230, 0.58),
    Form::turned(0.088, 0.066, 0.260, 0.75),
];

/// Those of the machines. A ram is squat and heavy, so that it takes a hard blow to topple.
static MACHINE_FORMS: [Form; 3] = [
    Form::turned(0.115, 0.100, 0.150, 1.10),
    Form::turned(0.080, 0.070, 0.135, 0.32),
    Form::turned(0.074, 0.060, 0.195, 0.40),
];

/// A Black piece as the lawn knows it. Its look is a role's, or a machine's after those.
pub(super) fn figure_of(number: u8, enemy: &Enemy) -> Piece {
    let (kind, form) = match enemy.grade.machine() {
        Some(machine) => (FORMS.len() + machine, &MACHINE_FORMS[machine]),
        None => (enemy.role as usize, form_of(enemy.role)),
    };
    Piece::Figure(Figure { number, kind: kind as u8, form })
}

/// A White piece as the lawn knows it. White's looks come after Black's.
pub(super) fn white_figure(number: u8, role: Role) -> Piece {
    let kind = (FORMS.len() + MACHINE_FORMS.len() + role as usize) as u8;
    Piece::Figure(Figure { number, kind, form: form_of(role) })
}

/// The square that a spot lies on, if any.
pub(super) fn square_at(spot: Spot) -> Option<Square> {
    let (_, square) = nearest(Squares::ALL, spot)?;
    let gap = spot - spot_of(square.file(), square.rank());
    (gap.x.abs().max(gap.y.abs()) <= SQUARE / 2).then_some(square)
}

/// The body of a piece.
pub fn form_of(role: Role) -> &'static Form {
    &FORMS[role as usize]
}

/// The middle of the square at this file and rank, both from 0. Ranks 7–8 hold the wave.
pub fn spot_of(file: i32, rank: i32) -> Spot {
    Spot::new(SQUARE * (2 * file - 7) / 2, FRONT_ROW + SQUARE * (rank - 6))
}

/// Where a piece of the wave stands.
pub fn place(enemy: &Enemy) -> Spot {
    spot_of(enemy.square.file(), enemy.square.rank())
}

/// Where White's King stands, given his file.
pub fn kings_spot(file: i32) -> Spot {
    Spot::new(spot_of(file, 6).x, FRONT_ROW - KINGS_LEAD)
}

/// The one of `squares` whose middle is nearest to `spot`, and the square of that distance.
pub fn nearest(squares: Squares, spot: Spot) -> Option<(Fx, Square)> {
    // The clamp keeps the squared distance of a piece far off the board from overflowing.
    let spot = spot.clamp(Spot::new(fx!(-8), fx!(-8)), Spot::new(fx!(8), fx!(8)));
    let distance = |square: Square| (spot_of(square.file(), square.rank()) - spot).square_length();
    squares.map(|square| (distance(square), square)).min_by_key(|(distance, _)| *distance)
}
