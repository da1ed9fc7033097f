//! The players, their figures and their names.

use crate::gfx::{Canvas, Style, area, pixel};
use crate::kubb::club::{Club, MAX_PLAYERS, Seat};
use crate::label;
use crate::screens::kubb::{badge, figures};
use crate::ui::widgets::{NameEntry, hints, plaque, row};

/// How many rows the list has: the players, and one to add another while there is room.
pub fn rows(club: &Club) -> usize {
    (club.players.len() + 1).min(MAX_PLAYERS)
}

pub fn draw(canvas: &mut Canvas, club: &Club, cursor: usize) {
    super::outdoors(canvas, "Players");
    plaque(canvas, area(2, 33, 134, 6 + 22 * rows(club) as i32));
    for index in 0..rows(club) {
        let name = club.players.get(index).map_or("+ New player", |player| &player.name);
        row(canvas, area(5, 36 + 22 * index as i32, 128, 22), name, Style::TEXT, index == cursor);
    }
    plaque(canvas, area(142, 33, 254, if cursor < club.players.len() { 184 } else { 86 }));
    let Some(player) = club.players.get(cursor) else {
        let words = "Up to eight people can keep their own names and figures here.";
        badge::draw(canvas, club, Seat::Player(cursor as u8), pixel(152, 40));
        canvas.paragraph(words, area(230, 44, 160, 80), Style::TEXT);
        return hints(canvas, "Ⓑ Back", "Ⓐ Add");
    };
    badge::draw(canvas, club, Seat::Player(cursor as u8), pixel(152, 66));
    canvas.text(&player.name, pixel(150, 41), Style::DISPLAY);
    let record =
        label!("Played ", player.matches, "\nWon ", player.wins, "\nTurns ", player.tally.turns);
    canvas.paragraph(&record, area(150, 150, 80, 60), Style::TEXT);
    figures::chart(canvas, area(236, 65, 152, 147), &player.tally);
    if club.can_remove(cursor) {
        hints(canvas, "Ⓑ Back", "← Remove   Ⓐ Rename");
    } else {
        hints(canvas, "Ⓑ Back", "Ⓐ Rename");
    }
}

pub fn draw_name(
    canvas: &mut Canvas,
    club: &Club,
    player: usize,
    entry: &NameEntry,
    is_taken: bool,
) {
    super::outdoors(canvas, if is_taken { "That name is taken" } else { "Your name" });
    badge::draw(canvas, club, Seat::Player(player as u8), pixel(168, 36));
    entry.draw(canvas, pixel(200, 152));
    hints(canvas, "Ⓑ Back", "↻ or ↑↓ Letter   ←→ Place   Ⓐ Done");
}
