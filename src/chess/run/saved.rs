//! Carrying on from a run that has been read from a save.

use super::{Phase, Run};
use crate::chess::tuning::{IDLE_TURNS, MAX_BATONS, MAX_PIECES};
use crate::chess::{Enemy, Events, Position, Role, Squares};

impl Run {
    /// Works out again what a save leaves out, and says whether play could have led here.
    pub fn restore(&mut self) -> bool {
        if matches!(self.phase, Phase::Over(_)) {
            self.abandon();
            return true;
        }
        let sound = self.camp().is_sound() && self.position.restore() && self.is_sound();
        if sound && self.phase != Phase::Camp {
            self.next_turn(&mut Events::new());
        }
        sound
    }

    fn is_sound(&self) -> bool {
        let army = &self.position.army;
        let in_camp = self.phase == Phase::Camp;
        let landing = || {
            let mut landed = Position::new(*army);
            !self.preview.is_empty() && self.preview.iter().all(|&enemy| landed.add(enemy))
        };
        (self.course.is_endless() || self.course.set_wave(self.wave).is_some())
            && self.preview.iter().all(Enemy::is_sound)
            && self.position.enemies().is_empty() == in_camp
            && (!in_camp || landing())
            && self.recruits & (army.squares() & !army.of(Role::King)) == self.recruits
            && self.withdrawal.is_none_or(|it| {
                self.phase == Phase::Thinking && it.untried & self.position.black() == Squares::NONE
            })
            && (self.forfeits > 0) == (self.phase == Phase::Forfeit)
            && usize::from(self.forfeits.max(self.losses)) < MAX_PIECES
            && self.idle < IDLE_TURNS
            && self.batons <= MAX_BATONS
            && usize::from(self.toppled) < MAX_PIECES
    }
}
