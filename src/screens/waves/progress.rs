//! What Clockwork Waves keeps between sittings.

use super::{Career, Waves};
use crate::chess::Run;
use crate::save::{Impossible, Progress, Reader, Writer, require};

impl Progress for Waves {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.career)?;
        writer.put(self.table.run())
    }

    // Apart, so that its run is off the stack before Kubb is read.
    #[inline(never)]
    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        let (career, mut run) = (&mut self.career, Run::new());
        reader.fill(career)?;
        reader.fill(&mut run)?;
        require(career.records.is_sound() && career.code.is_sound())?;
        require(career.set_aside.restore() && run.restore())?;
        require(career.in_the_air.is_none_or(|throw| throw.is_sound() && run.can_throw()))?;
        self.table.swap(&mut run);
        Ok(())
    }

    #[inline(never)]
    fn forget(&mut self) {
        self.career = const { Career::new() };
        self.table.swap(&mut Run::new());
    }
}
