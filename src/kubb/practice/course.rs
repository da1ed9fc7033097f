//! The name of an exercise, as screens and saves know it.

use super::{DRILLS, Exercise, LESSON, OPEN_PITCH, TRICKS};
use serde::{Deserialize, Serialize};

/// Something to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Whether there is such a course.
    pub(super) fn exists(self) -> bool {
        match self {
            Self::Open | Self::Lesson => true,
            Self::Drill(drill) => drill < DRILLS.len(),
            Self::Trick(trick) => trick < TRICKS.len(),
        }
    }
}
