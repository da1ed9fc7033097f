//! What outlasts a match: the players, their figures, the records and the usual terms.

use super::contest::{Tally, Terms};
use super::feel::Difficulty;
use super::ladder::LADDER;
use super::practice::DRILLS;
use super::practice::tricks::TRICK_COUNT;
use crate::name::{Name, is_a_name};
use crate::save::Roll;
use serde::{Deserialize, Serialize};

/// The most players in the club.
pub const MAX_PLAYERS: usize = 8;

/// One person who plays on this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their name.
    pub name: Name,
    /// The matches that they have finished.
    pub matches: u32,
    /// The matches that they have won.
    pub wins: u32,
    /// Their throws in those matches.
    pub tally: Tally,
}

impl Player {
    /// Someone who has not played yet.
    pub const fn new(name: Name) -> Self {
        Self { name, matches: 0, wins: 0, tally: Tally::NONE }
    }

    /// Counts a finished match.
    pub fn record(&mut self, won: bool, tally: &Tally) {
        self.matches += 1;
        self.wins += u32::from(won);
        self.tally.add(tally);
    }
}

/// Who plays for a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// The player with this index.
    Player(u8),
    /// The computer, as the character on this rung of the ladder.
    Computer(u8),
}

impl Seat {
    /// The rung of the ladder, if the computer sits here.
    pub fn rung(self) -> Option<u8> {
        match self {
            Self::Player(_) => None,
            Self::Computer(rung) => Some(rung),
        }
    }
}

/// Everything about Kubb that is worth saving, apart from a match in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    /// The players. Once the club is [opened](Self::open) there are at least two.
    pub players: heapless::Vec<Player, MAX_PLAYERS, u8>,
    /// Who played the latest friendly match.
    pub seats: [Seat; 2],
    /// Its terms.
    pub terms: Terms,
    /// How forgiving the throw is.
    pub difficulty: Difficulty,
    /// Whether people raise kubbs themselves.
    pub raise_by_hand: bool,
    /// How many of the ladder have been beaten.
    pub rungs_won: u8,
    /// The best score in each drill that has been finished.
    pub bests: Roll<Option<u8>, { DRILLS.len() }>,
    /// The fewest throws that each trick shot has taken, once it has been made.
    pub tricks: Roll<Option<u8>, TRICK_COUNT>,
    /// Whether the lesson has been finished.
    pub taught: bool,
}

impl Club {
    /// A club with no members.
    pub const fn new() -> Self {
        Self {
            players: heapless::Vec::new(),
            seats: [Seat::Player(0), Seat::Player(1)],
            terms: Terms::USUAL,
            difficulty: Difficulty::Normal,
            raise_by_hand: false,
            rungs_won: 0,
            bests: Roll([None; _]),
            tricks: Roll([None; _]),
            taught: false,
        }
    }

    /// Makes sure that there are two players.
    pub fn open(&mut self) {
        for name in ["Player 1", "Player 2"].into_iter().skip(self.players.len()) {
            let _ = self.players.push(Player::new(name.try_into().unwrap_or_default()));
        }
    }

    /// Strikes a player off, unless only two would be left to play.
    pub fn remove(&mut self, player: usize) -> bool {
        let allowed = self.players.len() > 2 && player < self.players.len();
        if allowed {
            self.players.remove(player);
            self.seats = Self::new().seats;
        }
        allowed
    }

    /// Whether nobody has finished the lesson or a match yet.
    pub fn is_new(&self) -> bool {
        !self.taught && self.players.iter().all(|player| player.matches == 0)
    }

    /// Whether a seat names someone, once the club has been opened.
    pub fn can_seat(&self, seat: Seat) -> bool {
        match seat {
            Seat::Player(player) => usize::from(player) < self.players.len().max(2),
            Seat::Computer(rung) => usize::from(rung) < LADDER.len(),
        }
    }

    /// Whether play could have led here.
    pub fn is_sound(&self) -> bool {
        let is_sound = |it: &Player| {
            is_a_name(&it.name)
                && it.tally.is_sound()
                && it.wins <= it.matches
                && it.matches < Tally::LIFETIME
        };
        self.players.iter().all(is_sound)
            && self.seats.iter().all(|&seat| self.can_seat(seat))
            && usize::from(self.rungs_won) <= LADDER.len()
            && DRILLS
                .iter()
                .zip(*self.bests)
                .all(|(drill, best)| best.unwrap_or(0) <= drill.most_points(drill.throws))
            && !self.tricks.contains(&Some(0))
    }
}

impl Default for Club {
    fn default() -> Self {
        Self::new()
    }
}
