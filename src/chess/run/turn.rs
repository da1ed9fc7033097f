//! A turn: White's move, Black's reply, and the XP and penalties that follow.

use super::{Phase, Refusal, Run};
use crate::chess::{
    Clear, Ending, Event, Events, Move, Penalties, Play, Role, Rule, Square, tuning,
};

impl Run {
    /// Lists White's moves for as long as `work`, counted in Black pieces simulated, lasts.
    /// Returns the work that is left.
    pub fn think(&mut self, mut work: u32, events: &mut Events) -> u32 {
        while self.phase == Phase::Thinking && self.moves.advance(&self.position, &mut work) {
            self.check = self.position.in_check();
            let count = self.moves.count();
            let mated = self.check && self.moves.is_empty();
            if mated && self.withdraw() {
                continue;
            }
            self.finish_withdrawal(mated, events);
            if mated {
                self.end(Ending::Checkmate, events);
                break;
            }
            if self.check {
                events.extend([Event::Check(count.min(255) as u8)]);
            }
            let must_pass = !self.check && (count == 0 || self.has_thrown);
            self.has_thrown &= must_pass;
            self.phase = if must_pass { Phase::Pass } else { Phase::Move };
        }
        work
    }

    /// Stops listing White's moves if this one is legal, since White is then neither mated nor
    /// stuck. The list stays unfinished, and no check is reported.
    pub fn skip_thinking_for(&mut self, mv: Move) {
        if self.phase == Phase::Thinking && !self.has_thrown && self.position.is_legal(mv) {
            (self.phase, self.withdrawal) = (Phase::Move, None);
        }
    }

    /// Plays a whole turn.
    pub fn play(&mut self, mv: Move, events: &mut Events) -> Result<(), Refusal> {
        self.expect(Phase::Move)?;
        if !self.position.is_legal(mv) {
            return Err(Refusal::IllegalMove);
        }
        let play = self.position.play(mv);
        self.losses = self.losses.saturating_add(play.blasted.len() as u8);
        events.extend([Event::Played(play)]);
        if self.course.is_campaign() {
            self.count_move(&play, events);
        }
        self.finish_turn(Some(&play), events);
        Ok(())
    }

    /// Plays a turn in which White cannot move.
    pub fn pass(&mut self, events: &mut Events) -> Result<(), Refusal> {
        self.expect(Phase::Pass)?;
        self.position.pass();
        if !core::mem::take(&mut self.has_thrown) {
            self.break_streak();
        }
        events.extend([Event::Passed]);
        self.finish_turn(None, events);
        Ok(())
    }

    /// Gives up any piece but the King.
    pub fn forfeit(&mut self, square: Square, events: &mut Events) -> Result<(), Refusal> {
        self.expect(Phase::Forfeit)?;
        let role = self.position.army.at(square).filter(|&role| role != Role::King);
        events.extend([Event::Forfeited(role.ok_or(Refusal::NotThere)?, square)]);
        self.position.army.take(square);
        self.losses = self.losses.saturating_add(1);
        self.forfeits -= 1;
        self.next_turn(events);
        Ok(())
    }

    fn finish_turn(&mut self, play: Option<&Play>, events: &mut Events) {
        let standing = self.standing();
        let mut moved = false;
        self.turns = self.turns.saturating_add(1);
        self.check = false;
        self.position.reply_with(&mut |act| {
            moved |= act.is_lively();
            self.losses = self.losses.saturating_add(act.captured.is_some().into());
            events.extend([Event::Acted(*act)]);
        });
        self.score.earn(play.map_or(0, Play::xp), events);
        if self.position.enemies().is_empty() {
            return self.clear(events);
        }
        let penalties = Penalties::of(&standing, play, moved);
        if let Some(xp) = penalties.drain {
            self.score.drain(xp, events);
        }
        self.score.settle(events);
        self.forfeits = penalties.forfeits();
        self.idle += 1;
        if penalties.idle_tripped || play.is_some_and(|play| play.blow.is_some()) {
            self.wind_idle_clock();
        }
        if penalties.idle_tripped {
            events.extend([Event::IdleTripped]);
        }
        self.next_turn(events);
    }

    /// The clock always trips at [`tuning::IDLE_TURNS`], so a short one starts part of the way there.
    pub(super) fn wind_idle_clock(&mut self) {
        let is_short = self.position.rule == Some(Rule::Clock);
        self.idle = if is_short { tuning::IDLE_TURNS - tuning::SHORT_IDLE_TURNS } else { 0 };
    }

    pub(super) fn clear(&mut self, events: &mut Events) {
        let Self { wave, turns, par, losses, .. } = *self;
        events.extend([Event::Cleared(Clear { wave, turns, par, losses })]);
        self.score.earn(tuning::clear_bonus(turns, par), events);
        self.score.settle(events);
        let goes_on = self.course.is_campaign() && wave < tuning::CAMPAIGN_WAVES;
        if self.preview.is_empty() && !goes_on {
            self.end(Ending::Victory, events);
        } else {
            self.make_camp(events);
        }
    }

    pub(super) fn next_turn(&mut self, events: &mut Events) {
        if !self.begin_turn() {
            self.end(Ending::NothingToForfeit, events);
        }
    }

    /// Waits for a forfeit or a move, unless a forfeit is due that White cannot pay.
    pub(super) fn begin_turn(&mut self) -> bool {
        self.phase = if self.forfeits == 0 { Phase::Thinking } else { Phase::Forfeit };
        if self.forfeits == 0 {
            self.moves.begin(&self.position);
        }
        self.forfeits == 0 || self.position.army.squares().len() > 1
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut Events) {
        self.phase = Phase::Over(ending);
        events.extend([Event::Ended(ending)]);
    }
}
