//! Where the pages lead, and what they ask of Siege.

use crate::chess::{Mode, RunCode};
use crate::siege::Handicap;

/// Where a page asks to go.
#[derive(Clone, Copy)]
pub enum Route {
    Title,
    Hub,
    /// Back to one of the runs in progress, as it was left.
    Continue(Mode),
    /// A new endless run.
    Endless(Mode, RunCode),
    Daily,
    /// A new campaign, at this handicap or else that of the last.
    Campaign(RunCode, Option<Handicap>),
    Lesson(u8),
    /// One of Siege's own screens.
    Host(Job),
    /// The map, at this chapter and wave.
    Map(u8, u16),
    /// A champion's page, before the chapter or after winning it.
    Champion(u8, bool),
    /// This chapter and wave.
    Story(u8, u16),
    BestRuns,
    /// To the replay of the run that the page points at, and later back to that page.
    Replay,
    EditName,
    /// To a made-up name, from one that was typed.
    RerollName,
    EnterCode,
}

/// What these screens ask of Siege. Clockwork Waves ignores them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A new run has replaced the last of its mode.
    StartRun,
    /// A run in progress is back at the table.
    ResumeRun,
    /// Start a campaign in the slot that has been freed for it.
    StartCampaign(RunCode, Option<Handicap>),
    /// Throw at the previewed wave, or at the board.
    Throw,
    /// Find the campaign its next wave.
    Between,
    /// Show how the campaign ended.
    Ended,
    /// Let the player set up a campaign.
    Muster,
    /// Show the relics that have been found.
    Relics,
    /// Give the lesson.
    Lesson,
    /// Open the practice.
    Practice,
}

/// Where a Siege goes from the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Return {
    /// To the camp, with the wave still to come.
    Camp,
    /// To the board, where what is left of the wave lands.
    Fight,
    /// To the menu.
    Menu,
}
