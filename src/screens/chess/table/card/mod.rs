//! The right panel's card: all about the piece under the cursor, the reply, the dial or the shop.

mod camp;
mod forfeit;
mod key;
mod pieces;
mod turn;

use super::dial::Dial;
use super::{Table, TablePhase};
use crate::chess::{Blow, Enemy, Move, Role, Square};
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, area, pixel};
use crate::label;
use crate::views::board::grid;

const PANEL: Area = area(296, 0, 104, 163);
const CARD: Area = area(298, 17, 100, 144);
const LEFT: i32 = 302;
const RIGHT: i32 = 394;
const MIDDLE: i32 = 348;
const LINE: i32 = 13;

/// What the card shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// A Black piece, and whether it is only previewed.
    Enemy(Enemy, bool),
    Friend(Role, Square),
    /// What the piece in hand would do to a Black one.
    Strike(Square, Blow),
    /// What the marks on the board mean, with a piece in hand and the cursor on this square.
    Marks(Square),
    /// Why a piece is owed, over the one that the cursor is on.
    Debt(Role, Square),
    /// Why the King fell with no blow struck.
    Ruin,
    /// An empty square.
    Empty(grid::Cell),
    /// The turn, with this Black move next or under way.
    Reply(Option<usize>),
    Promotion(Role),
    Dial(Dial),
    /// With this row chosen.
    Shop(usize),
}

impl Table {
    /// What the card should show now.
    pub(super) fn card(&self) -> Card {
        let wound = !self.at_rest();
        match self.step {
            TablePhase::Propose(Move { from, to, promotion })
                if !wound && self.turn.before.promotes(from, to) =>
            {
                Card::Promotion(promotion)
            }
            _ if self.ends_without_reply() => Card::Ruin,
            TablePhase::Propose(_) | TablePhase::Fallen(_) => Card::Reply(self.time.current()),
            TablePhase::Choose | TablePhase::Pass if wound => Card::Reply(self.time.current()),
            TablePhase::Camp => Card::Dial(self.dial),
            TablePhase::Shop | TablePhase::Place(_) => Card::Shop(self.list.cursor),
            TablePhase::Playing => Card::Reply(None),
            _ => self.pointed_at(),
        }
    }

    fn pointed_at(&self) -> Card {
        let position = &self.turn.before;
        let Some(square) = grid::square(self.cursor) else {
            let home = grid::previewed(self.cursor);
            let waiting = self.run.preview().iter().find(|enemy| Some(enemy.square) == home);
            return waiting.map_or(Card::Empty(self.cursor), |enemy| Card::Enemy(*enemy, true));
        };
        let held = if let TablePhase::Hold(from) = self.step { Some(from) } else { None };
        let strike = held.filter(|&from| position.destinations(from).has(square));
        if let Some((from, blow)) =
            strike.and_then(|from| Some((from, position.blow(from, square)?)))
        {
            Card::Strike(from, blow)
        } else if let Some(enemy) = position.enemy_at(square) {
            Card::Enemy(*enemy, false)
        } else if let Some(role) = position.army.at(square).filter(|_| held != Some(square)) {
            let owed = matches!(self.step, TablePhase::Forfeit(_));
            if owed { Card::Debt(role, square) } else { Card::Friend(role, square) }
        } else if held.is_some() {
            Card::Marks(square)
        } else {
            Card::Empty(self.cursor)
        }
    }

    pub(super) fn draw_card(&self, canvas: &mut Canvas, card: Card) {
        canvas.fill(PANEL, Paint::BLACK);
        canvas.rounded(CARD, 3, Paint::WHITE);
        let inside = &mut canvas.clipped(CARD);
        let heading = match card {
            Card::Enemy(enemy, waiting) => self.draw_enemy_card(inside, &enemy, waiting),
            Card::Friend(role, square) => self.draw_friend(inside, role, square),
            Card::Strike(from, blow) => self.draw_strike(inside, from, &blow),
            Card::Marks(square) => self.draw_key(inside, square),
            Card::Debt(role, square) => self.draw_debt(inside, role, square),
            Card::Ruin => self.draw_ruin(inside),
            Card::Empty(cell) => pieces::draw_empty(inside, cell),
            Card::Reply(current) => self.draw_reply_list(inside, current),
            Card::Promotion(role) => self.draw_promotion(inside, role),
            Card::Dial(dial) => self.draw_dial(inside, &dial),
            Card::Shop(row) => self.draw_shop(inside, row),
        };
        canvas.text(&heading, pixel(MIDDLE, 4), Style::TEXT.white().centred());
    }
}

/// A column of text, and where its next line goes.
struct Lines(Pixel);

impl Lines {
    fn add(&mut self, canvas: &mut Canvas, text: &str) {
        for line in text.split('\n') {
            canvas.text(line, self.0, Style::TEXT);
            self.0.y += LINE;
        }
    }
}

fn name(square: Square) -> Label {
    let [file, rank] = square.name();
    label!(file, rank)
}

/// A heading for one of White's pieces.
fn yours(role: Role, square: Square) -> Label {
    label!("Your ", role.name(), ' ', name(square))
}

/// Two lines of bad news at the foot of the card.
fn warn(canvas: &mut Canvas, text: &str) {
    canvas.rounded(area(CARD.min.x + 1, 130, CARD.width() - 2, 30), 2, Paint::BLACK);
    canvas.paragraph(text, area(CARD.min.x, 134, CARD.width(), 25), Style::TEXT.white().centred());
}
