//! Sequential impulses: the velocities that contacts and friction allow.
//!
//! A step has up to three passes. The first lets each contact close its gap and
//! no more. The second, after a blow, adds the bounce. The third, where bodies
//! overlap, moves them apart without leaving them any speed.

mod friction;
mod row;
mod sweep;

pub use row::unweighted;
pub use sweep::{Rows, Velocities};

use super::contact::{Contacts, MAX_PATCHES, Patch};
use super::step::Span;
use super::work::{self, Work};
use super::{Body, BodySet, GRAVITY, Impact, MAX_BODIES, Record, Surface, World};
use crate::fx;
use crate::math::{Fx, Point, Vector, ZERO, cross, dot};
use row::Row;
use sweep::Sweeper;

/// Slower than this, in m/s, a contact is not a blow and does not bounce.
const BLOW: Fx = fx!(0.4);
/// Overlap that is left alone, so that a resting contact stays closed.
const SLOP: Fx = fx!(0.001);
/// The fastest that overlap is undone, in m/s.
const MAX_PARTING: Fx = fx!(0.8);
/// Sweeps of the contacts alone, to learn where the load is.
const PROBING_SWEEPS: u32 = 2;
const PARTING_SWEEPS: u32 = 2;
/// A pass gets this many row visits to share, within the bounds on sweeps that follow.
const VISITS_PER_PASS: u32 = 640;
const SWEEPS: core::ops::RangeInclusive<u32> = 4..=16;

/// What the solver found, in weighted units.
pub struct Solution {
    /// How each loaded body moves during the step.
    pub drift: Velocities,
    /// The velocity that it is left with.
    pub after: Velocities,
    /// The bodies that something pushed. The others are in free flight.
    pub loaded: BodySet,
    /// The bodies that another body pushed.
    pub leaning: BodySet,
}

impl Solution {
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            drift: [[0; 6]; MAX_BODIES],
            after: [[0; 6]; MAX_BODIES],
            loaded: BodySet::EMPTY,
            leaning: BodySet::EMPTY,
        }
    }
}

/// One step's problem.
pub struct Solver<'a> {
    pub world: &'a World,
    pub contacts: &'a Contacts,
    pub rows: &'a mut Rows,
    pub span: Span,
}

/// The most work that solving these contacts is likely to take.
pub fn estimate(contacts: &Contacts) -> Work {
    let rows = (contacts.points.len() + 2 * contacts.patches.len()) as Work;
    let visits = rows * (PROBING_SWEEPS + 2 * sweeps(rows));
    if rows == 0 { 0 } else { work::SOLVE + rows * work::BUILD_ROW + visits / work::VISITS }
}

fn sweeps(rows: u32) -> u32 {
    (VISITS_PER_PASS / rows.max(1)).clamp(*SWEEPS.start(), *SWEEPS.end())
}

