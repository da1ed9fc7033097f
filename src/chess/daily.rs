//! How the player has done at the Daily.

use super::{Camp, RunCode};

/// The latest Daily that was begun. Its first try is the day's result, and any other is a retry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// Its day, counted from the start of 2000.
    pub day: u16,
    /// The wave in which the first try ended, if it has.
    pub first_try: Option<u16>,
    /// The furthest wave in which any try ended, or 0.
    pub best: u16,
    /// The furthest wave in which a first try ended, on this day or an earlier one.
    pub best_first_try: u16,
}

impl Daily {
    /// The run of its day.
    pub const fn code(&self) -> RunCode {
        RunCode::daily(self.day)
    }

    /// Notes that a try has ended in this wave, and says whether it was a retry.
    pub(super) fn end_try(&mut self, wave: u16) -> bool {
        self.best = self.best.max(wave);
        let is_retry = self.first_try.is_some();
        if !is_retry {
            self.first_try = Some(wave);
            self.best_first_try = self.best_first_try.max(wave);
        }
        is_retry
    }

    /// Whether play could have led here, given the furthest wave in the table of best runs.
    /// A try that is given up in its first wave does not reach that table.
    pub(super) fn is_valid(&self, best_wave: u16) -> bool {
        let first = self.first_try.unwrap_or(0);
        self.first_try != Some(0)
            && (first == 0) == (self.best == 0)
            && first <= self.best.min(self.best_first_try)
            && self.best.max(self.best_first_try) <= best_wave.clamp(1, Camp::LAST_WAVE)
    }
}
