//! The matches and the practices that are waiting to be finished.

use super::meadow::outdoors;
use crate::gfx::sprites::heroes;
use crate::gfx::sprites::kubb::KUBBS;
use crate::gfx::{Area, Canvas, Label, Paint, Style, area};
use crate::kubb::club::Club;
use crate::kubb::practice::{Bookmark, Course};
use crate::kubb::referee::Role;
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::screens::kubb::badge;
use crate::screens::kubb::kept_matches::{KeptMatch, KeptMatches};
use crate::screens::kubb::kept_practices::KeptPractices;
use crate::ui::layout;
use crate::ui::widgets::{Item, ListLayout, Page, hints, plaque};

/// At its tallest. It shrinks to fit fewer rows.
const BOARD: Area = area(2, 33, 209, 181);
const LIST: ListLayout = ListLayout::new(layout::inset(BOARD, 3, 3), 25);
/// The card for the game under the cursor.
const CARD: Area = layout::top(layout::right_of(BOARD, 6, 178), 176);
/// The widest that a name in the list can be, beside the arrow that says it scrolls.
const NAME_WIDTH: i32 = 174;

/// What the row at this place says. The practices follow the matches.
pub fn item(club: &Club, kept: &KeptMatches, practices: &KeptPractices, place: usize) -> Item {
    let name = match practice_at(kept, practices, place) {
        Some(practice) => label!(practice.course.exercise().name),
        None => name(club, kept, place),
    };
    Item::new(&badge::shortened(&name, NAME_WIDTH))
}

/// The practice at this place in the list, unless a match is there.
pub fn practice_at<'a>(
    kept: &KeptMatches,
    practices: &'a KeptPractices,
    place: usize,
) -> Option<&'a Bookmark> {
    practices.bookmarks().nth(place.checked_sub(kept.matches().len())?)
}

#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    club: &Club,
    kept: &KeptMatches,
    practices: &KeptPractices,
    page: &Page,
) {
    outdoors(canvas, "Saved games");
    let rows = kept.matches().len() + practices.bookmarks().len();
    let shown = page.visible(&LIST, rows).len() as i32;
    plaque(canvas, layout::top(BOARD, 6 + LIST.row_height * shown));
    plaque(canvas, CARD);
    page.draw_rows(canvas, &LIST, rows, &|place| item(club, kept, practices, place));
    let cursor = page.cursor();
    if let Some(kept) = kept.matches().nth(cursor) {
        card(canvas, club, kept);
    } else if let Some(practice) = practice_at(kept, practices, cursor) {
        practice_card(canvas, practice);
    }
    if kept.has_room() {
        hints(canvas, "Ⓑ Back", "← Delete   Ⓐ Play on");
    } else {
        hints(canvas, "Ⓑ Back", "← Delete a match to make room   Ⓐ Play on");
    }
}

/// What the match at this place in the list is called. No two are called the same.
pub fn name(club: &Club, kept: &KeptMatches, place: usize) -> Label {
    let Some(seats) = kept.matches().nth(place).map(|it| it.seats) else { return Label::new() };
    let [one, two] = seats.map(|seat| badge::name(club, seat));
    let number = kept.number(place).map(|number| label!(number, ": ")).unwrap_or_default();
    label!(number, one, " v ", two)
}

/// How far a practice has got.
pub fn reached(Bookmark { course, state, .. }: &Bookmark) -> Label {
    match course {
        Course::Lesson => label!("Step ", state.round + 1),
        Course::Drill(_) => label!("Score ", state.score),
        Course::Trick(_) => label!("Try ", state.thrown.saturating_add(1)),
        Course::Open => label!("Throw ", state.thrown.saturating_add(1)),
    }
}

/// Each side's face over the base kubbs that it has left, and how far the match has got.
fn card(canvas: &mut Canvas, club: &Club, kept: &KeptMatch) {
    let series = &kept.bookmark.state.series;
    let referee = &kept.bookmark.state.referee;
    for (team, left) in Team::BOTH.into_iter().zip([9, 105]) {
        badge::draw(canvas, club, kept.seats[team.index()], layout::at(CARD, left, 11));
        let standing = referee.with_role(series.end(team), Role::Base).count() as i32;
        for kubb in 0..5 {
            let corner = layout::at(CARD, left - 1 + 14 * kubb, 100);
            if kubb < standing {
                canvas.sprite(&KUBBS, corner);
            } else {
                canvas.fill(area(corner.x, corner.y + 11, 10, 2), Paint::BLACK);
            }
        }
    }
    let style = Style::TEXT.centred();
    canvas.text("v", layout::top_centre(CARD, 41), style);
    canvas.text(
        &label!("Turn ", referee.turn()),
        layout::top_centre(CARD, 127),
        Style::DISPLAY.centred(),
    );
    let about = match kept.bookmark.state.terms.length {
        Length::BestOfThree => {
            label!("Best of three, ", series.wins(Team::One), "–", series.wins(Team::Two))
        }
        Length::OneGame if kept.for_ladder => label!("For the ladder"),
        Length::OneGame => label!("One game"),
    };
    canvas.text(&about, layout::top_centre(CARD, 157), style);
}

/// What a practice asks, and how far it has got.
fn practice_card(canvas: &mut Canvas, bookmark @ Bookmark { course, state, .. }: &Bookmark) {
    let exercise = course.exercise();
    let kind = match course {
        Course::Lesson => "The lesson",
        Course::Drill(_) => "A drill",
        Course::Trick(_) => "A trick shot",
        Course::Open => "Practice",
    };
    let style = Style::TEXT.centred();
    canvas.text(kind, layout::top_centre(CARD, 9), Style::DISPLAY.centred());
    canvas.sprite(&heroes::BATON, layout::at(CARD, 3, 31));
    canvas.paragraph(
        exercise.brief,
        layout::right(layout::top(layout::inset(CARD, 5, 33), 90), 104),
        style,
    );
    canvas.text(&reached(bookmark), layout::top_centre(CARD, 127), Style::DISPLAY.centred());
    if exercise.throws > 0 {
        canvas.text(
            &label!(state.thrown, " of ", exercise.throws, " thrown"),
            layout::top_centre(CARD, 157),
            style,
        );
    }
}
