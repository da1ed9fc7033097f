//! A gamepad: its d-pad or left stick, two buttons, and the right stick as the crank.

use crate::DEGREE;
use crankwork_app::Buttons;
use crankwork_math::{atan2, ratio, to_degrees};

/// A stick at its rim.
pub const FULL_TILT: i32 = 1_000;
/// A stick counts from this tilt, so that one at rest or springing back does nothing.
const LEAST_TILT: i32 = 550;
/// A stick that jumps further in a frame has crossed its centre, and not rolled round the rim.
const WIDEST_ROLL: i32 = 120 * DEGREE;

/// How a gamepad stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gamepad {
    /// A bit for each button that is down, numbered as in the W3C's standard layout.
    pub buttons: u32,
    /// The left stick and the right, each as x to the right and y down, up to [`FULL_TILT`].
    pub sticks: [[i32; 2]; 2],
}

impl Gamepad {
    /// Nothing held.
    pub const AT_REST: Self = Self { buttons: 0, sticks: [[0; 2]; 2] };
    /// The lowest of the four face buttons, which is A.
    pub const SOUTH: u32 = 1;
    /// The one on the right, which is B.
    pub const EAST: u32 = 1 << 1;
    /// The right bumper and the right trigger, either of which swings.
    pub const TRIGGER: u32 = 1 << 5 | 1 << 7;
    /// Docks the crank.
    pub const SELECT: u32 = 1 << 8;
    /// Opens the System Menu.
    pub const START: u32 = 1 << 9;
    /// Up, down, left and right.
    pub const D_PAD: [u32; 4] = [1 << 12, 1 << 13, 1 << 14, 1 << 15];

    /// The Playdate's buttons that it holds down.
    pub fn held(&self) -> Buttons {
        let [x, y] = self.sticks[0];
        let (across, along) = if x.abs() > y.abs() { (x, 0) } else { (0, y) };
        let [up, down, left, right] = Self::D_PAD;
        let all = [
            (Buttons::A, Self::SOUTH, 0),
            (Buttons::B, Self::EAST, 0),
            (Buttons::UP, up, -along),
            (Buttons::DOWN, down, along),
            (Buttons::LEFT, left, -across),
            (Buttons::RIGHT, right, across),
        ];
        let held = all.iter().filter(|&&(_, bit, tilt)| self.has(bit) || tilt >= LEAST_TILT);
        held.fold(Buttons::NONE, |held, it| held | it.0)
    }

    /// Whether any of these buttons is down.
    pub const fn has(&self, buttons: u32) -> bool {
        self.buttons & buttons != 0
    }

    /// How far the right stick has rolled clockwise since it stood as `before`.
    pub(crate) fn roll_since(&self, before: &Self) -> i32 {
        let Some((from, to)) = before.bearing().zip(self.bearing()) else { return 0 };
        let roll = (to - from + 180 * DEGREE).rem_euclid(360 * DEGREE) - 180 * DEGREE;
        if roll.abs() <= WIDEST_ROLL { roll } else { 0 }
    }

    fn bearing(&self) -> Option<i32> {
        let [x, y] = self.sticks[1].map(|tilt| tilt.clamp(-FULL_TILT, FULL_TILT));
        // Hundredths of a degree are beyond the range of a fixed-point number, and tenths are not.
        let tenths = || to_degrees(atan2(ratio(x, FULL_TILT), ratio(-y, FULL_TILT))) * 10;
        (x * x + y * y >= LEAST_TILT * LEAST_TILT).then(|| tenths().round().to_num::<i32>() * 10)
    }
}
