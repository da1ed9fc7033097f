//! The winner's finish: their king sways in a sunburst, beside the figures and what to do next.

use super::Sides;
use crate::fx;
use crate::gfx::{Area, Camera, Canvas, Paint, Style, area, offset, pixel, sprites};
use crate::kubb::club::Seat;
use crate::kubb::contest::{Mark, Match, Need};
use crate::kubb::ladder::LADDER;
use crate::kubb::lawn::Piece;
use crate::kubb::piece::KING;
use crate::kubb::pitch::{CENTRE, End, direction};
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::math::{Fx, Point, Random, Rotation, Z, sin};
use crate::physics::Pose;
use crate::screens::kubb::{badge, figures, view};
use crate::screens::widgets::{header, hints, plaque, row};

const SUNBURST: Area = area(0, 30, 172, 193);
const PANEL: Area = area(172, 30, 228, 193);
const FIGURES: Area = area(174, 54, 226, 98);
const RAYS: i32 = 10;
const CONFETTI: u32 = 16;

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
            label!("Games: ", series.wins(winner), " to ", series.wins(winner.other()), '.')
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
    figures::draw(canvas, table, 16, &Team::BOTH.map(|team| game.sheet().tally(team)));
}

/// The sunburst, `age` frames in.
#[inline(never)]
pub fn celebration(canvas: &mut Canvas, sides: &Sides, winner: Team, age: i32) {
    let canvas = &mut canvas.clipped(SUNBURST);
    let (middle, turn) = (pixel(86, 108), Fx::TAU * (age % 300) / 300);
    canvas.clear(Paint::WHITE);
    let tip = |half_rays: i32| {
        let way = direction(turn / 5 + Fx::PI * half_rays / RAYS) * fx!(150);
        middle + offset(way.x.to_num(), way.y.to_num())
    };
    for ray in 0..RAYS {
        canvas.convex(&[middle, tip(2 * ray), tip(2 * ray + 1)]);
    }
    canvas.sprite(&sprites::kubb::ROUNDEL, sprites::kubb::ROUNDEL.centred_on(middle));
    let eye = Point::new(fx!(0.7), fx!(-2), fx!(0.62));
    let camera = Camera::framing(eye, 620, Point::origin(), middle + offset(-4, 44));
    let pose =
        Pose { rotation: Rotation::about(Z, sin(turn * 2) / 4), ..Pose::standing(&KING, CENTRE) };
    canvas.solids(&camera, &mut core::iter::once(view::solid(Piece::King, &pose, End::South)));
    for flake in 0..CONFETTI {
        let mut random = Random::new(flake);
        let fallen = random.between(0, 199) + age % 1000 * random.between(1, 2);
        let (x, wide) = (random.between(0, SUNBURST.max.x), 2 + (fallen / 6 % 4 - 2).abs() * 2);
        let paper = area(x - wide / 2, SUNBURST.min.y - 6 + fallen % 200, wide, 4);
        canvas.fill(paper.inflate(1, 1), Paint::BLACK);
        canvas.fill(paper, Paint::WHITE);
    }
    parting_words(canvas, sides, winner);
}

/// A computer opponent has the last word.
fn parting_words(canvas: &mut Canvas, sides: &Sides, winner: Team) {
    for team in [winner, winner.other()] {
        if let seat @ Seat::Computer(rung) = sides.seats[team.index()] {
            let bubble = area(72, 166, 96, 52);
            plaque(canvas, bubble);
            let words = LADDER[usize::from(rung)].says[usize::from(team != winner)];
            canvas.paragraph(words, bubble.inflate(-6, -6), Style::TEXT);
            return badge::draw(canvas, sides.club, seat, pixel(4, 148));
        }
    }
}
