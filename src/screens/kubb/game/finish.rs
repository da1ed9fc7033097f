//! The end of a game: a king who leaps in a sunburst or lies in the rain, and what to do next.

use super::Sides;
use crate::gfx::sprites::{heroes, scenes};
use crate::gfx::{Area, Canvas, Paint, Style, area, offset, pixel};
use crate::kubb::club::Seat;
use crate::kubb::contest::{Mark, Match, Need};
use crate::kubb::ladder::LADDER;
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::screens::kubb::{badge, figures};
use crate::ui::effects::{STAMP_FRAMES, hop, meter, noise, polar, spring, stamp};
use crate::ui::widgets::{header, hints, plaque, row};

/// The frames that a new reputation takes to settle.
pub const REPUTATION_FRAMES: i32 = 24;

const PICTURE: Area = area(0, 30, 172, 193);
const PANEL: Area = area(172, 30, 228, 193);
const FIGURES: Area = area(174, 54, 226, 98);
const RAYS: i32 = 10;
const CONFETTI: i32 = 16;
const RAINDROPS: i32 = 22;
/// What each rung of the ladder earns.
const REPUTATIONS: [&str; LADDER.len()] =
    ["KEEN", "HANDY", "STEADY", "SALTY", "MIGHTY", "EXACT", "SERENE", "CHAMPION"];

/// The heading and the choices.
#[inline(never)]
pub fn page(
    canvas: &mut Canvas,
    game: &Match,
    sides: &Sides,
    winner: Team,
    choices: (&[&str], usize),
) {
    let series = game.series();
    let over = matches!(game.need(), Need::MatchOver(_));
    header(canvas, &label!(sides.name(winner), if over { " wins" } else { " takes the game" }));
    canvas.fill(Area::new(PANEL.min, pixel(400, FIGURES.min.y)), Paint::WHITE);
    canvas.fill(Area::new(pixel(PANEL.min.x, FIGURES.max.y), PANEL.max), Paint::WHITE);
    canvas.fill(area(PANEL.min.x, 24, 2, 199), Paint::BLACK);
    let last = game.sheet().turns().next_back();
    let clean =
        last.is_some_and(|turn| turn.team == winner && turn.batons.last() == Some(&Mark::King));
    let how = match game.terms().length {
        _ if !clean => label!(sides.name(winner.other()), " felled the king too soon."),
        Length::OneGame => label!("The king fell in turn ", game.referee().turn(), '.'),
        Length::BestOfThree => {
            let (won, lost) = (series.wins(winner), series.wins(winner.other()));
            label!(sides.name(winner), " has won ", won, " of ", won + lost, '.')
        }
    };
    canvas.text(&how, pixel(182, 37), Style::TEXT);
    for (index, choice) in choices.0.iter().enumerate() {
        let part = area(180, 156 + 21 * index as i32, 214, 21);
        row(canvas, part, choice, Style::TEXT, index == choices.1);
    }
    hints(canvas, "Ⓑ Leave", "Ⓐ Choose");
}

/// Both sides' figures.
#[inline(never)]
pub fn table(canvas: &mut Canvas, game: &Match, sides: &Sides) {
    let table = area(182, 70, 210, 80);
    canvas.fill(FIGURES, Paint::WHITE);
    figures::heads(canvas, table, Team::BOTH.map(|team| sides.name(team)));
    figures::draw(canvas, table, 16, Team::BOTH.map(|team| game.sheet().tally(team)));
}

/// In their place: the name that a rung has earned slams on, and the needle overshoots.
#[inline(never)]
pub fn reputation(canvas: &mut Canvas, rung: u8, age: i32) {
    let canvas = &mut canvas.clipped(FIGURES);
    let reading = |rungs: u8| 11 * i32::from(rungs) - 44;
    canvas.clear(Paint::WHITE);
    canvas.text("Your reputation", pixel(316, 60), Style::TEXT.centred());
    meter(
        canvas,
        pixel(208, 110),
        spring(reading(rung) - 12, reading(rung + 1), age - STAMP_FRAMES),
    );
    if age >= 0 {
        stamp(canvas, REPUTATIONS[usize::from(rung)], pixel(316, 98), age);
    }
    for step in 0..LADDER.len() as u8 {
        let pip = area(184 + 26 * i32::from(step), 130, 24, 12);
        canvas.border(pip, if step <= rung { 6 } else { 1 }, Paint::BLACK);
    }
}

/// The winner's king, `age` frames into his celebration.
#[inline(never)]
pub fn sunburst(canvas: &mut Canvas, age: i32) {
    const LEAP_FRAMES: i32 = 18;
    let (canvas, middle, age) = (&mut canvas.clipped(PICTURE), pixel(86, 104), age % 3600);
    canvas.clear(Paint::WHITE);
    let tip = |half_rays: i32| middle + polar(age / 2 + 180 * half_rays / RAYS, 150);
    for ray in 0..RAYS {
        canvas.convex(&[middle, tip(2 * ray), tip(2 * ray + 1)]);
    }
    for flake in 0..CONFETTI {
        let fallen = 100 + noise(flake + 50, 100) + age * (1 + flake % 2);
        let wide = 2 + (fallen / 6 % 4 - 2).abs() * 2;
        let paper =
            area(86 + noise(flake, 86) - wide / 2, PICTURE.min.y - 6 + fallen % 200, wide, 4);
        canvas.fill(paper.inflate(1, 1), Paint::BLACK);
        canvas.fill(paper, Paint::WHITE);
    }
    canvas.sprite(
        &heroes::KUBB_KING_GLAD,
        pixel(52, 52 - hop(12, LEAP_FRAMES, age % (2 * LEAP_FRAMES))),
    );
}

/// The loser's.
#[inline(never)]
pub fn rain(canvas: &mut Canvas, age: i32) {
    let canvas = &mut canvas.clipped(PICTURE);
    canvas.sprite(&scenes::RAIN, PICTURE.min);
    for drop in 0..RAINDROPS {
        let fallen = (60 + noise(drop + 50, 60) + 4 * (age % 3600)) % 120;
        let top = pixel(8 * drop + 14 - fallen / 4, 62 + fallen);
        canvas.line(top, top + offset(-2, 8), 1, Paint::BLACK);
    }
}

/// A computer opponent has the last word. Two people need none.
pub fn parting_words(canvas: &mut Canvas, sides: &Sides, winner: Team) {
    for team in [winner, winner.other()] {
        if let seat @ Seat::Computer(rung) = sides.seats[team.index()] {
            let bubble = area(72, 166, 96, 52);
            plaque(canvas, bubble);

            let words = LADDER[usize::from(rung)].says[usize::from(team != winner)];
            canvas.paragraph(words, bubble.inflate(-6, -6), Style::TEXT);
            return badge::draw(canvas, sides.club, seat, pixel(4, 148));
        }
    }
    stamp(canvas, "WINNER", pixel(86, 192), STAMP_FRAMES);
}
