//! A wave or a trick shot, as what stands on each of 64 squares.

use super::token::Token;
use super::trick::Terms;
use crate::chess::tuning::MAX_PIECES;
use crate::chess::{Army, Enemy, Program, Role, Square, Squares};
use crate::kubb::referee::KUBBS;

/// Why a token cannot go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Misfit {
    Taken,
    SideIsFull,
    SecondKing,
    PawnOnLastRank,
    BlackOnFirstRank,
    TooManyKubbs,
}

impl Misfit {
    /// The cause, as a sentence.
    pub const fn words(self) -> &'static str {
        match self {
            Self::Taken => "That square is taken.",
            Self::SideIsFull => "A side has 16 pieces at most.",
            Self::SecondKing => "There is only one such king.",
            Self::PawnOnLastRank => "A White pawn cannot start on rank 8.",
            Self::BlackOnFirstRank => "Black cannot start on rank 1.",
            Self::TooManyKubbs => "A set has only ten kubbs.",
        }
    }
}

/// What has been set out. The editor and the reader of codes both build it with [`put`](Self::put),
/// so it always keeps to the game's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// Where and in what weather it stands, if it is a trick shot. A wave has none.
    pub terms: Option<Terms>,
    squares: [Option<Token>; 64],
    taken: Squares,
}

impl Design {
    /// Nothing, of a trick shot on these terms or else of a wave.
    pub const fn empty(terms: Option<Terms>) -> Self {
        Self { terms, squares: [None; 64], taken: Squares::NONE }
    }

    /// A wave to start from, which has only White's King.
    pub const fn new_wave() -> Self {
        const E1: Square = Square::from_index(4);
        let mut design = Self::empty(None);
        design.squares[E1.index()] = Some(Token::White(Role::King));
        design.taken.insert(E1);
        design
    }

    /// Whether it is a trick shot.
    pub const fn is_trick(&self) -> bool {
        self.terms.is_some()
    }

    /// Every kind of token that it can hold.
    pub const fn kinds(&self) -> &'static [Token] {
        if self.is_trick() { &Token::OF_A_TRICK } else { &Token::OF_A_WAVE }
    }

    /// What stands on a square.
    pub const fn at(&self, square: Square) -> Option<Token> {
        self.squares[square.index()]
    }

    /// All that is set out, from a1.
    pub fn tokens(&self) -> impl Iterator<Item = (Square, Token)> {
        self.taken.filter_map(|square| Some((square, self.at(square)?)))
    }

    /// How many White pieces, Black pieces and kubbs it has, and how many kings that are not Black's.
    pub fn counts(&self) -> [usize; 4] {
        self.tokens().fold([0; 4], |all, (_, token)| add(all, token))
    }

    /// Sets a token on a free square.
    pub fn put(&mut self, square: Square, token: Token) -> Result<(), Misfit> {
        self.put_counted(square, token, &mut self.counts())
    }

    /// The same, given the [`counts`](Self::counts), which it keeps up to date.
    pub(super) fn put_counted(
        &mut self,
        square: Square,
        token: Token,
        counts: &mut [usize; 4],
    ) -> Result<(), Misfit> {
        *counts = add(*counts, token);
        let [white, black, kubbs, kings] = *counts;
        match (token, square.rank()) {
            _ if self.taken.has(square) => Err(Misfit::Taken),
            _ if white.max(black) > MAX_PIECES => Err(Misfit::SideIsFull),
            _ if kubbs > KUBBS => Err(Misfit::TooManyKubbs),
            _ if kings > 1 => Err(Misfit::SecondKing),
            (Token::White(Role::Pawn), 7) => Err(Misfit::PawnOnLastRank),
            (Token::Black(..), 0) => Err(Misfit::BlackOnFirstRank),
            _ => {
                self.set(square, token);
                Ok(())
            }
        }
    }

    fn set(&mut self, square: Square, token: Token) {
        self.squares[square.index()] = Some(token);
        self.taken.insert(square);
    }

    /// Takes a token off.
    pub fn take(&mut self, square: Square) -> Option<Token> {
        self.taken.remove(square);
        self.squares[square.index()].take()
    }

    /// Moves a token. A refusal changes nothing.
    pub fn shift(&mut self, from: Square, to: Square) -> Result<(), Misfit> {
        let Some(token) = self.take(from) else { return Ok(()) };
        self.put(to, token).inspect_err(|_| self.set(from, token))
    }

    /// Gives the Black piece on a square another program.
    pub fn reprogram(&mut self, square: Square, new: Program) {
        if let Some(Token::Black(_, program)) = &mut self.squares[square.index()] {
            *program = new;
        }
    }

    /// White's pieces.
    pub fn army(&self) -> Army {
        self.tokens().fold(Army::EMPTY, |army, (square, token)| match token {
            Token::White(role) => army.with(role, square),
            _ => army,
        })
    }

    /// The Black piece on a square, as it lands.
    pub fn enemy_at(&self, square: Square) -> Option<Enemy> {
        let Token::Black(role, program) = self.at(square)? else { return None };
        Some(Enemy::new(role, square).programmed(program))
    }

    /// Black's pieces, as they land.
    pub fn enemies(&self) -> impl Iterator<Item = Enemy> {
        self.taken.filter_map(|square| self.enemy_at(square))
    }
}

fn add([white, black, kubbs, kings]: [usize; 4], token: Token) -> [usize; 4] {
    match token {
        Token::White(role) => [white + 1, black, kubbs, kings + usize::from(role == Role::King)],
        Token::Black(..) => [white, black + 1, kubbs, kings],
        Token::Stack(stack) => {
            let crowned = stack.props().iter().filter(|prop| prop.is_king).count();
            [white, black, kubbs + stack.props().len() - crowned, kings + crowned]
        }
    }
}
