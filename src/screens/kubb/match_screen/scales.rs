//! The beam that weighs the base kubbs that each team still has.

use super::card::CARD;
use super::match_view::MatchView;
use crate::gfx::{Area, Canvas, Paint, Pixel, Style, offset, pixel, sprites};
use crate::kubb::contest::Match;
use crate::kubb::referee::Role;
use crate::kubb::series::Team;
use crate::ui::effects::spring;
use crate::ui::layout;

/// The frames for which the beam swings and the leader's star blinks.
pub const FRAMES: i32 = 48;

const PLACE: Area = layout::bottom(layout::inset(CARD, 4, 3), 37);
const PIVOT: Pixel = layout::top_centre(PLACE, 25);
const ARM: i32 = 76;

/// How far the second team's end hung before it was last weighed, and how far it hangs now.
#[derive(Clone, Copy)]
pub struct Scales([i32; 2]);

fn standing(game: &Match, team: Team) -> i32 {
    game.referee().with_role(game.series().end(team), Role::Base).count() as i32
}

impl Scales {
    pub const LEVEL: Self = Self([0; 2]);

    /// Weighs the teams again, and says whether one has taken the lead.
    pub fn weigh(&mut self, game: &Match) -> bool {
        let lead = standing(game, Team::Two) - standing(game, Team::One);
        self.0 = [self.0[1], lead.signum() * (3 + lead.abs().min(4))];
        self.has_tipped()
    }

    fn has_tipped(self) -> bool {
        self.0[1] != 0 && self.0[0].signum() != self.0[1].signum()
    }

    /// Draws it so many frames after it was weighed. Before that it hangs as it was left.
    pub fn draw(self, canvas: &mut Canvas, view: &MatchView, age: i32, blinks: bool) {
        let dip = if age < 0 { self.0[1] } else { spring(self.0[0], self.0[1], age * 2 / 3) };
        let on_beam = |x: i32| PIVOT + offset(x, dip * x / ARM);
        let canvas = &mut canvas.clipped(PLACE);
        canvas.clear(Paint::WHITE);
        canvas.polygon(&[PIVOT, PIVOT + offset(10, 12), PIVOT + offset(-10, 12)], Paint::BLACK);
        for (team, side) in Team::BOTH.into_iter().zip([-1, 1]) {
            for kubb in 0..standing(view.game(), team) {
                let foot = on_beam(side * (ARM - 7 - 12 * kubb));
                canvas.sprite(&sprites::kubb::KUBBS, foot - offset(5, 13));
            }
            let style = if side < 0 { Style::TEXT.right() } else { Style::TEXT };
            let at = pixel(PIVOT.x + side * (ARM + 8), PIVOT.y - 16);
            canvas.text(view.name(team), at, style);
            let dark = blinks && self.has_tipped() && age < FRAMES - 8 && age / 8 % 2 == 1;
            if age >= 0 && self.0[1].signum() == side && !dark {
                canvas.text("leads ★", at + offset(0, 13), style);
            }
        }
        canvas.line(on_beam(-ARM), on_beam(ARM), 3, Paint::BLACK);
    }
}
