//! Throwing alone: the open pitch, the lesson, drills and trick shots.

mod bookmark;
mod course;
mod drills;
mod exercise;
mod proofs;
pub(crate) mod props;
mod state;
pub mod tricks;

pub use bookmark::Bookmark;
pub use course::Course;
pub use drills::{DRILLS, LESSON, OPEN_PITCH};
pub use exercise::{Exercise, Layout, Part, Prop, RINGS, Scoring};
pub(crate) use exercise::{king, kubb};
pub use state::State;
pub use tricks::TRICKS;

use super::lawn::{Lawn, Piece, lying};
use super::piece::BATON;
use super::pitch::{End, HALF_LENGTH, Spot, Vec2, direction, distance};
use super::raising::free_footprints;
use super::referee::KUBBS;
use super::situation::{Goal, Situation};
use super::throw::Throw;
use super::weather::Ground;
use crate::fx;
use crate::math::{Fx, Vector, X, ZERO, degrees};
use crate::physics::{BodyId, BodySet, Work};
use exercise::metres;

/// What one throw of an exercise did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// What it scored.
    pub points: u8,
    /// How many targets it felled.
    pub felled: u8,
    /// How many it left.
    pub left: u8,
    /// Whether it felled what was to be spared, or touched what was not to be touched.
    pub fault: bool,
    /// How far from the mark it rests, if there is one.
    pub from_mark: Option<Fx>,
}

/// An exercise in progress, always thrown from the south end.
pub struct Practice {
    exercise: &'static Exercise,
    state: State,
    lawn: Lawn,
}

