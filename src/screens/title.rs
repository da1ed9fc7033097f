//! The title screen.

use super::widgets::{self, List, ListEvent};
use super::{Controls, Place, Screen, Shared};
use crate::Menu;
use crate::gfx::{Canvas, Paint, Style, area};

const CHOICES: [(&str, Place); 3] =
    [("Clockwork Waves", Place::Waves), ("Kubb", Place::Kubb), ("Options", Place::Options)];

pub struct Title {
    list: List,
}

impl Title {
    pub const fn new() -> Self {
        Self { list: List::new() }
    }
}

impl Screen for Title {
    fn enter(&mut self, _shared: &mut Shared) {}

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.list.update(CHOICES.len(), controls, &mut shared.cues)? {
            ListEvent::Chosen(row) => Some(CHOICES[row].1),
            _ => None,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _shared: &Shared, _whole: bool) {
        canvas.clear(Paint::WHITE);
        widgets::header(canvas, "Kingfall");
        for (index, (label, _)) in CHOICES.iter().enumerate() {
            let part = area(90, 90 + index as i32 * 24, 220, 24);
            widgets::row(canvas, part, label, Style::DISPLAY, index == self.list.cursor);
        }
    }

    fn menu(&self) -> Menu {
        Menu::new()
    }

    fn scene(&self) -> &'static str {
        "title"
    }
}
