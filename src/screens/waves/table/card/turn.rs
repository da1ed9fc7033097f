//! Cards about a move: Black's reply to it, and what a pawn becomes.

use super::{CARD, LEFT, LINE, MIDDLE, RIGHT, name, warn};
use crate::chess::{Ending, Phase, Role};
use crate::gfx::{Canvas, Label, Paint, Style, area, pixel};
use crate::label;
use crate::screens::waves::art;
use crate::screens::waves::table::{Step, Table};

impl Table {
    /// Black's turn as a numbered list, scrolled to the move under way. Captures are marked.
    pub(super) fn draw_reply_list(&self, canvas: &mut Canvas, current: Option<usize>) -> Label {
        const ROWS: usize = 8;
        let turn = &self.turn;
        let current = current.and_then(|nth| turn.moves().nth(nth).or(turn.moves().last()));
        let current = current.map(|(order, _)| order);
        let first =
            current.unwrap_or(0).saturating_sub(ROWS / 2).min(turn.acts.len().saturating_sub(ROWS));
        for (row, (order, act)) in (0..).zip(turn.acts.iter().enumerate().skip(first).take(ROWS)) {
            let y = 21 + row * LINE;
            canvas.text(&label!(order + 1), pixel(LEFT + 12, y), Style::TEXT.right());
            canvas.text(turn.middle.enemies()[order].role.name(), pixel(LEFT + 17, y), Style::TEXT);
            let deed = match act.captured {
                _ if !act.moved() => label!('–'),
                Some(_) => label!("× ", name(act.after.square)),
                None => label!("→", name(act.after.square)),
            };
            canvas.text(&deed, pixel(RIGHT + 1, y), Style::TEXT.right());
            if current == Some(order) {
                canvas.fill(area(CARD.min.x + 1, y - 2, CARD.width() - 2, LINE), Paint::INVERT);
            }
        }
        if let Some(play) = turn.play.filter(|play| play.clears) {
            art::large_white(canvas, play.promoted.unwrap_or(play.role), pixel(MIDDLE - 23, 48));
        }
        let mut losses = turn.acts.iter().filter_map(|act| act.captured);
        match (losses.next(), losses.count()) {
            _ if turn.fatal => {
                let slayer = turn.acts.last().map_or("", |act| act.after.role.name());
                warn(canvas, &label!("The ", slayer, "\ntakes your King"));
            }
            _ if self.step == Step::Fallen(1)
                && self.run.phase() == Phase::Over(Ending::Checkmate) =>
            {
                warn(canvas, "Checkmate\nfollows");
            }
            (Some(role), 0) => warn(canvas, &label!("You lose\na ", role.name())),
            (Some(_), more) => warn(canvas, &label!("You lose\n", more + 1, " pieces")),
            (None, _) => {
                canvas.fill(area(LEFT, 130, RIGHT - LEFT, 2), Paint::BLACK);
                let verdict = if turn.acts.is_empty() { "✓ Wave clear" } else { "✓ No losses" };
                canvas.text(verdict, pixel(MIDDLE, 141), Style::TEXT.centred());
            }
        }
        match (self.step, turn.play) {
            (Step::Fallen(0), _) => label!("The end"),
            (Step::Fallen(1), _) => label!("Last turn"),
            (Step::Fallen(ago), _) => label!(ago, " turns ago"),
            (_, Some(_)) if turn.fatal => label!("Not allowed"),
            // The victim is named, since the blow's burst soon hides it.
            (_, Some(play)) => match play.blow {
                Some(blow) => label!(play.role.name(), " × ", blow.victim.role.name()),
                None => label!(play.role.name(), " → ", name(play.to)),
            },
            (Step::Playing, None) => label!("Black's turn"),
            (_, None) => label!("If you passed"),
        }
    }
}

pub(super) fn draw_promotion(canvas: &mut Canvas, chosen: Role) -> Label {
    for (row, role) in (0..).zip(Role::PROMOTIONS) {
        let y = 21 + 34 * row;
        if role == chosen {
            canvas.rounded(area(CARD.min.x + 2, y, CARD.width() - 4, 32), 3, Paint::BLACK);
        }
        art::white(canvas, role, pixel(LEFT + 4, y + 4));
        let style = if role == chosen { Style::TEXT.white() } else { Style::TEXT };
        canvas.text(role.name(), pixel(LEFT + 35, y + 11), style);
    }
    label!("↑↓ Promote to")
}
