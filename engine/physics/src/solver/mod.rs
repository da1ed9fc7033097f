//! Sequential impulses: the velocities that contacts and friction allow.
//!
//! First each contact may close its gap and no more. Then a blow gets its bounce.
//! Last, bodies that overlap are moved apart without being left any speed.

mod constraint;
mod friction;
mod pair;
mod solution;
mod sweep;

pub use solution::Solution;
pub use sweep::{NO_ROWS, Rows};

use super::contact::{Contacts, MAX_PATCHES};
use super::step::Span;
use super::work::{self, Work};
use super::{BodySet, GRAVITY, Impact, Record, World};
use crankwork_math::fx;
use crankwork_math::{Fx, Times, Vector, ZERO, div, dot};
use friction::Pressure;
use pair::Pair;

/// Slower than this, in m/s, a contact is not a blow and does not bounce.
const BLOW: Fx = fx!(0.4);
/// Overlap that is left alone, so that a resting contact stays closed.
const SLOP: Fx = fx!(0.001);
/// A contact this far beyond the slop is preloaded with all the weight that one side has over the other.
const FULL_PRELOAD_DEPTH: Fx = fx!(0.0015);
/// The fastest that overlap is undone, in m/s.
const MAX_PARTING: Fx = fx!(0.8);
/// Sweeps of the contacts alone, to learn where the load is.
const PROBING_SWEEPS: usize = 2;
const PARTING_SWEEPS: usize = 3;
/// A pass gets this many row visits to share, within the bounds on sweeps that follow.
const VISITS_PER_PASS: usize = 600;
const SWEEPS: core::ops::RangeInclusive<usize> = 4..=16;

/// A bit for each patch.
type Blows = u128;
const _: () = assert!(MAX_PATCHES <= Blows::BITS as usize);

/// The solver's passes, in order. It can be put down between any two, and between any two sweeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Contacts,
    Probe,
    Friction,
    Settle,
    AimBounces,
    Bounce,
    Report,
    Part,
}

/// One step's problem.
pub struct Solver<'a> {
    pub world: &'a World,
    pub contacts: &'a Contacts,
    pub rows: &'a mut Rows,
    pub span: Span,
}

impl Pass {
    /// The most that this pass can cost before it can be put down.
    pub fn cost(self, contacts: &Contacts, rows: usize) -> Work {
        let points = contacts.points.len();
        match self {
            Self::Contacts => work::CONTACT_ROWS.of(points),
            Self::Friction => work::FRICTION_ROWS.of(contacts.patches.len() * 3),
            Self::AimBounces => work::BOUNCE.of(points),
            Self::Report => work::REPORT.of(points) + work::BOUNCE.of(points),
            _ => work::sweeping(rows, rows) + work::READ_ROWS.of(rows),
        }
    }
}

fn sweeps(rows: usize) -> usize {
    (VISITS_PER_PASS / rows.max(1)).clamp(*SWEEPS.start(), *SWEEPS.end())
}

