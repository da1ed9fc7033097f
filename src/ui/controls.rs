//! The buttons and the crank, as screens want them.

use super::gesture::{Gesture, Stroke};
use crate::gfx::{HAS_POINTER, Offset, Pixel, offset};
use crate::{Buttons, Input};

/// Frames before a held direction repeats, and between repeats.
const REPEAT_DELAY: u8 = 15;
const REPEAT_EVERY: u8 = 4;
/// No crank reports more than half a turn in a frame.
const MAX_CRANK: i32 = 18_000;
const D_PAD: Buttons = Buttons::from_bits(15);

/// The controls during this frame.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    input: Input,
    released: Buttons,
    /// How long the d-pad has been held as it is.
    held_for: u8,
    /// Empty on the Playdate.
    gesture: [Gesture; HAS_POINTER as usize],
}

impl Controls {
    pub(crate) const fn new() -> Self {
        let input = Input { held: Buttons::NONE, pressed: Buttons::NONE, crank: 0, docked: false };
        Self { input, released: Buttons::NONE, held_for: 0, gesture: [Gesture::NONE; _] }
    }

    /// Takes a frame's input, and says whether anything was touched.
    pub(crate) fn read(&mut self, input: &Input) -> bool {
        let was_docked = self.input.docked;
        self.released = (self.input.held | input.pressed).without(input.held);
        self.held_for = match self.held_for {
            _ if input.pressed.any(D_PAD) || !input.held.any(D_PAD) => 0,
            frames if frames + 1 == REPEAT_DELAY + REPEAT_EVERY => REPEAT_DELAY,
            frames => frames + 1,
        };
        let crank = if input.docked { 0 } else { input.crank.clamp(-MAX_CRANK, MAX_CRANK) };
        self.input = Input { crank, ..*input };
        input.held | self.released != Buttons::NONE || crank != 0 || input.docked != was_docked
    }

    /// Takes a frame's pointing and typing.
    pub(crate) fn read_gesture(&mut self, gesture: Gesture) {
        self.gesture = [gesture; _];
    }

    /// These controls with more buttons pressed, for a screen that gives a tap its own meaning.
    pub fn pressing(mut self, buttons: Buttons) -> Self {
        self.input.pressed |= buttons;
        self
    }

    /// The [hotspot](crate::gfx::Canvas::hotspot) that the pointer asks the cursor to go to.
    #[inline(always)]
    pub fn pointed(&self) -> Option<usize> {
        self.gesture.first()?.pointed
    }

    /// What the pointer did on a [surface](crate::gfx::Target::Surface).
    #[inline(always)]
    pub fn stroke(&self) -> Option<Stroke> {
        self.gesture.first()?.stroke
    }

    /// Where a screen with no hotspots was tapped. That presses A too.
    #[inline(always)]
    pub fn tap(&self) -> Option<Pixel> {
        self.gesture.first()?.tap
    }

    /// How many pixels the pointer was dragged to the right, away from any hotspot.
    #[inline(always)]
    pub fn slide(&self) -> i32 {
        self.gesture.first().map_or(0, |gesture| gesture.slide)
    }

    /// What was typed.
    #[inline(always)]
    pub fn typed(&self) -> impl Iterator<Item = char> {
        self.gesture.iter().flat_map(|gesture| gesture.typed).take_while(|&letter| letter != '\0')
    }

    /// Whether any of `buttons` went down this frame.
    pub fn pressed(&self, buttons: Buttons) -> bool {
        self.input.pressed.any(buttons)
    }

    /// Whether any of `buttons` is down, or was for a moment of this frame.
    pub fn held(&self, buttons: Buttons) -> bool {
        (self.input.held | self.input.pressed).any(buttons)
    }

    /// Whether any of `buttons` came up this frame.
    pub fn released(&self, buttons: Buttons) -> bool {
        self.released.any(buttons)
    }

    /// The step that the d-pad asks for, y down: on a press, then repeating while it is held.
    pub fn step(&self) -> Offset {
        direction(if self.held_for == REPEAT_DELAY { self.input.held } else { self.input.pressed })
    }

    /// The way that the d-pad is held, y down.
    pub fn lean(&self) -> Offset {
        direction(self.input.held | self.input.pressed)
    }

    /// How far the crank turned this frame, in hundredths of a degree, forward positive.
    pub fn crank(&self) -> i32 {
        self.input.crank
    }

    /// Whether the crank is folded away.
    pub fn docked(&self) -> bool {
        self.input.docked
    }
}

impl Default for Controls {
    fn default() -> Self {
        Self::new()
    }
}

fn direction(buttons: Buttons) -> Offset {
    let axis = |more, less| i32::from(buttons.any(more)) - i32::from(buttons.any(less));
    offset(axis(Buttons::RIGHT, Buttons::LEFT), axis(Buttons::DOWN, Buttons::UP))
}

/// Turns the crank's smooth motion into notches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ratchet(i32);

impl Ratchet {
    /// A ratchet with no turn stored.
    pub const fn new() -> Self {
        Self(0)
    }

    /// The notches passed this frame, at one every `degrees` of a real turn.
    pub fn notches(&mut self, controls: &Controls, degrees: i32) -> i32 {
        let degrees = controls.gesture.first().and_then(|it| it.step_degrees).unwrap_or(degrees);
        self.0 += controls.crank();
        let notches = self.0 / (degrees * 100);
        self.0 %= degrees * 100;
        notches
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn a_held_direction_repeats_after_a_pause() {
        let mut controls = Controls::new();
        let mut steps = |frame: &i32| {
            let pressed = if *frame == 0 { Buttons::UP } else { Buttons::NONE };
            controls.read(&Input { held: Buttons::UP, pressed, ..Input::default() });
            controls.step() == offset(0, -1)
        };
        assert_eq!((0..25).filter(&mut steps).collect::<Vec<_>>(), [0, 15, 19, 23]);
    }

    #[test]
    fn a_tap_between_frames_is_pressed_and_released() {
        let mut controls = Controls::new();
        controls.read(&Input { pressed: Buttons::B, ..Input::default() });
        assert!(controls.pressed(Buttons::B) && controls.released(Buttons::B));
    }
}
