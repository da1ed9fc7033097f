//! The sections of Clockwork Waves and Siege.

mod campaign;
mod runs;
mod types;

use super::stored::Name;
use super::{Section, replays, require};
use crate::chess::{BestRun, CHAPTERS, Champion, Daily, Records, RunCode, WaveRecord};
use crate::screens::chess::Waves;
use crate::screens::siege::Siege;
use crate::siege::{Campaign, Collection, Feats};
use crate::store::{Full, Image, Sections};
use types::{ChapterId, LessonId};

const RECORDS: Section = Section::new("chess/records", 2, "Survival's best runs");
const LESSONS_DONE: Section = Section::new("chess/lessons", 1, "the chess lessons done");
const STORY: Section = Section::new("chess/story/", 1, "the stars of ");
const OPENED_EARLY: Section = Section::new("chess/chapters", 1, "the chapters opened");
const SIEGE_RECORDS: Section = Section::new("siege/records", 2, "Siege's best runs");
const SIEGE_FEATS: Section = Section::new("siege/feats", 1, "Siege's lesson and totals");
const COLLECTION: Section = Section::new("siege/collection", 1, "the relics and handicaps");

pub fn write(waves: &mut Waves, image: &mut Image, all: bool) -> Result<(), Full> {
    let records = &mut waves.career.records;
    write_records(RECORDS, records, image)?;
    LESSONS_DONE.write(image, &mut |writer| {
        let done = (0..).zip(records.lessons).filter_map(|(lesson, done)| done.then_some(lesson));
        writer.put_list::<LessonId, u8>(done)
    })?;
    for (chapter, stops) in CHAPTERS.iter().zip(&mut records.story) {
        if stops.take_changed() || all {
            let section = STORY.of(chapter.id);
            section.write(image, &mut |writer| {
                writer.put_list::<types::StoryStop, WaveRecord>(stops.iter())
            })?;
        }
    }
    OPENED_EARLY.write(image, &mut |writer| {
        let open = (0..).zip(records.opened_early).filter_map(|(it, open)| open.then_some(it));
        writer.put_list::<ChapterId, u8>(open)
    })?;
    replays::write(waves, image, all)?;
    runs::write(runs::CHESS, waves, None, image, all)
}

#[inline(never)]
pub fn read(waves: &mut Waves, sections: &mut Sections) {
    let records = &mut waves.career.records;
    read_records(RECORDS, records, sections);
    let lessons = &mut records.lessons;
    if !LESSONS_DONE.read(sections, &mut |reader| {
        lessons.fill(false);
        reader.take_list::<LessonId, u8>(|lesson| {
            lessons[usize::from(lesson)] = true;
            Ok(())
        })
    }) {
        lessons.fill(false);
    }
    for (chapter, stops) in CHAPTERS.iter().zip(&mut records.story) {
        let section = Section { name: [STORY.name[0], chapter.title], ..STORY.of(chapter.id) };
        if !section.read(sections, &mut |reader| {
            stops.fill(WaveRecord::UNREACHED);
            let mut places = (1..).zip(stops.iter_mut());
            reader.take_list::<types::StoryStop, WaveRecord>(|stop| {
                let place = places.next().filter(|&(wave, _)| stop.is_valid(wave));
                require(place.map(|(_, place)| *place = stop).is_some())
            })
        }) {
            stops.fill(WaveRecord::UNREACHED);
        }
    }
    let opened = &mut records.opened_early;
    if !OPENED_EARLY.read(sections, &mut |reader| {
        opened.fill(false);
        reader.take_list::<ChapterId, u8>(|chapter| {
            opened[usize::from(chapter)] = true;
            Ok(())
        })
    }) {
        open_as_in_six_chapters(records);
    }
    runs::read(runs::CHESS, waves, None, sections);
    replays::read(waves, sections);
}

/// A save without [`OPENED_EARLY`] comes from a story of six chapters. What it had opened stays
/// open, although new chapters now stand in the way.
fn open_as_in_six_chapters(records: &mut Records) {
    use Champion::{Alekhine, Capablanca, Fischer, Tal};
    records.opened_early.fill(false);
    for (won, next) in [(Capablanca, Alekhine), (Alekhine, Tal), (Tal, Fischer)] {
        records.opened_early[next as usize] = records.chapter_won(won as u8);
    }
}

pub fn write_siege(siege: &mut Siege, image: &mut Image, all: bool) -> Result<(), Full> {
    write_records(SIEGE_RECORDS, &siege.waves.career.records, image)?;
    SIEGE_FEATS.write(image, &mut |writer| {
        writer.put::<types::Feats, _>(&siege.records.feats)?;
        writer.put_plain(&siege.half_taught)
    })?;
    replays::write(&mut siege.waves, image, all)?;
    COLLECTION.write(image, &mut |writer| {
        writer.put::<campaign::Collection, _>(&siege.records.collection)
    })?;
    runs::write(runs::SIEGE, &mut siege.waves, Some(&siege.records), image, all)
}

#[inline(never)]
pub fn read_siege(siege: &mut Siege, sections: &mut Sections) {
    let career = &mut siege.waves.career;
    read_records(SIEGE_RECORDS, &mut career.records, sections);
    if !SIEGE_FEATS.read(sections, &mut |reader| {
        siege.records.feats = reader.take::<types::Feats, _>()?;
        siege.half_taught = reader.take_plain()?;
        require(siege.records.feats.is_valid())
    }) {
        siege.records.feats = Feats::NONE;
        siege.half_taught = false;
    }
    let collection = &mut siege.records.collection;
    if !COLLECTION.read(sections, &mut |reader| {
        *collection = reader.take::<campaign::Collection, _>()?;
        require(collection.is_valid())
    }) {
        *collection = Collection::NONE;
    }
    siege.records.campaign = Campaign::NONE;
    siege.return_to_the_board();
    runs::read(runs::SIEGE, &mut siege.waves, Some(&mut siege.records), sections);
    replays::read(&mut siege.waves, sections);
}

fn write_records(section: Section, records: &Records, image: &mut Image) -> Result<(), Full> {
    section.write(image, &mut |writer| {
        writer.put::<Name, _>(&records.name)?;
        writer.put_list::<types::BestRun, BestRun>(records.best_runs.iter())?;
        writer.put::<Option<types::Daily>, _>(&records.daily)
    })
}

fn read_records(section: Section, records: &mut Records, sections: &mut Sections) {
    if !section.read(sections, &mut |reader| {
        records.name = reader.take::<Name, _>()?;
        if reader.version() == 1 {
            reader.take_into::<types::BestRunV1, _, _>(&mut records.best_runs)?;
            records.daily = reader.take::<Option<(u32, u16)>, _>()?.and_then(daily_from_version_1);
        } else {
            reader.take_into::<types::BestRun, _, _>(&mut records.best_runs)?;
            records.daily = reader.take::<Option<types::Daily>, _>()?;
        }
        require(records.has_valid_runs())
    }) {
        records.name.clear();
        records.best_runs.clear();
        records.daily = None;
    }
}

/// Version 1 held a Daily's code and its furthest wave, which is taken for that of the first try.
fn daily_from_version_1((code, best): (RunCode, u16)) -> Option<Daily> {
    let day = (0..=u16::MAX).find(|&day| RunCode::daily(day) == code)?;
    Some(Daily { day, first_try: (best > 0).then_some(best), best, best_first_try: best })
}
