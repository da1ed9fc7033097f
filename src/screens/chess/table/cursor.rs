//! Where the cursor jumps to, and where it starts.

use crate::chess::{Choices, Position, Run, Square, Squares};
use crate::gfx::Offset;
use crate::views::board::grid::{self, Cell};
use crate::views::board::kit_strip;

/// The cells that the cursor can stop on.
#[derive(Clone, Copy)]
pub struct Stops {
    in_play: Squares,
    /// By the squares on which their pieces will land.
    waiting: Squares,
}

impl Stops {
    /// Some squares in play.
    pub const fn of(in_play: Squares) -> Self {
        Self { in_play, waiting: Squares::NONE }
    }

    /// Every piece of both sides, and the next wave or what a campaign shows in its place.
    pub fn pieces(run: &Run) -> Self {
        let waiting = match kit_strip::is_shown(run) {
            true => kit_strip::stops(run),
            false => run.preview().iter().map(|enemy| enemy.square).collect(),
        };
        Self { in_play: !run.position().free(), waiting }
    }

    /// The stop that one press of the d-pad leads to, with y down. With none that way, it wraps round.
    ///
    /// The four directions share the board in quarters, of which left and right have the diagonals.
    /// Taking the nearest stop in the quarter makes this a Yao graph: pressing towards any stop
    /// always arrives there.
    pub fn jump(self, from: Cell, step: Offset) -> Option<Cell> {
        let rank = |to: &Cell| {
            let way = *to - from;
            let (ahead, aside) = match step.x {
                0 => (-way.y * step.y, way.x.abs()),
                across => (way.x * across, way.y.abs()),
            };
            match ahead {
                0 => None,
                ..0 => Some((2, ahead + 2 * aside, aside)),
                _ => Some((u8::from(ahead + step.x.abs() <= aside), ahead + aside, ahead)),
            }
        };
        let cells = self.in_play.map(grid::cell).chain(self.waiting.map(grid::waiting_cell));
        cells.filter_map(|to| Some((rank(&to)?, to))).min_by_key(|it| it.0).map(|it| it.1)
    }
}

/// A piece's most tempting strike, and how it ranks: one that it survives, then a kill, then the dearest victim.
fn best_strike(position: &Position, choices: Choices) -> Option<(u8, Square)> {
    let rank = |to: Square| {
        let blow = position.blow(choices.from, to)?;
        Some((
            16 * u8::from(!choices.doomed.has(to))
                + 8 * u8::from(blow.kills())
                + blow.victim.role as u8,
            to,
        ))
    };
    (choices.legal & position.black()).filter_map(rank).max()
}

/// The piece on which a turn starts: one that can strike, else one that is `threatened`, else the
/// nearest to `last` that can move. With none, a Black piece that can be wound back.
pub fn first_piece(run: &Run, threatened: Squares, last: Cell) -> Square {
    let position = run.position();
    let pieces = position.army.squares().map(|from| run.moves().choices(from));
    let rank = |choices: &Choices| {
        let strike = best_strike(position, *choices).map(|it| it.0);
        (strike, threatened.has(choices.from), -(grid::cell(choices.from) - last).square_length())
    };
    let best = pieces.filter(|it| !it.legal.is_empty()).max_by_key(rank);
    let wound = || run.moves().windings().next().filter(|_| run.in_check());
    best.map(|it| it.from).or_else(wound).unwrap_or(position.army.king())
}

/// The square on which a piece in hand starts: its best strike, else the safe square that is
/// closest to all the others.
pub fn first_square(run: &Run, from: Square) -> Option<Square> {
    let choices = run.moves().choices(from);
    let tiers = [choices.legal & !choices.doomed, choices.legal, run.position().destinations(from)];
    let squares = tiers.into_iter().find(|it| !it.is_empty())?;
    let spread = |square: &Square| squares.map(|other| square.distance(other)).sum::<i32>();
    best_strike(run.position(), choices).map(|it| it.1).or_else(|| squares.min_by_key(spread))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::offset;
    use crate::math::Random;

    #[test]
    fn pressing_towards_any_stop_arrives_there() {
        let mut random = Random::new(1);
        for case in 0..600 {
            let mut some = |count, lowest: u32| -> Squares {
                (0..count)
                    .map(|_| Square::from_index((lowest + random.below(64 - lowest)) as u8))
                    .collect()
            };
            let stops = Stops { in_play: some(1 + case % 40, 0), waiting: some(case % 7, 48) };
            let cells =
                || stops.in_play.map(grid::cell).chain(stops.waiting.map(grid::waiting_cell));
            for start in cells().chain(some(1, 0).map(grid::cell)) {
                for goal in cells() {
                    let press = |&at: &Cell| {
                        let way = goal - at;
                        let is_across = way.x.abs() >= way.y.abs();
                        stops.jump(
                            at,
                            if is_across {
                                offset(way.x.signum(), 0)
                            } else {
                                offset(0, -way.y.signum())
                            },
                        )
                    };
                    let mut walk = core::iter::successors(Some(start), press).take(17);
                    assert!(walk.any(|at| at == goal), "case {case}: {start:?} to {goal:?}");
                }
            }
        }
    }
}
