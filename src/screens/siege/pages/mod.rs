//! The campaign's pages: setting out, choosing a wave or a relic, the ending and the collection.

mod choice;
mod collection;
mod ending;
mod muster;
mod parts;
mod relic;
mod waves;

pub use choice::Choice;

use crate::Buttons;
use crate::audio::{Intensity, MENU_MUSIC, Music};
use crate::chess::{Relic, Run};
use crate::gfx::{Canvas, Label};
use crate::siege::{SiegeRecords, ground_of};
use crate::ui::{Controls, Shared};
use crate::views::lawn::music::theme;
use collection::CollectionPage;
use ending::Ending;
use muster::Muster;
use parts::Parts;
use relic::RelicChoice;
use waves::WaveChoice;

/// These pages follow an animation, so they ignore A for this many frames: it may have been meant to skip.
const GUARD_FRAMES: u8 = 20;

enum Kind {
    Muster(Muster),
    Waves(WaveChoice),
    Relic(RelicChoice),
    Ending(Ending),
    Collection(CollectionPage),
}

/// One of the campaign's pages.
pub struct CampaignPage {
    kind: Kind,
    parts: Parts,
    guard: u8,
}

impl CampaignPage {
    const fn of(kind: Kind, guard: u8) -> Self {
        Self { kind, parts: Parts::new(), guard }
    }

    /// Setting out, for a player who has reached that wave of Endless.
    pub fn muster(records: &SiegeRecords, endless_wave: u16) -> Self {
        Self::of(Kind::Muster(Muster::new(&records.collection, endless_wave)), 0)
    }

    pub const fn waves() -> Self {
        Self::of(Kind::Waves(WaveChoice::new()), GUARD_FRAMES)
    }

    pub const fn relic(offers: [Relic; 3]) -> Self {
        Self::of(Kind::Relic(RelicChoice::new(offers)), GUARD_FRAMES)
    }

    pub const fn ending(has_unlocked: bool) -> Self {
        Self::of(Kind::Ending(Ending::new(has_unlocked)), GUARD_FRAMES)
    }

    pub const fn collection(has_replay: bool) -> Self {
        Self::of(Kind::Collection(CollectionPage::new(has_replay)), 0)
    }

    pub const fn is_collection(&self) -> bool {
        matches!(self.kind, Kind::Collection(_))
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        records: &SiegeRecords,
        run: &Run,
    ) -> Option<Choice> {
        self.guard = self.guard.saturating_sub(1);
        if self.guard > 0 && controls.pressed(Buttons::A) {
            return None;
        }
        let parts = &mut self.parts;
        match &mut self.kind {
            Kind::Muster(page) => page.update(controls, shared, parts),
            Kind::Waves(page) => page.update(controls, shared, parts),
            Kind::Relic(page) => page.update(controls, shared, parts, &records.campaign, run),
            Kind::Ending(page) => page.update(controls, shared, parts),
            Kind::Collection(page) => page.update(controls, shared, parts),
        }
    }

    /// Draws the next part that is due. A whole page takes several frames.
    pub fn draw(&mut self, canvas: &mut Canvas, whole: bool, records: &SiegeRecords, run: &Run) {
        let Some(part) = self.parts.take(whole, self.part_count()) else { return };
        match &self.kind {
            Kind::Muster(page) => page.draw(canvas, part),
            Kind::Waves(page) => page.draw(canvas, part, &records.campaign, run),
            Kind::Relic(page) => page.draw(canvas, part, &records.campaign, run),
            Kind::Ending(page) => page.draw(canvas, part, records, run),
            Kind::Collection(page) => page.draw(canvas, part, &records.collection),
        }
    }

    fn part_count(&self) -> u8 {
        match self.kind {
            Kind::Muster(_) => Muster::PARTS,
            Kind::Waves(_) => WaveChoice::PARTS,
            Kind::Relic(_) => RelicChoice::PARTS,
            Kind::Ending(_) => Ending::PARTS,
            Kind::Collection(_) => CollectionPage::PARTS,
        }
    }

    /// Whether all of it is on the screen, and it listens to A.
    pub fn is_drawn(&self) -> bool {
        self.parts.are_drawn(self.part_count()) && self.guard <= 1
    }

    /// The label of what is under the cursor.
    pub fn selected(&self, run: &Run) -> Label {
        match &self.kind {
            Kind::Muster(page) => page.selected(),
            Kind::Waves(page) => page.selected(),
            Kind::Relic(page) => page.selected(run),
            Kind::Ending(page) => page.selected(),
            Kind::Collection(page) => page.selected(),
        }
    }

    /// Between waves, the theme of the act that is to come.
    pub fn music(&self, run: &Run) -> Music {
        match self.kind {
            Kind::Waves(_) | Kind::Relic(_) => {
                Music::new(theme(ground_of(run.wave())), Intensity::Playing)
            }
            _ => MENU_MUSIC,
        }
    }

    pub fn scene(&self) -> &'static str {
        match self.kind {
            Kind::Muster(_) => "siege/muster",
            Kind::Waves(_) => "siege/waves",
            Kind::Relic(_) => "siege/relic",
            Kind::Ending(_) => "siege/ending",
            Kind::Collection(_) => "siege/collection",
        }
    }
}
