//! How long a step is, and moving the bodies through it.

use super::body::rough_length;
use super::collide::closing_speed;
use super::solver::{Solution, unweighted};
use super::{BodySet, World, flight};
use crate::fx;
use crate::math::Fx;

/// A frame of 20 ms is this many of the shortest steps.
pub const TICKS_PER_FRAME: u32 = 8;
/// Bodies that may meet close by no more than this in a step. With more, a near miss counts as a graze.
const MAX_CLOSING: Fx = fx!(0.04);
/// Slower than this, in m/s, a body counts as still.
const STILL: Fx = fx!(0.035);

/// The length of a step: 1, 2 or 4 ticks of 2.5 ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(u32);

impl Span {
    pub const LONGEST: Self = Self(4);

    /// The longest step that is safe at `tick`, and that does not straddle a longer one's end.
    /// Only a fast blow needs short steps, and it is over in a few of them.
    pub fn choose(world: &World, tick: u32) -> Self {
        let mut span = Self(1 << tick.trailing_zeros().min(2));
        let mut others = world.present;
        for id in world.awake {
            let body = world.body(id);
            // Of two bodies that close fast, one at least has half the speed.
            if (rough_length(body.velocity) + body.swirl) * span.seconds() < MAX_CLOSING >> 1 {
                continue;
            }
            others.remove(id);
            for speed in others
                .filter_map(|other| closing_speed(body, world.body(other), Self::LONGEST.seconds()))
            {
                while span.0 > 1 && speed * span.seconds() > MAX_CLOSING {
                    span.0 /= 2;
                }
            }
        }
        span
    }

    pub const fn ticks(self) -> u32 {
        self.0
    }

    pub const fn seconds(self) -> Fx {
        Fx::from_bits(fx!(0.01).to_bits() * self.0 as i32 / 4)
    }

    pub const fn per_second(self) -> Fx {
        Fx::from_bits(fx!(400).to_bits() >> (self.0 / 2))
    }
}

/// Moves every waking body through a step, and returns those that hardly moved.
#[inline(never)]
pub fn advance(world: &mut World, solution: &Solution, span: Span) -> BodySet {
    let mut still = BodySet::EMPTY;
    for id in world.awake {
        let body = &mut world.bodies[id.index()];
        let (drift, after) = if solution.loaded.contains(id) {
            (
                unweighted(body, &solution.drift[id.index()]),
                unweighted(body, &solution.after[id.index()]),
            )
        } else {
            let gain = flight::gain(body.form, body.velocity - world.wind, span.seconds());
            (
                [flight::mean_velocity(body.velocity, gain), body.spin],
                [body.velocity + gain, body.spin],
            )
        };
        body.advance(&drift, &after, span.seconds());
        if rough_length(drift[0]) + body.swirl < STILL {
            still.insert(id);
        }
    }
    still
}
