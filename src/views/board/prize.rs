//! The pictures and words of a campaign's prizes.

use super::grid::PREVIEW;
use crate::gfx::sprites::{campaign, clockwork};
use crate::gfx::{Canvas, Label, Sprite, Style};
use crate::label;
use crate::siege::Prize;
use crate::ui::layout;

/// A prize's picture, and what it is.
pub fn describe(prize: Prize) -> (&'static Sprite, Label) {
    let (picture, words) = match prize {
        Prize::Points(points) => (0, label!(points, " points")),
        Prize::Baton => (1, label!("A baton")),
        Prize::Charges => (2, label!("2 winding charges")),
        Prize::Recruit(role) => (3, label!("A ", role.name(), " joins you")),
        Prize::Relic => (4, label!("A choice of relics")),
        Prize::Pardon => (5, label!("Your King's pardon")),
        Prize::Victory => return (&clockwork::STAR[1], label!("Victory")),
    };
    (&campaign::PRIZE[picture], words)
}

/// The line over the relics above the board: that the baton is ready, or else the wave's prize.
pub fn draw_caption(canvas: &mut Canvas, prize: Option<Prize>, is_baton_ready: bool) {
    let style = Style::TEXT.white();
    if is_baton_ready {
        canvas.text("Your baton is ready ↓", layout::top_right(PREVIEW, 16, 2), style.right());
    } else if let Some(prize) = prize {
        canvas.text(&label!("Prize: ", describe(prize).1), layout::at(PREVIEW, 2, 2), style);
    }
}
