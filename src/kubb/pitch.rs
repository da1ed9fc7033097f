//! The pitch: 5 by 8 metres, with the king at the origin and y along its length.

use crate::fx;
pub use crate::math::Spot;
use crate::math::{Fx, WorldSpace, cos, length, sin};

/// A direction or offset along the ground.
pub type Vec2 = euclid::Vector2D<Fx, WorldSpace>;

/// From the middle to a sideline.
pub const HALF_WIDTH: Fx = fx!(2.5);
/// From the centre line to a baseline.
pub const HALF_LENGTH: Fx = fx!(4);
/// Where the king stands.
pub const CENTRE: Spot = Spot::new(Fx::ZERO, Fx::ZERO);
/// The corners, and the ends of the centre line.
pub const STAKES: [Spot; 6] = {
    let left = fx!(-2.5);
    let near = fx!(-4);
    [
        Spot::new(left, near),
        Spot::new(HALF_WIDTH, near),
        Spot::new(left, Fx::ZERO),
        Spot::new(HALF_WIDTH, Fx::ZERO),
        Spot::new(left, HALF_LENGTH),
        Spot::new(HALF_WIDTH, HALF_LENGTH),
    ]
};

/// One end of the pitch, and the half that lies before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The end at negative y.
    South,
    /// The end at positive y.
    North,
}

impl End {
    /// The opposite end.
    pub const fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// Turns the pitch so that this end throws towards positive y, or turns it back.
    pub fn view(self, spot: Spot) -> Spot {
        match self {
            Self::South => spot,
            Self::North => -spot,
        }
    }

    /// How far a spot is from the centre line, towards this end.
    pub fn depth(self, spot: Spot) -> Fx {
        -self.view(spot).y
    }

    /// Whether a spot is on or inside the lines of this half.
    pub fn holds(self, spot: Spot) -> bool {
        spot.x.abs() <= HALF_WIDTH && (Fx::ZERO..=HALF_LENGTH).contains(&self.depth(spot))
    }

    /// The spot of this half that is nearest to `spot`.
    pub fn nearest_in(self, spot: Spot) -> Spot {
        let depth = self.depth(spot).clamp(Fx::ZERO, HALF_LENGTH);
        self.view(Spot::new(self.view(spot).x.clamp(-HALF_WIDTH, HALF_WIDTH), -depth))
    }

    /// Where the straight path from `inside` to `to` was last in this half.
    pub fn last_in(self, mut inside: Spot, mut to: Spot) -> Spot {
        if self.holds(to) {
            return to;
        }
        for _ in 0..12 {
            let middle = Spot::new(inside.x.mean(to.x), inside.y.mean(to.y));
            *if self.holds(middle) { &mut inside } else { &mut to } = middle;
        }
        inside
    }
}

/// The unit direction at an angle to the right of positive y.
pub fn direction(heading: Fx) -> Vec2 {
    Vec2::new(sin(heading), cos(heading))
}

/// The distance between two spots.
pub fn distance(a: Spot, b: Spot) -> Fx {
    length((a - b).extend(Fx::ZERO))
}

/// Whether two spots are less than `limit` apart.
pub fn within(a: Spot, b: Spot, limit: Fx) -> bool {
    // The box test comes first because a far stray's square would overflow.
    let gap = a - b;
    gap.x.abs() < limit && gap.y.abs() < limit && gap.square_length() < limit * limit
}
