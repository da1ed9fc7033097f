//! What Kingfall stores: its sections, the types in them, and the migration from version 1.
//!
//! The stored types are kept apart from the live ones, which may change freely. `docs/saves.md`
//! describes the format, and how to change it.

mod chess;
mod kubb;
mod refusal;
mod replays;
mod section;
mod settings;
mod stored;
#[cfg(test)]
mod tampering;
mod version_1;
mod workshop;

pub use refusal::{Refusal, require};
pub use section::{Reader, Section, Writer};
pub use stored::Stores;

use crate::screens::Screens;
use crate::screens::screen::Place;
use crate::store::{Format, Full, Image, Progress, Sections};

/// The envelope of every save. Its version rises only if the layout of the file itself changes.
pub static FORMAT: Format = Format { name: *b"KINGFALL", version: 2, migrate: version_1::migrate };

/// A place for each part of the save.
pub(crate) const PARTS: [Place; 5] =
    [Place::Options, Place::Waves, Place::Kubb, Place::Siege, Place::Workshop];

/// Puts the sections that play at one `place` changes. Unless `all`, unchanged ones may be skipped.
pub(crate) fn write_part(
    screens: &mut Screens,
    place: Place,
    image: &mut Image,
    all: bool,
) -> Result<(), Full> {
    match place {
        Place::Waves => chess::write(&mut screens.waves, image, all),
        Place::Kubb => kubb::write(&mut screens.kubb, image, all),
        Place::Siege => chess::write_siege(&mut screens.siege, image, all),
        Place::Workshop => workshop::write(&mut screens.workshop, image, all),
        _ => settings::write(screens, image),
    }
}

impl Progress for Screens {
    fn write(&mut self, image: &mut Image, all: bool) -> Result<(), Full> {
        PARTS.into_iter().try_for_each(|place| write_part(self, place, image, all))
    }

    fn read(&mut self, sections: &mut Sections) {
        settings::read(self, sections);
        chess::read(&mut self.waves, sections);
        kubb::read(&mut self.kubb, sections);
        chess::read_siege(&mut self.siege, sections);
        workshop::read(&mut self.workshop, sections);
    }
}

/// Runs the recipe in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/saves.md")]
struct Recipe;
