//! The phases of a visit to the lawn.

use crate::chess::Role;
use crate::screens::chess::Return;

/// What is happening on the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LawnPhase {
    /// The view is dropping from the board.
    Down,
    /// The player is choosing between throwing a baton and keeping it.
    Choose,
    /// A baton is being aimed, flying or being replayed.
    Throw,
    /// A finish is on show, before going back.
    Finish(Finish),
    /// The view is lifting.
    Up(Return),
}

/// How a throw ends, if not quietly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The whole wave is down.
    Swept,
    /// The player's own King is down.
    KingFell,
    /// The King is down for the first time in a campaign, which has cost this piece.
    Pardoned(Option<Role>),
    /// The lesson is over.
    LessonDone,
}
