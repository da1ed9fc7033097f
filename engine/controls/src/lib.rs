//! Makes a Playdate's buttons and crank out of a keyboard, a mouse, a finger or a gamepad.
//!
//! The desktop and browser shells share it, so that a throw feels the same in both.
//! Angles are in hundredths of a degree.
//!
//! ```
//! use crankwork_app::CrankControl;
//! use crankwork_controls::{Controls, WHEEL_NOTCH};
//!
//! let mut controls = Controls::new();
//! controls.turn(WHEEL_NOTCH, CrankControl::Wheel);
//! assert_eq!(controls.frame(None).crank, 600);
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod backlog;
mod gamepad;
mod swing_key;
mod turn_key;

pub use backlog::Backlog;
pub use crankwork_app::WHEEL_NOTCH;
use crankwork_app::{ArmState, Buttons, CrankControl, Input, InputDevice, Pointer, PointerPhase};
pub use gamepad::{FULL_TILT, Gamepad};
use swing_key::SwingKey;
use turn_key::{Request, TurnKey};

/// One degree.
pub const DEGREE: i32 = 100;

/// A mouse can move faster than any hand on a crank. The rest of its turn follows in later frames.
const TOP_SPEED: i32 = 22 * DEGREE;
const LONGEST_BACKLOG: i32 = 360 * DEGREE;
/// A press that goes further up or down, in pixels, is a drag.
const DRAG_PIXELS: u32 = 5;

/// What a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// One of the Playdate's buttons.
    Button(Buttons),
    /// Turns the crank back while held.
    Back,
    /// Turns the crank forward while held.
    Forward,
    /// Winds to the band while held and flicks when let go, or flicks an arm that is wound.
    Swing,
    /// The mouse's right button, which does the same.
    RightButton,
    /// Docks or undocks the crank.
    Dock,
}

/// Gathers events between frames, and gives each frame its [`Input`].
pub struct Controls {
    input: Input,
    back: TurnKey,
    forward: TurnKey,
    swing: SwingKey,
    /// What last turned the crank, if anything has.
    in_use: Option<CrankControl>,
    /// Until then, the control that is nearest to hand.
    nearest: CrankControl,
    device: InputDevice,
    gamepad: Gamepad,
    /// While the pointer is down: the y at which it went down, and its latest.
    drag: Option<(i32, i32)>,
    /// Whether the swing key has wound the arm, and is still down.
    is_holding_the_arm: bool,
    backlog: i32,
    angle: i32,
}

impl Controls {
    /// Controls at rest.
    pub const fn new() -> Self {
        Self {
            input: Input { held: Buttons::NONE, pressed: Buttons::NONE, crank: 0, docked: false },
            back: TurnKey::UP,
            forward: TurnKey::UP,
            swing: SwingKey::UP,
            in_use: None,
            nearest: CrankControl::Keys,
            device: InputDevice::Keyboard,
            gamepad: Gamepad::AT_REST,
            drag: None,
            is_holding_the_arm: false,
            backlog: 0,
            angle: 0,
        }
    }

    /// A key has gone down or come up.
    pub fn set(&mut self, control: Control, down: bool) {
        match control {
            Control::Button(button) if down => {
                self.input.pressed |= button.without(self.input.held);
                self.input.held |= button;
            }
            Control::Button(button) => self.input.held = self.input.held.without(button),
            Control::Back => self.back.set(down),
            Control::Forward => self.forward.set(down),
            Control::Swing | Control::RightButton => self.swing.set(down),
            Control::Dock => self.input.docked ^= down,
        }
        self.in_use = match control {
            Control::Back | Control::Forward | Control::Swing if down => Some(CrankControl::Keys),
            Control::RightButton if down => Some(CrankControl::Wheel),
            _ => self.in_use,
        };
    }

    /// Turns the crank with a wheel, a drag or the dial.
    pub fn turn(&mut self, angle: i32, with: CrankControl) {
        self.backlog = self.backlog.saturating_add(angle).clamp(-LONGEST_BACKLOG, LONGEST_BACKLOG);
        self.in_use = Some(with);
    }

    /// Notes what the player has just pressed a button with.
    pub fn take_up(&mut self, device: InputDevice) {
        if core::mem::replace(&mut self.device, device) != device {
            self.in_use = None;
        }
        self.nearest = match device {
            InputDevice::Keyboard => CrankControl::Keys,
            InputDevice::Gamepad => CrankControl::Trigger,
            _ => CrankControl::Drag,
        };
    }

