//! White's half of a turn.

use core::fmt;

use super::champion::Champion;
use super::combat::Blow;
use super::enemy::{Enemy, Grade};
use super::position::Position;
use super::relic::Relic;
use super::role::Role;
use super::rule::Rule;
use super::square::Square;
use super::squares::Squares;
use super::tuning::LADDER_RANK;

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
    /// What became of a victim that has AEGIS or a life left, or is rebuilt.
    pub revival: Option<Revival>,
    /// Whether it took the last Black piece.
    pub clears: bool,
    /// The Black piece that the capture sent into Frenzy.
    pub roused: Option<Square>,
    /// The squares of the White pieces that were blown up.
    pub blasted: Squares,
    /// The squares on which a champion's escort appeared.
    pub summoned: Squares,
    /// The squares of the Black pieces that fell with the victim.
    pub felled: Squares,
    /// What those pay.
    pub side_xp: u16,
    /// Whether Black does not reply, and this piece moves again.
    pub moves_again: bool,
    /// The relic that did most.
    pub relic: Option<Relic>,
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

    /// Whether it captured.
    pub fn kills(&self) -> bool {
        self.blow.is_some_and(|blow| blow.kills())
    }

    /// Names a relic that acted, unless another has been named.
    pub(super) fn credit(&mut self, relic: Relic) {
        self.relic.get_or_insert(relic);
    }

    /// The XP that the capture pays.
    pub fn xp(&self) -> u16 {
        self.blow.filter(Blow::kills).map_or(0, |blow| blow.victim.xp()) + self.side_xp
    }
}

impl Position {
    /// Where the White piece on `from` could go as in chess, whatever Black's reply.
    pub fn destinations(&self, from: Square) -> Squares {
        let free = self.free();
        match self.army.at(from) {
            None => Squares::NONE,
            Some(_) if self.resting == Some(from) => Squares::NONE,
            Some(role) if self.kit.relics.is_empty() => self.plain_moves(role, from, free),
            Some(role) => self.moves_with_relics(role, from),
        }
    }

    /// Where a piece could go if it could pass over the `free` squares.
    fn plain_moves(&self, role: Role, from: Square, free: Squares) -> Squares {
        if role != Role::Pawn {
            return role.strikes(from, 7, free) & !self.army.squares();
        }
        let step = |squares: Squares| Squares(squares.0 << 8) & free;
        let one = step(Squares::of(from));
        let two = if from.rank() < 2 { step(one) } else { Squares::NONE };
        one | two | Squares::of(from).up_diagonals() & self.black
    }

    #[inline(never)]
    fn moves_with_relics(&self, role: Role, from: Square) -> Squares {
        if self.kit.encore.is_some_and(|square| square != from) {
            return Squares::NONE;
        }
        let strides = role != Role::Pawn && self.kit.has(Relic::Stilts);
        let origin = Squares::of(from);
        self.plain_moves(role, from, if strides { !self.black } else { self.free() })
            | match role {
                Role::Pawn if self.kit.has(Relic::Pike) => {
                    let file = Squares(0x0101_0101_0101_0100 << from.index());
                    Role::Rook.strikes(from, 7, self.free()) & file & self.black
                }
                Role::King if self.kit.has(Relic::Saddle) => origin.jumps() & !self.army.squares(),
                _ => Squares::NONE,
            }
    }

    /// The first rank, from 0, on which a White pawn promotes.
    pub fn promotion_rank(&self) -> i32 {
        if self.kit.has(Relic::Ladder) { LADDER_RANK } else { 7 }
    }

    /// What a White piece is once it is put on a square by anything but its own move.
    pub fn promoted(&self, role: Role, square: Square) -> Role {
        let promotes = role == Role::Pawn && square.rank() >= self.promotion_rank();
        if promotes { Role::Queen } else { role }
    }

    /// The blow that the White piece on `from` would deal to the Black piece on `to`.
    pub fn blow(&self, from: Square, to: Square) -> Option<Blow> {
        Some(self.blow_by(self.army.at(from)?, self.enemy_at(to)?))
    }

    fn blow_by(&self, attacker: Role, victim: &Enemy) -> Blow {
        let mut blow = Blow::new(attacker, self.element, *victim);
        if self.kit.has(Relic::Hammer) {
            blow.damage = blow.damage.max(victim.hp.into());
        }
        let is_guarded = self.rule == Some(Rule::Guard)
            && attacker != Role::King
            && victim.hp > 1
            && blow.kills()
            && self.enemies.iter().any(|guard| self.reach(guard).has(victim.square));
        if is_guarded { blow.against_guard() } else { blow }
    }

    /// Whether going from `from` to `to` would promote a pawn.
    pub fn promotes(&self, from: Square, to: Square) -> bool {
        to.rank() >= self.promotion_rank()
            && self.army.of(Role::Pawn).has(from)
            && self.blow(from, to).is_none_or(|blow| blow.kills())
    }

