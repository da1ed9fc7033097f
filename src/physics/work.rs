//! What each part of a step costs.
//!
//! The simulation is budgeted by these counts and never by a clock, so it does
//! the same on every machine. They are fitted to the rig's profile.

/// An amount of work, in modelled microseconds on the device.
pub type Work = u32;

pub(super) const FIND: Work = 25;
pub(super) const FIND_BODY: Work = 25;
pub(super) const FIND_POINT: Work = 2;
pub(super) const BLOCKS_APART: Work = 6;
pub(super) const BLOCKS_TOUCHING: Work = 35;
pub(super) const ROD_APART: Work = 8;
pub(super) const ROD_TOUCHING: Work = 18;
/// What finding contacts may cost beyond the step before, when a throw wakes a heap.
pub(super) const FIND_SURPRISE: Work = 1000;

pub(super) const MOVE: Work = 30;
pub(super) const MOVE_BODY: Work = 25;
/// Loading the solver's code into the cache.
pub(super) const SOLVE: Work = 350;
pub(super) const BUILD_ROW: Work = 9;
/// Visits to a row per unit of work.
pub(super) const VISITS: Work = 1;
pub(super) const RECORD_BODY: Work = 4;
