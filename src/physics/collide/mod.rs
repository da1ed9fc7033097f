//! Finding contacts.
//!
//! They are speculative: a point counts once it is near enough to close within
//! the step, and the solver lets it close by no more than its gap. So nothing
//! tunnels, and no sweep is needed.

mod blocks;
mod ground;
mod rod;

use super::body::rough_length;
use super::contact::{Contacts, Points};
use super::step::Span;
use super::work::{self, Work};
use super::{Body, BodySet, GRAVITY, World};
use crate::fx;
use crate::math::{Fx, dot};

/// Bodies this near count as touching: they wake and sleep together.
pub(super) const TOUCH: Fx = fx!(0.002);

/// Fills `contacts` for a step, and wakes every sleeper that is touched, and those that touch it.
pub(super) fn find(world: &mut World, span: Span, contacts: &mut Contacts) -> Work {
    let (seconds, mut work) = (span.seconds(), work::FIND);
    let mut points = Points::new();
    contacts.clear();

    let mut done = BodySet::EMPTY;
    while let Some(id) = world.awake.without(done).next() {
        done.insert(id);
        work += work::FIND_BODY;
        for other in world.present.without(done) {
            let (a, b) = (world.body(id), world.body(other));
            let Some(speed) = closing_speed(a, b, seconds) else { continue };
            points.clear();
            work += between(a, b, TOUCH + speed * seconds, &mut points);
            if !points.is_empty() {
                contacts.add(id, Some(other), &points);
                world.awake.insert(other);
            }
        }
    }

    // A body that is struck may be driven down within the step.
    let struck = contacts.patches.iter().fold(BodySet::EMPTY, |set, patch| set | patch.bodies());
    for id in world.awake {
        let body = world.body(id);
        let sinking = (GRAVITY * seconds - body.velocity.z).max(Fx::ZERO) + body.swirl;
        let margin = sinking * seconds + if struck.contains(id) { TOUCH * 4 } else { TOUCH };
        points.clear();
        ground::touch(body, margin, &mut points);
        contacts.add(id, None, &points);
    }
    work + work::FIND_POINT * contacts.points.len() as Work
}

/// The fastest that two bodies' surfaces could be closing, if they might meet within `seconds`.
#[inline(always)]
pub(super) fn closing_speed(a: &Body, b: &Body, seconds: Fx) -> Option<Fx> {
    // Nearly every pair is far apart, and nothing covers this much ground in a step.
    const FAR: Fx = fx!(1);
    if (a.position.x - b.position.x).abs() > FAR || (a.position.y - b.position.y).abs() > FAR {
        return None;
    }
    let speed = rough_length(a.velocity - b.velocity);
    within_reach(a, b, speed * seconds).then_some(speed + a.swirl + b.swirl)
}

/// Whether the spheres round two bodies come within `margin` of touching.
#[inline(always)]
pub(super) fn within_reach(a: &Body, b: &Body, margin: Fx) -> bool {
    let (apart, reach) = (a.position - b.position, a.form.reach + b.form.reach + TOUCH + margin);
    apart.x.abs().max(apart.y.abs()).max(apart.z.abs()) < reach && dot(apart, apart) < reach * reach
}

/// How deeply two bodies overlap, or zero if they do not.
pub fn overlap(a: &Body, b: &Body) -> Fx {
    let mut points = Points::new();
    if within_reach(a, b, Fx::ZERO) {
        between(a, b, Fx::ZERO, &mut points);
    }
    points.iter().map(|contact| -contact.gap).fold(Fx::ZERO, Fx::max)
}

fn between(a: &Body, b: &Body, margin: Fx, points: &mut Points) -> Work {
    if a.form.is_round() {
        rod::touch(a, b, margin, points)
    } else if b.form.is_round() {
        let work = rod::touch(b, a, margin, points);
        points.iter_mut().for_each(|contact| contact.normal = -contact.normal);
        work
    } else {
        blocks::touch(a, b, margin, points)
    }
}

/// `size`, with the sign of `sign`.
#[inline(always)]
fn signed(size: Fx, sign: Fx) -> Fx {
    if sign < Fx::ZERO { -size } else { size }
}
