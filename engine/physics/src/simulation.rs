//! Running a world to rest, a little at a time.

use super::collide::Search;
use super::contact::Contacts;
use super::sleep::{self, Sleep};
use super::solver::{NO_ROWS, Pass, Rows, Solution, Solver};
use super::step::{self, Span, TICKS_PER_FRAME};
use super::work::{self, Work};
use super::{Record, World};

/// Whatever still moves after ten seconds is stopped, so that no throw can hang a game.
pub const MAX_FRAMES: usize = 500;

/// The job of moving a world's waking bodies until all are asleep.
///
/// It runs ahead of the picture, which is drawn from its [`Record`]. How its
/// work is divided between calls never changes the result.
pub struct Simulation {
    /// Makes every step this long, to compare with another engine.
    pub fixed_span: Option<Span>,
    tick: u32,
    span: Span,
    stage: Stage,
    /// Whether a heap has settled too far into itself.
    sagging: bool,
    timed_out: bool,
    sleep: Sleep,
    search: Search,
    contacts: Contacts,
    rows: Rows,
    shelved: Solution,
    record: Record,
}

/// What comes next. No stage takes more than about 2 ms, however crowded the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Begin,
    Search,
    Solve(Pass),
    Move,
    AtRest,
}

/// Work spent, against a limit.
struct Purse {
    spent: Work,
    budget: Work,
}

impl Purse {
    fn left(&self) -> Work {
        self.budget.saturating_sub(self.spent)
    }

    /// The first thing is always allowed, so that any budget makes progress.
    fn allows(&self, cost: impl FnOnce() -> Work) -> bool {
        let left = self.left();
        self.spent == 0 || left >= work::DEAREST_STAGE || left >= cost()
    }
}

impl Simulation {
    /// A simulation with nothing to do. It is large: keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self {
            fixed_span: None,
            tick: 0,
            span: Span::USUAL,
            stage: Stage::AtRest,
            sagging: false,
            timed_out: false,
            sleep: Sleep::new(),
            search: Search::new(),
            contacts: Contacts::new(),
            rows: NO_ROWS,
            shelved: Solution::EMPTY,
            record: Record::new(),
        }
    }

    /// Begins again, from the world as it is now.
    pub fn start(&mut self, world: &World) {
        (self.tick, self.sagging, self.timed_out) = (0, false, false);
        self.stage = if world.awake.is_empty() { Stage::AtRest } else { Stage::Begin };
        self.sleep = Sleep::new();
        self.record.start(world);
    }

    /// Works for up to `budget`, and returns what was spent. It always does something.
    #[inline(never)]
    pub fn advance(&mut self, world: &mut World, budget: Work) -> Work {
        let (mut purse, mut flying) = (Purse { spent: 0, budget }, false);
        while !self.at_rest() && purse.allows(|| self.next_cost(world, self.shelved.rows())) {
            match self.stage {
                Stage::Begin if let Some(span) = self.lone_flight(world) => {
                    // A throw begins with a long run of these, which are all one small loop.
                    purse.spent += work::spend_flying(flying);
                    (self.span, flying) = (span, true);
                    self.contacts.clear();
                    self.finish_step(world, None);
                }
                Stage::Begin => {
                    flying = false;
                    let (span, cost) = Span::choose(world, self.tick, self.sagging);
                    self.span = self.fixed_span.unwrap_or(span);
                    self.search.start(self.span.seconds(), &mut self.contacts);
                    purse.spent += cost;
                    self.stage = Stage::Search;
                }
                Stage::Search => {
                    let (cost, done) = self.search.pass(world, &mut self.contacts);
                    purse.spent += cost;
                    if done {
                        self.stage = if self.contacts.bodies.is_empty() {
                            Stage::Move
                        } else {
                            Stage::Solve(Pass::Contacts)
                        };
                    }
                }
                _ if self.contacts.bodies.is_empty() => {
                    purse.spent += self.finish_step(world, None)
                }
                _ => self.solve(world, &mut purse),
            }
        }
        purse.spent
    }

    /// Works until the world is at rest, and returns what was spent.
    pub fn run(&mut self, world: &mut World) -> Work {
        self.advance(world, Work::MAX)
    }

    /// Whether every body is asleep and the record is whole.
    pub fn at_rest(&self) -> bool {
        self.stage == Stage::AtRest
    }

    /// Whether something was still moving after [`MAX_FRAMES`], and was stopped where it was.
    pub fn timed_out(&self) -> bool {
        self.timed_out
    }

    /// What has happened so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The next step, if there is nothing in it to search for.
    fn lone_flight(&self, world: &World) -> Option<Span> {
        let span = self.fixed_span.unwrap_or(Span::usual_at(self.tick));
        (!self.sagging && step::is_flying_alone(world, span)).then_some(span)
    }

    #[inline(never)]
    fn next_cost(&self, world: &World, rows: usize) -> Work {
        match self.stage {
            Stage::Begin | Stage::AtRest => {
                work::FIRST_FLIGHT.of(1) + work::GLANCE.of(world.awake.len() * world.present.len())
            }
            Stage::Search => self.search.next_cost(world),
            Stage::Solve(pass) => pass.cost(&self.contacts, rows) + work::SHELVE.of(rows),
            Stage::Move => work::MOVE.of(world.awake.len()) + work::RECORD.of(world.awake.len()),
        }
    }

    /// Solves as much of the step as the purse allows, and finishes it if that is all of it.
    #[inline(never)]
    fn solve(&mut self, world: &mut World, purse: &mut Purse) {
        let (mut solution, bodies) = (Solution::EMPTY, self.contacts.bodies);
        if self.stage != Stage::Solve(Pass::Contacts) {
            solution.copy_from(&self.shelved, bodies);
            purse.spent += work::SHELVE.spend(solution.rows());
        }
        while let Stage::Solve(pass) = self.stage {
            let mut solver =
                Solver { world, contacts: &self.contacts, rows: &mut self.rows, span: self.span };
            let left = purse.left().saturating_sub(work::SHELVE.of(solution.rows()));
            let (cost, next) = solver.make(pass, left, &mut solution, &mut self.record);
            purse.spent += cost;
            self.stage = next.map_or(Stage::Move, Stage::Solve);
            if !purse.allows(|| self.next_cost(world, solution.rows())) {
                self.shelved.copy_from(&solution, bodies);
                purse.spent += work::SHELVE.spend(solution.rows());
                return;
            }
        }
        purse.spent += self.finish_step(world, Some(&solution));
    }

    #[inline(never)]
    fn finish_step(&mut self, world: &mut World, solution: Option<&Solution>) -> Work {
        let mut spent = work::MOVE.spend(world.awake.len());
        let still = step::advance(
            world,
            solution,
            self.span,
            sleep::still_speed(self.record.frames(), self.span),
        );
        let (leaning, sunken) =
            solution.map(|found| (found.leaning, found.sunken)).unwrap_or_default();
        self.sagging = !(still & sunken).is_empty();
        self.record.note_step(world);
        self.sleep.update(world, &self.contacts, still.without(sunken), leaning, self.span);

        self.tick += self.span.ticks();
        self.stage = Stage::Begin;
        if self.tick.is_multiple_of(TICKS_PER_FRAME) {
            if self.record.frames() == MAX_FRAMES {
                self.timed_out = !world.awake.is_empty();
                sleep::put_to_sleep(world, world.awake);
            }
            spent += work::RECORD.spend(self.record.note_frame(world));
            if world.awake.is_empty() {
                self.stage = Stage::AtRest;
            }
        }
        spent
    }
}

impl Default for Simulation {
    fn default() -> Self {
        Self::new()
    }
}
