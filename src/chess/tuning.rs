//! Every number that balances Clockwork Waves.

use super::element::Element;
use super::role::Role;

/// Hit points and defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toughness {
    /// The damage that fells the piece.
    pub hp: u8,
    /// Taken off every blow.
    pub defence: u8,
}

/// The numbers of one role.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    /// The force of a White piece's blow.
    pub attack: u16,
    /// What an ordinary Black piece withstands.
    pub toughness: Toughness,
    /// Paid for capturing one.
    pub xp: u16,
    /// In reinforcement points for White, and in budget for Black.
    pub price: u8,
    /// The first Survival wave that may hold one.
    pub first_wave: u16,
    /// Its odds in the draw of a Survival wave.
    pub weight: u8,
}

const fn row(attack: u16, body: [u8; 2], xp: u16, price: u8, first_wave: u16, weight: u8) -> Stats {
    let toughness = Toughness { hp: body[0], defence: body[1] };
    Stats { attack, toughness, xp, price, first_wave, weight }
}

/// The numbers of a role. No HP + DEF exceeds the lowest ATK, so ordinary captures are plain chess.
#[rustfmt::skip]
pub const fn stats(role: Role) -> Stats {
    const TABLE: [Stats; 6] = [
        //  ATK  HP DEF  XP  price  from  weight
        row(11,   [2, 2], 10,  2,     1,    3), // pawn
        row(12,   [5, 2], 30,  3,     2,    1), // knight
        row(12,   [5, 2], 30,  3,     3,    1), // bishop
        row(12,   [8, 3], 50,  4,     5,    1), // rook
        row(13,   [6, 1], 90,  6,     8,    1), // queen
        row(9999, [9, 2], 90,  0,     0,    0), // king
    ];
    TABLE[role as usize]
}

/// What sets a boss apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// It slides, and plays its beats, [`LONG_REACH`] squares.
    LongReach,
    /// It lands in Frenzy.
    InstantFrenzy,
    /// It regains [`MENDED_HP`] whenever its turn comes.
    Mending,
    /// Other pieces come back with it. A champion starts with this.
    Escort,
}

/// The boss of one role.
#[derive(Clone, Copy, Debug)]
pub struct Boss {
    /// What the panel calls it.
    pub name: &'static str,
    /// How many times it must be captured.
    pub lives: u8,
    /// Its element.
    pub element: Element,
    /// Its power.
    pub power: Power,
}

/// The boss that lands as this role. The pawn is never drawn.
pub const fn boss(role: Role) -> Boss {
    let (name, lives, element, power) = match role {
        Role::Pawn => ("The Survivor", 3, Element::Water, Power::Mending),
        Role::Knight => ("Night Mare", 2, Element::Fire, Power::InstantFrenzy),
        Role::Bishop => ("The Lancet", 2, Element::Light, Power::LongReach),
        Role::Rook => ("Legendary Tower", 1, Element::Grass, Power::LongReach),
        Role::Queen => ("Tide Queen", 2, Element::Water, Power::LongReach),
        Role::King => ("Throne Duel", 3, Element::Dark, Power::InstantFrenzy),
    };
    Boss { name, lives, element, power }
}

/// Survival's bosses, in order; the list repeats.
pub const BOSS_ORDER: [Role; 5] = [Role::Rook, Role::Knight, Role::King, Role::Bishop, Role::Queen];
/// A boss comes once in so many waves.
pub const BOSS_EVERY: u16 = 10;
/// What a boss takes from its wave's budget.
pub const BOSS_PRICE: u32 = 4;
/// Paid for a boss's last life.
pub const BOSS_XP: u16 = 200;

/// What armoured elites and bosses withstand.
pub const ARMOUR: Toughness = Toughness { hp: 9, defence: 6 };
/// The first Survival wave with elites.
pub const ELITES_FROM: u16 = 11;
/// One non-pawn in so many is an elite.
pub const ELITE_ODDS: u32 = 4;
/// What an elite takes from the budget, beyond its price.
pub const ELITE_PRICE: u32 = 3;

/// How far a Black piece slides.
pub const REACH: u8 = 2;
/// How far a boss with [`Power::LongReach`] slides.
pub const LONG_REACH: u8 = 3;
/// What a boss with [`Power::Mending`] regains each turn.
pub const MENDED_HP: u8 = 2;

/// The most pieces that a side may have.
pub const MAX_PIECES: usize = 16;
/// The most pawns in a generated wave. Each can become a queen, so more would be too hard.
pub const MAX_DRAWN_PAWNS: usize = 4;

