//! The foot of the right panel: what the buttons do, or the camp's menu.

use super::grid;
use super::kit_strip::BATON_CELL;
use super::view::{Activity, View};
use super::wheel::Wheel;
use crate::chess::Run;
use crate::gfx::{Area, Canvas, Label, Paint, Style, Target};
use crate::label;
use crate::ui::layout;

/// The camp's menu.
const ORDERS: [&str; 3] = ["Fight", "Recruit", "Look"];
const PANEL: Area = layout::bottom(grid::RIGHT_PANEL, 77);
const HELP: Area = layout::bottom(PANEL, 47);

/// What the foot of the panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    /// Up to three lines of help.
    Help(&'static str),
    /// The camp's menu, with this row chosen, the batons that can be thrown first, and a line of help.
    Orders(usize, u8, &'static str),
    /// The controls of a replay.
    Wheel(Wheel),
}

pub fn footer(view: &View) -> Footer {
    if let Some(wheel) = view.wheel {
        return Footer::Wheel(wheel);
    }
    let either = |crank, pad| if view.is_crank_docked { pad } else { crank };
    let help = match view.activity {
        Activity::Camp(row) => {
            let dial = if view.run.meets_armour() {
                either("↻ Element", "←→ Element")
            } else {
                "Ⓑ Menu"
            };
            return Footer::Orders(row, view.run.batons(), dial);
        }
        Activity::Choose | Activity::Pass
            if view.cursor == BATON_CELL && view.run.can_throw_in_fight() =>
        {
            "Ⓐ Throw it\n✚ Point\nⒷ Menu"
        }
        Activity::Choose if view.can_wind() => {
            either("Ⓐ Wind back\n↻ Look ahead\nⒷ Menu", "Ⓐ Wind back\n✚ Point\nⒷ Menu")
        }
        Activity::Wind { .. } => {
            either("↺ Crank back\nⒶ Wind it\nⒷ Leave it", "\nⒶ Wind it\nⒷ Leave it")
        }
        Activity::Pass if view.run.has_thrown() => {
            either("Ⓐ Go on\n↻ Look ahead\nⒷ Menu", "Ⓐ Go on\n✚ Point\nⒷ Menu")
        }
        Activity::Choose if !can_pick_up(view) => {
            either("✚ Point\n↻ Look ahead\nⒷ Menu", "✚ Point\n\nⒷ Menu")
        }
        Activity::Choose => either("Ⓐ Pick up\n↻ Look ahead\nⒷ Menu", "Ⓐ Pick up\n✚ Point\nⒷ Menu"),
        Activity::Hold(from) if view.cursor == grid::cell(from) => "\n✚ Pick a square\nⒷ Put down",
        Activity::Hold(_) => "Ⓐ Go here\n✚ Next square\nⒷ Put down",
        Activity::Propose(_) if view.turn.fatal => {
            either("\n↻ See reply\nⒷ Take back", "\n←→ See reply\nⒷ Take back")
        }
        Activity::Propose(_) => {
            either("Ⓐ Commit\n↻ See reply\nⒷ Take back", "Ⓐ Commit\n←→ See reply\nⒷ Take back")
        }
        Activity::Pass => "Ⓐ Pass\n✚ Point\nⒷ Menu",
        Activity::Forfeit(None) if view.spare_piece().is_none() => "\n✚ Choose one\nⒷ Menu",
        Activity::Forfeit(None) => "Ⓐ Give up\n✚ Choose one\nⒷ Menu",
        Activity::Forfeit(Some(_)) => "Ⓐ Yes, this one\n\nⒷ Keep it",
        Activity::Playing
        | Activity::Settling
        | Activity::Sliding { .. }
        | Activity::Landing { .. } => either("Ⓐ Skip\n↻ Hurry", "Ⓐ Skip"),
        Activity::Shop(_) => "Ⓐ Buy\n↑↓ Choose\nⒷ Back",
        Activity::Place(_) if view.own_piece().is_some() => "\n✚ Pick a square\nⒷ Back",
        Activity::Place(_) => "Ⓐ Place\n✚ Next square\nⒷ Back",
        Activity::Survey
            if grid::square(view.cursor).is_some_and(|at| view.run.recruits().has(at)) =>
        {
            "Ⓐ Send back\n✚ Point\nⒷ Back"
        }
        Activity::Survey => "\n✚ Point\nⒷ Back",
        Activity::Fallen(_) if view.ends_without_reply() && !view.has_history => "Ⓐ Go on",
        Activity::Fallen(_) => either("Ⓐ Go on\n↺ Rewind", "Ⓐ Go on\n←→ Rewind"),
        Activity::Won => "Ⓐ Go on",
    };
    Footer::Help(help)
}

fn can_pick_up(view: &View) -> bool {
    view.own_piece().is_some_and(|from| !view.turn.before.destinations(from).is_empty())
}

/// The label of a row of the camp's menu.
pub fn camp_label(row: usize, run: &Run) -> Label {
    order_label(row, run.batons())
}

fn order_label(row: usize, batons: u8) -> Label {
    if row == 0 && batons > 0 { label!("Throw × ", batons) } else { label!(ORDERS[row]) }
}

impl Footer {
    pub fn draw(&self, canvas: &mut Canvas) {
        let ink = Style::TEXT.white();

        match *self {
            Self::Orders(chosen, batons, help) => {
                canvas.fill(PANEL, Paint::BLACK);
                for row in 0..ORDERS.len() {
                    let part =
                        layout::top(layout::nth_row(layout::inset(PANEL, 2, 2), 19, row), 18);
                    canvas.hotspot(part, Target::Choice(row));
                    let order = &order_label(row, batons);
                    if row == chosen {
                        canvas.rounded(part, 3, Paint::WHITE);
                        canvas.text("Ⓐ", layout::at(part, 4, 4), Style::TEXT);
                    }
                    canvas.text(
                        order,
                        layout::at(part, 20, 4),
                        if row == chosen { Style::TEXT } else { ink },
                    );
                }
                canvas.text(help, layout::at(PANEL, 6, 63), ink);
            }
            Self::Wheel(wheel) => wheel.draw(canvas, HELP),
            Self::Help(help) => {
                canvas.fill(HELP, Paint::BLACK);
                for (line, text) in (0..).zip(help.split('\n')) {
                    canvas.text(text, layout::at(HELP, 5, 5 + 14 * line), ink);
                }
            }
        }
    }
}
