//! Cards about a move: Black's reply to it, and what a pawn becomes.

use super::parts::{CARD, FOOT, LEFT, LINE, RIGHT, end, name, warn};
use crate::chess::{Penalties, Role, Verdict};
use crate::gfx::{Canvas, Label, Paint, Style, Target, area, pixel};
use crate::label;
use crate::ui::layout;
use crate::views::board::art;
use crate::views::board::twist::Twist;
use crate::views::board::view::{Activity, View};

/// Black's turn as a numbered list, scrolled to the move under way. Captures are marked.
pub fn draw_reply_list(view: &View, canvas: &mut Canvas, current: Option<usize>) -> Label {
    let turn = view.turn;
    let twist = Twist::first(turn);
    let rows = 8 - usize::from(twist.is_some());
    let moved = || turn.acts.iter().enumerate().filter(|(_, act)| act.moved()).map(|it| it.0);
    let current = current.and_then(|nth| moved().nth(nth).or(moved().next_back()));
    let first =
        current.unwrap_or(0).saturating_sub(rows / 2).min(turn.acts.len().saturating_sub(rows));
    // The table's narration says this in sentences.
    canvas.set_spoken(false);
    for (row, (nth, act)) in (0..).zip(turn.acts.iter().enumerate().skip(first).take(rows)) {
        let y = 21 + row * LINE;
        canvas.text(&label!(act.order + 1), pixel(LEFT + 12, y), Style::TEXT.right());
        canvas.text(turn.actor(act).name(), pixel(LEFT + 17, y), Style::TEXT);
        let deed = match act.captured {
            _ if !act.moved() => label!('–'),
            Some(_) => label!("× ", name(act.after.square)),
            None => label!("→", name(act.after.square)),
        };
        canvas.text(&deed, pixel(RIGHT + 1, y), Style::TEXT.right());
        if current == Some(nth) {
            canvas.fill(area(CARD.min.x + 1, y - 2, CARD.width() - 2, LINE), Paint::INVERT);
        }
    }
    canvas.set_spoken(true);
    let mut height = 4 + LINE * turn.acts.len().min(rows) as i32;
    if let Some(play) = turn.play.filter(|play| play.clears || play.moves_again) {
        art::large_white(canvas, play.promoted.unwrap_or(play.role), layout::at(CARD, 27, 3));
        height = 54;
    }
    if let Some(twist) = twist {
        canvas.text(&twist.forecast(), layout::top_centre(CARD, height + 1), Style::TEXT.centred());
        height += LINE + 1;
    }
    draw_verdict(view, canvas, height);
    match (view.activity, turn.play) {
        (Activity::Fallen(0), _) => label!("The end"),
        (Activity::Fallen(1), _) => label!("Last turn"),
        (Activity::Fallen(ago), _) => label!(ago, " turns ago"),
        (_, Some(_)) if turn.fatal => label!("Not allowed"),
        // The victim is named, since the blow's burst soon hides it.
        (_, Some(play)) => match play.blow {
            Some(blow) => label!(play.role.name(), " × ", blow.victim.name()),
            None => label!(play.role.name(), " → ", name(play.to)),
        },
        (Activity::Playing, None) => label!("Black's turn"),
        (_, None) if view.run.has_thrown() => label!("Black's turn"),
        (_, None) => label!("If you passed"),
    }
}

pub fn draw_promotion(view: &View, canvas: &mut Canvas, chosen: Role) -> Label {
    for (row, role) in (0..).zip(Role::PROMOTIONS) {
        let y = 19 + 27 * row;
        if role == chosen {
            canvas.rounded(area(CARD.min.x + 2, y, CARD.width() - 4, 27), 3, Paint::BLACK);
        }
        canvas.hotspot(area(CARD.min.x, y, CARD.width(), 27), Target::Look(row as usize));
        art::white(canvas, role, pixel(LEFT + 4, y + 1));
        let style = if role == chosen { Style::TEXT.white() } else { Style::TEXT };
        canvas.text(role.name(), pixel(LEFT + 35, y + 9), style);
    }
    draw_verdict(view, canvas, FOOT);
    label!("↑↓ Promote to")
}

/// What the turn comes to, from so far down the card. Until that is known, the card ends there.
fn draw_verdict(view: &View, canvas: &mut Canvas, top: i32) {
    let warning = match view.forecast.verdict(view.turn) {
        None => return end(canvas, top),
        Some(Verdict::Safe) if view.turn.play.is_some_and(|it| it.moves_again) => {
            return reassure(canvas, top, "✓ No reply yet");
        }
        Some(Verdict::Safe) => return reassure(canvas, top, "✓ No losses"),
        Some(Verdict::Clear) => return reassure(canvas, top, "✓ Wave clear"),
        Some(Verdict::KingTaken(role)) => label!("The ", role.name(), "\ntakes your King"),
        Some(Verdict::CannotPay(why)) => label!(cause(why), "\nyour King falls"),
        Some(Verdict::Checkmate) => label!("Checkmate\nfollows"),
        Some(Verdict::Forfeit(why, 1)) => label!(cause(why), "\nlose a piece"),
        Some(Verdict::Forfeit(why, count)) => label!(cause(why), "\nlose ", count, " pieces"),
        Some(Verdict::Taken(role, 1)) => label!("You lose\na ", role.name()),
        Some(Verdict::Taken(_, count)) => label!("You lose\n", count, " pieces"),
        Some(Verdict::Drained(xp)) => label!("Black is stuck:\nlose ", xp, " XP"),
    };
    warn(canvas, top, &warning);
}

fn reassure(canvas: &mut Canvas, top: i32, words: &str) {
    canvas.fill(layout::within(CARD, 4, top, RIGHT - LEFT, 2), Paint::BLACK);
    canvas.text(words, layout::top_centre(CARD, top + 7), Style::TEXT.centred());
    end(canvas, top + 22);
}

fn cause(penalties: Penalties) -> &'static str {
    match (penalties.level_lost, penalties.idle_tripped) {
        (true, true) => "Level and idle:",
        (true, false) => "A level drops:",
        (false, _) => "Idle runs out:",
    }
}
