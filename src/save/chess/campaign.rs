//! What a campaign stores beyond its run, and its collection.

use super::types::Role;
use crate::chess::{self, Relics, Run};
use crate::save::{Reader, Refusal, Stores, Writer, require};
use crate::store::Full;
use crate::{siege, stored};

stored! {
    pub enum Relic for chess::Relic {
        Lance, Spur, Broadside, Pike, Ladder, Saddle, Bell, Brambles, Buckler, Stilts,
        Mask, Acorn, Hammer, Powder, SpareKey, Pawl, Snap, IronBaton, Whirl, Boomerang,
        Sandbag, Gong, Drum, Lasso, Flywheel, Gilding, Lathe, Notch, Bugle, Bandolier,
    }
    pub enum Handicap for siege::Handicap {
        None, Reserves, NoPardon, Plate, Gale, SlackSpring, FourSlots, ThinPurse, Horde,
    }
    pub enum Prize for siege::Prize {
        Points(points: u8), Baton, Charges, Recruit(role: Role), Relic, Pardon, Victory,
    }
    pub struct Kit for chess::Kit {
        relics: RelicList,
        charges: u8,
        encore: Option<u8>,
        has_parried: bool,
        ..chess::Kit::NONE
    }
    pub struct Campaign for siege::Campaign {
        handicap: Handicap,
        has_pardon: bool,
        prize: Option<Prize>,
        chosen: u16,
        toppled: [Option<Role>; 2],
        relics_due: u8,
    }
    pub struct Collection for siege::Collection {
        found: RelicList,
        won: RelicList,
        unlocked: Handicap,
        runs: u32,
        wins: u32,
        best_wave: u16,
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
pub struct RelicList(heapless::Vec<Relic, { chess::Relic::ALL.len() }, u8>);

impl Stores<Relics> for RelicList {
    fn store(live: &Relics) -> Self {
        Self(live.iter().map(|relic| Relic::store(&relic)).collect())
    }

    fn restore(self) -> Result<Relics, Refusal> {
        self.0.into_iter().map(Relic::restore).collect()
    }
}

/// The part of a campaign's run that other runs lack.
pub fn write_run(run: &Run, writer: &mut Writer) -> Result<(), Full> {
    writer.put::<Kit, _>(&run.position.kit)?;
    writer.put_plain(&(run.streak, run.has_thrown))
}

pub fn read_run(run: &mut Run, reader: &mut Reader) -> Result<(), Refusal> {
    run.position.kit = read_kit(reader)?;
    (run.streak, run.has_thrown) = reader.take_plain()?;
    Ok(())
}

pub fn read_kit(reader: &mut Reader) -> Result<chess::Kit, Refusal> {
    let kit: chess::Kit = reader.take::<Kit, _>()?;
    require(kit.charges <= chess::tuning::MAX_CHARGES).map(|()| kit)
}
