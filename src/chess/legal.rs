//! White's legal moves, found a few at a time.

use super::play::Move;
use super::position::Position;
use super::relic::Relic;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;
use super::tuning::MAX_PIECES;

/// Where one White piece may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    /// Where it stands.
    pub from: Square,
    /// The destinations after which the King survives.
    pub legal: Squares,
    /// Those of them after which this piece is taken.
    pub doomed: Squares,
}

/// The legal moves of a position. Each costs a whole simulated reply, so listing them is a job
/// that can be spread over frames.
///
/// ```
/// # use kingfall::chess::{LegalMoves, Position};
/// let position = Position::parse("Kg1 / Bc8").unwrap();
/// assert_eq!(LegalMoves::of(&position).count(), 5);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LegalMoves {
    pieces: heapless::Vec<Choices, MAX_PIECES>,
    untried_pieces: Squares,
    untried_squares: Squares,
    windings: Squares,
    untried_windings: Squares,
}

impl LegalMoves {
    /// An empty, finished list.
    pub const fn new() -> Self {
        Self {
            pieces: heapless::Vec::new(),
            untried_pieces: Squares::NONE,
            untried_squares: Squares::NONE,
            windings: Squares::NONE,
            untried_windings: Squares::NONE,
        }
    }

    /// The whole list at once.
    pub fn of(position: &Position) -> Self {
        let mut moves = Self::new();
        moves.begin(position);
        moves.advance(position, &mut { u32::MAX });
        moves
    }

    /// Starts the list afresh.
    pub fn begin(&mut self, position: &Position) {
        self.pieces.clear();
        self.untried_pieces = position.army.squares();
        self.untried_squares = Squares::NONE;
        self.windings = Squares::NONE;
        self.untried_windings = position.windable();
    }

    /// Tries moves until `work`, counted in Black pieces simulated, runs out. Says whether all are tried.
    pub fn advance(&mut self, position: &Position, work: &mut u32) -> bool {
        while *work > 0 {
            if let (Some(to), Some(piece)) = (self.untried_squares.next(), self.pieces.last_mut()) {
                try_move(position, piece, to, work);
            } else if let Some(from) = self.untried_pieces.next() {
                self.untried_squares = position.destinations(from);
                self.pieces.extend([Choices { from, legal: Squares::NONE, doomed: Squares::NONE }]);
            } else if let Some(square) = self.untried_windings.next() {
                self.try_winding(position, square, work);
            } else {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn try_winding(&mut self, position: &Position, square: Square, work: &mut u32) {
        *work = work.saturating_sub(cost_of_a_try(position));
        if position.can_wind_back(square) {
            self.windings.insert(square);
        }
    }

    /// Where the piece on `from` may go.
    pub fn choices(&self, from: Square) -> Choices {
        let none = Choices { from, legal: Squares::NONE, doomed: Squares::NONE };
        self.pieces.iter().copied().find(|piece| piece.from == from).unwrap_or(none)
    }

    /// How many legal moves there are, counting a promotion once.
    pub fn count(&self) -> usize {
        self.pieces.iter().map(|piece| piece.legal.len()).sum()
    }

    /// The Black pieces that may be wound back.
    pub const fn windings(&self) -> Squares {
        self.windings
    }

    /// Whether there is no move, and no piece to wind back.
    pub fn is_empty(&self) -> bool {
        self.count() == 0 && self.windings.is_empty()
    }

    /// Every legal move as `(from, to)`.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Square)> + '_ {
        self.pieces.iter().flat_map(|piece| piece.legal.map(|to| (piece.from, to)))
    }
}

/// Copying the board and making a move cost about as much as three Black pieces do. A champion's
/// rule is allowed two more, and so are relics.
fn cost_of_a_try(position: &Position) -> u32 {
    let extras = u32::from(position.rule.is_some()) + u32::from(!position.kit.relics.is_empty());
    position.enemies().len() as u32 + 3 + 2 * extras
}

/// Black takes its most valuable target, so the choice of promotion can decide whether the King lives.
fn try_move(position: &Position, piece: &mut Choices, to: Square, work: &mut u32) {
    let from = piece.from;
    let tries = if position.promotes(from, to) { Role::PROMOTIONS.len() } else { 1 };
    for &promotion in &Role::PROMOTIONS[..tries] {
        *work = work.saturating_sub(cost_of_a_try(position));
        let mut after = position.clone();
        let mut rests_on = after.play(Move { from, to, promotion }).rests_on();
        if after.kit.has(Relic::Spur) && position.black.has(to) {
            // The Spur has simulated a reply of its own.
            *work = work.saturating_sub(cost_of_a_try(position));
        }
        let mut is_taken = false;
        if after.reply_with(&mut |act| {
            if act.moved() && act.after.square == rests_on {
                // If it is not taken, a ram has pushed it.
                is_taken |= act.captured.is_some();
                rests_on = rests_on.offset(0, -1).unwrap_or(rests_on);
            }
        }) {
            piece.legal.insert(to);
            if is_taken {
                piece.doomed.insert(to);
            }
            return;
        }
    }
}

impl Position {
    /// Whether the move is one that chess allows, and the King survives Black's reply.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.destinations(mv.from).has(mv.to) && Role::PROMOTIONS.contains(&mv.promotion) && {
            let mut after = self.clone();
            after.play(mv);
            after.reply()
        }
    }
}
