//! Reads a swing from the crank, or from the A button when the crank is docked.

use super::feel::{Difficulty, FEEL};
use super::throw::{Swing, lazy_tempo};
use crate::FRAMES_PER_SECOND;
use crate::math::{Fx, Random, div, sin};

/// Every fifth or sixth reading can be half its neighbours, so speed is never judged on fewer.
const TEMPO_FRAMES: usize = 5;

/// What the arm did in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Nothing has been decided.
    None,
    /// It eased forward, and there is no throw.
    Cancelled,
    /// It let go.
    Released(Swing),
}

/// The throwing arm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arm {
    /// Degrees behind the rest angle.
    angle: Fx,
    /// Where the backswing last settled.
    settled: Fx,
    /// The latest readings, newest first, forward positive.
    readings: [Fx; TEMPO_FRAMES],
    /// Frames since it was wound back, or 0 at rest.
    held: i32,
    /// The value of `held` when it last settled: the sway that a flick from there takes with it.
    committed: i32,
    /// The best tempo of the forward movement in progress, in degrees a second.
    tempo: i32,
    /// How many frames into its period this swing's sway began.
    phase: i32,
    /// Frames spent still in the dead zone, past the rest angle, or on the docked gauge's travel.
    idle: u16,
}

impl Arm {
    /// An arm at rest, wherever the crank is.
    pub const fn new() -> Self {
        let readings = [Fx::ZERO; TEMPO_FRAMES];
        Self {
            angle: Fx::ZERO,
            settled: Fx::ZERO,
            readings,
            held: 0,
            committed: 0,
            tempo: 0,
            phase: 0,
            idle: 0,
        }
    }

    /// Degrees behind the rest angle, as the gauge shows them.
    pub fn angle(&self) -> Fx {
        self.angle.clamp(Fx::ZERO, FEEL.full)
    }

    /// Whether a throw is under way.
    pub const fn is_wound(&self) -> bool {
        self.held > 0
    }

    /// The backswing that a flick now would have.
    pub fn backswing(&self) -> Fx {
        self.settled.min(FEEL.full)
    }

    /// How far the aim has swayed to the right, in radians.
    pub fn sway(&self, difficulty: Difficulty) -> Fx {
        let flicking = self.settled - self.angle > FEEL.rebound;
        sway(if flicking { self.committed } else { self.held }, self.phase, difficulty)
    }

