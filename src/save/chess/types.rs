//! The stored types of Clockwork Waves and Siege.

use crate::chess::{self, CHAPTERS, LESSONS, Role::*, RunCode, Square, Squares};
use crate::save::kubb::types::Throw;
use crate::save::stored::{Name, as_they_are, stored_id};
use crate::save::{Refusal, Stores, require};
use crate::{siege, stored};

stored_id!(pub ChapterId for u8, in CHAPTERS);
stored_id!(pub LessonId for u8, in LESSONS);

stored! {
    pub enum Role for chess::Role { Pawn, Knight, Bishop, Rook, Queen, King, }
    pub enum Element for chess::Element { Neutral, Fire, Grass, Water, Light, Dark, }
    pub enum Grade for chess::Grade { Ordinary, Armoured, Aegis, Boss, Ram, Bomb, Winder, }
    pub enum Champion for chess::Champion {
        Steinitz, Lasker, Capablanca, Menchik, Alekhine, Euwe,
        Botvinnik, Smyslov, Tal, Petrosian, Spassky, Fischer,
    }
    pub enum Rule for chess::Rule {
        Centre, Fightback, Endgame, Club, Gun, NoRepeats,
        Rebuild, Harmony, Sacrifice, Guard, Universal, Clock,
    }
    /// A piece in versions 1 and 2 of a run's section, which knew no champions.
    pub struct EnemyV2 for chess::Enemy {
        square: u8,
        role: Role,
        home: u8,
        landed_as: Role,
        grade: Grade,
        element: Element,
        hp: u8,
        lives: u8,
        inward: i8,
        beat: u8,
        frenzy: bool,
        cooling: bool,
        ..chess::Enemy::new(Pawn, Square::from_index(0))
    }
    pub struct Enemy for chess::Enemy {
        square: u8,
        role: Role,
        home: u8,
        landed_as: Role,
        grade: Grade,
        element: Element,
        hp: u8,
        lives: u8,
        inward: i8,
        beat: u8,
        frenzy: bool,
        cooling: bool,
        champion: Option<Champion>,
        ..chess::Enemy::new(Pawn, Square::from_index(0))
    }
    pub struct Score for chess::Score { xp: u32, level: u16, best_level: u16, points: u16, }
    pub struct Camp for chess::Camp { army: Army, element: Element, score: Score, wave: u16, }
    pub struct Withdrawal for chess::Withdrawal { from: u8, untried: u64, }
    pub struct StoryStop for chess::WaveRecord { stars: u8, camp: Option<Camp>, }
    pub struct BestRun for chess::BestRun { name: Name, wave: u16, xp: u32, code: u32, is_retry: bool, }
    pub struct Daily for chess::Daily {
        day: u16,
        first_try: Option<u16>,
        best: u16,
        best_first_try: u16,
    }
    pub struct Move for chess::Move { from: u8, to: u8, promotion: Role, }
    pub struct Standing for chess::Standing { score: Score, turns: u16, idle: u8, losses: u8, }
    pub struct PastTurn for chess::PastTurn { standing: Standing, mv: Option<Move>, forfeited: u64, }
    pub struct RunSetup for chess::RunSetup { code: u32, is_daily: bool, }
    pub struct Visit for siege::Visit { on_lawn: bool, in_the_air: Option<Throw>, }
    pub struct Feats for siege::Feats {
        toppled: u32,
        best_throw: u8,
        sweeps: u16,
        regicides: u16,
        schooled: bool,
    }
}

/// The numbers of a run. Its pieces are stored after them.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct RunCounts {
    pub in_camp: bool,
    pub turns: u16,
    pub par: u16,
    pub losses: u8,
    pub idle: u8,
    pub forfeits: u8,
    pub batons: u8,
    pub toppled: u8,
    pub recruits: u64,
}

as_they_are!(RunCounts);

/// A best run in version 1 of its section, which knew no retries.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct BestRunV1(Name, u16, u32, u32);

impl Stores<chess::BestRun> for BestRunV1 {
    fn store(live: &chess::BestRun) -> Self {
        Self(live.name.clone(), live.wave, live.xp, Stores::store(&live.code))
    }

    fn restore(self) -> Result<chess::BestRun, Refusal> {
        let Self(name, wave, xp, code) = self;
        Ok(chess::BestRun { name, wave, xp, code: code.restore()?, is_retry: false })
    }
}

/// The squares of each of these roles.
pub type Army = [u64; 6];
const ARMY_ROLES: [chess::Role; 6] = [Pawn, Knight, Bishop, Rook, Queen, King];

impl Stores<chess::Army> for Army {
    fn store(live: &chess::Army) -> Self {
        ARMY_ROLES.map(|role| live.of(role).0)
    }

    fn restore(self) -> Result<chess::Army, Refusal> {
        let mut army = chess::Army::EMPTY;
        for (role, squares) in ARMY_ROLES.into_iter().zip(self) {
            Squares(squares).for_each(|square| army.put(role, square));
        }
        require(army.is_valid()).map(|()| army)
    }
}

/// 0 is a1, 7 is h1 and 63 is h8.
impl Stores<Square> for u8 {
    fn store(live: &Square) -> Self {
        live.index() as u8
    }

    fn restore(self) -> Result<Square, Refusal> {
        require(self < 64).map(|()| Square::from_index(self))
    }
}

/// A bit for each square.
impl Stores<Squares> for u64 {
    fn store(live: &Squares) -> Self {
        live.0
    }

    fn restore(self) -> Result<Squares, Refusal> {
        Ok(Squares(self))
    }
}

/// The number that a code's first five letters spell.
impl Stores<RunCode> for u32 {
    fn store(live: &RunCode) -> Self {
        live.0
    }

    fn restore(self) -> Result<RunCode, Refusal> {
        require(RunCode(self).is_valid()).map(|()| RunCode(self))
    }
}
