//! How far an exercise has got.

use super::exercise::{Exercise, Scoring};
use crate::kubb::weather::Ground;
use crate::math::Vector;
use crate::physics::BodySet;

/// How far an exercise has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    /// How many layouts have been finished with.
    pub round: u8,
    /// How many throws have been judged.
    pub thrown: u8,
    /// The points so far.
    pub score: u8,
    /// The pieces that are to be felled, those of them that may not be touched, and those to be spared.
    pub(crate) targets: BodySet,
    pub(crate) indirect: BodySet,
    pub(crate) spared: BodySet,
    /// The ground and wind that the open pitch has been given.
    pub(crate) weather: Option<(Ground, Vector)>,
}

impl State {
    pub(super) const START: Self = Self {
        round: 0,
        thrown: 0,
        score: 0,
        targets: BodySet::EMPTY,
        indirect: BodySet::EMPTY,
        spared: BodySet::EMPTY,
        weather: None,
    };

    pub(super) fn is_over(&self, exercise: &Exercise) -> bool {
        match exercise.scoring {
            Scoring::Open => false,
            Scoring::Passing => usize::from(self.round) >= exercise.layouts.len(),
            _ => self.thrown >= exercise.throws,
        }
    }
}