    /// Makes a move to one of the piece's [`destinations`](Self::destinations), legal or not.
    pub fn play(&mut self, Move { from, to, promotion }: Move) -> Play {
        let role = self.army.at(from).unwrap_or(Role::Pawn);
        let mut play = Play {
            role,
            from,
            to,
            blow: None,
            promoted: None,
            revival: None,
            clears: false,
            roused: None,
            blasted: Squares::NONE,
            summoned: Squares::NONE,
            felled: Squares::NONE,
            side_xp: 0,
            moves_again: false,
            relic: None,
        };
        self.kit.encore = None;
        let must_rest = self.rule == Some(Rule::NoRepeats) && role != Role::King;
        self.resting = must_rest.then_some(to);
        if let Some(order) = self.order_of(to) {
            let blow = self.blow_by(role, &self.enemies[order]);
            play.blow = Some(blow);
            if !blow.kills() {
                self.enemies[order].hp = blow.hp_left();
                self.resting = must_rest.then_some(from);
                return play;
            }
            self.enemies.remove(order);
            self.black.remove(to);
        }
        play.promoted =
            (role == Role::Pawn && to.rank() >= self.promotion_rank()).then_some(promotion);
        self.army.take(from);
        self.army.put(play.promoted.unwrap_or(role), to);
        if let Some(blow) = play.blow {
            self.follow_capture(&blow.victim, &mut play);
        }
        play
    }

    /// Lets White's turn go by without a move.
    pub fn pass(&mut self) {
        self.resting = None;
        self.kit.encore = None;
    }

    #[inline(never)]
    fn follow_capture(&mut self, victim: &Enemy, play: &mut Play) {
        if victim.grade == Grade::Bomb || !self.kit.relics.is_empty() {
            self.spread_capture(victim, play);
        }
        if self.rule == Some(Rule::Fightback) {
            play.roused = self.rouse_nearest(play.to);
        }
        play.revival = self.revive(victim, play.from);
        if let Some(Revival::Reforged(boss @ Enemy { champion: Some(champion), .. })) = play.revival
        {
            play.summoned = self.summon(champion, &boss);
        }
        play.clears = self.enemies.is_empty();
        if self.rule == Some(Rule::Sacrifice) && !play.clears {
            self.blast(Squares::of(play.to).neighbours(), play);
        }
        if self.kit.has(Relic::Spur) {
            self.offer_encore(play);
        }
    }

    /// Destroys the White pieces on some squares, but not the King.
    pub(super) fn blast(&mut self, squares: Squares, play: &mut Play) {
        for square in squares & self.army.squares() & !self.army.of(Role::King) {
            self.army.take(square);
            play.blasted.insert(square);
        }
    }

    fn rouse_nearest(&mut self, square: Square) -> Option<Square> {
        let calm = self
            .enemies
            .iter_mut()
            .filter(|it| !it.frenzy && it.role != Role::Pawn && !it.grade.is_machine());
        let roused = calm.min_by_key(|it| it.square.remoteness(square))?;
        roused.frenzy = true;
        Some(roused.square)
    }

    /// Lands the escort of a boss that has just come back, and returns its squares.
    fn summon(&mut self, champion: Champion, boss: &Enemy) -> Squares {
        let escort = champion.phase(boss.phase()).escort.iter();
        escort.filter_map(|&role| self.land_near(role, boss.home)).map(|it| it.square).collect()
    }

    /// Lands a piece on ranks 7–8, where it sits out this reply.
    fn land_near(&mut self, role: Role, home: Square) -> Option<Enemy> {
        let square = (self.free() & Squares::LANDING).nearest(home)?;
        let enemy = Enemy { cooling: true, ..Enemy::new(role, square) };
        self.add(enemy).then_some(enemy)
    }

    fn revive(&mut self, victim: &Enemy, struck_from: Square) -> Option<Revival> {
        let free = self.free();
        let king = self.army.king();
        let spares_king = |enemy: &Enemy| !self.reach(enemy).has(king);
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
                let mut boss = next_life(victim);
                let mut sites = free;
                loop {
                    boss.square = sites.nearest(victim.home)?;
                    if spares_king(&boss) {
                        break boss;
                    }
                    sites.remove(boss.square);
                }
            }
            Grade::Ordinary | Grade::Armoured
                if self.rule == Some(Rule::Rebuild) && victim.landed_as != Role::Pawn =>
            {
                return self.land_near(Role::Pawn, victim.home).map(Revival::Reforged);
            }
            _ => return None,
        };
        self.add(reborn);
        Some(Revival::Reforged(reborn))
    }
}

/// A boss as it comes back, on its landing square.
fn next_life(fallen: &Enemy) -> Enemy {
    let boss = match fallen.champion {
        Some(champion) => Enemy::of_champion(champion, fallen.phase() + 1, fallen.home),
        None => {
            let boss = Enemy::new(fallen.landed_as, fallen.home).as_boss();
            let frenzy = boss.frenzy || fallen.frenzy && boss.role != Role::Pawn;
            Enemy { lives: fallen.lives - 1, frenzy, ..boss }
        }
    };
    Enemy { inward: fallen.inward, cooling: true, ..boss }
}
