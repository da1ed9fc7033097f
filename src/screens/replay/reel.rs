//! Finding any moment of a replay, a little in each frame.

use crate::chess::Events;
use crate::physics::Work;
use crate::replay::{Decision, Next, Playback, Replay};
use crate::siege::Yard;

/// The rules only run forwards, so winding back starts from a copy of the run kept on the way.
const CHECKPOINTS: usize = 160;
/// The decisions from one checkpoint to the next, unless the replay is long.
const LEAST_SPACING: usize = 3;
/// The Black pieces simulated in a frame while listing White's moves.
const THINKING: u32 = 62;
/// What a frame gives to a throw that is being skipped over.
const SIMULATING: Work = 2800;

/// A moment to find.
#[derive(Clone, Copy)]
pub enum Goal {
    /// When so many decisions have been played.
    Played(u16),
    /// The camp before this wave.
    Wave(u16),
}

pub struct Reel {
    pub now: Playback,
    pub next: Next,
    goal: Goal,
    /// Whether the next decision is a throw that is being simulated.
    is_in_the_air: bool,
    checkpoints: heapless::Vec<Playback, CHECKPOINTS>,
    events: Events,
}

impl Reel {
    pub const fn new() -> Self {
        Self {
            now: Playback::NONE,
            next: Next::End,
            goal: Goal::Played(0),
            is_in_the_air: false,
            checkpoints: heapless::Vec::new(),
            events: Events::new(),
        }
    }

    #[inline(never)]
    pub fn open(&mut self, replay: &Replay) {
        self.now.start(replay);
        self.checkpoints.clear();
        self.keep_checkpoint();
        (self.next, self.goal, self.is_in_the_air) = (Next::Thinking, Goal::Played(0), false);
    }

    /// The decision that is about to be played.
    pub fn decision(&self) -> Option<&Decision> {
        if let Next::Decision(decision, _) = &self.next { Some(decision) } else { None }
    }

    /// Sets out for a goal, from here or from the nearest checkpoint before it.
    #[inline(never)]
    pub fn aim(&mut self, goal: Goal) {
        let is_before = |it: &Playback| match goal {
            Goal::Played(played) => it.played <= played,
            Goal::Wave(wave) => it.played == 0 || it.run.wave() < wave,
        };
        let nearest = self.checkpoints.iter().rfind(|it| is_before(it));
        if let Some(nearest) =
            nearest.filter(|it| it.played > self.now.played || !is_before(&self.now))
        {
            self.now.clone_from(nearest);
            (self.next, self.is_in_the_air) = (Next::Thinking, false);
        }
        self.goal = goal;
    }

    /// Whether the goal, or the end before it, has been found.
    pub fn has_arrived(&self) -> bool {
        match (self.next, self.goal) {
            (Next::Thinking, _) => false,
            (Next::End, _) => true,
            (_, Goal::Played(played)) => self.now.played >= played,
            (_, Goal::Wave(wave)) => self.now.run.wave() >= wave,
        }
    }

    /// Says that the next throw has been simulated in the yard.
    pub fn note_throw(&mut self) {
        self.is_in_the_air = true;
    }

    /// Does one frame's work towards the goal.
    #[inline(always)]
    pub fn seek(&mut self, replay: &Replay, yard: &mut Yard) {
        // The simulation needs most of the stack, so it stands apart.
        if self.is_in_the_air && !yard.lawn().at_rest() {
            yard.advance(SIMULATING);
        } else if !self.has_arrived() {
            self.step(replay, yard);
        }
    }

    /// A replay that breaks the rules, as only an edited save can hold, ends there.
    #[inline(never)]
    fn step(&mut self, replay: &Replay, yard: &mut Yard) {
        match &self.next {
            Next::Decision(Decision::Throw(throw), _) if !self.is_in_the_air => {
                self.now.set_yard(yard);
                yard.throw(throw);
                self.is_in_the_air = true;
            }
            Next::Decision(decision, bytes) => {
                let is_played = self.now.play(decision, *bytes, yard, &mut self.events).is_ok();
                self.next = if is_played { Next::Thinking } else { Next::End };
                let spacing = LEAST_SPACING.max(2 * replay.decisions.len() / CHECKPOINTS);
                let spacing =
                    if core::mem::take(&mut self.is_in_the_air) { 1 } else { spacing as u16 };
                if self
                    .checkpoints
                    .last()
                    .is_some_and(|last| self.now.played >= last.played + spacing)
                {
                    self.keep_checkpoint();
                }
            }
            _ => self.next = self.now.next(replay, THINKING, &mut self.events).unwrap_or(Next::End),
        }
    }

    #[inline(never)]
    fn keep_checkpoint(&mut self) {
        let _ = self.checkpoints.extend_from_slice(core::slice::from_ref(&self.now));
    }
}
