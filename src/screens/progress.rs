//! What of the screens' state is saved, in the order of the file.

use super::Screens;
use crate::options::{MAX_VOLUME, Options};
use crate::save::{Impossible, Progress, Reader, Writer, require};

impl Progress for Screens {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.shared.options)?;
        self.waves.write(writer)?;
        self.kubb.write(writer)?;
        self.siege.write(writer)
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        let options = &mut self.shared.options;
        reader.fill(options)?;
        require(options.sound <= MAX_VOLUME && options.music <= MAX_VOLUME)?;
        self.waves.read(reader)?;
        self.kubb.read(reader)?;
        self.siege.read(reader)
    }

    fn forget(&mut self) {
        self.shared.options = Options::DEFAULT;
        self.waves.forget();
        self.kubb.forget();
        self.siege.forget();
    }
}
