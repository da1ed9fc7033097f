//! What of the screens' state is saved, in the order of the file.

use super::{Place, Screens};
use crate::options::{MAX_VOLUME, Options};
use crate::save::{Impossible, Progress, Reader, Writer, require};
use crate::trophies::Collection;

impl Progress for Screens {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.shared.options)?;
        self.waves.write(writer)?;
        self.kubb.write(writer)?;
        self.siege.write(writer)?;
        writer.put(&self.cabinet.collection)?;
        writer.put(&self.latest_game)
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        let options = &mut self.shared.options;
        reader.fill(options)?;
        require(options.sound <= MAX_VOLUME && options.music <= MAX_VOLUME)?;
        self.waves.read(reader)?;
        self.kubb.read(reader)?;
        self.siege.read(reader)?;
        reader.fill(&mut self.cabinet.collection)?;
        reader.fill(&mut self.latest_game)?;
        require(self.cabinet.collection.is_sound() && self.latest_game.is_a_game())
    }

    fn forget(&mut self) {
        self.shared.options = Options::DEFAULT;
        self.waves.forget();
        self.kubb.forget();
        self.siege.forget();
        self.cabinet.collection = Collection::EMPTY;
        self.latest_game = Place::Waves;
    }
}
