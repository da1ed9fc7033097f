//! What Siege adds to a run: batons, and what throwing one does to the wave in view.

use super::{Phase, Refusal, Run};
use crate::chess::{Army, Clear, Ending, Event, Events, Wave, tuning};

/// What a baton did to the previewed wave, or to the live board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThrowResult {
    /// The Black pieces that are not out, as they now are.
    pub survivors: Wave,
    /// What the toppled pieces pay.
    pub xp: u16,
    /// Whether White's own King went down.
    pub king_fell: bool,
    /// White's pieces as they now are, if the throw was at the live board.
    pub army: Option<Army>,
}

impl Run {
    /// The batons in hand. Only a Siege has any.
    pub const fn batons(&self) -> u8 {
        self.batons
    }

    /// Whether there is a baton in hand and a wave in view to throw it at.
    pub fn can_throw(&self) -> bool {
        self.phase == Phase::Camp && self.batons > 0 && !self.preview.is_empty()
    }

    /// Spends a baton on the previewed wave. Toppling the last of it clears the wave.
    pub fn apply_throw(
        &mut self,
        result: &ThrowResult,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        self.can_throw().then_some(()).ok_or(Refusal::NotNow)?;
        self.batons -= 1;
        if result.king_fell {
            self.end(Ending::Toppled, events);
            return Ok(());
        }
        let out = self.preview.len().saturating_sub(result.survivors.len()) as u8;
        self.preview.clone_from(&result.survivors);
        if self.course.is_campaign() {
            self.count_toppled(out, events);
        } else {
            self.toppled += out;
        }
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

    /// One for each wave, and one more for a clear under par on the board. The fight's is not kept.
    pub(super) fn earn_batons(&mut self) {
        if self.course.has_batons() {
            let under_par = (1..self.par).contains(&self.turns);
            self.give_batons(1 + u8::from(under_par));
            self.streak = 0;
        }
    }

    /// Adds batons, up to the most that can be kept.
    pub fn give_batons(&mut self, batons: u8) {
        self.batons = tuning::MAX_BATONS.min(self.batons + batons);
    }
}
