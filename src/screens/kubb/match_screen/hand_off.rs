//! The card between turns: what the last turn did, and what the next must do.

use super::card::{self, CARD};
use super::match_view::MatchView;
use super::scales::Scales;
use super::words::{centimetres, in_hand, kubbs};
use crate::gfx::{Area, Canvas, Label, Paint};
use crate::kubb::contest::{Match, Need, Stance, Task};
use crate::kubb::referee::Role;
use crate::label;
use crate::math::Fx;
use crate::ui::effects::Lamp;
use crate::ui::layout;

const LAMP: Area = layout::right(layout::top(layout::inset(CARD, 4, 50), 44), 38);

/// Draws the badge and the words.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, view: &MatchView) {
    let game = view.game();
    let team = game.thrower();
    let tossing = matches!(game.need(), Need::Throw(Stance { task: Task::Toss, .. }));
    let title = label!(view.name(team), if tossing { " to toss" } else { " to throw" });
    card::frame(canvas, view, team, &title);
    let mut lines = 0..;
    let mut say = |words: Label| card::line(canvas, lines.next().unwrap_or(0), &words);
    if tossing {
        say(label!("The toss was a tie, so it is thrown again."));
    } else if let Some(last) = game.sheet().turns().next_back() {
        let felled =
            if last.felled() == 0 { label!("nothing") } else { kubbs(last.felled().into()) };
        say(label!(view.name(last.team), " felled ", felled, '.'));
    } else {
        say(label!("Game ", game.series().game(), " begins."));
    }
    if !tossing {
        let batons = game.referee().batons_left();
        say(match in_hand(game).count() {
            0 => label!(batons, " batons to throw."),
            in_hand => label!(kubbs(in_hand), " to throw in, then ", batons, " batons."),
        });
    }
    if let Some(line) = advantage(game) {
        let left = game.referee().with_role(game.series().end(team), Role::Field).count();
        say(label!("Advantage! ", kubbs(left), " left standing:"));
        say(label!("throw from ", centimetres(line), " behind the middle."));
    }
}

/// Draws what moves once the card has arrived: the scales, and the lamp for an advantage line.
pub fn draw_animation(canvas: &mut Canvas, view: &MatchView, scales: Scales) {
    let age = view.age - card::SLIDE;
    let flashes = view.shared.allowed().flashes;
    scales.draw(canvas, view, age, flashes);
    if advantage(view.game()).is_some() {
        // It flickers if the line is the computer's.
        let is_computer = view.session.is_computer(view.game().thrower());
        let lamp = if is_computer { Lamp::Steadies } else { Lamp::Warms };
        canvas.fill(LAMP, Paint::WHITE);
        lamp.draw(canvas, LAMP.center(), age, flashes);
    }
}

/// The advantage line that the next thrower has earned.
pub fn advantage(game: &Match) -> Option<Fx> {
    game.referee().advantage(game.series().end(game.thrower()))
}
