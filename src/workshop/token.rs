//! What can stand on one square of a design.

use crate::chess::{Program, Role};
use crate::kubb::practice::{Prop, king, kubb};

/// Kubb's pieces, alone or on top of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Stack {
    Kubb,
    TwoKubbs,
    ThreeKubbs,
    King,
    SparedKubb,
    SparedWall,
    SparedKing,
    /// A kubb to fell, on the head of a king to spare.
    Apple,
}

impl Stack {
    /// Its pieces, lowest first.
    pub const fn props(self) -> &'static [Prop] {
        const KUBB: Prop = kubb(0, 0);
        const KING: Prop = king(0, 0);
        match self {
            Self::Kubb => &[KUBB],
            Self::TwoKubbs => const { &[KUBB, KUBB.up(1)] },
            Self::ThreeKubbs => const { &[KUBB, KUBB.up(1), KUBB.up(2)] },
            Self::King => &[KING],
            Self::SparedKubb => const { &[KUBB.spared()] },
            Self::SparedWall => const { &[KUBB.spared(), KUBB.up(1).spared()] },
            Self::SparedKing => const { &[KING.spared()] },
            Self::Apple => const { &[KING.spared(), KUBB.up(2)] },
        }
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A piece of the wave.
    Black(Role, Program),
    /// A piece of the army.
    White(Role),
    /// A part of a trick shot.
    Stack(Stack),
}

impl Token {
    /// What a wave is made of. Codes hold places in this list. White's King comes last, since
    /// he is on the board from the start.
    pub const OF_A_WAVE: [Self; 12] = {
        let (mut all, mut nth) = ([Self::White(Role::King); 12], 0);
        while nth < Role::ALL.len() {
            all[nth] = Self::Black(Role::ALL[nth], Program::NONE);
            all[nth + Role::ALL.len()] = Self::White(Role::ALL[nth]);
            nth += 1;
        }
        all
    };

    /// What a trick shot is made of. Codes hold places in this list.
    pub const OF_A_TRICK: [Self; 8] = [
        Self::Stack(Stack::Kubb),
        Self::Stack(Stack::TwoKubbs),
        Self::Stack(Stack::ThreeKubbs),
        Self::Stack(Stack::King),
        Self::Stack(Stack::SparedKubb),
        Self::Stack(Stack::SparedWall),
        Self::Stack(Stack::SparedKing),
        Self::Stack(Stack::Apple),
    ];

    /// The same with no program.
    pub const fn plain(self) -> Self {
        match self {
            Self::Black(role, _) => Self::Black(role, Program::NONE),
            other => other,
        }
    }

    /// Its kubbs and its king, if it is a stack.
    pub const fn props(self) -> &'static [Prop] {
        if let Self::Stack(stack) = self { stack.props() } else { &[] }
    }

    /// What the screen calls it, in two parts.
    pub const fn name(self) -> [&'static str; 2] {
        match self {
            Self::Black(role, _) => ["Black ", role.name()],
            Self::White(role) => ["White ", role.name()],
            Self::Stack(Stack::Kubb) => ["", "Kubb"],
            Self::Stack(Stack::TwoKubbs) => ["", "Tower of 2"],
            Self::Stack(Stack::ThreeKubbs) => ["", "Tower of 3"],
            Self::Stack(Stack::King) => ["", "King"],
            Self::Stack(Stack::SparedKubb) => ["Spared ", "kubb"],
            Self::Stack(Stack::SparedWall) => ["Spared ", "wall"],
            Self::Stack(Stack::SparedKing) => ["Spared ", "king"],
            Self::Stack(Stack::Apple) => ["", "The apple"],
        }
    }
}
