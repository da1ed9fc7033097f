//! The matches and the practices that are waiting to be finished.

use crate::gfx::sprites::heroes;
use crate::gfx::sprites::kubb::KUBBS;
use crate::gfx::{Canvas, Label, Paint, Style, area, pixel};
use crate::kubb::club::Club;
use crate::kubb::practice::{Bookmark, Course};
use crate::kubb::referee::Role;
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::screens::kubb::game::{Kept, KeptMatch};
use crate::screens::kubb::{KeptPractices, badge};
use crate::ui::widgets::{hints, plaque, row};

/// The middle of the card for the match under the cursor.
const MIDDLE: i32 = 306;

/// How many rows show at once.
const ROWS: usize = 7;

pub fn draw(
    canvas: &mut Canvas,
    club: &Club,
    kept: &Kept,
    practices: &KeptPractices,
    cursor: usize,
) {
    super::outdoors(canvas, "Saved games");
    let matches = kept.matches().len();
    let (all, first) = (matches + practices.bookmarks().len(), cursor.saturating_sub(ROWS - 1));
    let practice = |place: usize| practices.bookmarks().nth(place.checked_sub(matches)?);
    plaque(canvas, area(2, 33, 209, 6 + 25 * all.min(ROWS) as i32));
    plaque(canvas, area(217, 33, 178, 176));
    for (line, place) in (0..).zip((first..all).take(ROWS)) {
        let name = practice(place)
            .map_or_else(|| name(club, kept, place), |it| label!(it.course.exercise().name));
        let part = area(5, 36 + 25 * line, 203, 25);
        let ink = row(canvas, part, &badge::shortened(&name, 174), Style::TEXT, place == cursor);
        let more = match place - first {
            0 if first > 0 => "↑",
            line if line == ROWS - 1 && place + 1 < all => "↓",
            _ => "",
        };
        canvas.text(more, pixel(part.max.x - 3, part.min.y + 8), Style::TEXT.right().ink(ink));
    }
    if let Some(kept) = kept.matches().nth(cursor) {
        card(canvas, club, kept);
    } else if let Some(practice) = practice(cursor) {
        practice_card(canvas, practice);
    }
    if kept.has_room() {
        hints(canvas, "Ⓑ Back", "← Delete   Ⓐ Play on");
    } else {
        hints(canvas, "Ⓑ Back", "← Delete a match to make room   Ⓐ Play on");
    }
}

/// What the match at this place in the list is called. No two are called the same.
pub fn name(club: &Club, kept: &Kept, place: usize) -> Label {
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
    let (series, referee) = (&kept.bookmark.state.series, &kept.bookmark.state.referee);
    for (team, left) in Team::BOTH.into_iter().zip([MIDDLE - 80, MIDDLE + 16]) {
        badge::draw(canvas, club, kept.seats[team.index()], pixel(left, 44));
        let standing = referee.with_role(series.end(team), Role::Base).count() as i32;
        for kubb in 0..5 {
            let x = left - 1 + 14 * kubb;
            if kubb < standing {
                canvas.sprite(&KUBBS, pixel(x, 133));
            } else {
                canvas.fill(area(x, 144, 10, 2), Paint::BLACK);
            }
        }
    }
    let style = Style::TEXT.centred();
    canvas.text("v", pixel(MIDDLE, 74), style);
    canvas.text(&label!("Turn ", referee.turn()), pixel(MIDDLE, 160), Style::DISPLAY.centred());
    let about = match kept.bookmark.state.terms.length {
        Length::BestOfThree => {
            label!("Best of three, ", series.wins(Team::One), "–", series.wins(Team::Two))
        }
        Length::OneGame if kept.for_ladder => label!("For the ladder"),
        Length::OneGame => label!("One game"),
    };
    canvas.text(&about, pixel(MIDDLE, 190), style);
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
    canvas.text(kind, pixel(MIDDLE, 42), Style::DISPLAY.centred());
    canvas.sprite(&heroes::BATON, pixel(220, 64));
    canvas.paragraph(exercise.brief, area(286, 66, 104, 90), style);
    canvas.text(&reached(bookmark), pixel(MIDDLE, 160), Style::DISPLAY.centred());
    if exercise.throws > 0 {
        canvas.text(
            &label!(state.thrown, " of ", exercise.throws, " thrown"),
            pixel(MIDDLE, 190),
            style,
        );
    }
}
