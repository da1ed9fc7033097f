//! What outlasts a launch.

use crankwork_app::store::{Format, Full, Image, Outcome, Progress, Sections};

pub const FORMAT: Format = Format { name: *b"CRANKSAV", version: 1, migrate: |_, _| false };

/// The most stars caught in a row.
pub struct Best(pub u32);

impl Progress for Best {
    fn write(&mut self, image: &mut Image, _all: bool) -> Result<(), Full> {
        image.put_bytes("best", 1, &self.0.to_le_bytes())
    }

    fn read(&mut self, sections: &mut Sections) {
        sections.read("best", ["the best score", ""], &mut |_version, bytes| {
            let Ok(bytes) = bytes.try_into() else { return Outcome::Impossible };
            self.0 = u32::from_le_bytes(bytes);
            Outcome::Read
        });
    }
}
