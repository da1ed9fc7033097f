//! The replays of Clockwork Waves and Siege: a section for each run in progress, and one for the best.
//!
//! Each holds the version of the rules, and then bytes as `replay` packs them. Those of other
//! rules are dropped, since they would not lead to the same place.

use super::{Reader, Refusal, Section, Writer, require};
use crate::chess::Variant;
use crate::replay::{self, KIND, Recording, Recordings};
use crate::screens::chess::Waves;
use crate::store::{Full, Image, Sections};

crate::stored! {
    struct Tally for replay::Tally { wave: u16, xp: u32, turns: u16, points: u16, }
}

const BEST_CAMPAIGN: Section = Section::new("siege/replay/best", 1, "the best campaign's replay");

/// The shelf's section, and one for each mode that the game records.
const fn sections_of(variant: Variant) -> (Section, &'static [Section]) {
    const CHESS: &[Section] = &[
        Section::new("chess/replay/survival", 1, "the Survival run's replay"),
        Section::new("chess/replay/daily", 1, "the Daily run's replay"),
    ];
    const SIEGE: &[Section] = &[
        Section::new("siege/replay/endless", 1, "the Siege's replay"),
        Section::new("siege/replay/daily", 1, "the Daily Siege's replay"),
        Section::new("siege/replay/campaign", 1, "the campaign's replay"),
    ];
    match variant {
        Variant::Chess => (Section::new("chess/replays", 1, "Survival's best replays"), CHESS),
        Variant::Siege => (Section::new("siege/replays", 1, "Siege's best replays"), SIEGE),
    }
}

#[inline(never)]
pub fn write(waves: &mut Waves, image: &mut Image, all: bool) -> Result<(), Full> {
    let (shelf, sections) = sections_of(waves.career.variant);
    let Recordings { live, best, campaign } = &mut waves.recordings;
    if best.take_changed() || all {
        shelf.write(image, &mut |writer| {
            writer.put_plain(&KIND.version)?;
            writer.put_bytes(&best.0)
        })?;
    }
    if (campaign.take_changed() || all) && waves.career.variant == Variant::Siege {
        BEST_CAMPAIGN.write(image, &mut |writer| {
            writer.put_plain(&campaign.tier)?;
            put_recording(writer, &campaign.recording)
        })?;
    }
    for (section, recording) in sections.iter().zip(live) {
        if recording.take_changed() || all {
            section.write(image, &mut |writer| match recording.is_closed {
                true => Ok(()),
                false => put_recording(writer, recording),
            })?;
        }
    }
    Ok(())
}

/// Call it after the runs have been read. A recording from another moment of its run is dropped.
#[inline(never)]
pub fn read(waves: &mut Waves, sections: &mut Sections) {
    let (shelf, live_sections) = sections_of(waves.career.variant);
    let Recordings { live, best, campaign } = &mut waves.recordings;
    if !shelf.read(sections, &mut |reader| {
        take_bytes(reader, &mut best.0)?;
        require(best.is_valid())
    }) {
        best.0.clear();
    }
    if waves.career.variant == Variant::Siege
        && !BEST_CAMPAIGN.read(sections, &mut |reader| {
            campaign.tier = reader.take_plain()?;
            take_recording(reader, &mut campaign.recording)
        })
    {
        campaign.recording.clear();
    }
    for ((section, recording), mode) in live_sections.iter().zip(live).zip(Recordings::MODES) {
        let is_read = section.read(sections, &mut |reader| take_recording(reader, recording));
        let fits =
            waves.career.live_in(mode).zip(recording.kept()).is_some_and(|(session, kept)| {
                kept.replay.header.code == session.setup.code
                    && recording.tally == replay::Tally::of(&session.run)
            });
        if !(is_read && fits) {
            recording.clear();
        }
    }
}

fn put_recording(writer: &mut Writer, recording: &Recording) -> Result<(), Full> {
    if recording.bytes.is_empty() {
        return Ok(());
    }
    writer.put::<Tally, _>(&recording.tally)?;
    writer.put_plain(&KIND.version)?;
    writer.put_bytes(&recording.bytes)
}

fn take_recording(reader: &mut Reader, recording: &mut Recording) -> Result<(), Refusal> {
    recording.clear();
    if reader.is_empty() {
        return Ok(());
    }
    recording.tally = reader.take::<Tally, _>()?;
    take_bytes(reader, &mut recording.bytes)
}

fn take_bytes(reader: &mut Reader, bytes: &mut heapless::VecView<u8>) -> Result<(), Refusal> {
    let (version, rest) = (reader.take_plain::<u8>()?, core::mem::take(&mut reader.rest));
    bytes.clear();
    match version {
        _ if version > KIND.version => Err(Refusal::Newer),
        _ if version < KIND.version => Ok(()),
        _ => require(bytes.extend_from_slice(rest).is_ok()),
    }
}
