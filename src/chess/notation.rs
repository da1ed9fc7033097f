//! Positions as text: `Kg1 Pd4 / Bc8 Ne5:R:2 Rb1:frenzy`.
//!
//! | Tag on a Black piece | Meaning |
//! |---|---|
//! | `:R`, `:L` | in is right, or left |
//! | `:2` | its next beat |
//! | `:frenzy` | in Frenzy |
//! | `:fire` and the other elements | armoured |
//! | `:aegis`, `:aegis@c8` | AEGIS, landed here or on c8 |
//! | `:boss`, `:boss@d8`, `:tower` | the boss of its role; the tower is the rook's |
//! | `:ram`, `:bomb`, `:winder` | a machine, built on a rook, a pawn and a bishop |

use core::fmt::{self, Write};

use super::army::Army;
use super::element::Element;
use super::enemy::{Enemy, Grade};
use super::position::Position;
use super::role::Role;
use super::square::Square;
use super::tuning::MAX_PIECES;

/// What is wrong with a position's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError<'a> {
    /// The word at fault; empty if it is the line as a whole.
    pub word: &'a str,
    /// Why.
    pub cause: &'static str,
}

impl fmt::Display for NotationError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word {
            "" => f.write_str(self.cause),
            word => write!(f, "`{word:.40}`: {}", self.cause),
        }
    }
}

impl core::error::Error for NotationError<'_> {}

const TAKEN: &str = "another piece is on that square";
const TOO_MANY: &str = "a side has 16 pieces at most";

impl Position {
    /// Reads White's pieces, a slash, and Black's pieces.
    pub fn parse(text: &str) -> Result<Self, NotationError<'_>> {
        let cause = "expected White's pieces, a slash, then Black's, as in `Kg1 Pd4 / Bc8`";
        let (white, black) = text.split_once('/').ok_or(NotationError { word: "", cause })?;
        let mut position = Self::new(Army::parse(white)?);
        position.add_enemies(black)?;
        Ok(position)
    }

    /// Adds the Black pieces that the text lists.
    pub fn add_enemies<'a>(&mut self, text: &'a str) -> Result<(), NotationError<'a>> {
        for word in text.split_whitespace() {
            let enemy = enemy(word).map_err(|cause| NotationError { word, cause })?;
            if !self.add(enemy) {
                let cause = if self.free().has(enemy.square) { TOO_MANY } else { TAKEN };
                return Err(NotationError { word, cause });
            }
        }
        Ok(())
    }
}

impl Enemy {
    /// The word for a piece that has just landed, such as `Ne8:fire`.
    pub fn as_it_lands(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            write!(f, "{}{}", self.role.letter(), self.square)?;
            let tag = match self.grade {
                Grade::Ordinary => return Ok(()),
                Grade::Armoured => self.element.name(),
                Grade::Aegis => "aegis",
                Grade::Boss => "boss",
                Grade::Ram | Grade::Bomb | Grade::Winder => self.name(),
            };
            f.write_char(':')?;
            tag.chars().try_for_each(|letter| f.write_char(letter.to_ascii_lowercase()))
        })
    }
}

impl Army {
    /// Reads a list of White pieces, such as `Kg1 Pd4`.
    pub fn parse(text: &str) -> Result<Self, NotationError<'_>> {
        let mut army = Self::EMPTY;
        for word in text.split_whitespace() {
            army.enlist(word).map_err(|cause| NotationError { word, cause })?;
        }
        if army.of(Role::King).is_empty() {
            return Err(NotationError { word: "", cause: "White has no King" });
        }
        Ok(army)
    }

    fn enlist(&mut self, word: &str) -> Result<(), &'static str> {
        require(!word.contains(':'), "only Black pieces take tags")?;
        let (role, square) = piece(word)?;
        require(!self.squares().has(square), TAKEN)?;
        require(self.squares().len() < MAX_PIECES, TOO_MANY)?;
        require(role != Role::King || self.of(role).is_empty(), "White has one King")?;
        require(role != Role::Pawn || square.rank() < 7, "a White pawn promotes on rank 8")?;
        self.put(role, square);
        Ok(())
    }
}

fn require(holds: bool, cause: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(cause) }
}

fn piece(word: &str) -> Result<(Role, Square), &'static str> {
    let mut letters = word.chars();
    let role = letters.next().and_then(Role::from_letter);
    let role = role.ok_or("a piece starts with K, Q, R, B, N or P")?;
    Ok((role, Square::parse(letters.as_str()).ok_or("a square is from a1 to h8")?))
}

fn enemy(word: &str) -> Result<Enemy, &'static str> {
    let mut parts = word.split(':');
    let (role, square) = piece(parts.next().unwrap_or(""))?;
    require(role != Role::Pawn || square.rank() > 0, "a Black pawn is a queen on rank 1")?;
    parts.try_fold(Enemy::new(role, square), tagged)
}

fn tagged(mut enemy: Enemy, tag: &str) -> Result<Enemy, &'static str> {
    match tag {
        "R" => enemy.inward = 1,
        "L" => enemy.inward = -1,
        "frenzy" => {
            require(enemy.role != Role::Pawn, "a pawn is never in Frenzy")?;
            require(!enemy.grade.is_machine(), "a machine is never in Frenzy")?;
            enemy.frenzy = true;
        }
        _ => match tag.parse::<usize>() {
            Ok(beat) => {
                let beats = 1..=enemy.pattern().len().max(1);
                require(beats.contains(&beat), "its pattern has no such beat")?;
                enemy.beat = beat as u8 - 1;
            }
            Err(_) => return graded(enemy, tag),
        },
    }
    Ok(enemy)
}

fn machine(enemy: Enemy, grade: Grade, cause: &'static str) -> (bool, &'static str, Enemy) {
    (grade.machines_role() == Some(enemy.role) && !enemy.frenzy, cause, Enemy { grade, ..enemy })
}

fn graded(mut enemy: Enemy, tag: &str) -> Result<Enemy, &'static str> {
    let (grade, home) = tag.split_once('@').map_or((tag, None), |(a, b)| (a, Some(b)));
    if let Some(home) = home {
        enemy.home = Square::parse(home).ok_or("a landing square is from a1 to h8")?;
    }
    let (fits, cause, graded) = match grade {
        "aegis" => (enemy.role == Role::Queen, "only a queen has AEGIS", enemy.with_aegis()),
        "tower" => (enemy.role == Role::Rook, "the tower is a rook", enemy.as_boss()),
        "boss" => (true, "", enemy.as_boss()),
        "ram" => machine(enemy, Grade::Ram, "a ram is a calm rook"),
        "bomb" => machine(enemy, Grade::Bomb, "a bomb is a pawn"),
        "winder" => machine(enemy, Grade::Winder, "a winder is a calm bishop"),
        name => {
            let unknown =
                "a tag is R, L, a beat, frenzy, an element, aegis, tower, boss or a machine";
            (
                matches!(enemy.role, Role::Knight | Role::Bishop | Role::Rook),
                "only a knight, bishop or rook wears armour",
                enemy.armoured(Element::parse(name).ok_or(unknown)?),
            )
        }
    };
    require(fits, cause)?;
    require(enemy.grade == Grade::Ordinary, "a piece has one of armour, AEGIS or boss")?;
    Ok(graded)
}
