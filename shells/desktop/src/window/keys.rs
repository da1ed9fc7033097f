//! What each key does.

use kingfall::Buttons;
use kingfall_controls::Control;
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};

pub enum Action {
    Control(Control),
    Menu,
    FullScreen,
}

/// Each letter, and where it lies on a US keyboard for layouts with no Latin letters.
const LETTERS: [(&str, KeyCode, Control); 5] = [
    ("x", KeyCode::KeyX, Control::Button(Buttons::A)),
    ("z", KeyCode::KeyZ, Control::Button(Buttons::B)),
    ("q", KeyCode::KeyQ, Control::Back),
    ("w", KeyCode::KeyW, Control::Forward),
    ("d", KeyCode::KeyD, Control::Dock),
];

pub fn action(event: &KeyEvent) -> Option<Action> {
    let control = match &event.logical_key {
        Key::Named(NamedKey::Escape) => return Some(Action::Menu),
        Key::Named(NamedKey::F11) => return Some(Action::FullScreen),
        Key::Named(NamedKey::ArrowLeft) => Control::Button(Buttons::LEFT),
        Key::Named(NamedKey::ArrowRight) => Control::Button(Buttons::RIGHT),
        Key::Named(NamedKey::ArrowUp) => Control::Button(Buttons::UP),
        Key::Named(NamedKey::ArrowDown) => Control::Button(Buttons::DOWN),
        Key::Named(NamedKey::Enter) => Control::Button(Buttons::A),
        Key::Named(NamedKey::Backspace) => Control::Button(Buttons::B),
        Key::Named(NamedKey::Space) => Control::Swing,
        Key::Character(typed) => {
            let is_typed = |(letter, place, _): &&(&str, KeyCode, _)| match typed.is_ascii() {
                true => typed.eq_ignore_ascii_case(letter),
                false => event.physical_key == PhysicalKey::Code(*place),
            };
            LETTERS.iter().find(is_typed)?.2
        }
        _ => return None,
    };
    Some(Action::Control(control))
}
