//! One Black piece: a small clockwork machine.

use super::champion::Champion;
use super::element::Element;
use super::program::{Program, Stride};
use super::role::Role;
use super::square::Square;
use super::squares::Squares;
use super::tuning::{self, Boss, Power, Toughness};

/// How a Black piece is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// Falls to any hit.
    Ordinary,
    /// A knight, bishop or rook with armour and an element.
    Armoured,
    /// A queen who reforges once.
    Aegis,
    /// Armoured, with lives and a power.
    Boss,
    /// A rook that marches down its file, and pushes or crushes the White piece in its way.
    Ram,
    /// A pawn that bursts when it falls.
    Bomb,
    /// A bishop that paces its rank, captures nothing, and gives its neighbour a second beat.
    Winder,
}

impl Grade {
    /// The campaign's machines, in the order of their pictures.
    pub const MACHINES: [Self; 3] = [Self::Ram, Self::Bomb, Self::Winder];

    /// Its place among the [`MACHINES`](Self::MACHINES), if it is one.
    pub const fn machine(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Ram as usize)
    }

    /// Whether it is a ram, a bomb or a winder.
    pub const fn is_machine(self) -> bool {
        self.machine().is_some()
    }

    /// The role that a machine is built on.
    pub const fn machines_role(self) -> Option<Role> {
        match self {
            Self::Ram => Some(Role::Rook),
            Self::Bomb => Some(Role::Pawn),
            Self::Winder => Some(Role::Bishop),
            _ => None,
        }
    }
}

/// One step of a pattern: so many squares down, and so many in (or out, if negative).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Ranks towards White.
    pub down: i8,
    /// Files inwards.
    pub inward: i8,
}

/// A Black piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enemy {
    /// Where it stands.
    pub square: Square,
    /// What it is now.
    pub role: Role,
    /// Where it landed.
    pub home: Square,
    /// What it landed as.
    pub landed_as: Role,
    /// How it is built.
    pub grade: Grade,
    /// Its element.
    pub element: Element,
    /// Its remaining hit points.
    pub hp: u8,
    /// Its lives, this one included.
    pub lives: u8,
    /// Which way is in: 1 for right, −1 for left.
    pub inward: i8,
    /// Its next beat, from 0.
    pub beat: u8,
    /// Whether it charges the King and plays no pattern.
    pub frenzy: bool,
    /// Whether it sits out the next reply, having just reforged or been stunned.
    pub cooling: bool,
    /// Whose boss it is, unless it is one of Survival's or no boss.
    pub champion: Option<Champion>,
    /// What it plays in place of its pattern, if it was made in the workshop.
    pub program: Program,
}

impl Enemy {
    /// An ordinary piece that has just landed.
    pub const fn new(role: Role, square: Square) -> Self {
        Self {
            square,
            role,
            home: square,
            landed_as: role,
            grade: Grade::Ordinary,
            element: Element::Neutral,
            hp: tuning::stats(role).toughness.hp,
            lives: 1,
            inward: if square.file() < 4 { 1 } else { -1 },
            beat: 0,
            frenzy: matches!(role, Role::Queen | Role::King),
            cooling: false,
            champion: None,
            program: Program::NONE,
        }
    }

    /// This piece with a program. A queen or a king that has one starts calm.
    pub const fn programmed(self, program: Program) -> Self {
        Self { program, frenzy: self.frenzy && program.is_empty(), ..self }
    }

    /// A machine that has just landed. Any other grade gives a pawn.
    pub const fn machine(grade: Grade, square: Square) -> Self {
        match grade.machines_role() {
            Some(role) => Self { grade, ..Self::new(role, square) },
            None => Self::new(Role::Pawn, square),
        }
    }

