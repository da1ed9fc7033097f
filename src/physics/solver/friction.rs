//! Friction, once for a whole patch, at its centre of pressure.

use super::row::Row;
use super::sweep::{Rows, Sweeper};
use super::{Pair, Pressure};
use crate::fx;
use crate::math::{Fx, Vector, X, Z, ZERO, cross, div, dot, split};
use crate::physics::body::rough_length;
use crate::physics::contact::{Contact, Patch};

/// Turf gives no further above this landing speed, and not at all below the next.
const DEEPEST_LANDING: Fx = fx!(6);
const SOFTEST_LANDING: Fx = fx!(0.5);
/// Slower than this, a slip has no direction worth following.
const CREEP: Fx = fx!(0.02);

/// Where a patch bears its load so far, or `None` if it bears none.
pub fn pressure(
    patch: &Patch,
    contacts: &[Contact],
    rows: &[Row],
    sweeper: &Sweeper,
) -> Option<Pressure> {
    let mut loaded = patch
        .points()
        .map(|index| (index, sweeper.load(rows, index)))
        .filter(|(_, load)| *load > Fx::ZERO);
    let (first, mut total) = loaded.next()?;
    let Contact { point: origin, normal, .. } = contacts[first];
    let (mut point, mut span) = (origin, Fx::ZERO);
    for (index, load) in loaded {
        total += load;
        point += (contacts[index].point - point) * div(load, total);
        span = span.max(rough_length(contacts[index].point - origin));
    }
    Some(Pressure { point, normal, span })
}

/// Adds the rows that resist a patch's sliding, twisting and rolling.
/// `velocity` is that of the first body over the second, at the centre of pressure.
pub fn add(pair: &Pair, pressure: &Pressure, velocity: Vector, rows: &mut Rows) {
    let (normal, surface) = (pressure.normal, pair.surface);
    let closing = -dot(velocity, normal);
    let landing = (closing.min(DEEPEST_LANDING) - SOFTEST_LANDING).max(Fx::ZERO);
    let round = pair.body.form.is_round() || pair.other.is_some_and(|other| other.form.is_round());
    let rolling = surface.dent * landing + if round { surface.rolling } else { Fx::ZERO };
    let grip = surface.friction + surface.plough * landing;

    // With one row along the slip, two independent limits act as the true cone does.
    let slip = velocity + normal * closing;
    let still = || cross(normal, if normal.z.abs() < fx!(0.7) { Z } else { X });
    let along = split(if rough_length(slip) > CREEP { slip } else { still() }).0;
    let across = cross(normal, along);

    let mut resist = |mut row: Row, per_load: Fx| {
        row.bound *= per_load;
        let _ = rows.push(row);
    };
    for direction in [along, across] {
        resist(pair.pushing(pressure.point, direction), grip);
    }
    let twisting = ((grip * pressure.span) >> 2) + rolling;
    for (axis, lever) in [(normal, twisting), (across, rolling), (along, rolling)] {
        if lever > Fx::ZERO {
            resist(
                Row::new(pair.body, &[ZERO, axis], pair.other.map(|other| (other, [ZERO, -axis]))),
                lever,
            );
        }
    }
}
