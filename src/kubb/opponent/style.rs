//! How well, and in what manner, a computer player throws.

use crate::fx;
use crate::kubb::throw::{Missile, Spin};
use crate::math::{Fx, div};
use crate::physics::GRAVITY;

/// The three levels, tuned to the rates of real players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Someone at a garden party.
    Beginner,
    /// Someone who plays every week.
    Club,
    /// Someone who wins tournaments.
    Pro,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Club, Self::Pro];

    /// How it plays.
    pub const fn style(self) -> Style {
        [Style::BEGINNER, Style::CLUB, Style::PRO][self as usize]
    }
}

/// The standard deviations of a swing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errors {
    /// To the side, in radians.
    pub sway: Fx,
    /// In crank degrees.
    pub backswing: Fx,
    /// In degrees a second.
    pub tempo: i32,
}

impl Errors {
    const fn times(self, percent: i32) -> Self {
        Self {
            sway: Fx::from_bits(self.sway.to_bits() * percent / 100),
            backswing: Fx::from_bits(self.backswing.to_bits() * percent / 100),
            tempo: self.tempo * percent / 100,
        }
    }
}

/// A computer player's skill and habits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Its errors with a baton.
    pub baton: Errors,
    /// The share by which a baton's sway grows for each metre beyond four.
    pub strain: Fx,
    /// Its errors when throwing a kubb in.
    pub kubb: Errors,
    /// In how many turns of a hundred it is off form with the kubbs, and strews them.
    pub off_turns: u32,
    /// The loft of a long baton, in radians.
    pub baton_loft: Fx,
    /// The speed, in m/s, that a short baton keeps by flying flatter, to carry into a group.
    pub pace: Fx,
    /// The loft of its kubbs.
    pub kubb_loft: Fx,
    /// How far short of a group's middle it wants a kubb to stop.
    pub follow: Fx,
    /// How far beyond a field kubb it throws, so that the baton carries on through the group.
    pub through: Fx,
    /// How it spins them.
    pub spin: Spin,
    /// How far beyond the centre line it wants a kubb to land. Nearer is easier to hit, and riskier.
    pub depth: Fx,
    /// The same, for a second try.
    pub safe_depth: Fx,
    /// The share of the wind's drift that it allows for.
    pub wind_sense: Fx,
    /// Whether it looks for lanes through several kubbs, raises them apart, and hides a punishment kubb behind the king.
    pub plans: bool,
}

impl Style {
    const BEGINNER: Self = Self {
        baton: Errors { sway: fx!(0.022), backswing: fx!(6), tempo: 200 },
        strain: fx!(0.24),
        kubb: Errors { sway: fx!(0.07), backswing: fx!(10), tempo: 220 },
        off_turns: 0,
        baton_loft: fx!(0.38),
        pace: fx!(6.5),
        through: fx!(0),
        kubb_loft: fx!(0.66),
        spin: Spin::Flat,
        follow: fx!(0),
        depth: fx!(0.08),
        safe_depth: fx!(0.1),
        wind_sense: fx!(0.3),
        plans: false,
    };
    const CLUB: Self = Self {
        baton: Errors { sway: fx!(0.0167), backswing: fx!(6), tempo: 150 },
        strain: fx!(0.03),
        kubb: Errors { sway: fx!(0.011), backswing: fx!(2.3), tempo: 150 },
        off_turns: 69,
        baton_loft: fx!(0.37),
        pace: fx!(9),
        through: fx!(0.05),
        kubb_loft: fx!(0.42),
        spin: Spin::Flat,
        follow: fx!(0.08),
        depth: fx!(0.17),
        safe_depth: fx!(0.45),
        wind_sense: fx!(0.75),
        plans: true,
    };
    const PRO: Self = Self {
        baton: Errors { sway: fx!(0.0098), backswing: fx!(2.5), tempo: 100 },
        strain: fx!(0.05),
        kubb: Errors { sway: fx!(0.012), backswing: fx!(3), tempo: 100 },
        off_turns: 0,
        baton_loft: fx!(0.33),
        pace: fx!(8.3),
        through: fx!(0.07),
        kubb_loft: fx!(0.47),
        spin: Spin::Flat,
        follow: fx!(0.05),
        depth: fx!(0.14),
        safe_depth: fx!(0.37),
        wind_sense: fx!(0.95),
        plans: true,
    };

    /// The loft of a baton that is to carry `reach`.
    pub fn loft_for(&self, reach: Fx) -> Fx {
        let climb = div(GRAVITY * reach, self.pace * self.pace * 2);
        let fall = div(Missile::Baton.drop(), reach);
        (climb - fall).min(self.baton_loft)
    }

    /// This style, with its errors scaled by these percentages.
    pub const fn erring(self, baton: i32, kubb: i32) -> Self {
        Self { baton: self.baton.times(baton), kubb: self.kubb.times(kubb), ..self }
    }
}
