//! The screens of Waves.

use super::{Controls, Place, Screen, Shared};
use crate::gfx::{Canvas, Paint};
use crate::{Buttons, Menu, MenuItem};

/// The screens of Waves, and which one is showing.
pub struct Waves;

impl Waves {
    pub(super) const fn new() -> Self {
        Self
    }
}

impl Screen for Waves {
    fn enter(&mut self, _shared: &mut Shared) {}

    fn update(&mut self, controls: &Controls, _shared: &mut Shared) -> Option<Place> {
        controls.pressed(Buttons::B).then_some(Place::Title)
    }

    fn draw(&mut self, canvas: &mut Canvas, _shared: &Shared, _whole: bool) {
        canvas.clear(Paint::WHITE);
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Options, MenuItem::Title])
    }

    fn scene(&self) -> &'static str {
        "waves"
    }
}
