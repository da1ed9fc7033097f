//! Draws those of the side panels that have changed, as far as there is time.

use super::boss_bar::{self, BossBar};
use super::card::{self, Card};
use super::footer::{self, Footer};
use super::scoreboard::Scoreboard;
use super::slot::Slot;
use super::view::View;
use crate::gfx::Canvas;
use crate::ui::Shared;
use Overdue::{Ornament, Words};
use crankwork_cost::{Work, prices};

/// What each panel showed when it was last drawn; `None` asks for it to be drawn.
pub struct Panels {
    pub card: Option<Card>,
    footer: Option<Footer>,
    scoreboard: Option<Scoreboard>,
    slot: Option<Slot>,
    boss_bar: Option<Option<BossBar>>,
    /// Whether the scoreboard goes before the slot. When there is time for only one, they take turns.
    is_scoreboards_turn: bool,
}

/// What a panel that had to wait would have changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overdue {
    Nothing,
    Ornament,
    Words,
}

/// The time that is left for the panels.
struct Allowance {
    left: Work,
    /// Whether the next panel is drawn whatever it costs, so that none waits for ever.
    insists: bool,
    overdue: Overdue,
}

impl Allowance {
    /// Says whether to draw a panel of about so many lines now, and if so notes what it will show.
    fn grants<T: PartialEq + Copy>(
        &mut self,
        drawn: &mut Option<T>,
        wanted: T,
        (lines, change): (u8, Overdue),
    ) -> bool {
        let change = if drawn.is_none() { Words } else { change };
        let is_granted = *drawn != Some(wanted) && self.take(lines, change);
        if is_granted {
            *drawn = Some(wanted);
        }
        is_granted
    }

    #[inline(never)]
    fn take(&mut self, lines: u8, change: Overdue) -> bool {
        let cost = prices::PANEL.of(lines.into());
        let fits = core::mem::take(&mut self.insists) || cost <= self.left;
        if fits {
            self.left = self.left.saturating_sub(cost);
        } else {
            self.overdue = self.overdue.max(change);
        }
        fits
    }
}

impl Panels {
    pub const BLANK: Self = Self {
        card: None,
        footer: None,
        scoreboard: None,
        slot: None,
        boss_bar: None,
        is_scoreboards_turn: false,
    };

    /// Draws what fits in the work that is `left`, or at least one panel if it `insists`.
    #[inline(never)]
    pub fn draw(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        shared: &Shared,
        (left, insists): (Work, bool),
    ) -> Overdue {
        let time = &mut Allowance { left, insists, overdue: Overdue::Nothing };
        let card = card::card(view);
        if time.grants(&mut self.card, card, (card.lines(view), Words)) {
            card::draw_card(view, canvas, card);
        }
        let footer = footer::footer(view);
        if time.grants(&mut self.footer, footer, (3, Words)) {
            footer.draw(canvas);
            self.boss_bar.take_if(|_| matches!(footer, Footer::Orders(..)));
        }
        for is_scoreboard in [self.is_scoreboards_turn, !self.is_scoreboards_turn] {
            let has_drawn = if is_scoreboard {
                self.draw_scoreboard(view, canvas, shared, time)
            } else {
                self.draw_slot(view, canvas, shared, time)
            };
            if has_drawn {
                self.is_scoreboards_turn = !is_scoreboard;
            }
        }
        let bar = BossBar::of(view.position_on_show());
        if matches!(self.footer, Some(Footer::Help(_) | Footer::Wheel(_)))
            && time.grants(&mut self.boss_bar, bar, (if bar.is_some() { 4 } else { 0 }, Ornament))
        {
            boss_bar::draw(canvas, bar);
        }
        time.overdue
    }

    fn draw_scoreboard(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        shared: &Shared,
        time: &mut Allowance,
    ) -> bool {
        let is_due = time.grants(&mut self.scoreboard, *view.scoreboard, (7, Ornament));
        if is_due {
            view.scoreboard.draw(canvas, shared.allowed().flashes);
        }
        is_due
    }

    fn draw_slot(
        &mut self,
        view: &View,
        canvas: &mut Canvas,
        shared: &Shared,
        time: &mut Allowance,
    ) -> bool {
        let slot = Slot::of(view);
        let has_words = self.slot.is_some_and(|drawn| slot.has_the_words_of(drawn));
        let change = if has_words { Ornament } else { Words };
        let is_due = time.grants(&mut self.slot, slot, (slot.lines(has_words), change));
        if is_due {
            slot.draw(canvas, has_words, shared);
        }
        is_due
    }
}
