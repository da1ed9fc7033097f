//! The cards between turns: who won the toss, what happened, and whose turn it is.

use super::Sides;
use super::sheet::marks;
use super::words::{centimetres, kubbs};
use crate::gfx::{Area, Canvas, Label, Paint, Style, area, offset, pixel, sprites};
use crate::kubb::contest::{Match, Need, Stance, Task};
use crate::kubb::referee::{Kubb, Role};
use crate::kubb::series::{Team, Toss};
use crate::label;
use crate::screens::kubb::badge;
use crate::screens::widgets::{plaque, row};

const CARD: Area = area(20, 78, 358, 134);
/// Where the words go, beside the badge.
const WORDS: Area = area(104, 88, 266, 84);
/// The frames that a card takes to slide up.
pub const SLIDE: i32 = 8;

/// The card's canvas, `age` frames after it was dealt.
pub fn slid<'a>(canvas: &'a mut Canvas, age: i32) -> Canvas<'a> {
    let left = (SLIDE - age).max(0);
    canvas.shifted(offset(0, left * left * 2))
}

/// Says what the last turn did and what the next must.
#[inline(never)]
pub fn hand_off(canvas: &mut Canvas, game: &Match, sides: &Sides) {
    let (referee, team) = (game.referee(), game.thrower());
    let end = game.series().end(team);
    let tossing = matches!(game.need(), Need::Throw(Stance { task: Task::Toss, .. }));
    frame(
        canvas,
        sides,
        team,
        &label!(sides.name(team), if tossing { " to toss" } else { " to throw" }),
    );
    let mut lines = heapless::Vec::<Label, 4>::new();
    let mut say = |line| lines.push(line).unwrap_or(());
    if tossing {
        say(label!("The toss was a tie, so it is thrown again."));
    } else if let Some(last) = game.sheet().turns().next_back() {
        let felled =
            if last.felled() == 0 { label!("nothing") } else { kubbs(last.felled().into()) };
        say(label!(sides.name(last.team), " felled ", felled, '.'));
        marks(canvas, last, pixel(WORDS.max.x - 84, WORDS.min.y + 22));
    } else {
        say(label!("Game ", game.series().game(), " begins."));
    }
    if !tossing {
        let count = |is: fn(&&Kubb) -> bool| referee.kubbs().iter().filter(is).count();
        let batons = referee.batons_left();
        say(match count(|kubb| matches!(kubb.role, Role::InHand { .. })) {
            0 => label!(batons, " batons to throw."),
            in_hand => label!(kubbs(in_hand), " to throw in, then ", batons, " batons."),
        });
    }
    if let Some(line) = referee.advantage(end) {
        say(label!(
            "Advantage! ",
            kubbs(referee.with_role(end, Role::Field).count()),
            " left standing:"
        ));
        say(label!("throw from ", centimetres(line), " behind the middle."));
    }
    for (row, line) in (0..).zip(&lines) {
        canvas.text(line, WORDS.min + offset(0, 24 + row * 15), Style::TEXT);
    }
    standing(canvas, game, sides);
}

/// Says how the toss went, and offers its winner the choice under `cursor`.
#[inline(never)]
pub fn toss(canvas: &mut Canvas, game: &Match, sides: &Sides, cursor: usize) {
    let winner = game.thrower();
    frame(canvas, sides, winner, &label!(sides.name(winner), " chooses"));
    for (team, toss) in Team::BOTH.into_iter().zip(game.toss().into_iter().flatten()) {
        let how = match toss {
            Toss::Lies(distance) => label!(centimetres(distance), " from the king"),
            Toss::Toppled => label!("toppled the king"),
        };
        let at = WORDS.min + offset(0, 24 + 15 * team.index() as i32);
        canvas.text(&label!(sides.name(team), ": ", how), at, Style::TEXT);
    }
    let second = label!("Let ", sides.name(winner.other()), " start");
    for (index, choice) in ["Start the game", &second].into_iter().enumerate() {
        let part = area(WORDS.min.x - 2, 158 + 22 * index as i32, WORDS.width(), 22);
        row(canvas, part, choice, Style::TEXT, index == cursor);
    }
}

fn frame(canvas: &mut Canvas, sides: &Sides, team: Team, title: &str) {
    plaque(canvas, CARD);
    badge::draw(canvas, sides.club, sides.seats[team.index()], CARD.min + offset(11, 11));
    let fits = Style::DISPLAY.font.width(title) <= WORDS.width();
    canvas.text(title, WORDS.min, if fits { Style::DISPLAY } else { Style::TEXT });
}

/// The base kubbs that each team still has, on a beam that sinks on the side with more.
fn standing(canvas: &mut Canvas, game: &Match, sides: &Sides) {
    let left = |team| game.referee().with_role(game.series().end(team), Role::Base).count() as i32;
    let pivot = pixel(CARD.center().x, CARD.max.y - 16);
    let dip = (left(Team::Two) - left(Team::One)).clamp(-4, 4);
    canvas.polygon(&[pivot, pivot + offset(8, 12), pivot + offset(-8, 12)], Paint::BLACK);
    canvas.line(pivot - offset(24, dip), pivot + offset(24, dip), 3, Paint::BLACK);
    for (team, side) in Team::BOTH.into_iter().zip([-1, 1]) {
        let pan = pivot + offset(side * 54, side * dip);
        canvas.fill(area(pan.x - 31, pan.y - 1, 62, 3), Paint::BLACK);
        for kubb in 0..left(team) {
            let corner = pan + offset(kubb * 11 - left(team) * 11 / 2 + 1, -14);
            canvas.sprite(&sprites::kubb::KUBBS[0], corner);
        }
        let style = if side < 0 { Style::TEXT.right() } else { Style::TEXT };
        canvas.text(sides.name(team), pixel(pivot.x + side * 90, pivot.y - 8), style);
    }
}