    /// Follows one frame of the crank, in hundredths of a degree, positive towards the target.
    /// Each swing draws the phase of its sway from `random`.
    pub fn crank(
        &mut self,
        hundredths: i32,
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Motion {
        let hundredths = hundredths.clamp(-18_000, 18_000);
        let turn = Fx::from_num(hundredths / 100) + Fx::from_num(hundredths % 100) / 100;
        self.readings.copy_within(..TEMPO_FRAMES - 1, 1);
        self.readings[0] = turn;
        let before = self.angle;
        // The limit lets one flick unwind any amount of winding.
        self.angle = (before - turn).min(FEEL.full + FEEL.rebound);

        if !self.is_wound() {
            self.idle = if turn < 0 { 0 } else { self.idle + 1 };
            if self.angle < 0 || self.idle > FEEL.rest_frames {
                self.angle = Fx::ZERO;
                self.idle = 0;
            }
            if self.angle <= FEEL.dead_zone {
                return Motion::None;
            }
            self.phase = draw_phase(random);
        }
        self.held = self.held.saturating_add(1);
        self.tempo = self.tempo.max(self.tempo_over(TEMPO_FRAMES));
        if self.angle <= 0 {
            return self.pass_the_rest(difficulty);
        }
        self.idle = 0;
        let still = turn.abs() < FEEL.still && self.readings[1].abs() < FEEL.still;
        if still || turn < 0 || self.tempo_over(2) < self.tempo / 4 {
            let travel = self.settled - before.min(self.angle);
            if self.is_brisk() && travel >= self.backswing() * FEEL.least_travel {
                return self.release(difficulty);
            }
            self.tempo = 0;
        }
        if still || turn < 0 {
            // A flick's first slow reading is no part of the backswing.
            self.settled = before.max(self.angle);
            self.committed = self.held;
        }
        if still && self.angle <= FEEL.dead_zone {
            *self = Self { angle: self.angle, ..Self::new() };
            return Motion::Cancelled;
        }
        Motion::None
    }

    /// Follows one docked frame: the gauge moves around `band` until A stops it, and A again throws.
    pub fn button(
        &mut self,
        pressed: bool,
        band: Fx,
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Motion {
        if self.is_wound() {
            if pressed {
                let sway = sway(self.held, self.phase, difficulty);
                let swing = Swing { backswing: self.backswing(), sway, tempo: FEEL.good };
                *self = Self::new();
                return Motion::Released(swing);
            }
            self.held = self.held.saturating_add(1);
        } else if pressed && self.angle > 0 {
            self.settled = self.angle;
            self.held = 1;
            self.phase = draw_phase(random);
        } else {
            let leg = div(FEEL.docked_travel * 2, FEEL.docked_step).round().to_num::<u16>();
            self.idle = (self.idle + 1) % (2 * leg);
            let from_top = FEEL.docked_step * i32::from(self.idle.abs_diff(leg));
            self.angle = (band + FEEL.docked_travel - from_top).max(FEEL.dead_zone);
        }
        Motion::None
    }

    /// Decides a swing that has come forward to the rest angle, or beyond it.
    fn pass_the_rest(&mut self, difficulty: Difficulty) -> Motion {
        // A flick that is over in fewer frames than its speed is judged on is followed through.
        self.idle += 1;
        if self.readings[TEMPO_FRAMES - 1] < FEEL.still && self.idle <= 3 {
            return Motion::None;
        }
        let has_kept_going = self.tempo_over(TEMPO_FRAMES) >= FEEL.slowest;
        if self.is_brisk() || has_kept_going && self.angle <= -FEEL.follow_through {
            self.release(difficulty)
        } else if has_kept_going {
            Motion::None
        } else {
            *self = Self::new();
            Motion::Cancelled
        }
    }

    /// The mean forward speed over the latest frames, in degrees a second.
    fn tempo_over(&self, frames: usize) -> i32 {
        let travel = self.readings[..frames].iter().sum::<Fx>().to_num::<i32>();
        travel * FRAMES_PER_SECOND as i32 / frames as i32
    }

    /// Whether the forward movement has been too fast for a hand that is easing home.
    fn is_brisk(&self) -> bool {
        self.tempo >= FEEL.least_brisk && self.tempo >= FEEL.brisk * lazy_tempo(self.backswing())
    }

    fn release(&mut self, difficulty: Difficulty) -> Motion {
        let sway = sway(self.committed, self.phase, difficulty);
        let swing = Swing { backswing: self.backswing(), sway, tempo: self.tempo };
        *self = Self::new();
        Motion::Released(swing)
    }
}

impl Default for Arm {
    fn default() -> Self {
        Self::new()
    }
}

/// The generator of the sway's phases in a game launched with `seed`.
pub const fn sway_random(seed: u32) -> Random {
    Random::new(!seed)
}

fn draw_phase(random: &mut Random) -> i32 {
    random.between(0, FEEL.sway_period - 1)
}

/// How far the aim has swayed to the right after being wound back for `held` frames, in radians.
pub fn sway(held: i32, phase: i32, difficulty: Difficulty) -> Fx {
    let onset = difficulty.sway() * held.min(FEEL.sway_onset) / FEEL.sway_onset;
    let size = onset + onset * held.min(FEEL.sway_doubling) / FEEL.sway_doubling;
    size * sin(Fx::TAU * ((held % FEEL.sway_period + phase) % FEEL.sway_period) / FEEL.sway_period)
}
