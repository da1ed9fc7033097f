//! One step's search for contacts, in passes whose code each fits the device's cache.

use super::separate::{self, Parting};
use super::{TOUCH, clip, ground, margin, might_meet, rod, sinking};
use crate::contact::{Contacts, MAX_PAIRS, Points};
use crate::work::{self, Work};
use crate::{BodyId, BodySet, MAX_BODIES, World};
use crankwork_math::Fx;

/// A pass tests no more pairs than this before it gives way, so that its cost is known.
const PAIRS_PER_PASS: Work = 32;

/// A search in progress. It wakes every sleeper that is touched, and then those that touch it.
pub struct Search {
    seconds: Fx,
    /// Waking bodies whose neighbours have been listed.
    listed: BodySet,
    /// Each body's neighbours that are still to be tested, and the bodies that have some.
    neighbours: [BodySet; MAX_BODIES],
    untested: BodySet,
    /// Pairs of blocks that are near enough to touch.
    close: heapless::Vec<(BodyId, BodyId, Parting), MAX_PAIRS>,
}

impl Search {
    pub const fn new() -> Self {
        Self {
            seconds: Fx::ZERO,
            listed: BodySet::EMPTY,
            neighbours: [BodySet::EMPTY; MAX_BODIES],
            untested: BodySet::EMPTY,
            close: heapless::Vec::new(),
        }
    }

    /// Begins the search for a step of this length.
    pub fn start(&mut self, seconds: Fx, contacts: &mut Contacts) {
        (self.seconds, self.listed, self.untested) = (seconds, BodySet::EMPTY, BodySet::EMPTY);
        self.close.clear();
        contacts.clear();
    }

    /// The most that the next pass can cost.
    pub fn next_cost(&self, world: &World) -> Work {
        let fresh = world.awake.without(self.listed);
        if !fresh.is_empty() {
            work::LIST.of(fresh.len()) + work::GLANCE.of(fresh.len() * world.present.len())
        } else if !self.untested.is_empty() {
            let pairs: usize = self.untested.map(|id| self.neighbours[id.index()].len()).sum();
            let rods: usize = self.untested.map(|id| self.neighbours_by_rod(id, world).len()).sum();
            work::RODS.of(rods) + work::SEPARATE.of((pairs - rods).min(PAIRS_PER_PASS as usize))
        } else if !self.close.is_empty() {
            work::CLIP.of(self.close.len().min(PAIRS_PER_PASS as usize))
        } else {
            work::GROUND.of(world.awake.len())
        }
    }

    /// Makes one pass, and returns its cost and whether it was the last.
    pub fn pass(&mut self, world: &mut World, contacts: &mut Contacts) -> (Work, bool) {
        let fresh = world.awake.without(self.listed);
        if !fresh.is_empty() {
            (self.list_neighbours(world, fresh), false)
        } else if !self.untested.is_empty() {
            (self.test_rods(world, contacts) + self.test_blocks(world), false)
        } else if !self.close.is_empty() {
            (self.clip_blocks(world, contacts), false)
        } else {
            (self.test_ground(world, contacts), true)
        }
    }

    #[inline(never)]
    fn list_neighbours(&mut self, world: &World, fresh: BodySet) -> Work {
        let (mut listed, mut untested, mut glances) = (self.listed, self.untested, 0);
        for id in fresh {
            listed.insert(id);
            let mut near = BodySet::EMPTY;
            for other in world.present.without(listed) {
                glances += 1;
                if might_meet(world.body(id), world.body(other), self.seconds) {
                    near.insert(other);
                    untested.insert(id);
                }
            }
            self.neighbours[id.index()] = near;
        }
        (self.listed, self.untested) = (listed, untested);
        work::LIST.spend(fresh.len()) + work::GLANCE.spend(glances)
    }

    #[inline(never)]
    fn test_rods(&mut self, world: &mut World, contacts: &mut Contacts) -> Work {
        let (mut points, mut tested) = (Points::new(), 0);
        for id in self.untested {
            let round = world.round.contains(id);
            let others = self.neighbours_by_rod(id, world);
            for other in others {
                let (rod, struck) = if round { (id, other) } else { (other, id) };
                let (a, b) = (world.body(rod), world.body(struck));
                points.clear();
                rod::touch(a, b, margin(a, b, self.seconds), &mut points);
                if contacts.add(rod, Some(struck), &points) {
                    world.awake.insert(other);
                }
                self.neighbours[id.index()].remove(other);
                tested += 1;
            }
        }
        work::RODS.spend(tested)
    }

    /// A body's untested neighbours, where it or they are rods.
    fn neighbours_by_rod(&self, id: BodyId, world: &World) -> BodySet {
        self.neighbours[id.index()]
            & if world.round.contains(id) { BodySet::ALL } else { world.round }
    }

    #[inline(never)]
    fn test_blocks(&mut self, world: &mut World) -> Work {
        let mut tested = 0;
        for id in self.untested {
            let mut others = self.neighbours[id.index()];
            while tested < PAIRS_PER_PASS
                && let Some(other) = others.next()
            {
                let (a, b) = (world.body(id), world.body(other));
                if let Some(parting) = separate::widest_gap(a, b, margin(a, b, self.seconds)) {
                    let _ = self.close.push((id, other, parting));
                    world.awake.insert(other);
                }
                tested += 1;
            }
            self.neighbours[id.index()] = others;
            if others.is_empty() {
                self.untested.remove(id);
            }
        }
        work::SEPARATE.spend(tested as usize)
    }

    #[inline(never)]
    fn clip_blocks(&mut self, world: &World, contacts: &mut Contacts) -> Work {
        let (mut points, left) =
            (Points::new(), self.close.len().saturating_sub(PAIRS_PER_PASS as usize));
        for &(mut first, mut second, parting) in &self.close[left..] {
            if parting.on_first {
                (first, second) = (second, first);
            }
            let (a, b) = (world.body(first), world.body(second));
            points.clear();
            clip::touch(a, b, parting, margin(a, b, self.seconds), &mut points);
            contacts.add(first, Some(second), &points);
        }
        let cost = work::CLIP.spend(self.close.len() - left);
        self.close.truncate(left);
        cost
    }

    #[inline(never)]
    fn test_ground(&self, world: &World, contacts: &mut Contacts) -> Work {
        // A body that is struck may be driven down within the step.
        let (mut points, struck) = (Points::new(), contacts.bodies);
        for id in world.awake {
            let body = world.body(id);
            let margin =
                sinking(body, self.seconds) + if struck.contains(id) { TOUCH * 3 } else { TOUCH };
            points.clear();
            ground::touch(body, margin, &mut points);
            contacts.add(id, None, &points);
        }
        work::GROUND.spend(world.awake.len())
    }
}
