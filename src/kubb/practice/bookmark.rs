//! A practice between throws, as plain data to save and to go back to.

use super::course::Course;
use super::state::State;
use crate::kubb::snapshot::Snapshot;
use crate::kubb::throw::Throw;
use crate::kubb::weather::Wind;

/// All that is needed to go on with a practice.
pub struct Bookmark {
    /// What is being practised.
    pub course: Course,
    /// How far it has got.
    pub state: State,
    pub(crate) snapshot: Snapshot,
    /// The throw that has been made from here, if any.
    pub throw: Option<Throw>,
}

impl Bookmark {
    /// A bookmark in no practice.
    pub const NONE: Self =
        Self { course: Course::Open, state: State::START, snapshot: Snapshot::new(), throw: None };

    /// Whether nothing has been thrown yet.
    pub fn is_untouched(&self) -> bool {
        self.state.thrown == 0 && self.throw.is_none()
    }

    /// Whether play could have led here.
    pub fn is_valid(&self) -> bool {
        let State { round, thrown, score, targets, indirect, spared, weather } = self.state;
        !self.state.is_over(self.course.exercise())
            && round <= thrown
            && score <= self.course.exercise().most_points(thrown)
            && self.snapshot.is_valid()
            && (targets | indirect | spared).without(self.snapshot.bodies()).is_empty()
            && (targets & spared).is_empty()
            && weather.is_some() == (self.course == Course::Open)
            && weather.is_none_or(|(_, wind)| Wind::could_blow(wind))
            && self.throw.as_ref().is_none_or(Throw::is_valid)
    }
}
