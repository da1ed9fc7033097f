//! Makes a Playdate's buttons and crank out of a keyboard, a mouse or a finger.
//!
//! The desktop and browser shells share it, so that a throw feels the same in both.
//! Angles are in hundredths of a degree. This crate's Rust interface may change.

#![no_std]
#![forbid(unsafe_code)]

mod backlog;

pub use backlog::Backlog;
use kingfall::{Buttons, Input};

/// One degree.
pub const DEGREE: i32 = 100;
/// How far one notch of a mouse wheel turns the crank.
pub const WHEEL_NOTCH: i32 = 6 * DEGREE;

/// A key's turn starts at a degree a frame, so that a tap is fine, and gathers speed.
const KEY_SPEEDS: core::ops::RangeInclusive<i32> = DEGREE..=6 * DEGREE;
const KEY_ACCELERATION: i32 = DEGREE / 8;
/// The swing key must be held this long before it winds, so that a tap only flicks.
const WIND_DELAY_FRAMES: u32 = 8;
const WIND_SPEED: i32 = 2 * DEGREE;
/// A flick is a still moment at the top, then 850 degrees a second, as a hand's is.
const FLICK_PAUSE_FRAMES: u32 = 4;
const FLICK_FRAMES: u32 = 14;
const FLICK_SPEED: i32 = 17 * DEGREE;
/// A mouse can move faster than any hand on a crank. The rest of its turn follows in later frames.
const TOP_SPEED: i32 = 22 * DEGREE;
const LONGEST_BACKLOG: i32 = 360 * DEGREE;

/// What a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// One of the Playdate's buttons.
    Button(Buttons),
    /// Turns the crank back while held.
    Back,
    /// Turns the crank forward while held.
    Forward,
    /// Winds back while held, and flicks forward when let go.
    Swing,
    /// Docks or undocks the crank.
    Dock,
}

/// Gathers events between frames, and gives each frame its [`Input`].
#[derive(Default)]
pub struct Controls {
    input: Input,
    back: Key,
    forward: Key,
    swing: Key,
    flick_frames_left: u32,
    backlog: i32,
    angle: i32,
}

#[derive(Default)]
struct Key {
    down: bool,
    /// It went down since the last frame, even if it is up again.
    struck: bool,
    frames: u32,
}

impl Controls {
    /// Controls at rest.
    pub const fn new() -> Self {
        const UP: Key = Key { down: false, struck: false, frames: 0 };
        let input = Input { held: Buttons::NONE, pressed: Buttons::NONE, crank: 0, docked: false };
        Self { input, back: UP, forward: UP, swing: UP, flick_frames_left: 0, backlog: 0, angle: 0 }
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
            Control::Swing => {
                if self.swing.down && !down {
                    self.flick_frames_left = FLICK_PAUSE_FRAMES + FLICK_FRAMES;
                }
                self.swing.set(down);
            }
            Control::Dock => self.input.docked ^= down,
        }
    }

    /// Turns the crank, as a wheel or a drag does.
    pub fn turn(&mut self, angle: i32) {
        self.backlog = self.backlog.saturating_add(angle).clamp(-LONGEST_BACKLOG, LONGEST_BACKLOG);
    }

    /// Lets go of everything without a flick, for when key releases will not arrive.
    pub fn let_go(&mut self) {
        let input = Input { docked: self.input.docked, ..Input::default() };
        *self = Self { input, angle: self.angle, ..Self::new() };
    }

    /// The input for the next frame.
    pub fn frame(&mut self) -> Input {
        let speed = |key: &mut Key| {
            key.tick().map_or(0, |frames| {
                (KEY_SPEEDS.start() + KEY_ACCELERATION * frames as i32).min(*KEY_SPEEDS.end())
            })
        };
        let dragged = self.backlog.clamp(-TOP_SPEED, TOP_SPEED);
        self.backlog -= dragged;
        let mut crank = dragged + speed(&mut self.forward) - speed(&mut self.back);
        if self.swing.tick().is_some_and(|frames| frames >= WIND_DELAY_FRAMES) {
            crank -= WIND_SPEED;
        }
        if (1..=FLICK_FRAMES).contains(&self.flick_frames_left) {
            crank = FLICK_SPEED;
        }
        self.flick_frames_left = self.flick_frames_left.saturating_sub(1);
        // To turn a real crank you must first pull it out.
        self.input.docked &= crank == 0;
        self.angle = (self.angle + crank).rem_euclid(360 * DEGREE);
        Input { crank, pressed: core::mem::take(&mut self.input.pressed), ..self.input }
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

impl Key {
    fn set(&mut self, down: bool) {
        if down && !self.down {
            (self.struck, self.frames) = (true, 0);
        }
        self.down = down;
    }

    /// If the key counts in this frame, for how many frames before it has.
    fn tick(&mut self) -> Option<u32> {
        let counts = core::mem::take(&mut self.struck) || self.down;
        let frames = self.frames;
        self.frames = (frames + 1).min(u16::MAX.into());
        counts.then_some(frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns<const FRAMES: usize>(controls: &mut Controls) -> [i32; FRAMES] {
        core::array::from_fn(|_| controls.frame().crank)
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
        assert_eq!([controls.frame(), controls.frame()], [tapped, Input::default()]);
    }

    #[test]
    fn the_swing_key_winds_settles_and_flicks_at_a_hands_speed() {
        let mut controls = Controls::new();
        controls.set(Control::Swing, true);
        assert_eq!(turns::<68>(&mut controls).iter().sum::<i32>(), -120 * DEGREE);
        controls.set(Control::Swing, false);
        let flick = turns::<20>(&mut controls);
        assert_eq!((&flick[..4], &flick[18..]), (&[0; 4][..], &[0; 2][..]));
        assert_eq!(flick[4..18], [850 * DEGREE / 50; 14]);
    }

    #[test]
    fn a_wild_drag_is_spread_over_frames_and_undocks() {
        let mut controls = Controls::new();
        tap(&mut controls, Control::Dock);
        assert!(controls.frame().docked);
        controls.turn(50 * DEGREE);
        assert_eq!(turns(&mut controls), [22, 22, 6, 0].map(|degrees| degrees * DEGREE));
        assert!(!controls.is_docked());
    }

    #[test]
    fn letting_go_throws_nothing() {
        let mut controls = Controls::new();
        controls.set(Control::Swing, true);
        controls.let_go();
        controls.set(Control::Swing, false);
        assert_eq!(turns(&mut controls), [0; 30]);
    }
}
