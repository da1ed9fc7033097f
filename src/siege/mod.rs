//! Siege: Clockwork Waves, with batons thrown at each wave.
//!
//! The chess rules, the physics and the throw are those of the other two games. This module stands
//! the pieces on the lawn, says what a throw did to them, and strings waves into a campaign.

mod campaign;
mod collection;
mod feats;
mod handicap;
mod lesson;
mod offer;
mod pieces;
mod records;
mod ruling;
mod yard;

pub use campaign::{Campaign, SLOTS, STARTING_RELICS, Step};
pub use collection::Collection;
pub use feats::Feats;
pub use handicap::Handicap;
pub use lesson::{LESSON, Lesson, PRACTICE};
pub use offer::{Formation, Offer, Prize, WAVES_PER_ACT, act_of, ground_of};
pub use pieces::{SQUARE, form_of, place, spot_of};
pub use records::{SiegeRecords, Visit};
pub use ruling::{Fate, Knock, Ruling};
pub use yard::{Purpose, Terms, Yard};
