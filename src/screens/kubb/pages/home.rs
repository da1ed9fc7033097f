//! Kubb's own menu.

use super::tableau::{self, Figure, Look, UP};
use crate::gfx::{Camera, Canvas, Paint, Style, area, pixel, sprites};
use crate::kubb::club::{Club, Seat};
use crate::kubb::feel::Difficulty;
use crate::kubb::ladder::LADDER;
use crate::label;
use crate::screens::kubb::badge;
use crate::ui::widgets::{hints, plaque, row, setting};
use crate::views::lawn::view;

/// One row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue,
    Play,
    Match,
    Ladder,
    Lesson,
    Drills,
    Tricks,
    Players,
    Rules,
    Difficulty,
}

const ROWS: [Row; 10] = {
    use Row::*;
    [Continue, Play, Match, Ladder, Lesson, Drills, Tricks, Players, Rules, Difficulty]
};

const PICTURE: &[Figure] = &[
    Figure(Look::King, [22, 0, 0], UP),
    Figure(Look::Base, [31, 30, 0], UP),
    Figure(Look::Field, [5, -26, 0], [30, 100]),
    Figure(Look::Base, [36, -26, 0], [90, 60]),
    Figure(Look::Baton, [-4, -32, 2], [24, 100]),
];

/// The rows, given whether there is a match to continue.
pub fn rows(can_continue: bool) -> &'static [Row] {
    &ROWS[usize::from(!can_continue)..]
}

/// The rung that Play leads to.
pub fn next_rung(club: &Club) -> u8 {
    club.rungs_won.min(LADDER.len() as u8 - 1)
}

/// The word for a difficulty.
pub fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Normal", "Hard"][difficulty as usize]
}

pub fn draw(canvas: &mut Canvas, club: &Club, rows: &[Row], cursor: usize, whole: bool) {
    let board = area(8, 7, 164, 207);
    if whole {
        let camera = Camera { vanishing: pixel(260, -44), ..view::shots::WIDE };
        view::countryside(canvas, &camera, club.terms.ground, &view::Field::of_pitch(&camera));
        tableau::draw(canvas, PICTURE, pixel(272, 176), 270);
        let at = pixel(222, 116);
        canvas.sprite(&sprites::kubb::POW, sprites::kubb::POW.centred_on(at));
        plaque(canvas, board);
        canvas.fill(area(board.min.x + 1, board.min.y + 1, board.width() - 2, 24), Paint::BLACK);
        canvas.text(
            "Kubb",
            pixel(board.center().x, board.min.y + 6),
            Style::DISPLAY.white().centred(),
        );
    }
    let height = 176 / rows.len() as i32;
    for (index, &item) in rows.iter().enumerate() {
        let part = area(
            board.min.x + 4,
            board.min.y + 28 + height * index as i32,
            board.width() - 8,
            height,
        );
        let name = match item {
            Row::Continue => label!("Continue"),
            Row::Play => label!("Play ", LADDER[usize::from(next_rung(club))].name),
            Row::Match => label!("Friendly match"),
            Row::Ladder => label!("The ladder"),
            Row::Lesson => label!("Lesson", if club.taught { " ✓" } else { " ★" }),
            Row::Drills => label!("Practice"),
            Row::Tricks => label!("Trick shots"),
            Row::Players => label!("Players"),
            Row::Rules => label!("How to play"),
            Row::Difficulty => {
                setting(canvas, part, "Throw", difficulty(club.difficulty), index == cursor);
                continue;
            }
        };
        row(canvas, part, &name, Style::TEXT, index == cursor);
    }
    let challenger = badge::name(club, Seat::Player(club.challenger));
    let play_as = |then| label!("←→ As ", challenger, "   ", then);
    let about = match rows[cursor.min(rows.len() - 1)] {
        Row::Continue => "→ Saved games   Ⓐ Go on where you left off",
        Row::Play if !club.taught && club.rungs_won == 0 => {
            &play_as("Ⓐ Play, or try the lesson first")
        }
        Row::Play => &play_as("Ⓐ Play the next on the ladder"),
        Row::Match => "Ⓐ Two players or the computer, on your terms",
        Row::Ladder => &play_as("Ⓐ Eight opponents to beat"),
        Row::Lesson => "Ⓐ Learn the throw in four steps",
        Row::Drills => "Ⓐ An open pitch, and drills for medals",
        Row::Tricks => "Ⓐ Twelve throws to show off",
        Row::Players => "Ⓐ Names and figures",
        Row::Rules => "Ⓐ The rules, on eight cards",
        Row::Difficulty => "←→ How much the arm sways",
    };
    hints(canvas, "Ⓑ Title", about);
}
