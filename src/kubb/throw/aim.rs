//! How a thrower stands, and the backswing that this asks for.

use super::missile::{Missile, RANGE};
use crate::fx;
use crate::kubb::feel::{Difficulty, FEEL};
use crate::kubb::pitch::{HALF_WIDTH, Spot, direction, distance};
use crate::math::{Fx, atan2, div};

/// The highest loft: 50 degrees.
pub const MOST_LOFT: Fx = fx!(0.873);
/// How far to either side a throw can be aimed: 70 degrees.
pub const WIDEST_HEADING: Fx = fx!(1.22);

/// What the thrower means to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// Where the thrower stands.
    pub from: Spot,
    /// The angle to the right of straight ahead.
    pub heading: Fx,
    /// The angle above level.
    pub loft: Fx,
    /// The distance to what is aimed at, which sets the gauge's band.
    pub reach: Fx,
    /// What is thrown.
    pub missile: Missile,
}

impl Aim {
    /// A dead aim at `target`, with the usual loft.
    pub fn at(from: Spot, target: Spot, missile: Missile) -> Self {
        let gap = target - from;
        let heading = atan2(gap.x, gap.y);
        let reach = distance(from, target);
        Self { from, heading, loft: missile.usual_loft(), reach, missile }.within_limits()
    }

    /// The nearest aim that an arm can make.
    pub fn within_limits(self) -> Self {
        let reach = self.reach.clamp(RANGE[0], RANGE[1]);
        Self {
            from: Spot::new(self.from.x.clamp(-HALF_WIDTH, HALF_WIDTH), self.from.y),
            heading: self.heading.clamp(-WIDEST_HEADING, WIDEST_HEADING),
            loft: self.loft.clamp(self.missile.least_loft(reach), MOST_LOFT),
            reach,
            ..self
        }
    }

    /// The backswing in the middle of the band.
    pub fn band(&self) -> Fx {
        backswing_for(self.reach)
    }

    /// The spot at `range` along the aim line, swayed to the right by `sway`.
    pub fn spot_at(&self, range: Fx, sway: Fx) -> Spot {
        self.from + direction(self.heading + sway) * range
    }

    /// How far a good flick from this backswing carries. Inside the band it changes only slowly.
    pub fn range_for(&self, backswing: Fx, difficulty: Difficulty) -> Fx {
        let middle = self.band();
        let half = difficulty.band();
        let inside = backswing.clamp(middle - half, middle + half);
        let slack = div(inside - middle, half) * FEEL.band_slack;
        (self.reach + slack + plain_range(backswing) - plain_range(inside))
            .clamp(RANGE[0], RANGE[1])
    }
}

/// The backswing that carries `range`.
pub fn backswing_for(range: Fx) -> Fx {
    let towards = if range < 4 { FEEL.four_metres - FEEL.dead_zone } else { far_span() };
    FEEL.four_metres + (range - fx!(4)) * towards / 4
}

/// How far a backswing would carry if the gauge had no band.
fn plain_range(backswing: Fx) -> Fx {
    let beyond = backswing - FEEL.four_metres;
    let span = if beyond < 0 { FEEL.four_metres - FEEL.dead_zone } else { far_span() };
    fx!(4) + div(beyond, span) * 4
}

fn far_span() -> Fx {
    FEEL.eight_metres - FEEL.four_metres
}
