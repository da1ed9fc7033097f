//! Input in, picture out.

use crate::{Buttons, Frame, Input, Menu, MenuItem, System};

/// Every screen, and which one is showing.
pub struct Screens {
    row: usize,
}

impl Screens {
    pub(crate) const fn new() -> Self {
        Self { row: 0 }
    }

    pub(crate) fn start(&mut self, _system: System) {}

    pub(crate) fn resume(&mut self, _system: System) {}

    pub(crate) fn update(&mut self, input: &Input, frame: &mut Frame) {
        self.row = (self.row + usize::from(input.held.any(Buttons::DOWN))) % crate::HEIGHT;
        frame.rows[self.row].fill(input.crank as u32 ^ u32::MAX);
    }

    pub(crate) fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Options])
    }

    pub(crate) fn choose(&mut self, _item: MenuItem) {}

    pub(crate) fn scene(&self) -> &'static str {
        "title"
    }
}
