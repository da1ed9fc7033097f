//! The key or mouse button that makes a whole swing.
//!
//! Held, it winds the arm to the band and rests there, and letting go flicks. If the arm is
//! wound already, pressing it flicks. The flick starts in the very next frame, so that it takes
//! the sway that was on the screen.

use crate::DEGREE;
use crankwork_app::ArmState;

/// It must be held this long before it winds, so that a stray tap throws nothing.
const WIND_DELAY_FRAMES: u8 = 8;
const WIND_SPEED: i32 = 3 * DEGREE;
/// A flick is made at 850 degrees a second, as a hand's is, for long enough to unwind any backswing.
const FLICK_SPEED: i32 = 17 * DEGREE;
const FLICK_FRAMES: u8 = 14;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    /// With the frames left before it starts to.
    Winding(u8),
    Resting,
    /// With the frames left, and the turn in each.
    Flicking(u8, i32),
}

#[derive(Default)]
pub struct SwingKey {
    down: bool,
    /// It went down since the last frame, even if it is up again.
    struck: bool,
    state: State,
}

impl SwingKey {
    pub const UP: Self = Self { down: false, struck: false, state: State::Idle };

    pub fn set(&mut self, down: bool) {
        self.struck |= down && !self.down;
        self.down = down;
    }

    /// Whether letting go would end a swing that it is making.
    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Winding(_) | State::Resting)
    }

    /// Gives up the swing that it is holding. Letting go then does nothing.
    pub fn cancel(&mut self) {
        if self.is_holding() {
            self.state = State::Idle;
        }
    }

    /// Starts a flick, if there is anything to throw.
    pub fn flick(&mut self, arm: Option<ArmState>) {
        self.state = match arm {
            Some(arm) if arm.wound => State::Flicking(FLICK_FRAMES, forward(arm) * FLICK_SPEED),
            _ => State::Idle,
        };
    }

    /// Plays a frame, and gives the crank's turn if this key has charge of it.
    pub fn frame(&mut self, arm: Option<ArmState>) -> Option<i32> {
        if core::mem::take(&mut self.struck) && !matches!(self.state, State::Flicking(..)) {
            self.flick(arm);
            if self.state == State::Idle {
                self.state = State::Winding(WIND_DELAY_FRAMES);
            }
        }
        if self.is_holding() && !self.down {
            self.flick(arm);
        }
        let (next, turn) = match (self.state, arm) {
            (State::Flicking(1, turn), _) => (State::Idle, Some(turn)),
            (State::Flicking(left, turn), _) => (State::Flicking(left - 1, turn), Some(turn)),
            (State::Winding(delay @ 1..), _) => (State::Winding(delay - 1), None),
            (State::Winding(0), Some(arm)) if arm.to_band < DEGREE => (State::Resting, None),
            (State::Winding(0), Some(arm)) => {
                (self.state, Some(-forward(arm) * arm.to_band.min(WIND_SPEED)))
            }
            (state, _) => (state, None),
        };
        self.state = next;
        turn
    }
}

/// The sign of the turn that brings the arm forward.
fn forward(arm: ArmState) -> i32 {
    if arm.reversed { -1 } else { 1 }
}
