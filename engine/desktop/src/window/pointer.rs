//! The mouse as a crank.

use super::case::{DIAL, DIAL_RADIUS};
use crankwork_app::CrankControl;
use crankwork_controls::{Control, Controls, DEGREE, WHEEL_NOTCH};
use winit::event::{MouseButton, MouseScrollDelta};

const TOUCHPAD_PIXELS_A_NOTCH: f64 = 24.0;
/// This near the dial's centre, a slight move would swing the crank wildly.
const HUB_RADIUS: f64 = 4.0;

#[derive(Clone, Copy)]
enum Drag {
    /// The crank follows the pointer round the dial.
    Round,
    /// Anywhere else, a pull down winds back and a push up flicks, at a degree a pixel.
    Straight,
}

/// Positions are in the case's pixels.
#[derive(Default)]
pub struct Pointer {
    at: [f64; 2],
    drag: Option<Drag>,
}

impl Pointer {
    pub fn click(&mut self, button: MouseButton, down: bool, controls: &mut Controls) {
        match button {
            MouseButton::Left => {
                let on_dial = from_dial(self.at).0 <= f64::from(DIAL_RADIUS) * 1.3;
                self.drag = down.then_some(if on_dial { Drag::Round } else { Drag::Straight });
            }
            MouseButton::Right | MouseButton::Middle => controls.set(Control::RightButton, down),
            _ => {}
        }
    }

    pub fn move_to(&mut self, to: [f64; 2], controls: &mut Controls) {
        let from = std::mem::replace(&mut self.at, to);
        let (degrees, with) = match self.drag {
            Some(Drag::Straight) => (from[1] - to[1], CrankControl::Drag),
            Some(Drag::Round) if from_dial(to).0.min(from_dial(from).0) > HUB_RADIUS => {
                let turn = (from_dial(to).1 - from_dial(from).1 + 180.0).rem_euclid(360.0) - 180.0;
                (turn, CrankControl::Dial)
            }
            _ => return,
        };
        controls.turn((degrees * f64::from(DEGREE)).round() as i32, with);
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }
}

pub fn scroll(delta: MouseScrollDelta, controls: &mut Controls) {
    let notches = match delta {
        MouseScrollDelta::LineDelta(_, lines) => lines.into(),
        MouseScrollDelta::PixelDelta(pixels) => pixels.y / TOUCHPAD_PIXELS_A_NOTCH,
    };
    controls.turn((notches * f64::from(WHEEL_NOTCH)) as i32, CrankControl::Wheel);
}

/// The distance from the dial's centre, and the degrees clockwise from its top.
fn from_dial([x, y]: [f64; 2]) -> (f64, f64) {
    let (right, up) = (x - f64::from(DIAL.x), f64::from(DIAL.y) - y);
    (right.hypot(up), right.atan2(up).to_degrees())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dragged(path: &[[i32; 2]]) -> i32 {
        let (mut pointer, mut controls) = (Pointer::default(), Controls::new());
        for (index, [x, y]) in path.iter().enumerate() {
            pointer.move_to([DIAL.x + x, DIAL.y + y].map(f64::from), &mut controls);
            if index == 0 {
                pointer.click(MouseButton::Left, true, &mut controls);
            }
        }
        (0..20).map(|_| controls.frame(None).crank).sum::<i32>() / DEGREE
    }

    #[test]
    fn the_crank_follows_a_drag_round_the_dial_or_down_the_screen() {
        assert_eq!(dragged(&[[0, -30], [30, 0], [0, 30], [-30, 0]]), 270);
        assert_eq!(dragged(&[[-200, 0], [-190, 120]]), -120);
    }
}
