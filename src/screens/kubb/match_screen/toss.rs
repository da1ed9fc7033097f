//! The card on which the winner of the king toss chooses who starts.

use super::card::{self, CARD, WORDS};
use super::match_view::MatchView;
use super::words::centimetres;
use crate::gfx::{Canvas, Label, Paint, Style, area, offset};
use crate::kubb::club::Club;
use crate::kubb::contest::Match;
use crate::kubb::opponent::Decision;
use crate::kubb::series::{Team, Toss};
use crate::math::Fx;
use crate::screens::kubb::badge;
use crate::screens::kubb::session::MatchSession;
use crate::ui::widgets::{Item, ListEvent, ListLayout, Page};
use crate::ui::{Controls, Redraw, Shared, layout};
use crate::{Buttons, label};

const LIST: ListLayout =
    ListLayout::new(layout::right(layout::bottom(layout::inset(CARD, 10, 10), 44), 266), 22);

/// The choice. Its first row is to throw first.
pub struct TossCard {
    page: Page,
}

impl TossCard {
    pub const fn new() -> Self {
        Self { page: Page::new() }
    }

    /// Plays one frame. Once the winner has chosen, says whether they throw first.
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        session: &mut MatchSession,
        age: i32,
        redraw: &mut Redraw,
    ) -> Option<bool> {
        let winner = session.game.thrower();
        if session.is_computer(winner) {
            let Decision::Start(starts) = session.think(winner)? else { return None };
            redraw.request_if(self.page.cursor() != usize::from(!starts));
            self.page.select(usize::from(!starts));
            return (age > card::COMPUTER_FRAMES || controls.pressed(Buttons::A)).then_some(starts);
        }
        let event = self.page.update(2, controls, &mut shared.cues)?;
        redraw.request();
        if let ListEvent::Chosen(row) = event { Some(row == 0) } else { None }
    }

    /// The label under the cursor, unless the computer is choosing.
    pub fn selected(&self, session: &MatchSession, club: &Club) -> Option<Label> {
        let is_computer = session.is_computer(session.game.thrower());
        (!is_computer).then(|| item(session, club, self.page.cursor()).label)
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, view: &MatchView) {
        let winner = view.game().thrower();
        card::frame(canvas, view, winner, &label!(view.name(winner), " chooses"));
        for (team, toss) in Team::BOTH.into_iter().zip(view.game().toss().into_iter().flatten()) {
            let how = match toss {
                Toss::Lies(distance) => label!(centimetres(distance), " from the king"),
                Toss::Toppled => label!("toppled the king"),
            };
            card::line(canvas, team.index(), &label!(view.name(team), ": ", how));
        }
        if view.session.is_computer(winner) {
            let order = ["first.", "second."][self.page.cursor()];
            let choice = label!(view.name(winner), " will throw ", order);
            canvas.text(&choice, layout::at(WORDS, 0, 60), Style::TEXT);
            draw_diagram(canvas, view.game());
        } else {
            self.page.draw_rows(canvas, &LIST, 2, &|row| item(view.session, view.club, row));
        }
    }
}

fn item(session: &MatchSession, club: &Club, row: usize) -> Item {
    let loser = session.seats[session.game.thrower().other().index()];
    match row {
        0 => Item::new("Throw first"),
        _ => Item::new(&label!("Let ", badge::name(club, loser), " start")),
    }
}

/// The king, and a baton on each side of him as far off as it lies.
fn draw_diagram(canvas: &mut Canvas, game: &Match) {
    let ground = layout::bottom(layout::inset(CARD, 14, 10), 2);
    let king = layout::top_centre(ground, 0);
    canvas.fill(ground, Paint::BLACK);
    canvas.border(area(king.x - 6, king.y - 20, 12, 22), 2, Paint::BLACK);
    canvas.text("♛", king - offset(0, 29), Style::TEXT.centred());
    for (toss, side) in game.toss().into_iter().flatten().zip([-1, 1]) {
        let Toss::Lies(distance) = toss else { continue };
        let away = 22 + (distance.min(Fx::from_num(2)) * 60).to_num::<i32>();
        canvas.border(area(king.x + side * away - 15, king.y - 6, 30, 7), 2, Paint::BLACK);
    }
}
