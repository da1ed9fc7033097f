//! Running a world to rest, a little at a time.

use super::contact::Contacts;
use super::sleep::{self, Sleep};
use super::solver::{self, Rows, Solution, Solver};
use super::step::{self, Span, TICKS_PER_FRAME};
use super::work::{self, Work};
use super::{Record, World, collide};

/// Whatever still moves after ten seconds is stopped, so that no throw can hang a game.
pub const MAX_FRAMES: usize = 500;

/// The job of moving a world's waking bodies until all are asleep.
///
/// It runs ahead of the picture, which is drawn from its [`Record`]. How its
/// work is divided between calls never changes the result.
pub struct Simulation {
    tick: u32,
    /// The step whose contacts are found and not yet solved.
    begun: Option<Span>,
    last_search: Work,
    at_rest: bool,
    sleep: Sleep,
    contacts: Contacts,
    rows: Rows,
    record: Record,
}

impl Simulation {
    /// A simulation with nothing to do. It is large: keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self {
            tick: 0,
            begun: None,
            last_search: 0,
            at_rest: true,
            sleep: Sleep::new(),
            contacts: Contacts::new(),
            rows: Rows::new(),
            record: Record::new(),
        }
    }

    /// Begins again, from the world as it is now.
    pub fn start(&mut self, world: &World) {
        (self.tick, self.begun, self.last_search) = (0, None, 0);
        self.at_rest = world.awake.is_empty();
        self.sleep = Sleep::new();
        self.record.start(world);
    }

    /// Works for up to `budget`, and returns what was spent.
    /// It always does something, so half a crowded step may exceed a small budget.
    pub fn advance(&mut self, world: &mut World, budget: Work) -> Work {
        let mut spent = 0;
        while !self.at_rest && (spent == 0 || spent + self.next_cost(world) <= budget) {
            spent += self.half_step(world);
        }
        spent
    }

    /// Works until the world is at rest, and returns what was spent.
    pub fn run(&mut self, world: &mut World) -> Work {
        self.advance(world, Work::MAX)
    }

    /// Whether every body is asleep and the record is whole.
    pub fn at_rest(&self) -> bool {
        self.at_rest
    }

    /// What has happened so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    fn next_cost(&self, world: &World) -> Work {
        match self.begun {
            None => self.last_search + work::FIND_SURPRISE,
            Some(_) => solver::estimate(&self.contacts) + moving_cost(world),
        }
    }

    fn half_step(&mut self, world: &mut World) -> Work {
        if let Some(span) = self.begun.take() {
            return self.finish_step(world, span);
        }
        let span = Span::choose(world, self.tick);
        self.begun = Some(span);
        self.last_search = collide::find(world, span, &mut self.contacts);
        self.last_search
    }

    #[inline(never)]
    fn finish_step(&mut self, world: &mut World, span: Span) -> Work {
        let (mut solution, mut spent) = (Solution::new(), moving_cost(world));
        if !self.contacts.patches.is_empty() {
            let mut solver = Solver { world, contacts: &self.contacts, rows: &mut self.rows, span };
            spent += solver.solve(&mut solution, &mut self.record);
        }
        let still = step::advance(world, &solution, span);
        self.record.note_step(world);
        self.sleep.update(world, &self.contacts, still, solution.leaning, span);

        self.tick += span.ticks();
        if self.tick.is_multiple_of(TICKS_PER_FRAME) {
            if self.record.frames() == MAX_FRAMES {
                sleep::put_to_sleep(world, world.awake);
            }
            spent += work::RECORD_BODY * self.record.note_frame(world) as Work;
            self.at_rest = world.awake.is_empty();
        }
        spent
    }
}

impl Default for Simulation {
    fn default() -> Self {
        Self::new()
    }
}

fn moving_cost(world: &World) -> Work {
    work::MOVE + work::MOVE_BODY * world.awake.len() as Work
}
