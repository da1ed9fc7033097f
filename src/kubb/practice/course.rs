//! The name of an exercise, as screens and saves know it.

use super::drills::{DRILLS, LESSON, OPEN_PITCH};
use super::exercise::Exercise;
use super::tricks::TRICKS;

/// Something to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The open pitch.
    Open,
    /// The lesson.
    Lesson,
    /// The drill with this index.
    Drill(usize),
    /// The trick shot with this index.
    Trick(usize),
}

impl Course {
    /// What it sets out.
    pub fn exercise(self) -> &'static Exercise {
        match self {
            Self::Open => &OPEN_PITCH,
            Self::Lesson => &LESSON,
            Self::Drill(drill) => &DRILLS[drill],
            Self::Trick(trick) => &TRICKS[trick],
        }
    }

    /// How many there are.
    pub const COUNT: usize = 2 + DRILLS.len() + TRICKS.len();

    /// A different number for each, below [`COUNT`](Self::COUNT).
    pub const fn index(self) -> usize {
        match self {
            Self::Open => 0,
            Self::Lesson => 1,
            Self::Drill(drill) => 2 + drill,
            Self::Trick(trick) => 2 + DRILLS.len() + trick,
        }
    }
}
