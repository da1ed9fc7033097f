//! The readout of who is winning: a needle between the two armies, or the boss's health.

use super::art;
use super::grid::RIGHT_PANEL;
use crate::chess::{Element, Position, Role};
use crate::gfx::sprites::chess;
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, area};
use crate::label;
use crate::ui::effects::{Needle, polar};
use crate::ui::layout;

const CARD: Area = layout::within(RIGHT_PANEL, 2, 163, 100, 30);

const PIVOT: Pixel = layout::top_centre(CARD, 27);
const DEGREES_PER_PIECE: i16 = 9;
const FULL_SCALE: i16 = 40;

/// What the readout shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Balance {
    Armies { white: u8, black: u8, angle: i8 },
    Boss { hp: u8, whole: u8, lives: u8, element: Element },
}

fn counts(position: &Position) -> [u8; 2] {
    [position.army.squares().len() as u8, position.enemies().len() as u8]
}

/// Where the needle comes to rest: towards the larger side.
pub fn reading(position: &Position) -> i16 {
    let [white, black] = counts(position).map(i16::from);
    ((black - white) * DEGREES_PER_PIECE).clamp(-FULL_SCALE, FULL_SCALE)
}

impl Balance {
    pub fn of(position: &Position, needle: &Needle) -> Self {
        match position.enemies().iter().find(|enemy| enemy.boss().is_some()) {
            Some(boss) => {
                let hp = boss.hp;
                let whole = boss.toughness().hp;
                Self::Boss { hp, whole, lives: boss.lives, element: boss.element }
            }
            None => {
                let [white, black] = counts(position);
                Self::Armies { white, black, angle: needle.kicked() as i8 }
            }
        }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        canvas.fill(CARD.inflate(2, 0), Paint::BLACK);
        canvas.rounded(CARD, 3, Paint::WHITE);
        match self {
            Self::Armies { white, black, angle } => {
                art::white(canvas, Role::Pawn, layout::at(CARD, -1, 2));
                canvas.sprite(&chess::BLACK[Role::Pawn as usize], layout::top_right(CARD, 22, 2));
                canvas.text(&label!(white), layout::at(CARD, 21, 16), Style::TEXT);
                canvas.text(&label!(black), layout::top_right(CARD, 20, 16), Style::TEXT.right());
                for (x, y) in [(-16, -18), (-9, -22), (0, -24), (9, -22), (16, -18)] {
                    canvas.fill(area(PIVOT.x + x - 1, PIVOT.y + y - 1, 2, 3), Paint::BLACK);
                }
                canvas.line(PIVOT, PIVOT + polar(angle.into(), 19), 2, Paint::BLACK);
                canvas.fill(area(PIVOT.x - 4, PIVOT.y - 1, 8, 4), Paint::BLACK);
            }
            Self::Boss { hp, whole, lives, element } => {
                canvas.text(&label!("Boss HP ", hp), layout::at(CARD, 5, 3), Style::TEXT);
                canvas.text(
                    &label!('♥', lives),
                    layout::top_right(CARD, 4, 3),
                    Style::TEXT.right(),
                );
                art::badge(canvas, element, layout::top_right(CARD, 14, 16));
                let step = 81 / i32::from(whole);
                for point in 0..whole {
                    let pip = layout::within(CARD, 5 + step * i32::from(point), 17, step - 1, 10);
                    canvas.border(pip, if point < hp { 5 } else { 1 }, Paint::BLACK);
                }
            }
        }
    }
}