    /// Follows the pointer on the screen. Unless the game `is_reading` it too, a pull down winds
    /// back and a push up flicks, at a degree a pixel.
    pub fn point(&mut self, Pointer { phase, y, .. }: Pointer, is_reading: bool) {
        self.drag = match (phase, self.drag) {
            (PointerPhase::Down, _) => {
                self.nearest = CrankControl::Drag;
                Some((y, y))
            }
            (PointerPhase::Move, Some((start, last))) => {
                if !is_reading {
                    self.turn(last.saturating_sub(y).saturating_mul(DEGREE), CrankControl::Drag);
                } else if start.abs_diff(y) > DRAG_PIXELS {
                    self.in_use = Some(CrankControl::Drag);
                }
                Some((start, y))
            }
            _ => None,
        };
    }

    /// Follows a gamepad, and says whether its button for the System Menu has just gone down.
    pub fn set_gamepad(&mut self, now: Gamepad) -> bool {
        let before = core::mem::replace(&mut self.gamepad, now);
        let (held, was_held, roll) = (now.held(), before.held(), now.roll_since(&before));
        let pressed = Gamepad { buttons: now.buttons & !before.buttons, ..now };
        if pressed.buttons != 0 || held != was_held || roll != 0 {
            self.take_up(InputDevice::Gamepad);
        }
        self.set(Control::Button(held.without(was_held)), true);
        self.set(Control::Button(was_held.without(held)), false);
        self.set(Control::Dock, pressed.has(Gamepad::SELECT));
        if now.has(Gamepad::TRIGGER) != before.has(Gamepad::TRIGGER) {
            self.swing.set(now.has(Gamepad::TRIGGER));
            self.in_use = Some(CrankControl::Trigger);
        }
        if roll != 0 {
            self.turn(roll, CrankControl::Stick);
        }
        pressed.has(Gamepad::START)
    }

    /// Lets go of everything without a flick, for when key releases will not arrive.
    pub fn let_go(&mut self) {
        let input = Input { docked: self.input.docked, ..Input::default() };
        let Self { in_use, nearest, device, gamepad, angle, .. } = *self;
        *self = Self { input, in_use, nearest, device, gamepad, angle, ..Self::new() };
    }

    /// The input for the next frame, given `App::arm`.
    pub fn frame(&mut self, arm: Option<ArmState>) -> Input {
        let mut pressed = core::mem::take(&mut self.input.pressed);
        let is_wound = arm.is_some_and(|arm| arm.wound);
        if pressed.any(Buttons::B) && self.swing.is_holding() {
            self.swing.cancel();
            if arm.is_some() && !is_wound {
                // The game has seen no swing to cancel yet, and would leave the screen.
                pressed = pressed.without(Buttons::B);
                self.input.held = self.input.held.without(Buttons::B);
            }
        }
        let mut crank = self.backlog.clamp(-TOP_SPEED, TOP_SPEED);
        self.backlog -= crank;
        let reversed = arm.is_some_and(|arm| arm.reversed);
        for (key, way, winds) in [(&mut self.back, -1, !reversed), (&mut self.forward, 1, reversed)]
        {
            match key.frame(arm, winds) {
                Request::Turn(angle) => crank += way * angle,
                Request::Flick => self.swing.flick(arm),
            }
        }
        let crank = self.swing.frame(arm).unwrap_or(crank);
        self.is_holding_the_arm = is_wound && self.swing.is_holding();
        // To turn a real crank you must first pull it out.
        self.input.docked &= crank == 0;
        self.angle = (self.angle + crank).rem_euclid(360 * DEGREE);
        Input { crank, pressed, ..self.input }
    }

    /// The control that the game's hints should name.
    pub fn in_use(&self) -> CrankControl {
        if self.is_holding_the_arm {
            CrankControl::Held
        } else {
            self.in_use.unwrap_or(self.nearest)
        }
    }

    /// The device whose keys the game's hints should show.
    pub fn device(&self) -> InputDevice {
        self.device
    }

    /// Where the crank points, clockwise from the top.
    pub fn angle(&self) -> i32 {
        self.angle
    }

    /// Whether the crank is folded away.
    pub fn is_docked(&self) -> bool {
        self.input.docked
    }

    /// The buttons that are down.
    pub fn held(&self) -> Buttons {
        self.input.held
    }
}

