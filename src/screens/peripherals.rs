//! What a Playdate lacks: a pointer, a keyboard and a screen reader.

use super::screen::Screen;
use crate::gfx::{Frame, ScreenMap, Substitutes, Target};
use crate::ui::narrator::{self, Narrator};
use crate::ui::{Gesture, Pointing, Speech};
use crate::{Input, InputDevice, Pointer};
use core::cell::RefCell;
use crankwork_app::WHEEL_NOTCH;

/// The signs that hints show for each device, in place of the Playdate's.
const KEYS: Substitutes = &[('Ⓐ', 'Ⓧ'), ('Ⓑ', 'Ⓩ'), ('↻', 'Ⓠ'), ('↺', 'Ⓠ')];
const KEYS_WHILE_TYPING: Substitutes = &[('Ⓐ', '⏎'), ('Ⓑ', '⎋'), ('↻', '⌨')];
const GAMEPAD: Substitutes = &[('↻', 'Ⓡ'), ('↺', 'Ⓡ')];
/// Outside a throw, a notch of the wheel turns the crank this far.
const SCROLL_DEGREES: i32 = 30;

pub struct Peripherals {
    pub device: InputDevice,
    pub map: RefCell<ScreenMap>,
    /// Those that the picture was drawn with.
    pub substitutes: Substitutes,
    /// The scene that the map's hotspots belong to.
    scene: &'static str,
    pointing: Pointing,
    /// Only its typing is used.
    next: Gesture,
    narrator: Narrator,
}

impl Peripherals {
    pub const fn new() -> Self {
        Self {
            device: InputDevice::Playdate,
            map: RefCell::new(ScreenMap::new()),
            substitutes: &[],
            scene: "",
            pointing: Pointing::new(),
            next: Gesture::NONE,
            narrator: Narrator::new(),
        }
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.pointing.push(pointer);
    }

    pub fn wants_text(&self) -> bool {
        self.map.borrow().hotspots().iter().any(|it| matches!(it.target, Target::Letter(_)))
    }

    pub fn type_char(&mut self, letter: char) {
        if let Some(free) = self.next.typed.iter_mut().find(|it| **it == '\0') {
            *free = letter;
        }
    }

    /// Drops any gesture in progress.
    pub fn let_go(&mut self) {
        (self.pointing, self.next) = (Pointing::new(), Gesture::NONE);
    }

    /// Adds what the pointer presses and turns to a frame's `input`, and gives the rest. While the
    /// player `is_scrolling`, the wheel works as in any program: a notch down is a step onward.
    pub fn read(&mut self, input: &mut Input, frame: &Frame, is_scrolling: bool) -> Gesture {
        let scrolled = (is_scrolling && input.crank != 0).then_some(SCROLL_DEGREES);
        if is_scrolling {
            input.crank = input.crank.saturating_mul(-100 * SCROLL_DEGREES / WHEEL_NOTCH);
        }
        let Gesture { typed, .. } = core::mem::replace(&mut self.next, Gesture::NONE);
        let gesture = self.pointing.update(input, self.map.get_mut(), frame);
        Gesture { typed, step_degrees: gesture.step_degrees.or(scrolled), ..gesture }
    }

    /// Notes the scene that is about to be drawn, and says whether its hints must show other signs.
    pub fn prepare(&mut self, scene: &'static str) -> bool {
        if core::mem::replace(&mut self.scene, scene) != scene {
            self.map.get_mut().clear_hotspots();
            self.pointing.change_page();
        }
        let wanted = match self.device {
            InputDevice::Keyboard if self.wants_text() => KEYS_WHILE_TYPING,
            InputDevice::Keyboard => KEYS,
            InputDevice::Gamepad => GAMEPAD,
            _ => &[],
        };
        core::mem::replace(&mut self.substitutes, wanted) != wanted
    }

    pub fn narrate(
        &mut self,
        screen: &dyn Screen,
        frame: &Frame,
        in_full: bool,
        say: &mut dyn FnMut(&str),
    ) {
        if in_full {
            self.narrator = Narrator::new();
        }
        let (picture, mut focus) = ((&*self.map.get_mut(), frame), Speech::default());
        if !screen.describe(in_full, &mut focus)
            && let Some(label) = screen.selected()
        {
            narrator::describe_row(&label, picture, &mut focus);
        }
        self.narrator.tell_focus(&focus, say);
        // An arm is seldom still, and the coach's words are all that there is to throw by.
        if in_full || screen.is_still() || screen.scene().ends_with("/aim") {
            self.narrator.tell_text(picture, self.substitutes, in_full, say);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::TEXT;
    use crate::label;

    #[test]
    fn each_sign_is_as_wide_as_the_one_it_replaces() {
        for &(sign, substitute) in [KEYS, KEYS_WHILE_TYPING, GAMEPAD].into_iter().flatten() {
            assert!(TEXT.has(substitute));
            assert_eq!(TEXT.width(&label!(sign)), TEXT.width(&label!(substitute)), "{substitute}");
        }
    }
}
