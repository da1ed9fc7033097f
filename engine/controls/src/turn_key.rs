//! A key that turns the crank one way while it is held.

use crate::DEGREE;
use crankwork_app::ArmState;

/// A key's turn starts at a degree a frame, so that a tap is fine, and gathers speed.
const SPEEDS: core::ops::RangeInclusive<i32> = DEGREE..=6 * DEGREE;
const ACCELERATION: i32 = DEGREE / 8;
/// The arm is eased forward no faster than this, which never throws.
const EASING_SPEED: i32 = 4 * DEGREE;
/// In the band, the forward key flicks once it has been held too long for a tap.
const FLICK_AFTER_FRAMES: i32 = 10;
/// Until then it turns just fast enough that the arm is not still, so that the flick takes the
/// sway of the moment that the key went down.
const CREEP_SPEED: i32 = 3 * DEGREE / 2;

/// What a key asks for in one frame.
pub enum Request {
    /// A turn of this size, the key's own way.
    Turn(i32),
    /// A flick.
    Flick,
}

/// What one press does, which depends on where it found the arm.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Turn,
    /// It turns towards the band, and stops in the middle of it.
    ReachTheBand,
    Flick,
}

#[derive(Default)]
pub struct TurnKey {
    down: bool,
    /// It went down since the last frame, even if it is up again.
    struck: bool,
    frames: i32,
    purpose: Purpose,
}

impl TurnKey {
    pub const UP: Self = Self { down: false, struck: false, frames: 0, purpose: Purpose::Turn };

    pub fn set(&mut self, down: bool) {
        self.struck |= down && !self.down;
        self.down = down;
    }

    /// Plays a frame. `winds` says whether this key's way takes the arm back.
    pub fn frame(&mut self, arm: Option<ArmState>, winds: bool) -> Request {
        let to_band = arm.map_or(0, |arm| if winds { arm.to_band } else { -arm.to_band });
        if core::mem::take(&mut self.struck) {
            self.frames = 0;
            self.purpose = match arm {
                Some(arm) if arm.in_band && !winds && self.down => Purpose::Flick,
                Some(arm) if !arm.in_band && to_band > 0 => Purpose::ReachTheBand,
                _ => Purpose::Turn,
            };
        } else if self.down {
            self.frames = (self.frames + 1).min(u16::MAX.into());
        } else {
            return Request::Turn(0);
        }
        let top = if arm.is_some() && !winds { EASING_SPEED } else { *SPEEDS.end() };
        let speed = (SPEEDS.start() + ACCELERATION * self.frames).min(top);
        Request::Turn(match self.purpose {
            Purpose::Turn => speed,
            Purpose::ReachTheBand => speed.min(to_band.max(0)),
            Purpose::Flick if self.frames < FLICK_AFTER_FRAMES => CREEP_SPEED,
            Purpose::Flick => {
                self.down = false;
                return Request::Flick;
            }
        })
    }
}
