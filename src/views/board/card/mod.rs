//! The right panel's card: all about the piece under the cursor, the reply, the dial or the shop.

mod camp;
mod forfeit;
mod kit;
mod parts;
mod pieces;
mod turn;

use super::dial::Dial;
use crate::chess::{Blow, Enemy, Move, Role, Square};
use crate::gfx::{Canvas, Paint, Style};
use crate::ui::layout;
use crate::views::board::grid;
use crate::views::board::kit_strip::{self, KitPart};
use crate::views::board::view::{Activity, View};
use parts::{CARD, PANEL};

/// What the card shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// A Black piece, and whether it is only previewed.
    Enemy(Enemy, bool),
    Friend(Role, Square),
    /// What the piece in hand would do to a Black one.
    Strike(Square, Blow),
    /// What becomes of the piece in hand if it goes from one square to an empty one.
    Move(Role, [Square; 2]),
    /// Why a piece is owed, over the one that the cursor is on.
    Debt(Role, Square),
    /// Why the King fell with no blow struck.
    Ruin,
    /// The turn, with this Black move next or under way.
    Reply(Option<usize>),
    Promotion(Role),
    Dial(Dial),
    /// With this row chosen.
    Shop(usize),
    /// A relic, the charges or the fight's baton.
    Kit(KitPart),
    /// What winding back the piece on one square to another does.
    Wind([Square; 2]),
}

impl Card {
    /// About how many lines of text would take as long to draw.
    pub fn lines(self, view: &View) -> u8 {
        match self {
            Self::Reply(_) => 5 + 3 * view.turn.acts.len().min(8) as u8 / 2,
            Self::Friend(..) if view.turn.before.rule.is_some() => 12,
            Self::Friend(..) | Self::Move(..) => 8,
            _ => 14,
        }
    }
}

/// What the card should show now.
pub fn card(view: &View) -> Card {
    let wound = !view.is_unwound();
    match view.activity {
        Activity::Propose(Move { from, to, promotion })
            if !wound && view.turn.before.promotes(from, to) =>
        {
            Card::Promotion(promotion)
        }
        _ if view.ends_without_reply() => Card::Ruin,
        Activity::Propose(_) | Activity::Fallen(_) => Card::Reply(view.time.current()),
        Activity::Choose | Activity::Pass if wound => Card::Reply(view.time.current()),
        Activity::Camp(_) if view.run.meets_armour() => Card::Dial(*view.dial),
        Activity::Camp(_) | Activity::Sliding { .. } | Activity::Landing { .. } => king(view),
        Activity::Shop(row) => Card::Shop(row),
        Activity::Place(role) => Card::Shop(role as usize),
        Activity::Playing => Card::Reply(None),
        Activity::Wind { from, to, .. } => Card::Wind([from, to]),
        _ => pointed_at(view),
    }
}

/// Whether the card has a place for a verdict.
pub fn has_a_verdict(view: &View) -> bool {
    matches!(card(view), Card::Reply(_) | Card::Promotion(_))
}

fn king(view: &View) -> Card {
    Card::Friend(Role::King, view.turn.before.army.king())
}

fn pointed_at(view: &View) -> Card {
    let position = &view.turn.before;
    let Some(square) = grid::square(view.cursor) else {
        if let Some(part) = kit_strip::part_at(view.cursor, view.run) {
            return Card::Kit(part);
        }
        let home = grid::previewed(view.cursor);
        let waiting = view.run.preview().iter().find(|enemy| Some(enemy.square) == home);
        return waiting.map_or(king(view), |enemy| Card::Enemy(*enemy, true));
    };
    let held = if let Activity::Hold(from) = view.activity { Some(from) } else { None };
    if let Some((role, from)) =
        held.and_then(|from| Some((position.army.at(from)?, from))).filter(|it| it.1 != square)
    {
        position
            .blow(from, square)
            .map_or(Card::Move(role, [from, square]), |blow| Card::Strike(from, blow))
    } else if let Some(enemy) = position.enemy_at(square) {
        Card::Enemy(*enemy, false)
    } else if let Some(role) = position.army.at(square) {
        let owed = matches!(view.activity, Activity::Forfeit(_));
        if owed { Card::Debt(role, square) } else { Card::Friend(role, square) }
    } else {
        king(view)
    }
}

pub fn draw_card(view: &View, canvas: &mut Canvas, card: Card) {
    canvas.fill(PANEL, Paint::BLACK);
    canvas.rounded(CARD, 3, Paint::WHITE);
    let inside = &mut canvas.clipped(CARD);
    let heading = match card {
        Card::Enemy(enemy, waiting) => pieces::draw_enemy_card(view, inside, &enemy, waiting),
        Card::Friend(role, square) => pieces::draw_friend(view, inside, role, square),
        Card::Strike(from, blow) => pieces::draw_strike(view, inside, from, &blow),
        Card::Move(role, way) => pieces::draw_move(view, inside, role, way),
        Card::Debt(role, square) => forfeit::draw_debt(view, inside, role, square),
        Card::Ruin => forfeit::draw_ruin(view, inside),
        Card::Reply(current) => turn::draw_reply_list(view, inside, current),
        Card::Promotion(role) => turn::draw_promotion(view, inside, role),
        Card::Dial(dial) => camp::draw_dial(view, inside, &dial),
        Card::Kit(part) => kit::draw_part(view, inside, part),
        Card::Wind(way) => kit::draw_winding(view, inside, way),
        Card::Shop(row) => camp::draw_shop(view, inside, row),
    };
    canvas.text(&heading, layout::top_centre(PANEL, 4), Style::TEXT.white().centred());
}
