//! What Kubb keeps between sittings.

use super::Kubb;
use crate::kubb::club::Club;
use crate::save::{Impossible, Progress, Reader, Writer, require};

impl Progress for Kubb {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.club)?;
        self.contest.write(writer)?;
        self.practice.write(writer)
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        reader.fill(&mut self.club)?;
        require(self.club.is_sound())?;
        self.contest.read(reader, &self.club)?;
        self.practice.read(reader)
    }

    #[inline(never)]
    fn forget(&mut self) {
        self.club = const { Club::new() };
        self.contest.forget();
        self.practice.forget();
    }
}
