//! The foot of the right panel: what the buttons do, or the camp's menu.

use super::camp::ORDERS;
use super::{Table, TablePhase};
use crate::gfx::{Area, Canvas, Paint, Style, area, pixel};
use crate::label;
use crate::views::board::grid;

const PANEL: Area = area(296, 163, 104, 77);
const HELP: Area = area(296, 193, 104, 47);
const LEFT: i32 = 302;

/// What the foot of the panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    /// Up to three lines of help.
    Help(&'static str),
    /// The camp's menu, with this row chosen, and the batons that can be thrown first.
    Orders(usize, u8),
}

impl Table {
    pub(super) fn footer(&self, docked: bool) -> Footer {
        let either = |crank, pad| if docked { pad } else { crank };
        let help = match self.step {
            TablePhase::Camp => {
                return Footer::Orders(
                    self.list.cursor,
                    if self.run.can_throw() { self.run.batons() } else { 0 },
                );
            }
            TablePhase::Choose if self.run.in_check() => "In check!\nⒶ Pick up\nⒷ Menu",
            TablePhase::Choose if self.own_piece().is_none() => {
                either("✚ Point\n↻ Look ahead\nⒷ Menu", "✚ Point\n\nⒷ Menu")
            }
            TablePhase::Choose => {
                either("Ⓐ Pick up\n↻ Look ahead\nⒷ Menu", "Ⓐ Pick up\n✚ Point\nⒷ Menu")
            }
            TablePhase::Hold(_) => {
                either("Ⓐ Go here\n↻ Next square\nⒷ Put down", "Ⓐ Go here\n✚ Point\nⒷ Put down")
            }
            TablePhase::Propose(_) if self.turn.fatal => {
                either("\n↻ See reply\nⒷ Take back", "\n←→ See reply\nⒷ Take back")
            }
            TablePhase::Propose(_) => {
                either("Ⓐ Commit\n↻ See reply\nⒷ Take back", "Ⓐ Commit\n←→ See reply\nⒷ Take back")
            }
            TablePhase::Pass => "Ⓐ Pass\n✚ Point\nⒷ Menu",
            TablePhase::Forfeit(None) if self.spare_piece().is_none() => "\n✚ Choose one\nⒷ Menu",
            TablePhase::Forfeit(None) => "Ⓐ Give up\n✚ Choose one\nⒷ Menu",
            TablePhase::Forfeit(Some(_)) => "Ⓐ Yes, this one\n\nⒷ Keep it",
            TablePhase::Playing
            | TablePhase::Settling
            | TablePhase::Sliding
            | TablePhase::Landing => either("Ⓐ Skip\n↻ Hurry", "Ⓐ Skip"),
            TablePhase::Shop => "Ⓐ Buy\n↑↓ Choose\nⒷ Back",
            TablePhase::Place(_) => "Ⓐ Place\n✚ Ranks 1-2\nⒷ Back",
            TablePhase::Survey
                if grid::square(self.cursor).is_some_and(|at| self.run.recruits().has(at)) =>
            {
                "Ⓐ Send back\n✚ Point\nⒷ Back"
            }
            TablePhase::Survey => "\n✚ Point\nⒷ Back",
            TablePhase::Fallen(_)
                if self.ends_without_reply() && self.history.turns().is_empty() =>
            {
                "Ⓐ Go on"
            }
            TablePhase::Fallen(_) => either("Ⓐ Go on\n↻ Rewind", "Ⓐ Go on\n←→ Rewind"),
            TablePhase::Won => "Ⓐ Go on",
        };
        Footer::Help(help)
    }
}

impl Footer {
    pub fn draw(&self, canvas: &mut Canvas) {
        let ink = Style::TEXT.white();

        match *self {
            Self::Orders(chosen, batons) => {
                canvas.fill(PANEL, Paint::BLACK);
                for (row, order) in ORDERS.into_iter().enumerate() {
                    let y = 165 + 19 * row as i32;
                    let order =
                        if row == 0 && batons > 0 { &label!("Throw × ", batons) } else { order };
                    if row == chosen {
                        canvas.rounded(area(298, y, 100, 18), 3, Paint::WHITE);
                        canvas.text("Ⓐ", pixel(LEFT, y + 4), Style::TEXT);
                    }
                    canvas.text(
                        order,
                        pixel(LEFT + 16, y + 4),
                        if row == chosen { Style::TEXT } else { ink },
                    );
                }
                canvas.text("↻ Element", pixel(LEFT, 226), ink);
            }
            Self::Help(help) => {
                canvas.fill(HELP, Paint::BLACK);
                for (line, text) in (0..).zip(help.split('\n')) {
                    canvas.text(text, pixel(LEFT - 1, 198 + 14 * line), ink);
                }
            }
        }
    }
}