impl Practice {
    /// An empty pitch: call [`start`](Self::start). Keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self { exercise: &OPEN_PITCH, state: State::START, lawn: Lawn::new() }
    }

    /// Begins an exercise, on its own ground and in its own wind unless `weather` says otherwise.
    pub fn start(&mut self, exercise: &'static Exercise, weather: Option<(Ground, Vector)>) {
        self.exercise = exercise;
        self.state = State { weather, ..State::START };
        self.set_out();
    }

    /// What is being practised.
    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    /// The pieces.
    pub fn lawn(&self) -> &Lawn {
        &self.lawn
    }

    /// The kubbs that are in play, but for those set out on the baseline. None is to be spared.
    pub fn field_kubbs(&self) -> BodySet {
        let is_in_the_field = |&id: &BodyId| {
            let Piece::Kubb(index) = self.lawn.piece(id) else { return false };
            let prop = self.layout().props.get(usize::from(index));
            // On the open pitch, a felled base kubb's number goes to the next that is thrown in.
            let is_far = self.lawn.world().body(id).position().y > HALF_LENGTH - fx!(0.5);
            !(is_far && prop.is_some_and(|prop| prop.spot().y == HALF_LENGTH))
        };
        self.lawn.world().bodies().without(self.state.spared).filter(is_in_the_field).collect()
    }

    /// How many layouts have been finished with.
    pub fn round(&self) -> u8 {
        self.state.round
    }

    /// How many throws have been judged.
    pub fn thrown(&self) -> u8 {
        self.state.thrown
    }

    /// The points so far.
    pub fn score(&self) -> u8 {
        self.state.score
    }

    /// Whether the last throw has been judged.
    pub fn is_over(&self) -> bool {
        self.state.is_over(self.exercise)
    }

    /// The mark on the ground, if there is one.
    pub fn mark(&self) -> Option<Spot> {
        self.layout().mark.map(|[x, y]| Spot::new(metres(x), metres(y)))
    }

    /// How far from the centre line the thrower stands.
    pub fn line(&self) -> Fx {
        metres(self.layout().line)
    }

    /// What the next throw is faced with.
    pub fn situation(&self) -> Situation {
        let layout = self.layout();
        let world = self.lawn.world();
        let direct = self
            .state
            .targets
            .without(self.state.indirect)
            .map(|id| world.body(id).position().xy());
        Situation {
            line: self.line(),
            place: layout.place.map(metres),
            throws_kubb: layout.throws_kubb,
            goal: if layout.mark.is_some() { Goal::Mark } else { Goal::Pieces },
            targets: direct.chain(self.mark()).take(KUBBS + 1).collect(),
            starts_off_line: true,
            wind: world.wind,
            ground: self.lawn.ground(),
            ..Situation::EMPTY
        }
    }

    /// Lets go of a throw. If every kubb is already on the pitch, the last is thrown again.
    pub fn throw(&mut self, throw: &Throw) {
        let spare = (0..KUBBS as u8).find(|&kubb| self.lawn.body_of(Piece::Kubb(kubb)).is_none());
        self.lawn.throw(End::South, throw, spare.unwrap_or(KUBBS as u8 - 1));
        self.state.targets = self.state.targets.without(self.lawn.thrown().into_iter().collect());
    }

    /// Simulates the throw for up to `budget`.
    pub fn work(&mut self, budget: Work) {
        self.lawn.advance(budget);
    }

    /// What the throw did, once it is at rest.
    pub fn outcome(&self) -> Outcome {
        let down = props::down(&self.lawn);
        let felled = (self.state.targets & down).len() as u8;
        let left = self.state.targets.without(down).len() as u8;
        let touched =
            self.lawn.thrown().map_or(BodySet::EMPTY, |id| self.lawn.record().touched(id));
        let fault = !((self.state.spared & down) | (self.state.indirect & touched)).is_empty();
        let rest = self.lawn.thrown().map(|id| self.lawn.world().body(id).position().xy());
        let from_mark = self.mark().zip(rest).map(|(mark, rest)| distance(mark, rest));
        let rings = from_mark.map(|gap| RINGS.iter().filter(|&&ring| gap <= ring).count() as u8);
        let swept = u8::from(left == 0 && !fault);
        let points = match self.exercise.scoring {
            Scoring::Clearing | Scoring::Felling | Scoring::Open => felled,
            Scoring::Sweeping => swept,
            Scoring::Placing => rings.unwrap_or(0),
            Scoring::Passing => rings.unwrap_or(swept).min(1),
        };
        Outcome { points, felled, left, fault, from_mark }
    }

    /// Scores the throw, and sets out what the next one needs.
    pub fn judge(&mut self) -> Outcome {
        let outcome = self.outcome();
        self.state.thrown = self.state.thrown.saturating_add(1);
        self.state.score = self.state.score.saturating_add(outcome.points);
        match self.exercise.scoring {
            Scoring::Clearing | Scoring::Open if outcome.left > 0 => self.pick_up(),
            Scoring::Passing if outcome.points == 0 => self.set_out(),
            _ => {
                self.state.round = self.state.round.wrapping_add(1);
                if !self.is_over() {
                    self.set_out();
                }
            }
        }
        outcome
    }

    fn layout(&self) -> &'static Layout {
        &self.exercise.layouts[usize::from(self.state.round) % self.exercise.layouts.len()]
    }

    fn set_out(&mut self) {
        let layout = self.layout();
        let own = (
            self.exercise.ground,
            if layout.wind == 0 { ZERO } else { X * Fx::from_num(layout.wind) },
        );
        let (ground, wind) = self.state.weather.unwrap_or(own);
        self.lawn.clear(ground);
        self.lawn.set_wind(wind);
        self.state.targets = BodySet::EMPTY;
        self.state.indirect = BodySet::EMPTY;
        self.state.spared = BodySet::EMPTY;
        for (index, prop) in (0..).zip(layout.props) {
            let body = props::stand(&mut self.lawn, index, prop, Vec2::zero());
            *if prop.part == Part::Spared {
                &mut self.state.spared
            } else {
                &mut self.state.targets
            } |= body;
            if prop.part == Part::Indirect {
                self.state.indirect |= body;
            }
        }
        for &[x, y, heading] in layout.litter {
            let heading = direction(degrees(Fx::from_num(90 - heading)));
            self.lawn.put(Piece::Baton, lying(&BATON, Spot::new(metres(x), metres(y)), heading));
        }
    }

    /// Takes away the baton and the fallen, and raises a kubb that was thrown in.
    fn pick_up(&mut self) {
        let thrown: BodySet = self.lawn.thrown().into_iter().collect();
        let gone = (props::down(&self.lawn) | self.lawn.batons()).without(thrown);
        self.lawn.remove(gone);
        let State { targets, indirect, spared, .. } = &mut self.state;
        for pieces in [targets, indirect, spared] {
            *pieces = pieces.without(gone);
        }
        thrown.for_each(|id| self.raise(id));
    }

    fn raise(&mut self, id: BodyId) {
        let piece = self.lawn.piece(id);
        let rest = self.lawn.rest(id);
        let others = self.lawn.outlines_near(rest.spot, BodySet::of(id));
        match free_footprints(&rest, End::North, &others).first() {
            Some(&spot) if piece != Piece::Baton => {
                self.lawn.stand(piece, spot, rest.heading);
                self.state.targets.insert(id);
            }
            _ => self.lawn.remove(BodySet::of(id)),
        }
    }

    /// Notes how a course stands between two throws.
    pub fn mark_place(&self, course: Course, bookmark: &mut Bookmark) {
        bookmark.course = course;
        bookmark.state = self.state;
        bookmark.throw = None;
        bookmark.snapshot.take(&self.lawn);
    }

    /// Goes back to a bookmark. Its throw, if it has one, is still to be made.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.exercise = bookmark.course.exercise();
        self.state = bookmark.state;
        let ground = self.state.weather.map_or(self.exercise.ground, |(ground, _)| ground);
        bookmark.snapshot.restore(&mut self.lawn, ground);
    }
}

impl Default for Practice {
    fn default() -> Self {
        Self::new()
    }
}
