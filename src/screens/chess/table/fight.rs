//! The phases in which the player decides during a wave.

use super::context::{Context, Exit, Next};
use super::cursor::{self, Stops};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Army, Course, Move, Role, Square, Squares};
use crate::replay::Decision;
use crate::ui::Ratchet;
use crate::ui::widgets::cycle;
use crate::views::board::grid;
use crate::views::board::kit_strip::BATON_CELL;
use crate::views::board::timeline::{BEAT, Timeline};

/// Choosing a piece to move.
pub fn choose(cx: &mut Context) -> Option<Next> {
    browse(cx)
        .or_else(|| if cx.pressed(Buttons::A) { wind(cx).or_else(|| pick_up(cx)) } else { None })
}

/// Having no legal move.
pub fn pass(cx: &mut Context) -> Option<Next> {
    browse(cx).or_else(|| cx.pressed(Buttons::A).then_some(Next::Commit(None)))
}

/// With no move in hand, the crank winds the reply to a pass. B unwinds it, or else leaves.
fn browse(cx: &mut Context) -> Option<Next> {
    let start = Timeline::start(&cx.board.replay.turn);
    if cx.jump(Stops::pieces) || cx.pressed(Buttons::A) {
        cx.board.replay.time = start;
        if cx.pressed(Buttons::A) && cx.board.cursor == BATON_CELL && cx.run.can_throw_in_fight() {
            cx.play(Sound::Confirm);
            cx.board.log.restart();
            return Some(Next::Leave(Exit::Throw));
        }
    } else if cx.pressed(Buttons::B) {
        cx.play(Sound::Back);
        let was_unwound = core::mem::replace(&mut cx.board.replay.time, start) == start;
        return was_unwound.then_some(Next::Leave(Exit::Paused));
    } else {
        cx.wind(0);
    }
    None
}

/// Taps that were meant to skip must not spend a charge.
fn wind(cx: &Context) -> Option<Next> {
    let can_wind = |&square: &Square| cx.run.moves().windings().has(square);
    cx.square().filter(can_wind).filter(|_| !cx.board.is_skipping()).map(Next::Wind)
}

fn own_piece(cx: &Context) -> Option<Square> {
    cx.square().filter(|&square| cx.board.replay.turn.before.army.squares().has(square))
}

fn pick_up(cx: &mut Context) -> Option<Next> {
    let Some((from, to)) =
        own_piece(cx).and_then(|from| Some((from, cursor::first_square(cx.run, from)?)))
    else {
        cx.play(Sound::Refuse);
        return None;
    };
    // Taps that were meant to skip must not play a move, so they only lift the piece and put it down.
    if !cx.board.is_skipping() {
        cx.board.cursor = grid::cell(to);
    }
    cx.shared.cues.play_with(Sound::WoodStep, 110);
    Some(Next::Hold(from))
}

/// Choosing where a piece goes.
pub struct Hold {
    pub from: Square,
    ratchet: Ratchet,
}

impl Hold {
    pub fn new(from: Square) -> Self {
        Self { from, ratchet: Ratchet::new() }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        let from = self.from;
        // The squares that would lose the King are stops too, so that the player can ask why.
        cx.jump(|run| Stops::of(run.position().destinations(from)));
        cx.crank_through(cx.run.moves().choices(from).legal, &mut self.ratchet);
        let target = cx.square();
        if cx.pressed(Buttons::B) || cx.pressed(Buttons::A) && target == Some(from) {
            cx.play(Sound::Back);
            cx.board.cursor = grid::cell(from);
            Some(Next::Choose)
        } else {
            target.filter(|_| cx.pressed(Buttons::A)).map(|to| offer(Move::new(from, to), cx))
        }
    }
}

/// Previews a move, or commits it if the options say so and nothing is left to decide.
fn offer(mv: Move, cx: &mut Context) -> Next {
    cx.board.replay.simulate(Some(mv));
    // The lessons' text describes the preview, so in them it is always on.
    let previews = cx.shared.options.propose_moves || matches!(cx.run.course(), Course::Lesson(_));
    let turn = &cx.board.replay.turn;
    if turn.fatal {
        refuse(cx);
    } else if previews || turn.before.promotes(mv.from, mv.to) {
        cx.play(Sound::Confirm);
    } else {
        return Next::Commit(Some(mv));
    }
    Next::Propose(mv)
}

/// Winds the reply up to the piece that would take the King.
fn refuse(cx: &mut Context) {
    cx.play(Sound::Refuse);
    cx.board.replay.winding_to = Some(cx.board.replay.end() - BEAT);
}

/// Previewing a move.
pub fn propose(mv: Move, cx: &mut Context) -> Option<Next> {
    let step = cx.controls.step();
    let turn = &cx.board.replay.turn;
    if cx.pressed(Buttons::B) {
        cx.play(Sound::Back);
        cx.board.replay.simulate(None);
        return Some(Next::Hold(mv.from));
    } else if cx.pressed(Buttons::A) && turn.fatal {
        refuse(cx);
    } else if cx.pressed(Buttons::A) {
        return Some(Next::Commit(Some(mv)));
    } else if step.y != 0 && turn.before.promotes(mv.from, mv.to) {
        let promotion = cycle(&Role::PROMOTIONS, mv.promotion, step.y);
        return Some(offer(Move { promotion, ..mv }, cx));
    } else {
        cx.wind(step.x + step.y);
    }
    None
}

/// Choosing a piece to give up.
pub struct Forfeit {
    /// The piece that a second press gives up.
    pub armed: Option<Square>,
}

impl Forfeit {
    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        let spares = |army: &Army| army.squares() & !Squares::of(army.king());
        if cx.jump(|run| Stops::of(spares(&run.position().army))) {
            self.armed = None;
        } else if cx.pressed(Buttons::B) {
            cx.play(Sound::Back);
            return self.armed.take().is_none().then_some(Next::Leave(Exit::Paused));
        } else if cx.pressed(Buttons::A) {
            let king = cx.board.replay.turn.before.army.king();
            match own_piece(cx).filter(|&square| square != king) {
                None => cx.play(Sound::Refuse),
                Some(square) if self.armed == Some(square) => {
                    cx.run.forfeit(square, cx.board.log.restart()).ok()?;
                    cx.history.forfeit(square);
                    cx.note(Decision::Forfeit(square));
                    cx.show_position();
                    return Some(Next::Settle);
                }
                square => {
                    cx.play(Sound::Confirm);
                    self.armed = square;
                }
            }
        }
        None
    }
}
