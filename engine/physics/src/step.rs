//! How long a step is, and moving the bodies through it.

use super::body::rough_length;
use super::collide::{is_aloft, might_meet, stay_apart};
use super::solver::Solution;
use super::work::{self, Work};
use super::{BodySet, World, flight};
use crankwork_math::fx;
use crankwork_math::{Fx, Times, dot};

/// A frame of 20 ms is this many of the shortest steps.
pub const TICKS_PER_FRAME: u32 = 8;
/// Bodies that may meet close by no more than this in a step. With more, a near miss counts as a graze.
const MAX_CLOSING: Fx = fx!(0.04);
/// With more bodies than this awake, a calm step may last a whole frame.
const FEW: usize = 3;

/// The length of a step: 1, 2, 4 or 8 ticks of 2.5 ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(u32);

impl Span {
    /// The step of a body alone: 10 ms.
    pub const USUAL: Self = Self(4);
    /// 5 ms.
    pub const SHORT: Self = Self(2);
    /// 2.5 ms.
    pub const SHORTEST: Self = Self(1);

    /// The longest step that is safe at `tick`, and that does not straddle a longer one's end.
    /// Only a fast blow needs short steps, and it is over in a few of them. So does a `sagging`
    /// heap, which sinks by the square of the step.
    /// Also returns what choosing cost.
    #[inline(never)]
    pub(super) fn choose(world: &World, tick: u32, sagging: bool) -> (Self, Work) {
        let crowded = world.awake.len() > FEW;
        let longest = match (sagging, crowded) {
            (true, _) => Self::SHORT.0,
            (_, true) => TICKS_PER_FRAME,
            _ => Self::USUAL.0,
        };
        let mut span = Self(1 << (tick | longest).trailing_zeros());
        let (mut others, mut glances, mut looks) = (world.present, 0, 0);
        for id in world.awake {
            let body = world.body(id);
            // Of two bodies that close fast, one at least has half the speed.
            if (rough_length(body.velocity) + body.swirl).times(span.seconds()) < MAX_CLOSING >> 1 {
                continue;
            }
            others.remove(id);
            for other in others.map(|other| world.body(other)) {
                glances += 1;
                if !might_meet(body, other, span.seconds()) {
                    continue;
                }
                let velocity = body.velocity - other.velocity;
                let nearing = dot(velocity, other.position - body.position) > Fx::ZERO;
                // A spinning piece is near many of a crowd, and hits few.
                let swirl = (body.swirl + other.swirl) >> if crowded { 2 } else { 0 };
                let speed: Fx =
                    swirl + if nearing || !crowded { rough_length(velocity) } else { Fx::ZERO };
                let is_too_long =
                    |span: Self| span.0 > 1 && speed.times(span.seconds()) > MAX_CLOSING;
                // Short steps are dear in a crowd, so there it pays to look more closely.
                if crowded && is_too_long(span) {
                    looks += 1;
                    if stay_apart(body, other, span.seconds()) {
                        continue;
                    }
                }
                while is_too_long(span) {
                    span.0 /= 2;
                }
            }
        }
        (
            span,
            work::CHOOSE.spend(world.awake.len())
                + work::GLANCE.spend(glances)
                + work::LOOK.spend(looks),
        )
    }

    /// The step of a body alone at `tick`.
    pub(super) const fn usual_at(tick: u32) -> Self {
        Self(1 << (tick | Self::USUAL.0).trailing_zeros())
    }

    pub(super) const fn ticks(self) -> u32 {
        self.0
    }

    /// How long it lasts.
    pub const fn seconds(self) -> Fx {
        Fx::from_bits(fx!(0.01).to_bits() * self.0 as i32 / 4)
    }

    pub(super) const fn per_second(self) -> Fx {
        Fx::from_bits(fx!(400).to_bits() >> self.0.trailing_zeros())
    }
}

/// Whether just one body is awake, and too far from the ground and all others to touch any in a step.
#[inline(never)]
pub fn is_flying_alone(world: &World, span: Span) -> bool {
    let mut awake = world.awake;
    let Some(body) = awake.next().filter(|_| awake.is_empty()).map(|id| world.body(id)) else {
        return false;
    };
    let mut others = world.present.without(world.awake).map(|other| world.body(other));
    is_aloft(body, span.seconds()) && !others.any(|other| might_meet(body, other, span.seconds()))
}

/// Moves every waking body through a step, and returns those that were slower than `still`.
#[inline(never)]
pub fn advance(world: &mut World, solution: Option<&Solution>, span: Span, still: Fx) -> BodySet {
    let mut slow = BodySet::EMPTY;
    for id in world.awake {
        let body = &mut world.bodies[id.index()];
        let [drift, after] =
            solution.and_then(|solution| solution.motion(id, body)).unwrap_or_else(|| {
                let gain = flight::gain(body.form, body.velocity - world.wind, span.seconds());
                [
                    [flight::mean_velocity(body.velocity, gain), body.spin],
                    [body.velocity + gain, body.spin],
                ]
            });
        body.advance(&drift, &after, span.seconds());
        if rough_length(drift[0]) + body.swirl < still {
            slow.insert(id);
        }
    }
    slow
}
