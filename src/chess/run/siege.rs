//! What Siege adds to a run: batons, and what throwing one does to the wave in view.

use super::{Phase, Refusal, Run};
use crate::chess::{Clear, Course, Ending, Event, Events, Wave, tuning};

/// What a baton did to the previewed wave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThrowResult {
    /// The pieces that will still land, as they now are.
    pub survivors: Wave,
    /// What the toppled pieces pay.
    pub xp: u16,
    /// Whether White's own King went down.
    pub king_fell: bool,
}

impl Run {
    /// The batons in hand. Only a Siege has any.
    pub const fn batons(&self) -> u8 {
        self.batons
    }

    /// Whether there is a baton in hand and a wave in view to throw it at.
    pub fn can_throw(&self) -> bool {
        self.phase == Phase::Camp && self.batons > 0
    }

    /// Spends a baton on the previewed wave. Toppling the last of it clears the wave.
    pub fn apply_throw(
        &mut self,
        result: &ThrowResult,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        self.expect(Phase::Camp)?;
        self.batons = self.batons.checked_sub(1).ok_or(Refusal::NotNow)?;
        if result.king_fell {
            self.end(Ending::Toppled, events);
            return Ok(());
        }
        self.toppled += self.preview.len().saturating_sub(result.survivors.len()) as u8;
        self.preview.clone_from(&result.survivors);
        self.score.earn(result.xp, events);
        if self.preview.is_empty() {
            self.begin_wave();
            let clear = Clear { wave: self.wave, turns: 0, par: self.par, losses: 0 };
            events.extend([Event::Cleared(clear)]);
            self.score.earn(tuning::clear_bonus(0, self.par), events);
            self.score.settle(events);
            self.make_camp(events);
        } else {
            self.score.settle(events);
        }
        Ok(())
    }

    /// One for each wave, and one more for a clear under par on the board.
    pub(super) fn earn_batons(&mut self) {
        if matches!(self.course, Course::Siege(_)) {
            let under_par = (1..self.par).contains(&self.turns);
            self.batons = (self.batons + 1 + u8::from(under_par)).min(tuning::MAX_BATONS);
        }
    }
}
