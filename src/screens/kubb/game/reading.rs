//! Opening, scrolling and closing the score sheet.

use super::{MatchScreen, Show, sheet};
use crate::Buttons;
use crate::audio::Sound;
use crate::ui::{Controls, Ratchet, Shared};

impl MatchScreen {
    pub(super) fn open_sheet(&mut self, shared: &mut Shared) {
        shared.cues.play(Sound::Back);
        (self.sheet, self.stale) = (Some((0, Ratchet::new())), true);
    }

    pub(super) fn read_sheet(&mut self, controls: &Controls, shared: &mut Shared) -> bool {
        let Some((scrolled, ratchet)) = &mut self.sheet else { return false };
        let hidden = self.game.sheet().turns().count().saturating_sub(sheet::ROWS);
        let by = controls.step().y + ratchet.notches(controls, 30);
        let next = scrolled.saturating_add_signed(-by as isize).min(hidden);
        self.stale |= core::mem::replace(scrolled, next) != next;
        if controls.pressed(Buttons::A | Buttons::B) {
            let back = controls.pressed(Buttons::B);
            shared.cues.play(if back { Sound::Back } else { Sound::Confirm });
            (self.sheet, self.stale) = (None, true);
            return back && !matches!(self.show, Show::Finish(_));
        }
        false
    }
}
