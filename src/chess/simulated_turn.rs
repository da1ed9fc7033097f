//! A turn worked out in advance, for showing before or after it is played.

use super::{Act, Army, Enemy, Move, Play, Position, Reply, Role, Square, Squares};

/// One turn from a position: White's move or a pass, and Black's reply.
#[derive(Clone, Debug)]
pub struct SimulatedTurn {
    /// The position at the start.
    pub before: Position,
    /// White's move, if any.
    pub play: Option<Play>,
    /// The position after that move.
    pub middle: Position,
    /// What `middle`'s Black pieces do, in order.
    pub acts: Reply,
    /// The position after that reply.
    pub after: Position,
    /// Whether the King falls, in the last act.
    pub fatal: bool,
}

impl SimulatedTurn {
    /// A turn on an empty board.
    pub const fn new() -> Self {
        const EMPTY: Position = Position::new(Army::EMPTY);
        Self {
            before: EMPTY,
            play: None,
            middle: EMPTY,
            acts: Reply::new(),
            after: EMPTY,
            fatal: false,
        }
    }

    /// Works out the turn that starts from `position`.
    pub fn set(&mut self, position: &Position, mv: Option<Move>) {
        self.before.clone_from(position);
        self.try_move(mv);
    }

    /// Works out another turn from the same position.
    pub fn try_move(&mut self, mv: Option<Move>) {
        self.middle.clone_from(&self.before);
        self.middle.pass();
        self.play = mv.map(|mv| self.middle.play(mv));
        self.after.clone_from(&self.middle);
        self.fatal = !self.after.reply_into(&mut self.acts);
    }

    /// What the Black piece on a square will do, unless the King falls first.
    pub fn act_from(&self, square: Square) -> Option<&Act> {
        let order = self.middle.order_of(square)?;
        self.acts.iter().find(|act| usize::from(act.order) == order)
    }

    /// The Black piece that takes the White one on a square, as it stands before it moves.
    pub fn taker_of(&self, square: Square) -> Option<&Enemy> {
        let takes = |act: &Act| act.captured.is_some() && act.after.square == square;
        self.acts.iter().find(|act| takes(act)).map(|act| self.actor(act))
    }

    /// The Black piece of one of this turn's acts, as it stands before the reply.
    pub fn actor(&self, act: &Act) -> &Enemy {
        &self.middle.enemies()[usize::from(act.order)]
    }

    /// Whether no Black piece is left afterwards.
    pub fn clears(&self) -> bool {
        self.after.enemies().is_empty()
    }

    /// The White pieces that the turn destroys, in the order in which they fall.
    pub fn losses(&self) -> impl Iterator<Item = (Role, Square)> {
        let blasted = self.play.map_or(Squares::NONE, |play| play.blasted);
        // A piece that the move has only just left behind can be blown up too.
        let role_on = move |square| match self.play {
            Some(play) if play.from == square => self.before.promoted(Role::Pawn, square),
            _ => self.before.army.at(square).unwrap_or(Role::Pawn),
        };
        let blasted = blasted.map(move |square| (role_on(square), square));
        blasted.chain(self.acts.iter().filter_map(|act| Some((act.captured?, act.after.square))))
    }

    /// The acts in which a piece moves, each with its place in the order.
    pub fn moves(&self) -> impl Iterator<Item = (usize, &Act)> {
        self.acts.iter().filter(|act| act.moved()).map(|act| (act.order.into(), act))
    }
}

impl Default for SimulatedTurn {
    fn default() -> Self {
        Self::new()
    }
}
