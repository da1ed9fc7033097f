//! What a campaign shows above the board in a fight: its relics, its charges and the fight's baton.

use super::art::SQUARE;
use super::grid::{self, Cell, PREVIEW};
use super::item::Item;
use super::scene::Scene;
use super::view::View;
use crate::chess::{Phase, Relic, Run, Square, Squares};
use crate::gfx::sprites::campaign;
use crate::gfx::{Pixel, offset};
use crate::siege::SLOTS;

/// The strip's row of cells, and the files of the charges and the baton. The relics come first.
const ROW: i32 = 8;
const CHARGES: i32 = SLOTS as i32;
const BATON: i32 = 7;
/// The cell of the fight's baton.
pub const BATON_CELL: Cell = Cell::new(BATON, ROW);

/// What a cell of the strip holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KitPart {
    Relic(Relic),
    Charges,
    Baton,
}

/// Whether a run has the strip in place of a next wave.
pub fn is_shown(run: &Run) -> bool {
    run.course().is_campaign() && run.preview().is_empty()
}

/// What a cell holds, if it is one of the strip's.
pub fn part_at(cell: Cell, run: &Run) -> Option<KitPart> {
    match cell.x {
        _ if cell.y != ROW || !is_shown(run) => None,
        CHARGES => Some(KitPart::Charges),
        BATON => Some(KitPart::Baton),
        file => run.position().kit.relics.iter().nth(file as usize).map(KitPart::Relic),
    }
}

/// The cells that hold something, as the squares under them.
pub fn stops(run: &Run) -> Squares {
    let files = (0..run.position().kit.relics.len() as i32).chain([CHARGES, BATON]);
    files.filter_map(|file| Square::new(file, ROW - 2)).collect()
}

#[inline(never)]
pub fn add_to<'a>(view: &View<'a>, scene: &mut Scene<'a>) {
    let corner = |file| grid::cell_area(Cell::new(file, ROW)).min - offset(0, 1);
    let mut add = |sprite, at: Pixel| scene.add(Item::Fixed(sprite), at);
    let kit = view.position_on_show().kit;
    let mut relics = kit.relics.iter();
    for file in 0..CHARGES {
        add(
            relics.next().map_or(&campaign::SLOT, |it| &campaign::RELIC[it as usize]),
            corner(file),
        );
    }
    let key = &campaign::CHARGE[usize::from(kit.charges > 0)];
    add(key, key.centred_on(corner(CHARGES) + offset(SQUARE / 2 + 1, 8)));
    // The run is ahead of the picture while a turn plays, and the scoreboard is not.
    let (streak, needed) = (view.scoreboard.streak, view.run.streak_needed());
    let middle = corner(BATON) + offset(3, 0);
    let baton = &campaign::BATON[usize::from(streak >= needed)];
    add(baton, baton.centred_on(middle + offset(0, 7)));
    for nth in 0..needed {
        let pip = &campaign::PIP[usize::from(nth < streak)];
        add(
            pip,
            pip.centred_on(middle + offset(5 * (2 * i32::from(nth) + 1 - i32::from(needed)), 19)),
        );
    }
    scene.add(Item::Charges(kit.charges), corner(CHARGES) + offset(10, 16));
    let is_ready = streak >= needed && view.run.phase() != Phase::Camp;
    scene.add(Item::KitCaption(view.prize, is_ready), PREVIEW.min);
}
