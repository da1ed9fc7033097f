//! The foot of the right panel: the two sides' strength or the boss's, and what the buttons do.

use super::camp::ORDERS;
use super::timeline::BEAT;
use super::{Step, Table, grid};
use crate::chess::{Element, Position};
use crate::gfx::{Area, Canvas, Label, Paint, Style, area, pixel, sprites};
use crate::label;
use crate::screens::waves::art;

const PANEL: Area = area(296, 163, 104, 77);
const LEFT: i32 = 302;

/// What the foot of the panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    /// A readout, over up to three lines of help.
    Help(Strength, &'static str),
    /// The camp's menu, with this row chosen.
    Orders(usize),
}

/// Who is winning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    Armies { white: usize, black: usize, element: Element },
    Boss { hp: u8, whole: u8, lives: u8, element: Element },
}

impl Strength {
    fn of(position: &Position) -> Self {
        match position.enemies().iter().find(|enemy| enemy.boss().is_some()) {
            Some(boss) => {
                let (hp, whole) = (boss.hp, boss.toughness().hp);
                Self::Boss { hp, whole, lives: boss.lives, element: boss.element }
            }
            None => {
                let (white, black) = (position.army.squares().len(), position.enemies().len());
                Self::Armies { white, black, element: position.element }
            }
        }
    }
}

impl Table {
    pub(super) fn footer(&self, docked: bool) -> Footer {
        let either = |crank, pad| if docked { pad } else { crank };
        let help = match self.step {
            Step::Camp => return Footer::Orders(self.list.cursor),
            Step::Choose if self.run.in_check() => "In check!\nⒶ Pick up\nⒷ Menu",
            Step::Choose => either("Ⓐ Pick up\n↻ Look ahead\nⒷ Menu", "Ⓐ Pick up\n✚ Point\nⒷ Menu"),
            Step::Hold(_) => {
                either("Ⓐ Go here\n↻ Next square\nⒷ Put down", "Ⓐ Go here\n✚ Point\nⒷ Put down")
            }
            Step::Propose(_) if self.turn.fatal => {
                either("\n↻ Wind reply\nⒷ Take back", "\n←→ Wind reply\nⒷ Take back")
            }
            Step::Propose(_) => either(
                "Ⓐ Commit\n↻ Wind reply\nⒷ Take back",
                "Ⓐ Commit\n←→ Wind reply\nⒷ Take back",
            ),
            Step::Pass => "Ⓐ Pass\n✚ Point\nⒷ Menu",
            Step::Forfeit(None) => "Ⓐ Give up\n✚ Choose one\nⒷ Menu",
            Step::Forfeit(Some(_)) => "Ⓐ Yes, this one\n\nⒷ Keep it",
            Step::Playing | Step::Settling | Step::Sliding | Step::Landing => {
                either("Ⓐ Skip\n↻ Hurry", "Ⓐ Skip")
            }
            Step::Shop => "Ⓐ Buy\n↑↓ Choose\nⒷ Back",
            Step::Place(_) => "Ⓐ Place\n✚ Ranks 1-2\nⒷ Back",
            Step::Survey
                if grid::square(self.cursor).is_some_and(|at| self.run.recruits().has(at)) =>
            {
                "Ⓐ Send back\n✚ Point\nⒷ Back"
            }
            Step::Survey => "\n✚ Point\nⒷ Back",
            Step::Fallen(_) => either("Ⓐ Go on\n↻ Wind back", "Ⓐ Go on\n←→ Wind back"),
            Step::Won => "Ⓐ Go on",
        };
        let struck = self.time.now >= BEAT;
        Footer::Help(Strength::of(if struck { &self.turn.middle } else { &self.turn.before }), help)
    }
}

impl Footer {
    pub fn draw(&self, canvas: &mut Canvas) {
        let ink = Style::TEXT.white();
        canvas.fill(PANEL, Paint::BLACK);
        match *self {
            Self::Orders(chosen) => {
                for (row, order) in ORDERS.into_iter().enumerate() {
                    let y = 165 + 19 * row as i32;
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
            Self::Help(strength, help) => {
                canvas.rounded(area(298, 163, 100, 30), 3, Paint::WHITE);
                strength.draw(canvas);
                for (line, text) in (0..).zip(help.split('\n')) {
                    canvas.text(text, pixel(LEFT - 1, 198 + 14 * line), ink);
                }
            }
        }
    }
}

impl Strength {
    fn draw(self, canvas: &mut Canvas) {
        match self {
            Self::Armies { white, black, element } => {
                art::badge(canvas, element, pixel(LEFT, 165));
                // A pip for each piece: hollow for White, solid for Black.
                for (y, count, weight) in [(167, white, 1), (181, black, 2)] {
                    for pip in 0..count as i32 {
                        let step = if count > 12 { 5 } else { 6 };
                        canvas.border(
                            area(LEFT + 14 + step * pip, y, step - 1, 8),
                            weight + weight / 2,
                            Paint::BLACK,
                        );
                    }
                }
                canvas.sprite_inverted(&sprites::chess::GEAR[0], pixel(LEFT + 1, 180));
            }
            Self::Boss { hp, whole, lives, element } => {
                art::badge(canvas, element, pixel(LEFT, 165));
                canvas.text(&label!("HP ", hp), pixel(LEFT + 14, 166), Style::TEXT);
                let hearts: Label = (0..lives).map(|_| '♥').collect();
                canvas.text(&hearts, pixel(394, 166), Style::TEXT.right());
                let step = 92 / i32::from(whole);
                for point in 0..whole {
                    let pip = area(LEFT + 1 + step * i32::from(point), 180, step - 1, 10);
                    canvas.border(pip, if point < hp { 5 } else { 1 }, Paint::BLACK);
                }
            }
        }
    }
}
