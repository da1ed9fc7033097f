//! The mouse: on the game's screen, round the dial, and on the keys and the menu of the case.

use super::case::{DIAL, DIAL_RADIUS, SCREEN, menu_row};
use super::keys::Action;
use super::legend::Legend;
use super::session::Session;
use crankwork_app::{App, Buttons, CrankControl, PointerPhase};
use crankwork_controls::{Control, Controls, DEGREE, WHEEL_NOTCH};
use embedded_graphics::prelude::Point;
use winit::event::{MouseButton, MouseScrollDelta};

const TOUCHPAD_PIXELS_A_NOTCH: f64 = 24.0;
/// This near the dial's centre, a slight move would swing the crank wildly.
const HUB_RADIUS: f64 = 4.0;

/// What the left button went down on.
#[derive(Clone, Copy)]
enum Grip {
    Screen,
    Dial,
    Key(Action),
}

/// Positions are in the case's pixels.
#[derive(Default)]
pub struct Pointer {
    at: [f64; 2],
    grip: Option<Grip>,
}

impl Pointer {
    /// Follows a button, and gives the action of any key on the case that it pressed or let go.
    pub fn click(
        &mut self,
        button: MouseButton,
        down: bool,
        session: &mut Session<impl App>,
    ) -> Option<Action> {
        if button != MouseButton::Left {
            let swings = matches!(button, MouseButton::Right | MouseButton::Middle);
            return swings.then_some(Action::Control(Control::RightButton));
        }
        let grip =
            if down { *self.grip.insert(self.find_grip(session)?) } else { self.grip.take()? };
        match grip {
            Grip::Screen => {
                self.tell(if down { PointerPhase::Down } else { PointerPhase::Up }, session)
            }
            Grip::Dial => {}
            Grip::Key(action) => return Some(action),
        }
        None
    }

    pub fn move_to(&mut self, to: [f64; 2], session: &mut Session<impl App>) {
        let from = std::mem::replace(&mut self.at, to);
        match self.grip {
            // A resting mouse is reported again with the focus, and must not take the cursor from the keys.
            _ if from == to => {}
            Some(Grip::Dial) => {
                session.controls.turn(turn_round_dial(from, to), CrankControl::Dial)
            }
            Some(Grip::Screen) => self.tell(PointerPhase::Move, session),
            None if session.menu.is_some() => _ = self.point_in_menu(session),
            None if SCREEN.contains(self.point()) => self.tell(PointerPhase::Move, session),
            _ => {}
        }
    }

    pub fn let_go(&mut self, session: &mut Session<impl App>) {
        if let Some(Grip::Screen) = self.grip.take() {
            self.tell(PointerPhase::Cancel, session);
        }
    }

    fn point(&self) -> Point {
        Point::from(self.at.map(|part| part.floor() as i32))
    }

    fn find_grip(&self, session: &mut Session<impl App>) -> Option<Grip> {
        let mut keys = Legend::of(session.controls.device(), session.is_typing()).placed();
        if let Some((_, hint)) = keys.find(|(place, _)| place.contains(self.point())) {
            hint.2.map(Grip::Key)
        } else if session.menu.is_some() {
            let button = if self.point_in_menu(session) { Buttons::A } else { Buttons::B };
            Some(Grip::Key(Action::Control(Control::Button(button))))
        } else if from_dial(self.at).0 <= f64::from(DIAL_RADIUS) * 1.3 {
            Some(Grip::Dial)
        } else {
            SCREEN.contains(self.point()).then_some(Grip::Screen)
        }
    }

    /// Moves the System Menu's cursor to the row under the pointer, and says whether there is one.
    fn point_in_menu(&self, session: &mut Session<impl App>) -> bool {
        let Some(menu) = &mut session.menu else { return false };
        let row =
            (0..menu.choices.len()).find(|&row| menu_row(row).offset(2).contains(self.point()));
        menu.cursor = row.unwrap_or(menu.cursor);
        row.is_some()
    }

    fn tell(&self, phase: PointerPhase, session: &mut Session<impl App>) {
        let Point { x, y } = self.point() - SCREEN.top_left;
        session.point(crankwork_app::Pointer { phase, x, y });
    }
}

/// In hundredths of a degree, clockwise.
fn turn_round_dial(from: [f64; 2], to: [f64; 2]) -> i32 {
    let (from, to) = (from_dial(from), from_dial(to));
    let degrees = (to.1 - from.1 + 180.0).rem_euclid(360.0) - 180.0;
    if from.0.min(to.0) > HUB_RADIUS { (degrees * f64::from(DEGREE)).round() as i32 } else { 0 }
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

    #[test]
    fn the_crank_follows_a_drag_round_the_dial_but_not_through_its_hub() {
        let turn = |from: [i32; 2], to: [i32; 2]| {
            let [from, to] = [from, to].map(|[x, y]| [DIAL.x + x, DIAL.y + y].map(f64::from));
            turn_round_dial(from, to) / DEGREE
        };
        assert_eq!(
            [turn([0, -30], [30, 0]), turn([0, 30], [-30, 0]), turn([-30, 0], [0, 30])],
            [90, 90, -90]
        );
        assert_eq!(turn([0, -30], [1, 1]), 0);
    }
}
