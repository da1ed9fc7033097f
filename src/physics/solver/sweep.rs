//! The solver's inner loop. It fits the code cache, and writes only to the stack.

use super::row::{Row, Weighted};
use crate::fx;
use crate::math::Fx;
use crate::physics::contact::{MAX_PATCHES, Patch};
use crate::physics::{BodySet, MAX_BODIES};
use core::ops::Range;

/// Contacts come first and friction after; friction that does not fit is left out for a step.
pub const MAX_ROWS: usize = 448;
/// A change of impulse below this moves a kubb by about a millimetre a second.
const SETTLED: Fx = fx!(0.0007);

pub type Rows = heapless::Vec<Row, MAX_ROWS>;
pub type Velocities = [Weighted; MAX_BODIES];

/// The impulses found so far. Each step starts from none: heaps are shallow, so this
/// settles in a few sweeps, and no stale impulse can add energy.
pub struct Sweeper {
    impulses: [i32; MAX_ROWS],
    /// Patch `n` has the friction rows from entry `n + 1` to entry `n`.
    pub friction_ends: [u16; MAX_PATCHES + 1],
    /// How many rows have been visited.
    pub visits: u32,
    backwards: bool,
}

impl Sweeper {
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            impulses: [0; MAX_ROWS],
            friction_ends: [0; MAX_PATCHES + 1],
            visits: 0,
            backwards: false,
        }
    }

    /// Forgets the friction, and the impulses of the first `rows` rows.
    pub fn restart(&mut self, rows: usize) {
        self.impulses[..rows].fill(0);
        self.friction_ends.fill(0);
    }

    /// The real impulse at a contact, in N·s.
    #[inline(always)]
    pub fn load(&self, rows: &[Row], contact: usize) -> Fx {
        Fx::from_bits(self.impulses[contact]) * rows[contact].scale
    }

    /// Sweeps until nothing changes, or `sweeps` times. It visits only patches of bodies that
    /// were just pushed, beginning with those `stirred`, so a lone body costs no more than it needs.
    #[inline(never)]
    pub fn settle(
        &mut self,
        patches: &[Patch],
        rows: &[Row],
        velocities: &mut Velocities,
        mut stirred: BodySet,
        sweeps: u32,
    ) {
        for _ in 0..sweeps {
            let mut pushed = BodySet::EMPTY;
            // Turning round at each end reuses the rows that are still in the data cache.
            self.backwards ^= true;
            for count in 0..patches.len() {
                let index = if self.backwards { patches.len() - 1 - count } else { count };
                let patch = &patches[index];
                if ((stirred | pushed) & patch.bodies()).is_empty() {
                    continue;
                }
                let friction =
                    self.friction_ends[index + 1].into()..self.friction_ends[index].into();
                let change = match patch.other {
                    None => self.visit(
                        rows,
                        patch.points(),
                        friction,
                        [&mut velocities[patch.body.index()]],
                    ),
                    Some(other) => {
                        match velocities.get_disjoint_mut([patch.body.index(), other.index()]) {
                            Ok(pair) => self.visit(rows, patch.points(), friction, pair),
                            Err(_) => 0,
                        }
                    }
                };
                if change > SETTLED.to_bits() {
                    pushed |= patch.bodies();
                }
            }
            if pushed.is_empty() {
                return;
            }
            stirred = pushed;
        }
    }

    /// Solves each row of a patch once, and returns the largest change of impulse.
    #[inline(always)]
    fn visit<const SIDES: usize>(
        &mut self,
        rows: &[Row],
        contacts: Range<usize>,
        friction: Range<usize>,
        mut bodies: [&mut Weighted; SIDES],
    ) -> i32 {
        self.visits += (contacts.len() + friction.len()) as u32;
        let (mut load, mut largest) = (Fx::ZERO, 0);
        let mut solve = |row: &Row, impulse: &mut i32, target: i32, least: i32, most: i32| {
            let speed = row.speed(0, bodies[0])
                + if SIDES == 2 { row.speed(1, bodies[SIDES - 1]) } else { 0 };
            let change = (*impulse + target - speed).max(least).min(most) - *impulse;
            if change != 0 {
                *impulse += change;
                largest = change.abs().max(largest);
                row.push(0, change, bodies[0]);
                if SIDES == 2 {
                    row.push(1, change, bodies[SIDES - 1]);
                }
            }
        };
        for (row, impulse) in rows[contacts.clone()].iter().zip(&mut self.impulses[contacts]) {
            solve(row, impulse, row.bound.to_bits(), 0, i32::MAX);
            load += Fx::from_bits(*impulse) * row.scale;
        }
        for (row, impulse) in rows[friction.clone()].iter().zip(&mut self.impulses[friction]) {
            let most = (load * row.bound).to_bits();
            solve(row, impulse, 0, -most, most);
        }
        largest
    }
}
