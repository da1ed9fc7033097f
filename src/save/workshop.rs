//! The workshop's shelf, and its fight in progress. A design is stored as a code holds it.

use super::{Reader, Refusal, Section, Writer, require};
use crate::screens::workshop::Workshop;
use crate::store::{Full, Image, Sections};
use crate::workshop::{Creation, CreationName, Packed};
use core::num::NonZeroU8;

const SHELF: Section = Section::new("workshop/shelf", 1, "the workshop's creations");
const ATTEMPT: Section = Section::new("workshop/attempt", 1, "the workshop's fight");

#[inline(never)]
pub fn write(workshop: &mut Workshop, image: &mut Image, all: bool) -> Result<(), Full> {
    if workshop.shelf.take_changed() || all {
        SHELF.write(image, &mut |writer| {
            workshop.shelf.0.iter().try_for_each(
                |Creation { name, design, friends_score, best }| {
                    let score = |score: &Option<NonZeroU8>| score.map_or(0, NonZeroU8::get);
                    writer.put_bytes(&[name.0, score(friends_score), score(best)])?;
                    put_design(writer, design)
                },
            )
        })?;
    }
    if workshop.attempt.take_changed() || all {
        let attempt = &workshop.attempt;
        ATTEMPT.write(image, &mut |writer| {
            if attempt.decisions.is_empty() {
                return Ok(());
            }
            put_design(writer, &attempt.design)?;
            writer.put_bytes(&attempt.decisions)
        })?;
    }
    Ok(())
}

#[inline(never)]
pub fn read(workshop: &mut Workshop, sections: &mut Sections) {
    let shelf = &mut workshop.shelf.0;
    if !SHELF.read(sections, &mut |reader| {
        shelf.clear();
        while !reader.is_empty() {
            let [name, friends_score, best] = reader.take_plain::<[u8; 3]>()?;
            let [friends_score, best] = [friends_score, best].map(NonZeroU8::new);
            let design = take_design(reader)?;
            let creation = Creation { name: CreationName(name), design, friends_score, best };
            require(creation.makers_score().is_none() || creation.is_playable())?;
            require(shelf.push(creation).is_ok())?;
        }
        Ok(())
    }) {
        shelf.clear();
    }
    if !ATTEMPT.read(sections, &mut |reader| {
        workshop.attempt.decisions.clear();
        if reader.is_empty() {
            return Ok(());
        }
        workshop.attempt.design = take_design(reader)?;
        let decisions = core::mem::take(&mut reader.rest);
        require(workshop.attempt.decisions.extend_from_slice(decisions).is_ok())?;
        require(workshop.restore_fight())
    }) {
        workshop.attempt.decisions.clear();
    }
}

fn put_design(writer: &mut Writer, design: &Packed) -> Result<(), Full> {
    writer.put_bytes(&[design.bytes().len() as u8])?;
    writer.put_bytes(design.bytes())
}

fn take_design(reader: &mut Reader) -> Result<Packed, Refusal> {
    let length = usize::from(reader.take_plain::<u8>()?);
    reader.rest.split_off(..length).and_then(Packed::from_bytes).ok_or(Refusal::Impossible)
}
