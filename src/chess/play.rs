//! White's half of a turn.

use core::fmt;

use super::combat::Blow;
use super::enemy::{Enemy, Grade};
use super::position::Position;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;

/// A White move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes, or strikes.
    pub to: Square,
    /// What a pawn becomes if this takes it to rank 8.
    pub promotion: Role,
}

impl Move {
    /// A move that would promote to a queen.
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: Role::Queen }
    }

    /// The move written as `e2e4`, or as `e7e8N` to promote to less than a queen.
    pub fn parse(text: &str) -> Option<Self> {
        let plain = Self::new(Square::parse(text.get(..2)?)?, Square::parse(text.get(2..4)?)?);
        match *text.get(4..)?.as_bytes() {
            [] => Some(plain),
            [letter] => Role::from_letter(letter.to_ascii_uppercase().into())
                .filter(|role| Role::PROMOTIONS.contains(role))
                .map(|promotion| Self { promotion, ..plain }),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        match self.promotion {
            Role::Queen => Ok(()),
            role => write!(f, "{}", role.letter()),
        }
    }
}

/// What became of a captured piece that could have come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revival {
    /// It is back on the board, like this.
    Reforged(Enemy),
    /// Its AEGIS broke.
    Shattered,
}

/// What a White move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// The piece that moved.
    pub role: Role,
    /// Where it stood.
    pub from: Square,
    /// Where it went, or struck.
    pub to: Square,
    /// The blow, if it struck.
    pub blow: Option<Blow>,
    /// What it became, if it promoted.
    pub promoted: Option<Role>,
    /// What became of a victim with AEGIS or a life left.
    pub revival: Option<Revival>,
    /// Whether it took the last Black piece.
    pub clears: bool,
}

impl Play {
    /// Whether the victim stood and the attacker went home.
    pub fn bounced(&self) -> bool {
        self.blow.is_some_and(|blow| !blow.kills())
    }

    /// Where the piece stands afterwards.
    pub fn rests_on(&self) -> Square {
        if self.bounced() { self.from } else { self.to }
    }

    /// The XP that the capture pays.
    pub fn xp(&self) -> u16 {
        self.blow.filter(Blow::kills).map_or(0, |blow| blow.victim.xp())
    }
}

impl Position {
    /// Where the White piece on `from` could go as in chess, whatever Black's reply.
    pub fn destinations(&self, from: Square) -> Squares {
        let free = self.free();
        match self.army.at(from) {
            None => Squares::NONE,
            Some(Role::Pawn) => {
                let step = |squares: Squares| Squares(squares.0 << 8) & free;
                let one = step(Squares::of(from));
                let two = if from.rank() < 2 { step(one) } else { Squares::NONE };
                one | two | Squares::of(from).up_diagonals() & self.black
            }
            Some(role) => role.strikes(from, 7, free) & !self.army.squares(),
        }
    }

    /// The blow that the White piece on `from` would deal to the Black piece on `to`.
    pub fn blow(&self, from: Square, to: Square) -> Option<Blow> {
        let victim = *self.enemy_at(to)?;
        Some(Blow::new(self.army.at(from)?, self.element, victim))
    }

    /// Whether going from `from` to `to` would promote a pawn.
    pub fn promotes(&self, from: Square, to: Square) -> bool {
        to.rank() == 7
            && self.army.of(Role::Pawn).has(from)
            && self.blow(from, to).is_none_or(|blow| blow.kills())
    }

    /// Makes a move to one of the piece's [`destinations`](Self::destinations), legal or not.
    pub fn play(&mut self, Move { from, to, promotion }: Move) -> Play {
        let role = self.army.at(from).unwrap_or(Role::Pawn);
        let mut play =
            Play { role, from, to, blow: None, promoted: None, revival: None, clears: false };
        if let Some(order) = self.order_of(to) {
            let blow = Blow::new(role, self.element, self.enemies[order]);
            play.blow = Some(blow);
            if !blow.kills() {
                self.enemies[order].hp = blow.hp_left();
                return play;
            }
            self.enemies.remove(order);
            self.black.remove(to);
        }
        play.promoted = (role == Role::Pawn && to.rank() == 7).then_some(promotion);
        self.army.take(from);
        self.army.put(play.promoted.unwrap_or(role), to);
        if let Some(blow) = play.blow {
            play.revival = self.revive(&blow.victim, from);
            play.clears = self.enemies.is_empty();
        }
        play
    }

    fn revive(&mut self, victim: &Enemy, struck_from: Square) -> Option<Revival> {
        let free = self.free();
        let king = self.army.king();
        let spares_king = |enemy: &Enemy| !enemy.reach(free).has(king);
        let reborn = match victim.grade {
            Grade::Aegis => {
                let queen = Enemy::new(Role::Queen, victim.home);
                let sites = free & !Squares::path(struck_from, victim.square);
                if !(sites.has(queen.square) && spares_king(&queen)) {
                    return Some(Revival::Shattered);
                }
                queen
            }
            Grade::Boss if victim.lives > 1 => {
                let mut boss = Enemy::new(victim.landed_as, victim.home).as_boss();
                boss.lives = victim.lives - 1;
                boss.inward = victim.inward;
                boss.cooling = true;
                boss.frenzy |= victim.frenzy && boss.role != Role::Pawn;
                let mut sites = free;
                loop {
                    boss.square = sites.nearest(victim.home)?;
                    if spares_king(&boss) {
                        break boss;
                    }
                    sites.remove(boss.square);
                }
            }
            _ => return None,
        };
        self.add(reborn);
        Some(Revival::Reforged(reborn))
    }
}
