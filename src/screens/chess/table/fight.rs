//! The player's hands during a wave: picking, proposing, winding and forfeiting.

use super::{Exit, Table, TablePhase};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Course, Move, Phase, Role, Square, Squares};
use crate::ui::widgets::cycle;
use crate::ui::{Controls, Shared};
use crate::views::board::gearing::CRANK_PER_MOVE;
use crate::views::board::grid::{self, Cell, RANKS};
use crate::views::board::timeline::{BEAT, Timeline};

/// A quarter turn of the crank winds one piece.
const CRANK_PER_BEAT: i32 = 100 * CRANK_PER_MOVE;
const DEGREES_PER_DESTINATION: i32 = 30;
/// How fast the d-pad winds.
const WINDING_PER_FRAME: i32 = BEAT / 6;

impl Table {
    /// Follows the d-pad, wrapping round the board. Says whether the cursor moved.
    pub(super) fn roam(&mut self, controls: &Controls, shared: &mut Shared) -> bool {
        let (step, old) = (controls.step(), self.cursor);
        self.cursor = Cell::new((old.x + step.x).rem_euclid(8), (old.y - step.y).rem_euclid(RANKS));
        if self.cursor != old {
            shared.cues.play(Sound::Tick);
        }
        self.cursor != old
    }

    /// Lets the crank step the cursor through `squares`.
    pub(super) fn crank_through(
        &mut self,
        squares: Squares,
        controls: &Controls,
        shared: &mut Shared,
    ) {
        let notches = self.ratchet.notches(controls, DEGREES_PER_DESTINATION);
        if notches != 0 && !squares.is_empty() {
            let here = grid::square(self.cursor);
            let below = squares.filter(|&square| here.is_none_or(|here| square < here)).count();
            let between = notches > 0 && !here.is_some_and(|here| squares.has(here));
            let nth =
                (below as i32 + notches - i32::from(between)).rem_euclid(squares.len() as i32);
            self.cursor = { squares }.nth(nth as usize).map_or(self.cursor, grid::cell);
            shared.cues.play(Sound::Tick);
        }
    }

    pub(super) fn own_piece(&self) -> Option<Square> {
        grid::square(self.cursor).filter(|&square| self.turn.before.army.squares().has(square))
    }

    /// The piece under the cursor, if a forfeit may take it.
    pub(super) fn spare_piece(&self) -> Option<Square> {
        self.own_piece().filter(|&square| square != self.turn.before.army.king())
    }

