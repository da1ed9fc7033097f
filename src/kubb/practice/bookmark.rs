//! A practice between throws, as plain data to save and to go back to.

use super::{Course, Practice, State};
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

impl Practice {
    /// Notes how a course stands between two throws.
    pub fn mark_place(&self, course: Course, bookmark: &mut Bookmark) {
        (bookmark.course, bookmark.state, bookmark.throw) = (course, self.state, None);
        bookmark.snapshot.take(&self.lawn);
    }

    /// Goes back to a bookmark. Its throw, if it has one, is still to be made.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        (self.exercise, self.state) = (bookmark.course.exercise(), bookmark.state);
        let ground = self.state.weather.map_or(self.exercise.ground, |(ground, _)| ground);
        bookmark.snapshot.restore(&mut self.lawn, ground);
    }
}
