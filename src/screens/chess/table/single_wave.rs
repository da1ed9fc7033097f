//! A table for a run of one wave, which belongs to no career.

use super::context::Exit;
use super::gliding::Landing;
use super::phase::TablePhase;
use super::{Table, pointing, view};
use crate::audio::Music;
use crate::chess::{Events, Run, Session};
use crate::gfx::{Canvas, Label};
use crate::replay::Word;
use crate::ui::{Controls, Shared, Speech};

/// A run, and the table that it is played on.
pub struct SingleWave {
    /// The table.
    pub table: Table,
    session: Session,
}

impl SingleWave {
    pub(crate) const fn new() -> Self {
        Self { table: Table::new(), session: Session::NONE }
    }

    /// The run.
    pub fn run(&self) -> &Run {
        &self.session.run
    }

    /// The run and a list for its events, to set up another fight. Call [`open`](Self::open) afterwards.
    pub(crate) fn reset(&mut self) -> (&mut Run, &mut Events) {
        self.session.history.clear();
        (&mut self.session.run, self.table.board.log.restart())
    }

    /// Shows the run as it stands, with this par if one is given. A wave with no turn played drops in.
    #[inline(never)]
    pub(crate) fn open(&mut self, par: Option<u16>) {
        let run = &mut self.session.run;
        run.par = par.unwrap_or(run.par);
        self.table.open(run);
        if run.turns() == 0 {
            self.table.phase = TablePhase::Landing(Landing::PLAIN);
        }
    }

    /// Plays one frame. Gives the decisions that were made in it, and whether the player has left.
    #[inline(always)]
    pub(crate) fn update(&mut self, controls: &Controls, shared: &mut Shared) -> (&mut Word, bool) {
        let exit = self.table.update(&mut self.session, controls, shared);
        (self.table.decided(), matches!(exit, Some(Exit::Paused | Exit::Finished(_))))
    }

    #[inline(never)]
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        let Table { phase, board, painter, is_crank_docked, .. } = &mut self.table;
        painter.draw(&view(phase, board, &self.session, *is_crank_docked), canvas, shared, whole);
        pointing::mark(canvas, phase);
    }

    pub(crate) fn is_still(&self) -> bool {
        self.table.is_still()
    }

    pub(crate) fn can_hold_picture(&self) -> bool {
        self.table.has_played_the_turn(self.run())
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.table.is_at_rest(&self.session)
    }

    pub(crate) fn selected(&self) -> Option<Label> {
        self.table.selected(&self.session)
    }

    pub(crate) fn describe(&self, in_full: bool, speech: &mut Speech) -> bool {
        self.table.describe(&self.session, in_full, speech)
    }

    pub(crate) fn music(&self, last: Music) -> Music {
        self.table.music(self.run(), last)
    }

    pub(crate) fn scene(&self) -> &'static str {
        self.table.scene()
    }
}
