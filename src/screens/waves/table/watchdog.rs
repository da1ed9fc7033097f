//! Stops a Black piece that has been too long on its way, or is out of step with the board.

use super::Table;
use super::grid::ARRIVED;
use super::news::News;
use super::timeline::BEAT;
use crate::FRAMES_PER_SECOND;

use crate::screens::Shared;

const PATIENCE_FRAMES: u32 = 3 * FRAMES_PER_SECOND / 2;

/// The piece that has been moving longest, and the faults so far.
pub struct Watchdog {
    watching: Option<usize>,
    frames: u32,
    faults: u16,
}

impl Watchdog {
    pub const fn new() -> Self {
        Self { watching: None, frames: 0, faults: 0 }
    }
}

impl Table {
    /// How often the watchdog has had to step in.
    pub fn faults(&self) -> u16 {
        self.watchdog.faults
    }

    /// Watches a frame of the reply. If a piece is overdue, gives the moment at which it lands.
    pub(super) fn overdue(&mut self, cranked: bool, shared: &mut Shared) -> Option<i32> {
        let is_moving = |&nth: &usize| (1..ARRIVED).contains(&self.time.progress(nth));
        let oldest = (0..self.turn.moves().count()).find(is_moving);
        let same = core::mem::replace(&mut self.watchdog.watching, oldest) == oldest;
        self.watchdog.frames = if same && !cranked { self.watchdog.frames + 1 } else { 0 };
        let nth = oldest.filter(|_| self.watchdog.frames >= PATIENCE_FRAMES)?;
        self.count_fault(shared);
        Some((nth as i32 + 1) * BEAT + self.time.span)
    }

    /// Checks that the reply just shown left every piece where the rules have it.
    pub(super) fn check_step(&mut self, shared: &mut Shared) {
        let enemies = self.run.position().enemies();
        let is_there = |square| enemies.iter().any(|enemy| enemy.square == square);
        if !self.turn.moves().all(|(_, act)| is_there(act.after.square)) {
            self.count_fault(shared);
        }
    }

    fn count_fault(&mut self, shared: &mut Shared) {
        self.watchdog.faults = self.watchdog.faults.saturating_add(1);
        self.tell(News::Fault(self.watchdog.faults), shared);
    }
}
