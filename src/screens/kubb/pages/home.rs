//! Kubb's own menu and the two beneath it: a board of rows before the tour's next ground.

use super::illustration::{self, Look, PosedPiece, UP};
use super::names;
use crate::gfx::{Area, Canvas, Paint, Pixel, SCREEN, Style, area, pixel, sprites};
use crate::kubb::club::Club;
use crate::kubb::ladder::LADDER;
use crate::label;
use crate::screens::kubb::unfinished::Unfinished;
use crate::ui::widgets::{HINTS, Item, ListLayout, Page, hints, plaque};
use crate::ui::{Redraw, layout};
use crate::views::lawn::homes;

/// One of the three menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Home,
    Friends,
    Practice,
}

/// One row of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Continue,
    Tour,
    Friends,
    Practice,
    Match,
    Computer,
    Party,
    Players,
    Lesson,
    Drills,
    Tricks,
    Rules,
    Difficulty,
}

/// Every board is this size, so that one can take another's place.
const BOARD: Area = area(8, 76, 168, 139);
const HEADING: Area = layout::top(layout::inset(BOARD, 1, 1), 24);
const LIST: Area = layout::bottom(layout::inset(BOARD, 4, 4), 108);
const SKYLINE: Pixel = pixel(30, 4);
const TUFTS: [(i32, i32); 7] =
    [(196, 100), (286, 104), (384, 98), (202, 168), (366, 214), (232, 216), (388, 176)];

const PICTURE: &[PosedPiece] = &[
    PosedPiece(Look::King, [22, 0, 0], UP),
    PosedPiece(Look::Base, [31, 30, 0], UP),
    PosedPiece(Look::Field, [5, -26, 0], [30, 100]),
    PosedPiece(Look::Base, [36, -26, 0], [90, 60]),
    PosedPiece(Look::Baton, [-4, -32, 2], [24, 100]),
];

impl Board {
    /// Its rows. Continue is offered only while there is something to continue.
    pub fn rows(self, games: &Unfinished) -> &'static [Row] {
        use Row::*;
        match self {
            Self::Home => &[Continue, Tour, Friends, Practice][usize::from(games.count() == 0)..],
            Self::Friends => &[Match, Party, Computer, Players],
            Self::Practice => &[Lesson, Drills, Tricks, Rules, Difficulty],
        }
    }
}

impl Row {
    /// The board that it is on.
    pub fn board(self) -> Board {
        match self {
            Self::Continue | Self::Tour | Self::Friends | Self::Practice => Board::Home,
            Self::Match | Self::Party | Self::Computer | Self::Players => Board::Friends,
            Self::Lesson | Self::Drills | Self::Tricks | Self::Rules | Self::Difficulty => {
                Board::Practice
            }
        }
    }

    /// What it says.
    pub fn item(self, club: &Club) -> Item {
        Item::new(match self {
            Self::Continue => "Continue",
            Self::Tour => "Tour",
            Self::Friends => "Friends",
            Self::Practice => "Practice",
            Self::Match => "Friendly match",
            Self::Party => "Party game",
            Self::Computer => "Play the computer",
            Self::Players => "Players",
            Self::Lesson if club.taught => "Lesson ✓",
            Self::Lesson => "Lesson ★",
            Self::Drills => "Drills",
            Self::Tricks => "Trick shots",
            Self::Rules => "How to play",
            Self::Difficulty => return Item::setting("Throw", names::difficulty(club.difficulty)),
        })
    }

    fn hint(self, club: &Club) -> &'static str {
        match self {
            Self::Continue => "→ Saved games   Ⓐ Go on where you left off",
            Self::Tour if club.is_new() => "Ⓐ Play. New to Kubb? Practice has a lesson",
            Self::Tour => "Ⓐ Eight grounds, eight house rules",
            Self::Friends => "Ⓐ Matches, the party game and players",
            Self::Practice => "Ⓐ The lesson, drills, trick shots and rules",
            Self::Match => "Ⓐ Two players, on your terms",
            Self::Party => "Ⓐ Two to four: set a shot, and match it",
            Self::Computer => "Ⓐ Any opponent, on your terms",
            Self::Players => "Ⓐ Names and figures",
            Self::Lesson => "Ⓐ Learn the throw in four steps",
            Self::Drills => "Ⓐ An open pitch, and drills for medals",
            Self::Tricks => "Ⓐ Twelve throws to show off",
            Self::Rules => "Ⓐ The rules, on eight cards",
            Self::Difficulty => "←→ How much the arm sways",
        }
    }
}

/// Draws the ground and the board, then the pieces, and from then on only what moves.
#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    games: &Unfinished,
    (board, page): (Board, &Page),
    redraw: Redraw,
    age: u32,
) {
    let club = games.club;
    let home = LADDER[usize::from(club.next_rung())].home;
    let look = homes::Look::of(home.ground(), Some(home));
    if redraw.is_all() {
        ground(canvas, look);
        plaque(canvas, BOARD);
        canvas.fill(HEADING, Paint::BLACK);
        let title = ["Kubb", "Friends", "Practice"][board as usize];
        canvas.text(title, layout::top_centre(HEADING, 5), Style::DISPLAY.white().centred());
    }
    if redraw.is_due() {
        let rows = board.rows(games);
        let style = if board == Board::Home { Style::DISPLAY } else { Style::TEXT };
        let list = ListLayout { style, ..ListLayout::new(LIST, LIST.height() / rows.len() as i32) };
        page.draw_rows(canvas, &list, rows.len(), &|index| rows[index].item(club));
        let back = label!("Ⓑ ", if board == Board::Home { "Title" } else { "Back" });
        hints(canvas, &back, rows[page.cursor().min(rows.len() - 1)].hint(club));
    } else if redraw == Redraw::After(1) {
        illustration::draw(canvas, PICTURE, pixel(276, 180), 270);
        canvas.sprite(&sprites::kubb::POW, sprites::kubb::POW.centred_on(pixel(226, 120)));
    }
    look.animate(canvas, SKYLINE, age, redraw.is_all());
}

fn ground(canvas: &mut Canvas, look: &homes::Look) {
    let canvas = &mut canvas.clipped(layout::top(SCREEN, HINTS.min.y));
    canvas.panorama(look.skyline, SKYLINE, look.sky);
    for (tuft, (x, y)) in look.tufts[1].iter().cycle().zip(TUFTS) {
        canvas.sprite(tuft, tuft.centred_on(pixel(x, y)));
    }
}
