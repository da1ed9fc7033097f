//! What a page of the campaign can ask for.

use crate::chess::Relic;
use crate::screens::chess::Route;

/// What the player has chosen.
#[derive(Clone, Copy)]
pub enum Choice {
    /// The lighter wave, which is 0, or the heavier.
    Wave(usize),
    /// A relic, in place of another if the slots are full.
    Relic(Relic, Option<Relic>),
    NoRelic,
    /// To leave for somewhere in the menus, or for a new campaign.
    Go(Route),
}
