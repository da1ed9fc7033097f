//! Where the pages lead, and what they ask of Siege.

use crate::chess::{Mode, RunCode};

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
    Lesson(u8),
    /// A Siege's lesson or practice.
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
    /// Throw at the previewed wave.
    Throw,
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
