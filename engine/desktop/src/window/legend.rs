//! The keys that the case lists, and where. Each can be clicked.

use super::keys::Action;
use crankwork_app::{Buttons, InputDevice};
use crankwork_controls::Control;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// The width of a letter in the legend's face.
pub const LETTER: u32 = 6;
/// What a key's plate adds to its letters.
pub const PLATE_MARGIN: u32 = 7;

/// A key, what it does, and the action of a click on it.
pub type Hint = (&'static str, &'static str, Option<Action>);

/// The hints under the screen, those under the dial, and the lines under those.
pub struct Legend(&'static [Hint], &'static [Hint], pub &'static str);

const fn control(control: Control) -> Option<Action> {
    Some(Action::Control(control))
}

const A: Option<Action> = control(Control::Button(Buttons::A));
const B: Option<Action> = control(Control::Button(Buttons::B));

static KEYS: Legend = Legend(
    &[
        ("Arrows", "move", None),
        ("X", "choose", A),
        ("Z", "back", B),
        ("Esc", "menu", Some(Action::Menu)),
        ("F11", "full screen", Some(Action::FullScreen)),
    ],
    &[
        ("Q", "crank back", control(Control::Back)),
        ("W", "crank on", control(Control::Forward)),
        ("Space", "swing", control(Control::Swing)),
        ("D", "dock crank", control(Control::Dock)),
    ],
    "Docked, X alone\nmakes a throw.\n\nThe wheel or a\ndrag also cranks.",
);
static TYPING: Legend = Legend(
    &[
        ("A-Z 0-9", "type", None),
        ("Backspace", "erase", None),
        ("Enter", "done", A),
        ("Esc", "back", B),
    ],
    &[],
    "",
);
static GAMEPAD: Legend = Legend(
    &[
        ("D-pad", "move", None),
        ("A", "choose", A),
        ("B", "back", B),
        ("Start", "menu", Some(Action::Menu)),
    ],
    &[("RT", "swing", control(Control::Swing)), ("Select", "dock", control(Control::Dock))],
    "Docked, A alone\nmakes a throw.\n\nRoll the right\nstick to crank.",
);

impl Legend {
    pub fn of(device: InputDevice, is_typing: bool) -> &'static Self {
        match device {
            InputDevice::Gamepad => &GAMEPAD,
            _ if is_typing => &TYPING,
            _ => &KEYS,
        }
    }

    /// Each hint, with the part of the case that it takes.
    pub fn placed(&self) -> impl Iterator<Item = (Rectangle, &'static Hint)> {
        let place = |x, y, hint: &'static Hint| {
            let width = LETTER * (hint.0.len() + hint.1.len()) as u32 + PLATE_MARGIN + 4;
            (Rectangle::new(Point::new(x, y), Size::new(width, 14)), hint)
        };
        let below = self.0.iter().scan(6, move |x, hint| {
            let placed = place(*x, 264, hint);
            *x += placed.0.size.width as i32 + 14;
            Some(placed)
        });
        below.chain((0..).zip(self.1).map(move |(row, hint)| place(424, 116 + 18 * row, hint)))
    }
}
