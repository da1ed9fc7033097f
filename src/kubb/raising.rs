//! Finding room for a piece, seen from above.

use super::pitch::{End, Spot, Vec2, direction, within};
use super::referee::Rest;
use crate::fx;
use crate::math::Fx;

/// Half the width of a kubb.
const KUBB_HALF_WIDTH: Fx = fx!(0.035);
/// Half the length of a kubb.
const KUBB_HALF_LENGTH: Fx = fx!(0.075);
/// The air left between pieces, so that the physics starts with none touching.
const CLEARANCE: Fx = fx!(0.002);
/// The distance between the rings of spots that a [`Fit`] tries.
const RING_GAP: Fx = fx!(0.015);
/// No two pieces whose centres are further apart than this can touch.
const LONGEST_REACH: Fx = fx!(0.34);

/// The rectangle of ground that a piece covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// Its centre.
    pub spot: Spot,
    /// The unit direction of its length.
    pub heading: Vec2,
    /// Half its size along the heading, and across it.
    pub half: Vec2,
}

impl Outline {
    /// A standing kubb.
    pub const fn standing(spot: Spot, heading: Vec2) -> Self {
        Self { spot, heading, half: Vec2::new(KUBB_HALF_WIDTH, KUBB_HALF_WIDTH) }
    }

    /// A kubb that lies flat.
    pub const fn lying(spot: Spot, heading: Vec2) -> Self {
        Self { spot, heading, half: Vec2::new(KUBB_HALF_LENGTH, KUBB_HALF_WIDTH) }
    }

    /// Whether the two share any ground.
    pub fn overlaps(&self, other: &Self) -> bool {
        within(self.spot, other.spot, LONGEST_REACH)
            && !self.has_a_side_clear_of(other)
            && !other.has_a_side_clear_of(self)
    }

    /// Whether it overlaps none of `others`.
    pub fn is_clear_of(&self, others: &[Self]) -> bool {
        !others.iter().any(|other| self.overlaps(other))
    }

    fn has_a_side_clear_of(&self, other: &Self) -> bool {
        let gap = other.spot - self.spot;
        let cos = self.heading.dot(other.heading).abs();
        let sin = self.heading.cross(other.heading).abs();
        let along = self.half.x + other.half.x * cos + other.half.y * sin + CLEARANCE;
        let across = self.half.y + other.half.x * sin + other.half.y * cos + CLEARANCE;
        self.heading.dot(gap).abs() > along || self.heading.cross(gap).abs() > across
    }
}

/// The footprints that a defender may choose from: those that are in `half` and not blocked.
pub fn free_footprints(kubb: &Rest, half: End, others: &[Outline]) -> heapless::Vec<Spot, 2> {
    let free = |&spot: &Spot| {
        half.holds(spot) && Outline::standing(spot, kubb.heading).is_clear_of(others)
    };
    kubb.footprints().into_iter().filter(free).collect()
}

/// A search, in widening rings, for the nearest place where an outline fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    wanted: Outline,
    half: Option<End>,
    ring: i32,
    step: i32,
}

impl Fit {
    /// A search around `wanted`, for a place whose centre is in `half` if one is given.
    pub fn new(mut wanted: Outline, half: Option<End>) -> Self {
        wanted.spot = half.map_or(wanted.spot, |half| half.nearest_in(wanted.spot));
        Self { wanted, half, ring: 0, step: 0 }
    }

    /// The spot that it searches around.
    pub fn around(&self) -> Spot {
        self.wanted.spot
    }

    /// Tries up to `tries` more places, and returns the first that is free.
    pub fn search(&mut self, others: &[Outline], tries: u32) -> Option<Outline> {
        for _ in 0..tries {
            let steps = (self.ring * 4).clamp(1, 24);
            let outwards = direction(Fx::TAU / steps * self.step);
            let spot = self.wanted.spot + outwards * (RING_GAP * self.ring);
            let outline = Outline { spot, ..self.wanted };
            if self.half.is_none_or(|half| half.holds(spot)) && outline.is_clear_of(others) {
                return Some(outline);
            }
            self.step += 1;
            if self.step == steps {
                self.ring += 1;
                self.step = 0;
            }
        }
        None
    }
}