impl Default for Controls {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IN_BAND: ArmState = ArmState { to_band: 0, in_band: true, wound: true, reversed: false };

    fn turns<const FRAMES: usize>(controls: &mut Controls) -> [i32; FRAMES] {
        core::array::from_fn(|_| controls.frame(None).crank)
    }

    fn tap(controls: &mut Controls, control: Control) {
        controls.set(control, true);
        controls.set(control, false);
    }

    #[test]
    fn a_tap_between_frames_is_not_lost() {
        let mut controls = Controls::new();
        tap(&mut controls, Control::Button(Buttons::A));
        tap(&mut controls, Control::Back);
        let tapped = Input { pressed: Buttons::A, crank: -DEGREE, ..Input::default() };
        assert_eq!([controls.frame(None), controls.frame(None)], [tapped, Input::default()]);
    }

    #[test]
    fn the_swing_key_flicks_a_wound_arm_at_once_and_at_a_hands_speed() {
        for (reversed, way) in [(false, 1), (true, -1)] {
            let mut controls = Controls::new();
            controls.set(Control::Swing, true);
            let turn = controls.frame(Some(ArmState { reversed, ..IN_BAND })).crank;
            assert_eq!(turn, way * 850 * DEGREE / 50);
        }
    }

    #[test]
    fn a_wild_drag_is_spread_over_frames_and_undocks() {
        let mut controls = Controls::new();
        tap(&mut controls, Control::Dock);
        assert!(controls.frame(None).docked);
        controls.turn(50 * DEGREE, CrankControl::Drag);
        assert_eq!(turns(&mut controls), [22, 22, 6, 0].map(|degrees| degrees * DEGREE));
        assert!(!controls.is_docked());
    }

    fn rolled(sticks: &[[i32; 2]]) -> i32 {
        let mut controls = Controls::new();
        for &stick in sticks {
            controls.set_gamepad(Gamepad { buttons: 0, sticks: [[0, 0], stick] });
        }
        (turns::<20>(&mut controls).iter().sum::<i32>() + DEGREE / 2).div_euclid(DEGREE)
    }

    #[test]
    fn the_right_stick_turns_the_crank_only_as_it_rolls_round_its_rim() {
        assert_eq!(rolled(&[[0, 0], [0, -1000], [700, -700], [1000, 0], [0, 900], [-900, 0]]), 270);
        assert_eq!(rolled(&[[0, -1000], [-1000, 0], [0, 0]]), -90);
        assert_eq!(rolled(&[[100, 0], [0, 200], [0, -1000], [0, 1000], [0, 0]]), 0);
    }

    #[test]
    fn a_gamepad_presses_once_and_a_resting_one_leaves_the_keys_alone() {
        let mut controls = Controls::new();
        controls.set(Control::Button(Buttons::UP), true);
        assert!(!controls.set_gamepad(Gamepad { buttons: 0, sticks: [[90, -120]; 2] }));
        assert_eq!(
            (controls.frame(None).held, controls.device()),
            (Buttons::UP, InputDevice::Keyboard)
        );

        let pad =
            Gamepad { buttons: Gamepad::SOUTH | Gamepad::START, sticks: [[-900, 600], [0, 0]] };
        assert!(controls.set_gamepad(pad));
        assert_eq!(controls.frame(None).pressed, Buttons::A | Buttons::LEFT);
        controls.let_go();
        assert!(!controls.set_gamepad(pad));
        assert_eq!(controls.frame(None), Input::default());
        assert_eq!(
            (controls.device(), controls.in_use()),
            (InputDevice::Gamepad, CrankControl::Trigger)
        );
    }

    #[test]
    fn a_drag_turns_the_crank_for_a_game_that_reads_no_pointer() {
        for (is_reading, turn) in [(false, -20 * DEGREE), (true, 0)] {
            let mut controls = Controls::new();
            controls.point(Pointer { phase: PointerPhase::Down, x: 0, y: 100 }, is_reading);
            controls.point(Pointer { phase: PointerPhase::Move, x: 9, y: 120 }, is_reading);
            assert_eq!((controls.frame(None).crank, controls.in_use()), (turn, CrankControl::Drag));
        }
    }

    #[test]
    fn letting_go_throws_nothing() {
        let mut controls = Controls::new();
        controls.set(Control::Swing, true);
        controls.frame(None);
        controls.let_go();
        controls.set(Control::Swing, false);
        assert_eq!(controls.frame(Some(IN_BAND)).crank, 0);
    }
}
