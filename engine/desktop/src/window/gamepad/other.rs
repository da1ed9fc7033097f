//! A gamepad on Windows and macOS.

use crankwork_controls::{FULL_TILT, Gamepad};
use gilrs::{Axis, Button, Gilrs};

const BUTTONS: [(Button, u32); 10] = [
    (Button::South, Gamepad::SOUTH),
    (Button::East, Gamepad::EAST),
    (Button::RightTrigger, Gamepad::TRIGGER),
    (Button::RightTrigger2, Gamepad::TRIGGER),
    (Button::Select, Gamepad::SELECT),
    (Button::Start, Gamepad::START),
    (Button::DPadUp, Gamepad::D_PAD[0]),
    (Button::DPadDown, Gamepad::D_PAD[1]),
    (Button::DPadLeft, Gamepad::D_PAD[2]),
    (Button::DPadRight, Gamepad::D_PAD[3]),
];
const STICKS: [[Axis; 2]; 2] =
    [[Axis::LeftStickX, Axis::LeftStickY], [Axis::RightStickX, Axis::RightStickY]];

pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub fn read(&mut self) -> Gamepad {
        let Some(gilrs) = &mut self.0 else { return Gamepad::AT_REST };
        // Taking the events is what brings each pad's state up to date.
        while gilrs.next_event().is_some() {}
        let Some((_, pad)) = gilrs.gamepads().next() else { return Gamepad::AT_REST };
        let tilt = |axis| (pad.value(axis) * FULL_TILT as f32) as i32;
        Gamepad {
            buttons: BUTTONS.iter().filter(|it| pad.is_pressed(it.0)).fold(0, |all, it| all | it.1),
            sticks: STICKS.map(|[x, y]| [tilt(x), -tilt(y)]),
        }
    }
}