impl Solver<'_> {
    /// Finds the step's velocities, and tells the record who touched whom.
    #[inline(never)]
    pub fn solve(&mut self, solution: &mut Solution, record: &mut Record) -> Work {
        let patches = &self.contacts.patches[..];
        let involved = patches.iter().fold(BodySet::EMPTY, |set, patch| set | patch.bodies());
        let Solution { drift, after, .. } = solution;
        let mut sweeper = Sweeper::new();
        self.weigh(involved, after);
        let energy_before = energy(involved, after);

        let overlapping = self.add_contacts();
        sweeper.settle(patches, self.rows, after, involved, PROBING_SWEEPS);
        let blows = self.add_friction(&mut sweeper);
        let sweeps = sweeps(self.rows.len() as u32);
        sweeper.settle(patches, self.rows, after, involved, sweeps);
        involved.for_each(|id| drift[id.index()] = after[id.index()]);

        if blows != 0 {
            let struck = self.aim_bounces(blows, &sweeper);
            sweeper.settle(patches, self.rows, after, struck, sweeps);
            // Several bounces at once can ask for more energy than came in.
            if energy(involved, after) > energy_before {
                involved.for_each(|id| after[id.index()] = drift[id.index()]);
            }
        }
        self.report(blows, &sweeper, solution, record);

        if !overlapping.is_empty() {
            self.aim_apart();
            sweeper.restart(self.contacts.points.len());
            sweeper.settle(patches, self.rows, &mut solution.drift, overlapping, PARTING_SWEEPS);
            solution.loaded |= overlapping;
        }
        work::SOLVE + self.rows.len() as Work * work::BUILD_ROW + sweeper.visits / work::VISITS
    }

    fn weigh(&self, bodies: BodySet, velocities: &mut Velocities) {
        let fall = GRAVITY * self.span.seconds();
        for id in bodies {
            let body = self.world.body(id);
            let velocity = Vector { z: body.velocity.z - fall, ..body.velocity };
            velocities[id.index()] = row::weighted(body, &[velocity, body.spin]);
        }
    }

    /// Adds a row for each contact, and returns the bodies that overlap something.
    #[inline(never)]
    fn add_contacts(&mut self) -> BodySet {
        let mut overlapping = BodySet::EMPTY;
        self.rows.clear();
        for patch in &self.contacts.patches {
            let pair = Pair::of(patch, self.world);
            for contact in &self.contacts.points[patch.points()] {
                let mut row = pair.pushing(contact.point, contact.normal);
                row.bound = -(contact.gap.max(Fx::ZERO) * self.span.per_second()) * row.scale;
                let _ = self.rows.push(row);
                if contact.gap < -SLOP * 2 {
                    overlapping |= patch.bodies();
                }
            }
        }
        overlapping
    }

    /// Adds friction to each loaded patch, and returns those that are blows, a bit for each.
    #[inline(never)]
    fn add_friction(&mut self, sweeper: &mut Sweeper) -> Blows {
        let (patches, mut blows) = (&self.contacts.patches, 0);
        sweeper.friction_ends[patches.len()] = self.rows.len() as u16;
        // The ground's patches come last, and must not be the ones left out.
        for (index, patch) in patches.iter().enumerate().rev() {
            if let Some(pressure) =
                friction::pressure(patch, &self.contacts.points, self.rows, sweeper)
            {
                let pair = Pair::of(patch, self.world);
                let velocity = pair.velocity_at(pressure.point);
                friction::add(&pair, &pressure, velocity, self.rows);
                if -dot(velocity, pressure.normal) > BLOW {
                    blows |= 1 << index;
                }
            }
            sweeper.friction_ends[index] = self.rows.len() as u16;
        }
        blows
    }

    /// Asks each loaded contact of a blow for its bounce, and returns the bodies concerned.
    #[inline(never)]
    fn aim_bounces(&mut self, blows: Blows, sweeper: &Sweeper) -> BodySet {
        let mut struck = BodySet::EMPTY;
        for (_, patch) in
            self.contacts.patches.iter().enumerate().filter(|(index, _)| blows >> index & 1 == 1)
        {
            let pair = Pair::of(patch, self.world);
            struck |= patch.bodies();
            for index in patch.points() {
                if sweeper.load(self.rows, index) > Fx::ZERO {
                    let (contact, row) = (&self.contacts.points[index], &mut self.rows[index]);
                    let closing = -dot(pair.velocity_at(contact.point), contact.normal);
                    row.bound = closing.max(Fx::ZERO) * pair.surface.bounce * row.scale;
                }
            }
        }
        struck
    }

    /// Asks each overlapping contact to undo half of its overlap.
    fn aim_apart(&mut self) {
        for (row, contact) in self.rows.iter_mut().zip(&self.contacts.points) {
            let excess = ((-contact.gap - SLOP) / 2i32).max(Fx::ZERO) - contact.gap.max(Fx::ZERO);
            row.bound = (excess * self.span.per_second()).min(MAX_PARTING) * row.scale;
        }
    }

    #[inline(never)]
    fn report(
        &self,
        blows: Blows,
        sweeper: &Sweeper,
        solution: &mut Solution,
        record: &mut Record,
    ) {
        for (index, patch) in self.contacts.patches.iter().enumerate() {
            let (mut impulse, mut heaviest) = (Fx::ZERO, (Fx::ZERO, 0));
            for contact in patch.points() {
                let load = sweeper.load(self.rows, contact);
                impulse += load;
                heaviest = heaviest.max((load, contact));
            }
            if impulse == Fx::ZERO {
                continue;
            }
            solution.loaded |= patch.bodies();
            let point = || self.contacts.points[heaviest.1].point;
            match patch.other {
                Some(other) => {
                    solution.leaning |= patch.bodies();
                    record.note_touch(patch.body, other);
                }
                None => record.note_landing(patch.body, point),
            }
            if blows >> index & 1 == 1 {
                let frame = record.frames();
                record.note_impact(Impact {
                    frame,
                    body: patch.body,
                    other: patch.other,
                    point: point(),
                    impulse,
                });
            }
        }
    }
}

/// A bit for each patch.
type Blows = u128;
const _: () = assert!(MAX_PATCHES <= Blows::BITS as usize);

/// Twice the kinetic energy of `bodies`, unscaled.
fn energy(bodies: BodySet, velocities: &Velocities) -> u64 {
    bodies
        .flat_map(|id| velocities[id.index()])
        .map(|part| (i64::from(part) * i64::from(part)) as u64)
        .sum()
}

/// The two sides of a patch.
struct Pair<'a> {
    body: &'a Body,
    other: Option<&'a Body>,
    surface: &'a Surface,
}

impl<'a> Pair<'a> {
    fn of(patch: &Patch, world: &'a World) -> Self {
        let other = patch.other.map(|id| world.body(id));
        Self {
            body: world.body(patch.body),
            other,
            surface: if other.is_some() { &Surface::WOOD } else { &world.surface },
        }
    }

    /// The row for a push on the first body at `point`, and the opposite one on the second.
    fn pushing(&self, point: Point, direction: Vector) -> Row {
        let push = |body: &Body, force: Vector| [force, cross(point - body.position, force)];
        Row::new(
            self.body,
            &push(self.body, direction),
            self.other.map(|other| (other, push(other, -direction))),
        )
    }

    /// The first body's velocity over the second's at `point`, as the step began.
    fn velocity_at(&self, point: Point) -> Vector {
        self.body.velocity_at(point) - self.other.map_or(ZERO, |other| other.velocity_at(point))
    }
}

/// How a patch bears its load.
struct Pressure {
    point: Point,
    normal: Vector,
    /// About how far apart its loaded points are.
    span: Fx,
}
