//! The game's entries in the System Menu.

/// The entries for the current scene. The Playdate shows three at most.
pub type Menu = crankwork_app::Menu<MenuItem>;

/// One entry in the System Menu. Choosing it closes the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuItem {
    /// Leave for the title screen. The game in progress is kept.
    Title,
    /// Begin the current run, match or drill again.
    Restart,
    /// Show the options.
    Options,
    /// Show the rules of the current game.
    Rules,
    /// Show the spare saves, to go back to one.
    Saves,
}

impl MenuItem {
    /// The entry's text, in lower case as the system's own entries are.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Restart => "restart",
            Self::Options => "options",
            Self::Rules => "rules",
            Self::Saves => "saves",
        }
    }
}

impl crankwork_app::MenuEntry for MenuItem {
    fn label(self) -> &'static str {
        Self::label(self)
    }
}
