//! Reads a swing from the crank, or from the A button when the crank is docked.

use super::feel::{Difficulty, FEEL};
use super::throw::{Swing, lazy_tempo};
use crate::FRAMES_PER_SECOND;
use crate::math::{Fx, div, sin};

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
    /// Frames spent still in the dead zone, past the rest angle, or on the docked gauge's travel.
    idle: u16,
}

impl Arm {
    /// An arm at rest, wherever the crank is.
    pub const fn new() -> Self {
        let readings = [Fx::ZERO; TEMPO_FRAMES];
        Self { angle: Fx::ZERO, settled: Fx::ZERO, readings, held: 0, committed: 0, idle: 0 }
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
        sway(if flicking { self.committed } else { self.held }, difficulty)
    }

    /// Follows one frame of the crank, in hundredths of a degree, positive towards the target.
    pub fn crank(&mut self, hundredths: i32, difficulty: Difficulty) -> Motion {
        let hundredths = hundredths.clamp(-18_000, 18_000);
        let turn = Fx::from_num(hundredths / 100) + Fx::from_num(hundredths % 100) / 100;
        self.readings.copy_within(..TEMPO_FRAMES - 1, 1);
        self.readings[0] = turn;
        let still = turn.abs() < FEEL.still && self.readings[1].abs() < FEEL.still;
        let before = self.angle;
        // The limit lets one flick unwind any amount of winding.
        self.angle = (before - turn).min(FEEL.full + FEEL.rebound);

        if !self.is_wound() {
            self.idle = if still { self.idle + 1 } else { 0 };
            if self.angle < 0 || self.idle > FEEL.rest_frames {
                (self.angle, self.idle) = (Fx::ZERO, 0);
            }
            if self.angle <= FEEL.dead_zone {
                return Motion::None;
            }
        }
        self.held = self.held.saturating_add(1);
        if self.angle <= 0 {
            // A flick that is over in fewer frames than its speed is judged on is followed through.
            self.idle += 1;
            let measured = self.readings[TEMPO_FRAMES - 1] >= FEEL.still || self.idle > 3;
            return if measured { self.release(difficulty) } else { Motion::None };
        }
        self.idle = 0;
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
    pub fn button(&mut self, pressed: bool, band: Fx, difficulty: Difficulty) -> Motion {
        if self.is_wound() {
            if pressed {
                let sway = sway(self.held, difficulty);
                let swing = Swing { backswing: self.backswing(), sway, tempo: FEEL.good };
                *self = Self::new();
                return Motion::Released(swing);
            }
            self.held = self.held.saturating_add(1);
        } else if pressed && self.angle > 0 {
            (self.settled, self.held) = (self.angle, 1);
        } else {
            let leg = div(FEEL.docked_travel * 2, FEEL.docked_step).round().to_num::<u16>();
            self.idle = (self.idle + 1) % (2 * leg);
            let from_top = FEEL.docked_step * i32::from(self.idle.abs_diff(leg));
            self.angle = (band + FEEL.docked_travel - from_top).max(FEEL.dead_zone);
        }
        Motion::None
    }

    fn release(&mut self, difficulty: Difficulty) -> Motion {
        let travel = self.readings.iter().sum::<Fx>().to_num::<i32>();
        let tempo = travel * FRAMES_PER_SECOND as i32 / TEMPO_FRAMES as i32;
        let swing =
            Swing { backswing: self.backswing(), sway: sway(self.committed, difficulty), tempo };
        *self = Self::new();
        if tempo < (FEEL.cancel * lazy_tempo(swing.backswing)).to_num::<i32>() {
            Motion::Cancelled
        } else {
            Motion::Released(swing)
        }
    }
}

impl Default for Arm {
    fn default() -> Self {
        Self::new()
    }
}

/// How far the aim has swayed to the right after being wound back for `held` frames, in radians.
pub fn sway(held: i32, difficulty: Difficulty) -> Fx {
    let onset = difficulty.sway() * held.min(FEEL.sway_onset) / FEEL.sway_onset;
    let size = onset + onset * held.min(FEEL.sway_doubling) / FEEL.sway_doubling;
    size * sin(Fx::TAU * (held % FEEL.sway_period) / FEEL.sway_period)
}