    /// What kind of piece the screen calls it.
    pub const fn name(&self) -> &'static str {
        match self.grade.machine() {
            Some(machine) => ["Ram", "Bomb", "Winder"][machine],
            None => self.role.name(),
        }
    }

    /// This piece, about to land on another square.
    pub const fn landing_on(self, square: Square) -> Self {
        Self { square, home: square, inward: Self::new(self.role, square).inward, ..self }
    }

    /// This piece in armour.
    pub const fn armoured(self, element: Element) -> Self {
        Self { grade: Grade::Armoured, element, hp: tuning::ARMOUR.hp, ..self }
    }

    /// This queen with AEGIS.
    pub const fn with_aegis(self) -> Self {
        Self { grade: Grade::Aegis, ..self }
    }

    /// This piece as the boss of its role.
    pub const fn as_boss(self) -> Self {
        let Boss { lives, element, power, .. } = tuning::boss(self.role);
        let frenzy = self.frenzy || matches!(power, Power::InstantFrenzy);
        Self { grade: Grade::Boss, lives, frenzy, ..self.armoured(element) }
    }

    /// A champion's boss, as it lands for a phase of the fight, from 1.
    pub const fn of_champion(champion: Champion, phase: u8, square: Square) -> Self {
        let plain = Self::new(champion.role(), square);
        let now = champion.phase(phase);
        Self {
            grade: Grade::Boss,
            lives: Champion::PHASES + 1 - phase,
            frenzy: plain.frenzy || matches!(now.power, Power::InstantFrenzy),
            champion: Some(champion),
            ..plain.armoured(now.element)
        }
    }

    /// Which boss this is, if any. A champion's is given as it is in its present phase.
    pub fn boss(&self) -> Option<Boss> {
        (self.grade == Grade::Boss).then(|| match self.champion {
            None => tuning::boss(self.landed_as),
            Some(champion) => {
                let (name, now) = (champion.name(), champion.phase(self.phase()));
                Boss { name, lives: Champion::PHASES, element: now.element, power: now.power }
            }
        })
    }

    /// Which phase a champion's boss is in, from 1.
    pub const fn phase(&self) -> u8 {
        (Champion::PHASES + 1).saturating_sub(self.lives)
    }

    /// Whether this is a boss with that power. A reply asks this of every piece, so the test of the
    /// grade is in line and the look-up is not.
    #[inline(always)]
    pub fn has_power(&self, power: Power) -> bool {
        self.grade == Grade::Boss && self.boss_power() == power
    }

    #[inline(never)]
    fn boss_power(&self) -> Power {
        match self.champion {
            None => tuning::boss(self.landed_as).power,
            Some(champion) => champion.phase(self.phase()).power,
        }
    }

    /// Its hit points when whole, and its defence.
    pub const fn toughness(&self) -> Toughness {
        match self.grade {
            Grade::Armoured | Grade::Boss => tuning::ARMOUR,
            _ => tuning::stats(self.role).toughness,
        }
    }

    /// What capturing it pays.
    pub const fn xp(&self) -> u16 {
        let plain = tuning::stats(self.landed_as).xp;
        match self.grade {
            Grade::Ordinary | Grade::Aegis => plain,
            Grade::Ram | Grade::Bomb | Grade::Winder => plain + tuning::MACHINE_XP,
            Grade::Armoured => 2 * plain,
            Grade::Boss if self.lives > 1 => 0,
            Grade::Boss => tuning::BOSS_XP,
        }
    }

    /// How far it slides.
    pub fn range(&self) -> u8 {
        if self.has_power(Power::LongReach) { tuning::LONG_REACH } else { tuning::REACH }
    }

    /// The squares on which it could capture, given the `free` ones.
    pub fn reach(&self, free: Squares) -> Squares {
        match self.role {
            Role::Pawn => Squares::of(self.square).down_diagonals(),
            Role::Rook if self.grade == Grade::Ram => Squares(Squares::of(self.square).0 >> 8),
            Role::Bishop if self.grade == Grade::Winder => Squares::NONE,
            role => role.strikes(self.square, self.range(), free),
        }
    }

    /// Its pattern. A slide's beats give the direction, and are played [`range`](Self::range) long.
    pub const fn pattern(&self) -> &'static [Beat] {
        const fn beat(down: i8, inward: i8) -> Beat {
            Beat { down, inward }
        }
        match self.role {
            Role::Pawn => const { &[beat(1, 0)] },
            Role::Rook if self.grade.is_machine() => const { &[beat(1, 0)] },
            Role::Bishop if self.grade.is_machine() => const { &[beat(0, 1), beat(0, -1)] },
            Role::Knight => const { &[beat(2, 1), beat(1, 2), beat(2, -1), beat(1, -2)] },
            Role::Bishop => const { &[beat(1, 1), beat(1, -1)] },
            Role::Rook => const { &[beat(1, 0), beat(0, 1), beat(1, 0), beat(0, -1)] },
            Role::Queen | Role::King => &[],
        }
    }

    /// How many times over a beat is played: once for a step or a jump.
    pub fn stride(&self) -> u8 {
        if self.role <= Role::Knight || self.grade.is_machine() { 1 } else { self.range() }
    }

    /// Where the first beat that fits and ends on a `wanted` square would take it, and the beat
    /// after that one.
    pub(super) fn next_beat(&self, free: Squares, wanted: Squares) -> Option<(Square, u8)> {
        if !self.program.is_empty() {
            return self.next_programmed_beat(free);
        }
        let pattern = self.pattern();
        // Every pattern's length is a power of two.
        let wrap = |beat: usize| beat & (pattern.len() - 1);
        (0..pattern.len()).find_map(|skipped| {
            let beat = wrap(usize::from(self.beat) + skipped);
            let to = self.try_beat(pattern[beat], free).filter(|&to| wanted.has(to))?;
            Some((to, wrap(beat + 1) as u8))
        })
    }

    /// It is out of line, so that a reply with no programs fits the device's code cache.
    #[cold]
    #[inline(never)]
    fn next_programmed_beat(&self, free: Squares) -> Option<(Square, u8)> {
        let beats = self.program.len();
        (self.beat..self.beat + beats).find_map(|beat| {
            let stride = Stride::of(self.role, self.program.notch(beat % beats));
            Some((stride.from(self.square, free)?, (beat + 1) % beats))
        })
    }

    fn try_beat(&self, beat: Beat, free: Squares) -> Option<Square> {
        let mut square = self.square;
        for _ in 0..self.stride() {
            square = square.offset((beat.inward * self.inward).into(), (-beat.down).into())?;
            if !free.has(square) {
                return None;
            }
            if square.rank() == 0 && beat.down > 0 {
                break;
            }
        }
        Some(square)
    }

    /// This piece a beat earlier, and calm if it can be. It goes back as far as there is room,
    /// along the latest beat that has any. A piece with no pattern goes up its file.
    pub(super) fn wound_back(&self, free: Squares) -> Option<Self> {
        const CHARGE: &[Beat] = &[Beat { down: 1, inward: 0 }];
        let pattern = if self.pattern().is_empty() { CHARGE } else { self.pattern() };
        let stride = if self.role == Role::King { 1 } else { self.stride() };
        (1..=pattern.len()).find_map(|ago| {
            let beat = (usize::from(self.beat) + 4 * pattern.len() - ago) % pattern.len();
            let Beat { down, inward } = pattern[beat];
            let back = |square: &Square| {
                square
                    .offset((-inward * self.inward).into(), down.into())
                    .filter(|&it| free.has(it))
            };
            let square =
                core::iter::successors(back(&self.square), back).take(stride.into()).last()?;
            Some(Self { square, beat: beat as u8, frenzy: self.role >= Role::Queen, ..*self })
        })
    }

    /// Takes a blow that no piece dealt, and says whether it still stands. A boss always does.
    pub fn withstands(&mut self, damage: u8) -> bool {
        match self.grade {
            Grade::Aegis => self.grade = Grade::Ordinary,
            Grade::Boss => self.hp = self.hp.saturating_sub(damage).max(1),
            Grade::Armoured if self.hp > damage => self.hp -= damage,
            _ => return false,
        }
        true
    }

    /// Steps onto a square. On rank 1 it enters Frenzy, a pawn becomes a queen, and a machine a plain piece.
    pub fn arrive(&mut self, square: Square) {
        self.square = square;
        if square.rank() == 0 {
            self.frenzy = true;
            if self.role == Role::Pawn {
                self.turn_into(Role::Queen);
            } else if self.grade.is_machine() {
                self.turn_into(self.role);
            }
        }
    }

    /// Becomes another kind of piece, at the start of its pattern.
    pub(super) fn turn_into(&mut self, role: Role) {
        if self.grade.is_machine() {
            self.grade = Grade::Ordinary;
        }
        self.role = role;
        self.beat = 0;
        self.frenzy |= role >= Role::Queen;
        if self.grade == Grade::Ordinary {
            self.hp = self.toughness().hp;
        }
    }

    /// Whether play could have produced this piece.
    pub fn is_valid(&self) -> bool {
        (1..=self.toughness().hp.max(tuning::ARMOUR.hp)).contains(&self.hp)
            && (1..=self.boss().map_or(1, |boss| boss.lives)).contains(&self.lives)
            && matches!(self.inward, -1 | 1)
            && self.beat < 4
            && self.grade.machines_role().is_none_or(|role| role == self.role && !self.frenzy)
            && self
                .champion
                .is_none_or(|it| self.grade == Grade::Boss && it.role() == self.landed_as)
    }
}
