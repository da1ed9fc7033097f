//! The game's calls that draw, with a proofreader watching. They serve tests and the soak.

use super::Game;
use crate::gfx::{Canvas, Proofreader};
use crate::screens::Screens;
use crate::{ChangedRows, Frame, Input};

#[doc(hidden)]
impl Game {
    /// As [`update`](Self::update).
    pub fn update_proofread(
        &mut self,
        input: &Input,
        frame: &mut Frame,
        reader: &dyn Proofreader,
    ) -> ChangedRows {
        self.play_frame(input, frame, |screens, input, canvas| {
            let mut canvas = canvas.proofread_by(reader);
            screens.update(input, &mut canvas);
            canvas.reread();
        })
    }

    /// As [`draw_menu_picture`](Self::draw_menu_picture).
    pub fn proofread_menu_picture(&self, picture: &mut Frame, reader: &dyn Proofreader) {
        let mut canvas = Canvas::new(picture).proofread_by(reader);
        self.screens.draw_menu_picture(&mut canvas);
        canvas.reread();
    }

    /// The screens' state, for a test to fill with the widest names and records.
    pub fn screens_mut(&mut self) -> &mut Screens {
        &mut self.screens
    }
}
