//! Carrying on from a run that has been read from a save.

use super::{Phase, Run};
use crate::chess::tuning::{
    CAMPAIGN_PAR_CUT, IDLE_TURNS, MAX_BATONS, MAX_PAR, MAX_PIECES, PAR_MARGIN,
};
use crate::chess::{Course, Enemy, Position, Role, Squares};

impl Run {
    /// Works out again what a save leaves out, and says whether play could have led here.
    pub(crate) fn resume(&mut self, in_camp: bool) -> bool {
        self.phase = match self.forfeits {
            _ if in_camp => Phase::Camp,
            0 => Phase::Thinking,
            _ => Phase::Forfeit,
        };
        if in_camp {
            self.position.rule = self.rule_of_preview();
        }
        self.camp().is_valid() && self.is_valid() && (in_camp || self.begin_turn())
    }

    fn is_valid(&self) -> bool {
        let army = &self.position.army;
        let in_camp = self.phase == Phase::Camp;
        let is_siege = matches!(self.course, Course::Siege(_));
        let is_campaign = self.course.is_campaign();
        let margin = PAR_MARGIN - if is_campaign { CAMPAIGN_PAR_CUT } else { 0 };
        let landing = || {
            let mut landed = Position::new(*army);
            (is_campaign || !self.preview.is_empty())
                && self.preview.iter().all(|&enemy| landed.add(enemy))
        };
        (self.course.is_endless() || is_campaign || self.course.set_wave(self.wave).is_some())
            && (!is_campaign || self.is_valid_campaign())
            && self.preview.iter().all(Enemy::is_valid)
            && self.position.enemies().is_empty() == in_camp
            && (!in_camp || landing())
            && self.recruits & (army.squares() & !army.of(Role::King)) == self.recruits
            && self.withdrawal.is_none_or(|it| {
                self.phase == Phase::Thinking && it.untried & self.position.black() == Squares::NONE
            })
            && (self.forfeits > 0) == (self.phase == Phase::Forfeit)
            && usize::from(self.forfeits) < MAX_PIECES
            && (is_campaign || usize::from(self.losses) < MAX_PIECES)
            && (is_campaign || self.position.rule.is_none_or(|it| Some(it) == self.course.rule()))
            && self.idle < IDLE_TURNS
            && self.batons <= if self.course.has_batons() { MAX_BATONS } else { 0 }
            && usize::from(self.toppled) < if is_siege && in_camp { MAX_PIECES } else { 1 }
            && (in_camp || self.recruits.is_empty() && self.par > margin)
            && self.par <= MAX_PAR
    }
}
