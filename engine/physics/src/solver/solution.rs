//! The solver's working state.

use super::Blows;
use super::constraint::unweighted;
use super::sweep::{Sweeper, Velocities};
use crate::{Body, BodyId, BodySet, MAX_BODIES};
use crankwork_math::Vector;

/// All that changes while a step is solved. It lives on the stack, which on the device
/// is the only fast memory, and is copied away only when a frame ends in mid-step.
pub struct Solution {
    pub(super) sweeper: Sweeper,
    /// How each body moves during the step.
    pub(super) drift: Velocities,
    /// The velocity that it is left with.
    pub(super) after: Velocities,
    pub(super) blows: Blows,
    pub(super) overlapping: BodySet,
    /// The bodies that overlap something by too much to be left so.
    pub sunken: BodySet,
    energy_before: u64,
    /// The bodies that something pushed. The others are in free flight.
    pub(super) loaded: BodySet,
    /// The bodies that another body pushed.
    pub leaning: BodySet,
}

impl Solution {
    pub const EMPTY: Self = Self {
        sweeper: Sweeper::new(),
        drift: [[0; 6]; MAX_BODIES],
        after: [[0; 6]; MAX_BODIES],
        blows: 0,
        sunken: BodySet::EMPTY,
        overlapping: BodySet::EMPTY,
        energy_before: 0,
        loaded: BodySet::EMPTY,
        leaning: BodySet::EMPTY,
    };

    /// Becomes a copy of as much of `other` as these `bodies` use.
    #[inline(never)]
    pub fn copy_from(&mut self, other: &Self, bodies: BodySet) {
        self.sweeper.copy_from(&other.sweeper);
        for index in bodies.map(BodyId::index) {
            self.drift[index] = other.drift[index];
        }
        for index in bodies.map(BodyId::index) {
            self.after[index] = other.after[index];
        }
        (self.blows, self.overlapping, self.energy_before) =
            (other.blows, other.overlapping, other.energy_before);
        (self.sunken, self.loaded, self.leaning) = (other.sunken, other.loaded, other.leaning);
    }

    /// How many rows there are so far.
    pub fn rows(&self) -> usize {
        self.sweeper.rows
    }

    /// The velocity and spin that a body moves by, and those that it is left with.
    /// `None` if nothing pushed it.
    #[inline(always)]
    pub fn motion(&self, id: BodyId, body: &Body) -> Option<[[Vector; 2]; 2]> {
        let (drift, after) = (&self.drift[id.index()], &self.after[id.index()]);
        self.loaded.contains(id).then(|| [unweighted(body, drift), unweighted(body, after)])
    }

    /// Whether each patch in turn is a blow.
    pub(super) fn blows(&self) -> impl Iterator<Item = bool> + use<> {
        core::iter::successors(Some(self.blows), |bits| Some(bits >> 1)).map(|bits| bits & 1 == 1)
    }

    pub(super) fn drift_as_after(&mut self, bodies: BodySet) {
        bodies.for_each(|id| self.drift[id.index()] = self.after[id.index()]);
    }

    pub(super) fn note_energy(&mut self, bodies: BodySet) {
        self.energy_before = self.energy(bodies);
    }

    /// Several bounces at once can ask for more energy than came in. Then none bounces.
    pub(super) fn refuse_gained_energy(&mut self, bodies: BodySet) {
        if self.energy(bodies) > self.energy_before {
            bodies.for_each(|id| self.after[id.index()] = self.drift[id.index()]);
        }
    }

    #[inline(never)]
    fn energy(&self, bodies: BodySet) -> u64 {
        let square = |part: &i32| (i64::from(*part) * i64::from(*part)) as u64;
        bodies.map(|id| self.after[id.index()].iter().map(square).sum::<u64>()).sum()
    }
}
