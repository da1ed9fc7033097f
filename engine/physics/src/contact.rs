//! Where bodies touch, or will within a step.

use super::{BodyId, BodySet, MAX_BODIES};
use core::ops::Range;
use crankwork_math::{Fx, Point, Vector};

/// The most points at which two things touch.
pub const MAX_POINTS: usize = 4;
/// The most touching pairs of bodies, and the most points among them. Ten blocks packed
/// together use under half; beyond it, pairs wait for a later step.
pub const MAX_PAIRS: usize = 64;
const MAX_PAIR_POINTS: usize = 176;
/// The ground always has room.
pub const MAX_PATCHES: usize = MAX_PAIRS + MAX_BODIES;
pub const MAX_CONTACTS: usize = MAX_PAIR_POINTS + MAX_POINTS * MAX_BODIES;

/// One point of a patch.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub point: Point,
    /// The way that the first body is pushed.
    pub normal: Vector,
    /// How far apart the surfaces are; negative where they overlap.
    pub gap: Fx,
}

/// The points at which two things touch.
pub type Points = heapless::Vec<Contact, MAX_POINTS, u8>;

/// A body touching another, or the ground.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub body: BodyId,
    pub other: Option<BodyId>,
    first: u16,
    end: u16,
}

impl Patch {
    /// Where its points are among all the contacts.
    #[inline(always)]
    pub fn points(&self) -> Range<usize> {
        self.first.into()..self.end.into()
    }

    #[inline(always)]
    pub fn bodies(&self) -> BodySet {
        BodySet::of(self.body) | BodySet::of(self.other.unwrap_or(self.body))
    }
}

/// Every patch of one step.
pub struct Contacts {
    pub patches: heapless::Vec<Patch, MAX_PATCHES>,
    pub points: heapless::Vec<Contact, MAX_CONTACTS>,
    /// Every body that has a patch.
    pub bodies: BodySet,
}

impl Contacts {
    pub const fn new() -> Self {
        Self { patches: heapless::Vec::new(), points: heapless::Vec::new(), bodies: BodySet::EMPTY }
    }

    pub fn clear(&mut self) {
        self.patches.clear();
        self.points.clear();
        self.bodies = BodySet::EMPTY;
    }

    /// Adds a patch if it has points and there is room, and says whether it did.
    /// Pairs must come before the ground.
    #[inline(always)]
    pub fn add(&mut self, body: BodyId, other: Option<BodyId>, points: &[Contact]) -> bool {
        let (first, end) = (self.points.len(), self.points.len() + points.len());
        let full = other.is_some() && (self.patches.len() >= MAX_PAIRS || end > MAX_PAIR_POINTS);
        if points.is_empty() || full {
            return false;
        }
        let patch = Patch { body, other, first: first as u16, end: end as u16 };
        let _ = self.points.extend_from_slice(points);
        self.bodies |= patch.bodies();
        self.patches.push(patch).is_ok()
    }
}
