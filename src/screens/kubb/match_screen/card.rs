//! The card that slides up over the pitch between turns.

use super::match_view::MatchView;
use crate::gfx::{Area, Canvas, Style, area, offset};
use crate::kubb::series::Team;
use crate::screens::kubb::badge;
use crate::ui::layout;
use crate::ui::widgets::plaque;
use crate::views::lawn::view::{Still, VIEW, View};

pub const CARD: Area = area(20, 78, 358, 134);
/// Where the words go, beside the badge.
pub const WORDS: Area = layout::right(layout::inset(CARD, 8, 10), 266);
/// The frames that a card takes to slide up.
pub const SLIDE: i32 = 8;
/// The frames for which a card stays when it is the computer's turn.
pub const COMPUTER_FRAMES: i32 = 110;

/// Draws the pitch, and the card's `contents` as far up as it has slid.
pub fn draw_sliding(
    canvas: &mut Canvas,
    pitch: &mut View,
    view: &MatchView,
    contents: &dyn Fn(&mut Canvas),
) {
    if view.age == 0 {
        pitch.rearrange();
    }
    // A frame has no time for both an uncached pitch and the card.
    let is_cached = pitch.is_settled(Still::All);
    pitch.backdrop(canvas, &view.lawn_scene(), Still::All, VIEW);
    if is_cached {
        let left = if view.shared.options.reduced_motion { 0 } else { (SLIDE - view.age).max(0) };
        contents(&mut canvas.cutting_text(left > 0).shifted(offset(0, left * left * 2)));
    }
}

/// The empty card, with a team's badge and a title.
pub fn frame(canvas: &mut Canvas, view: &MatchView, team: Team, title: &str) {
    plaque(canvas, CARD);
    badge::draw(canvas, view.club, view.seat(team), layout::at(CARD, 11, 11));
    let fits = Style::DISPLAY.font.width(title) <= WORDS.width();
    canvas.text(title, WORDS.min, if fits { Style::DISPLAY } else { Style::TEXT });
}

/// Writes a line of text under the title.
pub fn line(canvas: &mut Canvas, index: usize, words: &str) {
    canvas.text(words, layout::at(WORDS, 0, 24 + 15 * index as i32), Style::TEXT);
}
