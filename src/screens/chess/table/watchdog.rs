//! Reports a Black piece that has been moving too long, or is not where the rules have it.

use super::context::Context;
use super::replay::Replay;
use crate::FRAMES_PER_SECOND;
use crate::views::board::grid::ARRIVED;
use crate::views::board::news::News;
use crate::views::board::timeline::BEAT;

const LONGEST_MOVE_FRAMES: u32 = 3 * FRAMES_PER_SECOND / 2;

/// The piece that has been moving longest, and for how many frames.
pub struct Watchdog {
    watching: Option<usize>,
    frames: u32,
}

impl Watchdog {
    pub const fn new() -> Self {
        Self { watching: None, frames: 0 }
    }

    /// Counts a frame of the reply. If a piece is overdue, returns the moment at which it lands.
    /// Do not call it while the reply is paused on purpose.
    pub fn overdue(&mut self, cx: &mut Context) -> Option<i32> {
        let Replay { turn, time, .. } = &cx.board.replay;
        let oldest =
            (0..turn.moves().count()).find(|&nth| (1..ARRIVED).contains(&time.progress(nth)));
        let same = core::mem::replace(&mut self.watching, oldest) == oldest;
        self.frames = if same && cx.controls.crank() == 0 { self.frames + 1 } else { 0 };
        let nth = oldest.filter(|_| self.frames >= LONGEST_MOVE_FRAMES)?;
        let arrival = (nth as i32 + 1) * BEAT + time.span;
        count_fault(cx);
        Some(arrival)
    }
}

/// Checks that the reply just shown left every piece where the rules have it.
pub fn check_positions(cx: &mut Context) {
    if cx.board.replay.turn.after.black() != cx.run.position().black() {
        count_fault(cx);
    }
}

fn count_fault(cx: &mut Context) {
    cx.board.faults = cx.board.faults.saturating_add(1);
    cx.tell(News::Fault(cx.board.faults));
}