impl Solver<'_> {
    /// Makes a pass, or as many of its sweeps as the `budget` allows, and returns the cost and what
    /// comes next. [`Pass::Report`] tells the record who touched whom.
    #[inline(always)]
    pub fn make(
        &mut self,
        pass: Pass,
        budget: Work,
        solution: &mut Solution,
        record: &mut Record,
    ) -> (Work, Option<Pass>) {
        let (points, all) = (self.contacts.points.len(), self.contacts.bodies);
        match pass {
            Pass::Contacts => {
                self.weigh(solution);
                self.add_contacts(solution);
                self.preload(solution);
                solution.sweeper.begin(all, PROBING_SWEEPS);
                (work::CONTACT_ROWS.spend(points), Some(Pass::Probe))
            }
            Pass::Friction => {
                self.add_friction(solution);
                solution.sweeper.begin(all, sweeps(solution.rows()));
                (work::FRICTION_ROWS.spend(solution.rows() - points), Some(Pass::Settle))
            }
            Pass::AimBounces => {
                let struck = self.aim_bounces(solution);
                solution.sweeper.begin(struck, sweeps(solution.rows()));
                (work::BOUNCE.spend(points), Some(Pass::Bounce))
            }
            Pass::Report => {
                self.report(solution, record);
                if solution.overlapping.is_empty() {
                    return (work::REPORT.spend(points), None);
                }
                self.aim_partings(solution);
                (work::REPORT.spend(points) + work::BOUNCE.spend(points), Some(Pass::Part))
            }
            Pass::Probe | Pass::Settle | Pass::Bounce | Pass::Part => {
                self.sweep(pass, budget, solution)
            }
        }
    }

    #[inline(always)]
    fn sweep(&self, pass: Pass, budget: Work, solution: &mut Solution) -> (Work, Option<Pass>) {
        let Solution { sweeper, drift, after, .. } = solution;
        let velocities = if pass == Pass::Part { drift } else { after };
        let cost = sweeper.settle(&self.contacts.patches, self.rows, velocities, budget);
        let next = match pass {
            _ if !sweeper.is_settled() => pass,
            Pass::Probe => Pass::Friction,
            Pass::Settle => {
                solution.drift_as_after(self.contacts.bodies);
                if solution.blows == 0 { Pass::Report } else { Pass::AimBounces }
            }
            Pass::Bounce => {
                solution.refuse_gained_energy(self.contacts.bodies);
                Pass::Report
            }
            _ => return (cost, None),
        };
        (cost, Some(next))
    }

    #[inline(never)]
    fn weigh(&self, solution: &mut Solution) {
        let fall = GRAVITY.times(self.span.seconds());
        for id in self.contacts.bodies {
            let body = self.world.body(id);
            let velocity = Vector { z: body.velocity.z - fall, ..body.velocity };
            solution.after[id.index()] = constraint::weighted(body, &[velocity, body.spin]);
        }
        solution.note_energy(self.contacts.bodies);
    }

    /// Adds a row for each contact.
    #[inline(never)]
    fn add_contacts(&mut self, solution: &mut Solution) {
        let per_second = self.span.per_second();
        for patch in &self.contacts.patches {
            let pair = Pair::of(patch, self.world);
            for contact in &self.contacts.points[patch.points()] {
                let closing = contact.gap.max(Fx::ZERO).times(per_second);
                if let Some(row) = solution.sweeper.add(self.rows) {
                    row.aim(pair.bodies(), &contact.point, &[contact.normal, ZERO]);
                    row.bound = (-closing).times(row.scale);
                }
                if contact.gap < -SLOP * 2 {
                    solution.overlapping |= patch.bodies();
                    if contact.gap < -SLOP * 4 {
                        solution.sunken |= patch.bodies();
                    }
                }
            }
        }
    }

    /// A few sweeps from nothing cannot carry a heavy block's weight through a light one, and it
    /// would sink. So a sunken contact starts from a spring's push, which the sweeps then correct.
    /// Depth does the work of a cache of last step's impulses, with nothing to store or match.
    #[inline(never)]
    fn preload(&self, solution: &mut Solution) {
        for patch in &self.contacts.patches {
            let Some(other) = patch.other else { return };
            let surplus =
                (self.world.body(patch.body).form.mass - self.world.body(other).form.mass).abs();
            for index in patch.points().filter(|_| surplus > Fx::ZERO) {
                let depth = (-self.contacts.points[index].gap - SLOP).min(FULL_PRELOAD_DEPTH * 2);
                if depth > Fx::ZERO {
                    let force = surplus
                        * GRAVITY
                        * div(depth, FULL_PRELOAD_DEPTH * patch.points().len() as i32);
                    let row = &self.rows[index];
                    let impulse = div(force * self.span.seconds(), row.scale);
                    solution.sweeper.preload(index, impulse, row, patch, &mut solution.after);
                }
            }
        }
    }

    /// Adds friction to each loaded patch, and marks those that are blows.
    #[inline(never)]
    fn add_friction(&mut self, Solution { sweeper, blows, .. }: &mut Solution) {
        let patches = &self.contacts.patches;
        sweeper.friction_ends[patches.len()] = sweeper.rows as u16;
        // The ground's patches come last, and must not be the ones left out.
        for (index, patch) in patches.iter().enumerate().rev() {
            let closing = Pressure::of(patch, &self.contacts.points, self.rows, sweeper)
                .map_or(Fx::ZERO, |pressure| {
                    pressure.resist(&Pair::of(patch, self.world), self.rows, sweeper)
                });
            *blows = *blows << 1 | Blows::from(closing > BLOW);
            sweeper.friction_ends[index] = sweeper.rows as u16;
        }
    }

    /// Asks each loaded contact of a blow for its bounce, and returns the bodies concerned.
    #[inline(never)]
    fn aim_bounces(&mut self, solution: &Solution) -> BodySet {
        let mut struck = BodySet::EMPTY;
        for (patch, _) in
            self.contacts.patches.iter().zip(solution.blows()).filter(|(_, blow)| *blow)
        {
            let pair = Pair::of(patch, self.world);
            struck |= patch.bodies();
            for index in patch.points().filter(|index| solution.sweeper.is_loaded(*index)) {
                let (contact, row) = (&self.contacts.points[index], &mut self.rows[index]);
                let closing = -dot(pair.velocity_at(contact.point), contact.normal);
                row.bound = closing.max(Fx::ZERO).times(pair.surface.bounce).times(row.scale);
            }
        }
        struck
    }

    /// Asks each contact for the drift that undoes half of its overlap.
    #[inline(never)]
    fn aim_partings(&mut self, solution: &mut Solution) {
        let points = &self.contacts.points;
        for (row, contact) in self.rows.iter_mut().zip(points) {
            let excess = ((-contact.gap - SLOP) / 2i32).max(Fx::ZERO) - contact.gap.max(Fx::ZERO);
            row.bound = excess.times(self.span.per_second()).min(MAX_PARTING).times(row.scale);
        }
        solution.loaded |= self.contacts.bodies;
        solution.sweeper.restart(points.len());
        solution.sweeper.begin(solution.overlapping, PARTING_SWEEPS);
    }

    #[inline(never)]
    fn report(&self, solution: &mut Solution, record: &mut Record) {
        for (patch, blow) in self.contacts.patches.iter().zip(solution.blows()) {
            let sweeper = &solution.sweeper;
            let Some(first) = patch.points().find(|index| sweeper.is_loaded(*index)) else {
                continue;
            };
            let point = || self.contacts.points[first].point;
            solution.loaded |= patch.bodies();
            match patch.other {
                Some(other) => {
                    solution.leaning |= patch.bodies();
                    record.note_touch(patch.body, other);
                }
                None => record.note_landing(patch.body, point),
            }
            if blow {
                let (frame, impulse) = (
                    record.frames(),
                    patch.points().map(|index| sweeper.load(self.rows, index)).sum(),
                );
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
