//! What Clockwork Waves keeps between sittings.

use super::{Career, Mode, Waves};
use crate::chess::Run;
use crate::save::{Impossible, Progress, Reader, Writer, require};
use crate::siege::Feats;

impl Progress for Waves {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.career)?;
        writer.put(self.table.run().to_save())
    }

    // Apart, so that its run is off the stack before Kubb is read.
    #[inline(never)]
    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        let (career, mut run) = (&mut self.career, Run::new());
        reader.fill(career)?;
        reader.fill(&mut run)?;
        let aside = career.set_aside.iter_mut().map(|it| (&mut it.run, &it.ticket));
        for (run, ticket) in aside.chain([(&mut run, &career.ticket)]) {
            require(run.restore() && ticket.fits(run, self.mode))?;
        }
        require(career.records.is_sound() && career.previous_best <= career.records.best_wave())?;
        require(
            career.feats.is_sound() && (self.mode == Mode::Siege || career.feats == Feats::NONE),
        )?;
        self.table.swap(&mut run);
        let kinds = career.live_runs(&self.table).map(|(_, kind)| kind);
        require(kinds.clone().all(|kind| kinds.clone().filter(|&it| it == kind).count() == 1))
    }

    #[inline(never)]
    fn forget(&mut self) {
        self.career = const { Career::new() };
        self.table.swap(&mut Run::new());
    }
}
