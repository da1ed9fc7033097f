//! The cards between turns: who won the toss, what happened, and whose turn it is.

use super::Sides;
use crate::kubb::club::Seat;

use super::words::{centimetres, in_hand, kubbs};
use crate::gfx::Paint;
use crate::gfx::{Area, Canvas, Label, Style, area, offset};
use crate::kubb::contest::{Match, Need, Stance, Task};
use crate::kubb::referee::Role;
use crate::kubb::series::{Team, Toss};
use crate::label;
use crate::math::Fx;
use crate::screens::kubb::badge;
use crate::ui::effects::Lamp;
use crate::ui::widgets::{plaque, row};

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
    } else {
        say(label!("Game ", game.series().game(), " begins."));
    }
    if !tossing {
        let batons = referee.batons_left();
        say(match in_hand(game).count() {
            0 => label!(batons, " batons to throw."),
            in_hand => label!(kubbs(in_hand), " to throw in, then ", batons, " batons."),
        });
    }
    if let Some(line) = advantage(game) {
        let left = referee.with_role(game.series().end(team), Role::Field).count();
        say(label!("Advantage! ", kubbs(left), " left standing:"));
        say(label!("throw from ", centimetres(line), " behind the middle."));
    }
    for (row, line) in (0..).zip(&lines) {
        canvas.text(line, WORDS.min + offset(0, 24 + row * 15), Style::TEXT);
    }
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
    if matches!(sides.seats[winner.index()], Seat::Computer(_)) {
        let choice = label!(sides.name(winner), " will throw ", ["first.", "second."][cursor]);
        canvas.text(&choice, WORDS.min + offset(0, 60), Style::TEXT);
        return lie_of_the_toss(canvas, game);
    }
    let second = label!("Let ", sides.name(winner.other()), " start");
    for (index, choice) in ["Throw first", &second].into_iter().enumerate() {
        let part = area(WORDS.min.x - 2, 158 + 22 * index as i32, WORDS.width(), 22);
        row(canvas, part, choice, Style::TEXT, index == cursor);
    }
}

/// The king, and a baton on each side of him as far off as it lies.
fn lie_of_the_toss(canvas: &mut Canvas, game: &Match) {
    let king = offset(CARD.center().x, CARD.max.y - 12).to_point();
    canvas.fill(area(CARD.min.x + 14, king.y, CARD.width() - 28, 2), Paint::BLACK);
    canvas.border(area(king.x - 6, king.y - 20, 12, 22), 2, Paint::BLACK);
    canvas.text("♛", king - offset(0, 29), Style::TEXT.centred());
    for (toss, side) in game.toss().into_iter().flatten().zip([-1, 1]) {
        let Toss::Lies(distance) = toss else { continue };
        let away = 22 + (distance.min(Fx::from_num(2)) * 60).to_num::<i32>();
        canvas.border(area(king.x + side * away - 15, king.y - 6, 30, 7), 2, Paint::BLACK);
    }
}

fn frame(canvas: &mut Canvas, sides: &Sides, team: Team, title: &str) {
    plaque(canvas, CARD);
    badge::draw(canvas, sides.club, sides.seats[team.index()], CARD.min + offset(11, 11));
    let fits = Style::DISPLAY.font.width(title) <= WORDS.width();
    canvas.text(title, WORDS.min, if fits { Style::DISPLAY } else { Style::TEXT });
}

/// The advantage line that the next thrower has earned.
pub fn advantage(game: &Match) -> Option<Fx> {
    game.referee().advantage(game.series().end(game.thrower()))
}

/// Its lamp, which flickers if the line is the computer's.
pub fn advantage_lamp(canvas: &mut Canvas, is_bad_news: bool, age: i32, flickers: bool) {
    const SOCKET: Area = area(336, 128, 38, 44);
    canvas.fill(SOCKET, Paint::WHITE);
    let lamp = if is_bad_news { Lamp::Steadies } else { Lamp::Warms };
    lamp.draw(canvas, SOCKET.center(), age, flickers);
}
