//! After a loss: winding back through the wave's last turns as though they were one.

use super::{Exit, Table, TablePhase};
use crate::chess::Standing;
use crate::ui::{Controls, Shared};
use crate::views::board::timeline::{BEAT, Timeline};

impl Table {
    pub(super) fn rewind(
        &mut self,
        ago: usize,
        controls: &Controls,
        shared: &mut Shared,
    ) -> Option<Exit> {
        let beats = controls.step().x + controls.step().y;
        let goal = match self.wind(controls, beats, shared) {
            ..0 => self.history.turns().len().min(ago + 1),
            0 => ago,
            1.. => ago.saturating_sub(1),
        };
        if self.ends_without_reply() {
            (self.time, self.winding_to) = (Timeline::start(&self.turn), None);
        }
        if goal != ago {
            self.show_past_turn(goal);
            if goal > ago {
                self.time.now = self.time.end(&self.turn);
            }
            if beats != 0 {
                self.winding_to = Some(self.time.now + beats.signum() * BEAT);
            }
            self.step = TablePhase::Fallen(goal);
        }
        // A turn is counted when its last piece lands, as it was in play.
        let is_over = self.time.now == self.time.end(&self.turn);
        self.scoreboard.show(&self.standing_before(goal.saturating_sub(is_over.into())));
        self.leave_when_asked(controls, shared)
    }

    /// Rehearses the turn played so many ago, or at 0 the position in which the run ended.
    fn show_past_turn(&mut self, ago: usize) {
        let Some(&past) = self.history.turn(ago) else { return self.show_position() };
        self.history.recall(ago, &mut self.turn.before);
        self.standing = past.standing;
        self.simulate(past.mv);
    }

    fn standing_before(&self, ago: usize) -> Standing {
        self.history.turn(ago).map_or(self.run.standing(), |past| past.standing)
    }
}
