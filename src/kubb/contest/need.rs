//! What a match can be waiting for.

use crate::kubb::pitch::{End, Spot};
use crate::kubb::referee::{Rest, Target};
use crate::kubb::series::Team;
use crate::math::Fx;

/// What a throw is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A baton as near the king as it will go.
    Toss,
    /// A kubb into the far half.
    ThrowIn,
    /// A baton to fell something.
    Baton(Target),
}

/// Who throws next, from where and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    /// Who throws.
    pub team: Team,
    /// From which end.
    pub end: End,
    /// How far from the centre line.
    pub line: Fx,
    /// What for.
    pub task: Task,
}

/// A kubb that is about to be raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raising {
    /// The defender, who chooses.
    pub team: Team,
    /// Which kubb.
    pub kubb: u8,
    /// How it lies.
    pub rest: Rest,
    /// Where it may stand. Where there is no choice, both are the same.
    pub spots: [Spot; 2],
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// `Match::throw`.
    Throw(Stance),
    /// `Match::work`, to simulate a throw or to find room for a piece.
    Work,
    /// `Match::judge`: the throw is at rest.
    Judge,
    /// `Match::choose_to_start`, from the winner of the toss.
    Choose(Team),
    /// `Match::raise`.
    Raise(Raising),
    /// `Match::punish`, from this defender.
    Punish(Team),
    /// `Match::carry_on`: the last baton of the turn has been judged.
    TurnOver,
    /// `Match::carry_on`: this team has won a game, and there is another to play.
    GameOver(Team),
    /// Nothing: this team has won the match.
    MatchOver(Team),
}
