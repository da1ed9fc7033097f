//! The matches and the practice that are waiting to be finished.

use crate::gfx::sprites::heroes;
use crate::gfx::sprites::kubb::KUBBS;
use crate::gfx::{Canvas, Paint, Style, area, pixel};
use crate::kubb::club::Club;
use crate::kubb::practice::{Bookmark, Course};
use crate::kubb::referee::Role;
use crate::kubb::series::{Length, Team};
use crate::label;
use crate::screens::kubb::badge;
use crate::screens::kubb::game::{Kept, KeptMatch};
use crate::screens::widgets::{hints, plaque, row};

/// The middle of the card for the match under the cursor.
const MIDDLE: i32 = 306;

/// `deleting` asks whether the game under the cursor should be forgotten.
pub fn draw(
    canvas: &mut Canvas,
    club: &Club,
    (kept, practice): (&Kept, Option<&Bookmark>),
    cursor: usize,
    deleting: bool,
) {
    super::outdoors(canvas, "Saved games");
    let rows = kept.matches().len() + usize::from(practice.is_some());
    plaque(canvas, area(2, 33, 209, 6 + 25 * rows as i32));
    plaque(canvas, area(217, 33, 178, 176));
    let names = kept.matches().map(|kept| {
        let [one, two] = kept.seats.map(|seat| badge::name(club, seat));
        label!(one, " v ", two)
    });
    for (index, name) in
        names.chain(practice.map(|it| label!(it.course.exercise().name))).enumerate()
    {
        let part = area(5, 36 + 25 * index as i32, 203, 25);
        row(&mut canvas.clipped(part), part, &name, Style::TEXT, index == cursor);
    }
    if let Some(kept) = kept.matches().nth(cursor) {
        card(canvas, club, kept);
    } else if let Some(practice) = practice {
        practice_card(canvas, practice);
    }
    if deleting {
        hints(canvas, "Ⓑ Keep", "Ⓐ Delete this game");
    } else if kept.has_room() {
        hints(canvas, "Ⓑ Back", "← Delete   Ⓐ Play on");
    } else {
        hints(canvas, "Ⓑ Back", "← Delete a match to make room   Ⓐ Play on");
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
fn practice_card(canvas: &mut Canvas, Bookmark { course, state, .. }: &Bookmark) {
    let exercise = course.exercise();
    let (kind, reached) = match course {
        Course::Lesson => ("The lesson", label!("Step ", state.round + 1)),
        Course::Drill(_) => ("A drill", label!("Score ", state.score)),
        Course::Trick(_) => ("A trick shot", label!("Try ", state.thrown.saturating_add(1))),
        Course::Open => ("Practice", label!("Throw ", state.thrown.saturating_add(1))),
    };
    let style = Style::TEXT.centred();
    canvas.text(kind, pixel(MIDDLE, 42), Style::DISPLAY.centred());
    canvas.sprite(&heroes::BATON, pixel(220, 64));
    canvas.paragraph(exercise.brief, area(286, 66, 104, 90), style);
    canvas.text(&reached, pixel(MIDDLE, 160), Style::DISPLAY.centred());
    if exercise.throws > 0 {
        canvas.text(
            &label!(state.thrown, " of ", exercise.throws, " thrown"),
            pixel(MIDDLE, 190),
            style,
        );
    }
}