/// Paid for clearing a wave.
pub const CLEAR_XP: u16 = 20;
/// Paid for each turn under par.
pub const UNDER_PAR_XP: u16 = 10;
/// Par is the pieces landed, plus this.
pub const PAR_MARGIN: u16 = 4;
/// No wave's par is higher, even if every piece comes back.
pub const MAX_PAR: u16 = 3 * MAX_PIECES as u16 + PAR_MARGIN;
/// Lost in each turn in which no Black piece moves. Any less, and stalling to promote pays.
pub const DRAIN_XP: u16 = 20;
/// The idle clock trips after so many turns without a strike.
pub const IDLE_TURNS: u8 = 15;
/// Under [`Rule::Clock`](super::Rule::Clock) it trips after so many.
pub const SHORT_IDLE_TURNS: u8 = 3;
/// Under [`Rule::Endgame`](super::Rule::Endgame) a pawn becomes a queen on this rank, from 0.
pub const ENDGAME_RANK: i32 = 3;
/// Reinforcement points for a new highest level.
pub const NEW_LEVEL_POINTS: u16 = 3;
/// Reinforcement points for a regained level.
pub const REGAINED_LEVEL_POINTS: u16 = 1;

/// The White pieces that a story wave of this par may cost and still pay its third star.
pub const fn spare_pieces(par: u16) -> u8 {
    par.saturating_sub(PAR_MARGIN).div_ceil(3) as u8
}

/// What clearing a wave in so many turns pays.
pub const fn clear_bonus(turns: u16, par: u16) -> u16 {
    CLEAR_XP + UNDER_PAR_XP * par.saturating_sub(turns)
}

/// The XP at which a level begins.
pub const fn level_start(level: u16) -> u32 {
    10 * (level as u32 - 1) * (level as u32 + 8)
}

/// What Black may spend on a Survival wave.
pub const fn budget(wave: u16) -> u32 {
    10 + wave as u32 / 2
}

/// What Black may spend on a Siege wave: more, since some of it will be toppled.
pub const fn siege_budget(wave: u16) -> u32 {
    13 + wave as u32 * 2 / 3
}

/// The most batons that can be kept in a Siege.
pub const MAX_BATONS: u8 = 3;
/// The damage to armour of a blow of 1 N·s. A lob lands about 1.5, and a low hard throw 2.5.
pub const DAMAGE_PER_IMPULSE: u8 = 4;

/// The waves of a campaign.
pub const CAMPAIGN_WAVES: u16 = 15;
/// A campaign's par is this much lower, so that its bonus baton must be earned.
pub const CAMPAIGN_PAR_CUT: u16 = 3;
/// The most White pieces in a campaign. With sixteen Black ones and a baton, they fill the lawn.
pub const MAX_CAMPAIGN_ARMY: usize = 11;
/// The most winding charges that can be kept.
pub const MAX_CHARGES: u8 = 5;
/// The captures in a row that earn a baton for the fight.
pub const CAPTURES_FOR_A_BATON: u8 = 3;
/// What a burst, or a relic's blow at a second piece, does to armour.
pub const SIDE_DAMAGE: u8 = 5;
/// What a machine pays beyond a plain piece of its role.
pub const MACHINE_XP: u16 = 20;
/// The most second beats that winders give in one reply.
pub const MAX_SECOND_BEATS: usize = 2;
/// With [`Relic::Ladder`](super::Relic::Ladder) a White pawn promotes on this rank, from 0.
pub const LADDER_RANK: i32 = 5;

/// A Survival starting army.
#[derive(Clone, Copy, Debug)]
pub struct StartingArmy {
    /// What the menu calls it.
    pub name: &'static str,
    /// Ranks 1 and 2, from the a-file.
    pub ranks: [&'static str; 2],
    /// The Survival wave that must be reached to unlock it.
    pub unlock_wave: u16,
}

/// Survival's starting armies.
pub const ARMIES: [StartingArmy; 4] = [
    StartingArmy { name: "Classic", ranks: ["R.B.K.N.", "...PPP.."], unlock_wave: 0 },
    StartingArmy { name: "Cavalry", ranks: [".NN.KNN.", "...PP..."], unlock_wave: 6 },
    StartingArmy { name: "Phalanx", ranks: ["....K..R", ".PPPPPPP"], unlock_wave: 11 },
    StartingArmy { name: "Royals", ranks: ["..BQKB..", "....P..."], unlock_wave: 16 },
];
