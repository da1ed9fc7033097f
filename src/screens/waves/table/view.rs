//! Decides which parts of the table to draw again. The frame persists, and most of it stands still.

use super::board::{Breath, stirring};
use super::card::Card;
use super::footer::Footer;
use super::grid::{self, BOARD, Cell};
use super::notice::{self, Slot};
use super::tally::Tally;
use super::timeline::Timeline;
use super::{Step, Table};
use crate::chess::{Course, Phase, boss_of};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Paint, offset};
use crate::screens::Shared;

/// The cursor swells and shrinks once in twice this many frames.
const PULSE: u32 = 16;

/// What each part showed when it was last drawn; `None` asks for it to be drawn.
pub struct View {
    board: Option<(Step, Cell, Timeline)>,
    tally: Option<Tally>,
    slot: Option<Slot>,
    gears: Option<usize>,
    card: Option<Card>,
    footer: Option<Footer>,
    /// Whether a cut-in covered the last frame.
    covered: bool,
    pub docked: bool,
}

impl View {
    pub const fn new() -> Self {
        Self {
            board: None,
            tally: None,
            slot: None,
            gears: None,
            card: None,
            footer: None,
            covered: false,
            docked: false,
        }
    }

    /// The board and the card quote the rehearsed turn and the step, so must follow them.
    pub fn turn_changed(&mut self) {
        (self.board, self.card) = (None, None);
    }
}

/// Stores what is now wanted, and says whether that differs from what was drawn.
fn changed<T: PartialEq + Copy>(drawn: &mut Option<T>, wanted: T) -> bool {
    let differs = *drawn != Some(wanted);
    if differs {
        *drawn = Some(wanted);
    }
    differs
}

impl Table {
    pub(in crate::screens::waves) fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
    ) {
        let uncovered = core::mem::replace(&mut self.view.covered, self.cut_in.is_some())
            && self.cut_in.is_none();
        if whole || uncovered {
            self.view =
                View { docked: self.view.docked, covered: self.view.covered, ..View::new() };
        }
        if whole || self.cut_in.is_none() {
            self.refresh_board(&mut canvas.clipped(BOARD), shared);
            self.refresh_panels(canvas, shared);
        }
        if let Some(cut_in) = &self.cut_in {
            cut_in.draw(canvas);
        }
    }

    fn refresh_board(&mut self, canvas: &mut Canvas, shared: &Shared) {
        let lively = !shared.options.reduced_motion;
        let breath = Breath(lively.then_some(shared.frames));
        let moving = self.effects.active() || matches!(self.step, Step::Sliding | Step::Landing);
        if changed(&mut self.view.board, (self.step, self.cursor, self.time)) || moving {
            let shake = if lively { self.effects.shake() } else { offset(0, 0) };
            if shake != offset(0, 0) {
                canvas.clear(Paint::BLACK);
            }
            self.draw_layers(&mut canvas.shifted(shake), breath);
            if moving {
                self.view.board = None;
            }
        } else if lively {
            let mut patch = |part: Area| self.draw_layers(&mut canvas.clipped(part), breath);
            for cell in stirring(shared.frames).into_iter().filter(|&cell| self.is_occupied(cell)) {
                patch(grid::cell_area(cell).inflate(6, 6));
            }
            if shared.frames.is_multiple_of(PULSE) && self.shows_cursor() {
                patch(grid::cell_area(self.cursor).inflate(4, 4));
            }
        }
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        match grid::square(cell) {
            Some(square) => {
                self.time != Timeline::start(&self.turn) || !self.turn.before.free().has(square)
            }
            None => {
                self.run.preview().iter().any(|enemy| Some(enemy.square) == grid::previewed(cell))
            }
        }
    }

    fn draw_layers(&self, canvas: &mut Canvas, breath: Breath) {
        self.draw_board(canvas, breath);
        if self.shows_cursor() {
            let swell = breath.0.map_or(0, |frame| frame / PULSE % 2) as usize;
            let at = grid::cell_area(self.cursor).min - offset(4, 4);
            match grid::square(self.cursor) {
                Some(_) => canvas.sprite(&clockwork::CURSOR[swell], at),
                None => canvas.sprite_inverted(&clockwork::CURSOR[swell], at),
            }
        }
        self.effects.draw(canvas);
    }

    fn refresh_panels(&mut self, canvas: &mut Canvas, shared: &Shared) {
        if changed(&mut self.view.tally, self.tally) {
            self.tally.draw(canvas);
        }
        let slot = self.slot();
        if changed(&mut self.view.slot, slot) {
            slot.draw(canvas);
            self.view.gears = None;
        }
        let ticks = if shared.options.reduced_motion { 0 } else { shared.frames as usize / 25 };
        let turned = ticks + self.time.now as usize / 128;
        if matches!(slot, Slot::Clockwork { .. }) && changed(&mut self.view.gears, turned) {
            notice::draw_gears(canvas, turned);
        }
        let card = self.card();
        if changed(&mut self.view.card, card) {
            self.draw_card(canvas, card);
        }
        let footer = self.footer(self.view.docked);
        if changed(&mut self.view.footer, footer) {
            footer.draw(canvas);
        }
    }

    fn slot(&self) -> Slot {
        let (course, wave) = (self.run.course(), self.tally.wave);
        let in_camp = self.run.phase() == Phase::Camp && wave == self.run.wave();
        let news = Slot::of_news(&self.notice, matches!(course, Course::Story(_)));
        news.or_else(|| Some(Slot::of_wave(course.set_wave(wave)?, in_camp))).unwrap_or_else(|| {
            let next = wave.saturating_add(u16::from(!in_camp));
            let boss_in =
                (next..=u16::MAX).take_while(|&wave| boss_of(wave).is_none()).count() as u16;
            Slot::Clockwork { next: self.run.preview().len(), boss_in }
        })
    }
}
