//! What each key does.

use crankwork_app::{BACKSPACE, Buttons};
use crankwork_controls::Control;
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};

#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    Menu,
    FullScreen,
}

/// Each letter, and where it lies on a US keyboard for layouts with no Latin letters.
const LETTERS: [(&str, KeyCode, Control); 7] = [
    ("a", KeyCode::KeyA, Control::Button(Buttons::A)),
    ("b", KeyCode::KeyB, Control::Button(Buttons::B)),
    ("x", KeyCode::KeyX, Control::Button(Buttons::A)),
    ("z", KeyCode::KeyZ, Control::Button(Buttons::B)),
    ("q", KeyCode::KeyQ, Control::Back),
    ("w", KeyCode::KeyW, Control::Forward),
    ("d", KeyCode::KeyD, Control::Dock),
];

/// The keys that were already down when the window gained focus.
#[derive(Default)]
pub struct StaleKeys(Vec<PhysicalKey>);

impl StaleKeys {
    /// Whether a key's event is the player's doing. `is_synthetic` marks winit's report of a key
    /// that focus found down. X11 follows that with repeats, the first of which looks like a press.
    pub fn admit(&mut self, key: PhysicalKey, down: bool, is_synthetic: bool) -> bool {
        if !down {
            self.0.retain(|&stale| stale != key);
        } else if is_synthetic {
            self.0.push(key);
        }
        !self.0.contains(&key)
    }

    /// Forgets them, since their releases will go to another window.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// What a key types, on a page that takes text.
pub fn typed(event: &KeyEvent) -> Option<char> {
    match event.logical_key {
        Key::Named(NamedKey::Backspace) => Some(BACKSPACE),
        _ => event.text.as_ref()?.chars().next().filter(|letter| !letter.is_control()),
    }
}

/// What a key does. While text `is_being_typed`, Esc stands in for the letter that is B.
pub fn action(event: &KeyEvent, is_being_typed: bool) -> Option<Action> {
    let control = match &event.logical_key {
        Key::Named(NamedKey::Escape) if is_being_typed => Control::Button(Buttons::B),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_focus_found_down_counts_only_once_it_has_been_let_go() {
        let [enter, space] = [KeyCode::Enter, KeyCode::Space].map(PhysicalKey::Code);
        let mut stale = StaleKeys::default();
        assert!(!stale.admit(enter, true, true) && !stale.admit(enter, true, false));
        assert!(stale.admit(space, true, false));
        assert!(stale.admit(enter, false, false) && stale.admit(enter, true, false));
    }
}
