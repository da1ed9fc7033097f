//! Cards of the camp: the dial and the shop.

use super::parts::{CARD, LEFT, MIDDLE, RIGHT, end};
use crate::chess::Role;
use crate::chess::tuning::stats;
use crate::gfx::sprites::clockwork;
use crate::gfx::{Canvas, Label, Paint, Style, Target, area, pixel};
use crate::label;
use crate::ui::layout;
use crate::views::board::art;
use crate::views::board::dial::{self, Dial};
use crate::views::board::view::{Activity, View};

pub fn draw_dial(view: &View, canvas: &mut Canvas, dial: &Dial) -> Label {
    dial.draw(canvas, pixel(MIDDLE, 20 + dial::RADIUS));
    let element = view.turn.before.element;
    // This gives the dial's rule. What to set it to is left to the player.
    let rule = element
        .prey()
        .map_or_else(|| label!("Pick an element"), |prey| label!("Beats ", prey.name()));
    canvas.text(&rule, layout::top_centre(CARD, 102), Style::TEXT.centred());
    end(canvas, 117);
    label!("◀ ", element.name(), " ▶")
}

pub fn draw_shop(view: &View, canvas: &mut Canvas, chosen: usize) -> Label {
    for (row, role) in Role::FOR_HIRE.into_iter().enumerate() {
        let y = 19 + 28 * row as i32;
        let style = if row == chosen { Style::TEXT.white() } else { Style::TEXT };
        if row == chosen {
            canvas.rounded(area(CARD.min.x + 2, y, CARD.width() - 4, 28), 3, Paint::BLACK);
        }
        if matches!(view.activity, Activity::Shop(_)) {
            canvas.hotspot(area(CARD.min.x, y, CARD.width(), 28), Target::Choice(row));
        }
        art::white(canvas, role, pixel(LEFT, y + 2));
        canvas.text(role.name(), pixel(LEFT + 27, y + 9), style);
        canvas.text(&label!(stats(role).price), pixel(RIGHT - 1, y + 9), style.right());
        let affordable = view.run.can_recruit(role).is_ok();
        let mark = if affordable { &clockwork::COIN } else { &clockwork::SMALL_CROSS };
        canvas.sprite(mark, pixel(RIGHT - 21, y + 8));
    }
    label!("Recruit")
}
