//! The two steps that teach Siege, and a wave to practise on.

use crate::chess::{Element, Enemy, Role, Square, ThrowResult};

/// A wave to throw at until something of the right kind falls.
pub struct Lesson {
    /// The wave.
    pub wave: &'static [Enemy],
    /// The King's file.
    pub kings_file: i32,
    /// The role of which one must be toppled, or `None` to throw for as long as one likes.
    pub quarry: Option<Role>,
    /// The step that follows.
    pub next: Option<&'static Lesson>,
    /// What the rail calls it.
    pub name: &'static str,
    /// What it teaches.
    pub words: &'static str,
}

const fn on(role: Role, file: u8, rank: u8) -> Enemy {
    Enemy::new(role, Square::from_index(8 * (rank - 1) + file))
}

/// The first step.
pub static LESSON: Lesson = Lesson {
    name: "Lesson 1/2",
    wave: &[on(Role::Pawn, 4, 7), on(Role::Pawn, 5, 7), on(Role::Pawn, 6, 7), on(Role::Pawn, 5, 8)],
    kings_file: 0,
    quarry: Some(Role::Pawn),
    words: "Aim at a pawn with ← →. Topple it, and you need not fight it.",
    next: Some(&Lesson {
        name: "Lesson 2/2",
        wave: &[on(Role::Queen, 4, 8), on(Role::Pawn, 1, 7), on(Role::Pawn, 7, 7)],
        kings_file: 4,
        quarry: Some(Role::Queen),
        words: "Topple your King and the run is over. Aim at the queen, then hold Ⓑ and ← to walk round him.",
        next: None,
    }),
};

/// A whole army, with one of every kind of piece.
#[rustfmt::skip]
pub static PRACTICE: Lesson = Lesson {
    name: "Practice",
    wave: &[
        on(Role::Pawn, 0, 7), on(Role::Pawn, 1, 7), on(Role::Pawn, 2, 7), on(Role::Pawn, 3, 7),
        on(Role::Pawn, 4, 7), on(Role::Pawn, 5, 7), on(Role::Pawn, 6, 7), on(Role::Pawn, 7, 7),
        on(Role::Rook, 0, 8), on(Role::Knight, 1, 8), on(Role::Bishop, 2, 8), on(Role::Queen, 3, 8).with_aegis(),
        on(Role::King, 4, 8).as_boss(), on(Role::Bishop, 5, 8), on(Role::Knight, 6, 8),
        on(Role::Rook, 7, 8).armoured(Element::Fire),
    ],
    kings_file: 0,
    quarry: None,
    words: "",
    next: None,
};

impl Lesson {
    /// Whether a throw has done what the step asks.
    pub fn is_passed_by(&self, result: &ThrowResult) -> bool {
        let count =
            |wave: &[Enemy]| wave.iter().filter(|enemy| Some(enemy.role) == self.quarry).count();
        !result.king_fell && count(&result.survivors) < count(self.wave)
    }
}
