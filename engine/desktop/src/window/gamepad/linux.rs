//! A gamepad through Linux's own event devices, which needs no library.

use crankwork_controls::{FULL_TILT, Gamepad};
use evdev::{AbsoluteAxisCode as Axis, Device, KeyCode as Key};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

const SEARCH_EVERY: Duration = Duration::from_secs(2);
const BUTTONS: [(Key, u32); 10] = [
    (Key::BTN_SOUTH, Gamepad::SOUTH),
    (Key::BTN_EAST, Gamepad::EAST),
    (Key::BTN_TR, Gamepad::TRIGGER),
    (Key::BTN_TR2, Gamepad::TRIGGER),
    (Key::BTN_SELECT, Gamepad::SELECT),
    (Key::BTN_START, Gamepad::START),
    (Key::BTN_DPAD_UP, Gamepad::D_PAD[0]),
    (Key::BTN_DPAD_DOWN, Gamepad::D_PAD[1]),
    (Key::BTN_DPAD_LEFT, Gamepad::D_PAD[2]),
    (Key::BTN_DPAD_RIGHT, Gamepad::D_PAD[3]),
];

pub struct Gamepads {
    device: Option<Device>,
    /// Opening every device takes longer than a frame, so a thread searches.
    found: Receiver<Option<Device>>,
}

impl Gamepads {
    pub fn new() -> Self {
        let (sender, found) = sync_channel(0);
        let is_a_gamepad =
            |it: &Device| it.supported_keys().is_some_and(|it| it.contains(Key::BTN_SOUTH));
        // The send blocks while a gamepad is in use, and fails once the window has closed.
        std::thread::spawn(move || {
            while sender.send(evdev::enumerate().map(|it| it.1).find(is_a_gamepad)).is_ok() {
                std::thread::sleep(SEARCH_EVERY);
            }
        });
        Self { device: None, found }
    }

    pub fn read(&mut self) -> Gamepad {
        let device = self.device.take().or_else(|| self.found.try_recv().ok()?);
        let state = device.as_ref().and_then(|device| {
            let keys = device.get_key_state().ok()?;
            let axes = device.get_absinfo().ok()?;
            let axes = axes.map(|(axis, it)| (axis, tilt(it.value(), it.minimum(), it.maximum())));
            Some(standard(|key| keys.contains(key), &axes.collect::<Vec<_>>()))
        });
        // One that cannot be read has been unplugged.
        self.device = device.filter(|_| state.is_some());
        state.unwrap_or_default()
    }
}

fn tilt(value: i32, least: i32, most: i32) -> i32 {
    let [value, least, most] = [value, least, most].map(i64::from);
    ((2 * value - least - most) * i64::from(FULL_TILT) / (most - least).max(1)) as i32
}

fn standard(is_down: impl Fn(Key) -> bool, axes: &[(Axis, i32)]) -> Gamepad {
    let axis = |wanted| axes.iter().find(|it| it.0 == wanted).map(|it| it.1);
    // Some pads, mostly over Bluetooth, put the right stick where the others have their triggers.
    let [right_x, right_y, trigger] = match axis(Axis::ABS_RX) {
        Some(_) => [Axis::ABS_RX, Axis::ABS_RY, Axis::ABS_RZ],
        None => [Axis::ABS_Z, Axis::ABS_RZ, Axis::ABS_GAS],
    };
    let tilt = |wanted| axis(wanted).unwrap_or(0);
    let (hat_x, hat_y) = (tilt(Axis::ABS_HAT0X), tilt(Axis::ABS_HAT0Y));
    let tilted = [-hat_y, hat_y, -hat_x, hat_x, tilt(trigger)].map(|it| it > 0);
    let tilted = tilted.into_iter().zip(Gamepad::D_PAD.into_iter().chain([Gamepad::TRIGGER]));
    let held = BUTTONS.iter().map(|&(key, bits)| (is_down(key), bits)).chain(tilted);
    Gamepad {
        buttons: held.filter(|it| it.0).fold(0, |all, it| all | it.1),
        sticks: [[Axis::ABS_X, Axis::ABS_Y], [right_x, right_y]].map(|stick| stick.map(tilt)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_layouts_of_axes_give_the_standard_one() {
        assert_eq!(
            [tilt(0, 0, 255), tilt(-1, -1, 1), tilt(32_767, -32_768, 32_767)],
            [-1000, -1000, 1000]
        );
        let wired = [(Axis::ABS_RX, 900), (Axis::ABS_RZ, 1000), (Axis::ABS_HAT0Y, -1000)];
        let wireless = [(Axis::ABS_Z, 900), (Axis::ABS_GAS, 1000), (Axis::ABS_HAT0Y, -1000)];
        let buttons = Gamepad::EAST | Gamepad::TRIGGER | Gamepad::D_PAD[0];
        for axes in [wired, wireless] {
            let pad = standard(|key| key == Key::BTN_EAST, &axes);
            assert_eq!(pad, Gamepad { buttons, sticks: [[0, 0], [900, 0]] });
        }
    }
}
