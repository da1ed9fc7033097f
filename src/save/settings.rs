//! The sections that belong to no one game.

use super::stored::{Id, stored_id};
use super::{Refusal, Section, Stores, require};
use crate::options::{self, MAX_VOLUME, SETTINGS, Setting};
use crate::screens::screen::Place;
use crate::screens::{self, Screens};
use crate::store::{Full, Image, Sections};
use crate::stored;
use crate::trophies::{self, Collection, TROPHIES};
use serde::{Deserialize, Serialize};

const OPTIONS: Section = Section::new("options", 3, "the options");
const LAST_GAME: Section = Section::new("last-game", 1, "which game was played last");
const TROPHY_LIST: Section = Section::new("trophies", 1, "the trophies");
const SPARES: Section = Section::new("spares", 1, "the list of spare saves");

stored! {
    /// The options as versions 1 and 2 of their section hold them.
    struct OptionsV1 for options::Options {
        sound: u8,
        music: u8,
        reduced_motion: bool,
        pace: Pace,
        cut_ins: CutIns,
        propose_moves: bool,
        reverse_crank: bool,
        ..options::Options::DEFAULT
    }
    enum Pace for options::Pace { Clockwork, Brisk, Instant, }
    enum CutIns for options::CutIns { All, Big, Off, }
    struct SeenSpare for screens::saves::Seen { checksum: u32, is_taken: bool, }
}

stored_id!(TrophyId for usize, in TROPHIES);

/// An option's id, and the position of its value in the option's list.
#[derive(Serialize, Deserialize)]
struct OptionChoice(Id, u8);

impl Stores<(&'static Setting, usize)> for OptionChoice {
    fn store(&(setting, choice): &(&'static Setting, usize)) -> Self {
        Self(setting.id.unwrap_or_default().try_into().unwrap_or_default(), choice as u8)
    }

    fn restore(self) -> Result<(&'static Setting, usize), Refusal> {
        let choice = usize::from(self.1);
        let setting = SETTINGS.iter().find(|setting| setting.id == Some(&self.0));
        let known = setting.filter(|setting| choice < setting.words.len());
        known.map(|setting| (setting, choice)).ok_or(Refusal::Newer)
    }
}

#[derive(Serialize, Deserialize)]
enum Game {
    Waves,
    Kubb,
    Siege,
}

impl Stores<Place> for Game {
    fn store(live: &Place) -> Self {
        match live {
            Place::Kubb => Self::Kubb,
            Place::Siege => Self::Siege,
            _ => Self::Waves,
        }
    }

    fn restore(self) -> Result<Place, Refusal> {
        Ok(match self {
            Self::Waves => Place::Waves,
            Self::Kubb => Place::Kubb,
            Self::Siege => Place::Siege,
        })
    }
}

pub fn write(screens: &Screens, image: &mut Image) -> Result<(), Full> {
    OPTIONS.write(image, &mut |writer| {
        let options = &screens.shared.options;
        let saved = SETTINGS.iter().filter(|setting| setting.id.is_some());
        let choices = saved.map(|setting| (setting, (setting.get)(options)));
        writer.put_list::<OptionChoice, (&Setting, usize)>(choices)?;
        writer.put_plain(&options.motion_is_chosen)
    })?;
    LAST_GAME.write(image, &mut |writer| writer.put::<Game, _>(&screens.latest_game))?;
    let collection = &screens.cabinet.collection;
    TROPHY_LIST.write(image, &mut |writer| {
        let earned = (0..trophies::COUNT).filter(|&trophy| collection.has(trophy));
        let earned = earned.map(|trophy| (trophy, collection.is_new(trophy)));
        writer.put_list::<(TrophyId, bool), (usize, bool)>(earned)
    })?;
    SPARES.write(image, &mut |writer| {
        writer.put_list::<SeenSpare, screens::saves::Seen>(screens.saves.seen.iter())
    })
}

#[inline(never)]
pub fn read(screens: &mut Screens, sections: &mut Sections) {
    let options = &mut screens.shared.options;
    if !OPTIONS.read(sections, &mut |reader| {
        if reader.version() >= 3 {
            *options = options::Options::DEFAULT;
            reader.take_list::<OptionChoice, _>(|(setting, choice)| {
                (setting.set)(options, choice);
                Ok(())
            })?;
        } else {
            *options = reader.take::<OptionsV1, _>()?;
        }
        options.motion_is_chosen = reader.version() >= 2 && reader.take_plain::<bool>()?;
        require(options.sound <= MAX_VOLUME && options.music <= MAX_VOLUME)
    }) {
        *options = options::Options::DEFAULT;
    }

    let game = &mut screens.latest_game;
    if !LAST_GAME.read(sections, &mut |reader| reader.take::<Game, _>().map(|it| *game = it)) {
        *game = Place::Siege;
    }

    let collection = &mut screens.cabinet.collection;
    if !TROPHY_LIST.read(sections, &mut |reader| {
        *collection = Collection::EMPTY;
        reader.take_list::<(TrophyId, bool), _>(|(trophy, is_new)| {
            collection.award(trophy);
            if !is_new {
                collection.admire(trophy);
            }
            Ok(())
        })
    }) {
        *collection = Collection::EMPTY;
    }

    let seen = &mut screens.saves.seen;
    if !SPARES.read(sections, &mut |reader| reader.take_into::<SeenSpare, _, _>(seen)) {
        seen.clear();
    }
}