    /// The cursor and the crank when no move is in hand: the crank winds the reply to a pass.
    fn browse(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        let rest = Timeline::start(&self.turn);
        if self.roam(controls, shared) || controls.pressed(Buttons::A) {
            self.time = rest;
        } else if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            return (core::mem::replace(&mut self.time, rest) == rest).then_some(Exit::Paused);
        } else {
            self.wind(controls, 0, shared);
        }
        None
    }

    pub(super) fn choose(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        let exit = self.browse(controls, shared);
        if controls.pressed(Buttons::A) && exit.is_none() {
            self.pick_up(shared);
        }
        exit
    }

    fn pick_up(&mut self, shared: &mut Shared) {
        match self.own_piece() {
            Some(square) => {
                shared.cues.play_with(Sound::WoodStep, 110);
                self.enter(TablePhase::Hold(square));
            }
            None => shared.cues.play(Sound::Refuse),
        }
    }

    pub(super) fn hold(&mut self, from: Square, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        self.crank_through(self.run.moves().choices(from).legal, controls, shared);
        let target = grid::square(self.cursor);
        if controls.pressed(Buttons::B) || controls.pressed(Buttons::A) && target == Some(from) {
            shared.cues.play(Sound::Back);
            self.cursor = grid::cell(from);
            self.enter(TablePhase::Choose);
        } else if controls.pressed(Buttons::A) {
            match target.filter(|&to| self.turn.before.destinations(from).has(to)) {
                Some(to) => self.offer(Move::new(from, to), shared),
                None => self.pick_up(shared),
            }
        }
    }

    /// Proposes a move, or commits it if the options say so and nothing is left to decide.
    fn offer(&mut self, mv: Move, shared: &mut Shared) {
        self.simulate(Some(mv));
        self.enter(TablePhase::Propose(mv));
        // The lessons tell of proposing, so in them it is always on.
        let proposes =
            shared.options.propose_moves || matches!(self.run.course(), Course::Lesson(_));
        if self.turn.fatal {
            self.refuse(shared);
        } else if proposes || self.turn.before.promotes(mv.from, mv.to) {
            shared.cues.play(Sound::Confirm);
        } else {
            self.commit(Some(mv), shared);
        }
    }

    /// Winds the reply up to the piece that would take the King.
    fn refuse(&mut self, shared: &mut Shared) {
        shared.cues.play(Sound::Refuse);
        self.winding_to = Some(self.time.end(&self.turn) - BEAT);
    }

    pub(super) fn propose(&mut self, mv: Move, controls: &Controls, shared: &mut Shared) {
        let step = controls.step();
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            self.simulate(None);
            self.enter(TablePhase::Hold(mv.from));
        } else if controls.pressed(Buttons::A) && self.turn.fatal {
            self.refuse(shared);
        } else if controls.pressed(Buttons::A) {
            self.commit(Some(mv), shared);
        } else if step.y != 0 && self.turn.before.promotes(mv.from, mv.to) {
            self.offer(
                Move { promotion: cycle(&Role::PROMOTIONS, mv.promotion, step.y), ..mv },
                shared,
            );
        } else {
            self.wind(controls, step.x + step.y, shared);
        }
    }

    /// Moves the timeline by the crank and by so many `beats`. Returns how far past its ends it was pushed.
    pub(super) fn wind(&mut self, controls: &Controls, beats: i32, shared: &mut Shared) -> i32 {
        let turned = controls.crank() * BEAT / CRANK_PER_BEAT;
        if turned == 0 && beats == 0 && self.winding_to.is_none() {
            return 0;
        }
        let (start, end) = (Timeline::start(&self.turn).now, self.time.end(&self.turn));
        let old = self.time.now;
        if beats != 0 {
            let from = self.winding_to.unwrap_or(old) + if beats < 0 { BEAT - 1 } else { 0 };
            self.winding_to = Some((from / BEAT + beats) * BEAT);
        } else if turned != 0 {
            self.winding_to = None;
        }
        // A long way is wound faster, so that a refusal never keeps the player waiting.
        let chase = self.winding_to.map_or(0, |goal| {
            let most = WINDING_PER_FRAME.max((goal - old).abs() / 8);
            (goal - old).clamp(-most, most)
        });
        let wanted = old + turned + chase;
        self.time.now = wanted.clamp(start, end);
        self.winding_to = self.winding_to.filter(|&goal| goal != wanted && wanted == self.time.now);
        self.click(Timeline { now: old, ..self.time }, shared);
        wanted - self.time.now
    }

    pub(super) fn pass(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        let exit = self.browse(controls, shared);
        if controls.pressed(Buttons::A) && exit.is_none() {
            self.commit(None, shared);
        }
        exit
    }

    pub(super) fn forfeit(
        &mut self,
        armed: Option<Square>,
        controls: &Controls,
        shared: &mut Shared,
    ) -> Option<Exit> {
        if self.roam(controls, shared) {
            self.step = TablePhase::Forfeit(None);
        } else if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            self.step = TablePhase::Forfeit(None);
            return armed.is_none().then_some(Exit::Paused);
        } else if controls.pressed(Buttons::A) {
            match self.spare_piece() {
                None => shared.cues.play(Sound::Refuse),
                Some(square) if armed == Some(square) => {
                    self.forget_events();
                    if self.run.forfeit(square, &mut self.events).is_ok() {
                        self.history.forfeit(square);
                        self.show_position();
                        self.enter(TablePhase::Settling);
                    }
                }
                square => {
                    shared.cues.play(Sound::Confirm);
                    self.step = TablePhase::Forfeit(square);
                }
            }
        }
        None
    }

    pub(super) fn leave_when_asked(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
    ) -> Option<Exit> {
        self.frames = (self.frames - 1).max(0);
        let Phase::Over(ending) = self.run.phase() else { return None };
        (self.frames == 0 && controls.pressed(Buttons::A | Buttons::B)).then(|| {
            shared.cues.play(Sound::Confirm);
            Exit::Finished(ending)
        })
    }
}
