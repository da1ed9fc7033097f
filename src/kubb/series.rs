//! The rules around the games: the king toss, and who has which end.

use super::pitch::End;
use crate::fx;
use crate::math::Fx;

/// Batons this close to the same distance cannot be told apart.
const TIE: Fx = fx!(0.005);

/// One of the two sides in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// The side that begins at the south end.
    One,
    /// The side that begins at the north end.
    Two,
}

impl Team {
    /// Both teams.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How long a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The first game decides.
    OneGame,
    /// The first team to win two games.
    BestOfThree,
}

/// One baton of the king toss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toss {
    /// It rests this far from the king.
    Lies(Fx),
    /// It toppled him.
    Toppled,
}

impl Toss {
    /// Who wins the toss, given each team's baton. A tie has no winner and is thrown again.
    pub fn winner([one, two]: [Self; 2]) -> Option<Team> {
        match (one, two) {
            (Self::Toppled, Self::Toppled) => None,
            (Self::Toppled, _) => Some(Team::Two),
            (_, Self::Toppled) => Some(Team::One),
            (Self::Lies(one), Self::Lies(two)) if (one - two).abs() < TIE => None,
            (Self::Lies(one), Self::Lies(two)) => Some(Team::BOTH[usize::from(two < one)]),
        }
    }
}

/// The games of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub(crate) length: Length,
    pub(crate) first_opener: Team,
    /// The current game, from 0.
    pub(crate) game: u8,
    pub(crate) wins: [u8; 2],
}

impl Series {
    /// A match whose first game `opener` starts.
    pub const fn new(length: Length, opener: Team) -> Self {
        Self { length, first_opener: opener, game: 0, wins: [0; 2] }
    }

    /// The current game's number, from 1.
    pub const fn game(&self) -> u8 {
        self.game + 1
    }

    /// How many games a team has won.
    pub const fn wins(&self, team: Team) -> u8 {
        self.wins[team.index()]
    }

    /// The team that starts the current game.
    pub const fn opener(&self) -> Team {
        if self.game.is_multiple_of(2) { self.first_opener } else { self.first_opener.other() }
    }

    /// The end that a team has in the current game.
    pub const fn end(&self, team: Team) -> End {
        if self.game as usize % 2 == team.index() { End::South } else { End::North }
    }

    /// The team at an end in the current game.
    pub fn team(&self, end: End) -> Team {
        if self.end(Team::One) == end { Team::One } else { Team::Two }
    }

    /// Counts the current game for a team.
    pub fn record(&mut self, winner: Team) {
        self.wins[winner.index()] += 1;
    }

    /// Swaps ends and opener for the next game.
    pub fn next_game(&mut self) {
        self.game += 1;
    }

    /// The team that has won the match, if it is over.
    pub fn winner(&self) -> Option<Team> {
        let needed = match self.length {
            Length::OneGame => 1,
            Length::BestOfThree => 2,
        };
        Team::BOTH.into_iter().find(|&team| self.wins(team) >= needed)
    }

    /// Whether an unfinished match of this length could stand so, given whether the current game
    /// has been won.
    pub fn is_valid(&self, length: Length, game_is_won: bool) -> bool {
        let played = u16::from(self.wins[0]) + u16::from(self.wins[1]);
        self.length == length
            && self.winner().is_none()
            && played == u16::from(self.game) + u16::from(game_is_won)
    }
}
