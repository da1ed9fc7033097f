//! Stands in for the Playdate's System Menu.

use crankwork_app::Buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    /// The game's own entry with this label.
    Game(&'static str),
    Quit,
}

impl Choice {
    pub fn label(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Game(label) => label,
            Self::Quit => "quit",
        }
    }
}

pub struct SystemMenu {
    pub choices: Vec<Choice>,
    pub cursor: usize,
}

impl SystemMenu {
    pub fn new(labels: impl IntoIterator<Item = &'static str>) -> Self {
        let items = labels.into_iter().map(Choice::Game);
        let choices = [Choice::Resume].into_iter().chain(items).chain([Choice::Quit]).collect();
        Self { choices, cursor: 0 }
    }

    pub fn update(&mut self, pressed: Buttons) -> Option<Choice> {
        let count = self.choices.len();
        let [up, down] =
            [Buttons::UP, Buttons::DOWN].map(|button| usize::from(pressed.any(button)));
        self.cursor = (self.cursor + count + down - up) % count;
        if pressed.any(Buttons::B) {
            return Some(Choice::Resume);
        }
        pressed.any(Buttons::A).then_some(self.choices[self.cursor])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_wraps_and_b_always_resumes() {
        let mut menu = SystemMenu::new(["rules"]);
        assert_eq!(menu.update(Buttons::UP), None);
        assert_eq!(menu.update(Buttons::A), Some(Choice::Quit));
        assert_eq!(menu.update(Buttons::B), Some(Choice::Resume));
        assert_eq!(menu.update(Buttons::UP | Buttons::A), Some(Choice::Game("rules")));
    }
}
