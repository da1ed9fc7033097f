//! Finding contacts.
//!
//! They are speculative: a point counts once it is near enough to close within
//! the step, and the solver lets it close by no more than its gap. So nothing
//! tunnels, and no sweep is needed.

mod clip;
mod ground;
mod rod;
mod search;
mod separate;

pub use rod::EDGE_ROUNDING;
pub(super) use search::Search;

use super::body::rough_length;
use super::contact::Points;
use super::{Body, GRAVITY};
use crankwork_math::fx;
use crankwork_math::{Fx, Times, Z, cross, dot};

/// Bodies this near count as touching: they wake and sleep together.
pub(super) const TOUCH: Fx = fx!(0.002);

/// Whether two bodies might meet within `seconds`.
#[inline(always)]
pub(super) fn might_meet(a: &Body, b: &Body, seconds: Fx) -> bool {
    // Nearly every pair is far apart, and nothing covers this much ground in a step.
    const FAR: Fx = fx!(1);
    (a.position.x - b.position.x).abs() < FAR
        && (a.position.y - b.position.y).abs() < FAR
        && within_reach(a, b, rough_length(a.velocity - b.velocity).times(seconds))
}

/// Whether a plane between two bodies will part them for `seconds`, as they are moving.
/// It tries a level one, one square to the line between them, and one along both long axes.
#[inline(never)]
pub(super) fn stay_apart(a: &Body, b: &Body, seconds: Fx) -> bool {
    let (apart, velocity) = (b.position - a.position, a.velocity - b.velocity);
    let clearance = a.form.radius + b.form.radius + ((a.swirl + b.swirl) >> 1i32).times(seconds);
    // Every length is times that of the normal, which spares making that a unit.
    [Z, apart, cross(a.axis(), b.axis())].iter().any(|&normal| {
        let (distance, mut cores) = (dot(apart, normal), Fx::ZERO);
        for body in [a, b] {
            cores += dot(body.basis.to_local(normal).map(Fx::abs), body.core(body.form.radius));
        }
        let closing = signed(dot(velocity, normal), distance).max(Fx::ZERO).times(seconds);
        distance.abs() - cores - closing > clearance.times(rough_length(normal))
    })
}

/// The widest gap to the ground that a body could close in `seconds`, left to itself.
#[inline(always)]
fn sinking(body: &Body, seconds: Fx) -> Fx {
    ((GRAVITY.times(seconds) - body.velocity.z).max(Fx::ZERO) + body.swirl).times(seconds)
}

/// Whether a body that nothing strikes will stay clear of the ground for `seconds`.
#[inline(always)]
pub(super) fn is_aloft(body: &Body, seconds: Fx) -> bool {
    body.position.z > body.form.reach + sinking(body, seconds) + TOUCH
}

/// The widest gap that two bodies could close in `seconds`.
#[inline(always)]
fn margin(a: &Body, b: &Body, seconds: Fx) -> Fx {
    TOUCH + (rough_length(a.velocity - b.velocity) + a.swirl + b.swirl).times(seconds)
}

/// Whether the spheres round two bodies come within `margin` of touching.
#[inline(always)]
pub(super) fn within_reach(a: &Body, b: &Body, margin: Fx) -> bool {
    let (apart, reach) = (a.position - b.position, a.form.reach + b.form.reach + TOUCH + margin);
    apart.x.abs().max(apart.y.abs()).max(apart.z.abs()) < reach
        && dot(apart, apart) < reach.times(reach)
}

/// How deeply two bodies overlap, or zero if they do not.
pub fn overlap(a: &Body, b: &Body) -> Fx {
    let mut points = Points::new();
    let gap = if !within_reach(a, b, Fx::ZERO) {
        None
    } else if a.form.is_round() || b.form.is_round() {
        let (rod, other) = if a.form.is_round() { (a, b) } else { (b, a) };
        rod::touch(rod, other, Fx::ZERO, &mut points);
        points.iter().map(|contact| contact.gap).min()
    } else {
        separate::widest_gap(a, b, Fx::ZERO).map(|parting| parting.gap)
    };
    -gap.unwrap_or(Fx::ZERO)
}

/// `size`, with the sign of `sign`.
#[inline(always)]
fn signed(size: Fx, sign: Fx) -> Fx {
    if sign < Fx::ZERO { -size } else { size }
}
