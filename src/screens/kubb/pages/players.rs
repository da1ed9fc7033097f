//! The players, their figures and their names.

use super::meadow::outdoors;
use crate::gfx::{Area, Canvas, Style, area};
use crate::kubb::club::{Club, MAX_PLAYERS, Seat};
use crate::label;
use crate::screens::kubb::{badge, statistics};
use crate::ui::layout;
use crate::ui::widgets::{Item, ListLayout, NameEntry, PAGE, Page, hints, plaque};

/// At its tallest. It shrinks to fit fewer rows.
const BOARD: Area = area(2, 33, 134, 184);
const LIST: ListLayout = ListLayout::new(layout::inset(BOARD, 3, 3), 22);
/// The card for the player under the cursor.
const CARD: Area = layout::right_of(BOARD, 6, 254);

/// How many rows the list has: the players, and one to add another while there is room.
pub fn rows(club: &Club) -> usize {
    (club.players.len() + 1).min(MAX_PLAYERS)
}

/// What a row says.
pub fn item(club: &Club, row: usize) -> Item {
    Item::new(club.players.get(row).map_or("+ New player", |player| &player.name))
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, club: &Club, page: &Page) {
    let cursor = page.cursor();
    outdoors(canvas, "Players");
    plaque(canvas, layout::top(BOARD, 6 + LIST.row_height * rows(club) as i32));
    page.draw_rows(canvas, &LIST, rows(club), &|row| item(club, row));
    plaque(canvas, if cursor < club.players.len() { CARD } else { layout::top(CARD, 86) });
    let Some(player) = club.players.get(cursor) else {
        let words = "Up to eight people can keep their own names and figures here.";
        badge::draw(canvas, club, Seat::Player(cursor as u8), layout::at(CARD, 10, 7));
        canvas.paragraph(
            words,
            layout::right(layout::top(layout::inset(CARD, 6, 11), 80), 160),
            Style::TEXT,
        );
        return hints(canvas, "Ⓑ Back", "Ⓐ Add");
    };
    badge::draw(canvas, club, Seat::Player(cursor as u8), layout::at(CARD, 10, 33));
    canvas.text(&player.name, layout::at(CARD, 8, 8), Style::DISPLAY);
    let record =
        label!("Played ", player.matches, "\nWon ", player.wins, "\nTurns ", player.tally.turns);
    canvas.paragraph(
        &record,
        layout::left(layout::bottom(layout::inset(CARD, 8, 7), 60), 80),
        Style::TEXT,
    );
    statistics::chart(
        canvas,
        layout::right(layout::bottom(layout::inset(CARD, 8, 5), 147), 152),
        &player.tally,
    );
    if club.can_remove(cursor) {
        hints(canvas, "Ⓑ Back", "← Remove   Ⓐ Rename");
    } else {
        hints(canvas, "Ⓑ Back", "Ⓐ Rename");
    }
}

#[inline(never)]
pub fn draw_name(
    canvas: &mut Canvas,
    club: &Club,
    player: usize,
    entry: &NameEntry,
    is_taken: bool,
) {
    outdoors(canvas, if is_taken { "That name is taken" } else { "Your name" });
    badge::draw(canvas, club, Seat::Player(player as u8), layout::at(PAGE, 168, 6));
    entry.draw(canvas, layout::top_centre(PAGE, 122));
    hints(canvas, "Ⓑ Back", "↻ or ↑↓ Letter   ←→ Place   Ⓐ Done");
}
