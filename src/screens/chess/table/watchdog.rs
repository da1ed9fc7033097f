//! Stops a Black piece that has been too long on its way, or is out of step with the board.

use super::Table;
use super::news::News;
use crate::FRAMES_PER_SECOND;
use crate::ui::Shared;
use crate::views::board::grid::ARRIVED;
use crate::views::board::timeline::BEAT;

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

    /// Forgets the last turn's piece.
    pub fn begin_turn(&mut self) {
        (self.watching, self.frames) = (None, 0);
    }
}

impl Table {
    /// How often the watchdog has had to step in.
    pub fn faults(&self) -> u16 {
        self.watchdog.faults
    }

    /// Watches a frame of the reply. If a piece is overdue, gives the moment at which it lands.
    /// Frames in which the reply is held on purpose are not shown to it.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Course, LESSONS, Move};
    use crate::screens::chess::TablePhase;
    use crate::screens::{Controls, Screens};
    use crate::ui::effects::Effect;
    use crate::{Input, options::Pace};
    use std::boxed::Box;

    /// The faults in a reply whose one move is made to last ten times too long.
    fn faults_with(crank: i32) -> u16 {
        let (mut screens, mut controls) = (Box::new(const { Screens::new() }), Controls::new());
        let Screens { waves, shared, .. } = &mut *screens;
        let table = &mut waves.table;
        shared.options.pace = Pace::Clockwork;
        table.start(Course::Lesson(4), &LESSONS[4].camp);
        table.run.think(u32::MAX, &mut table.events);
        table.simulate(Move::parse("e1e2"));
        table.commit(Move::parse("e1e2"), shared);
        table.time.span = 10 * BEAT;
        controls.read(&Input { crank, ..Input::default() });
        while table.step == TablePhase::Playing {
            table.update(&controls, shared);
        }
        assert_eq!(shared.fired.contains(Effect::Fault), table.faults() > 0);
        table.faults()
    }

    #[test]
    fn it_lands_a_piece_that_is_overdue_and_rests_while_the_crank_drives() {
        assert_eq!([faults_with(0), faults_with(100)], [1, 0]);
    }
}
