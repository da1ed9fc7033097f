//! A run as the list of its decisions: recording it, keeping it, and playing it through the rules.
//!
//! `docs/replays.md` describes the format.

mod decision;
mod error;
mod format;
mod playback;
mod recording;
mod shelf;

pub use decision::{Decision, Word};
pub use error::{Breach, ReplayError};
pub use format::{Header, KIND, Replay, RunKind};
pub use playback::{Next, Outcome, Playback, verify};
pub use recording::{BestCampaign, Recording, Recordings, Tally};
pub use shelf::{Kept, Shelf};
