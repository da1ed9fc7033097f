//! The subcommands, one module to a family.

mod chess;
mod kubb;
mod replay;
mod save;
mod siege;
mod workshop;

use crate::Failure;
use crankwork_desktop::script;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Plays a script of buttons and crank turns with no window, and writes the files it asks for.
    Script(script::Arguments),
    /// Kubb's physics and computer players.
    #[command(subcommand)]
    Kubb(kubb::Command),
    /// Clockwork Waves: its rules, its bots and its solver.
    #[command(subcommand)]
    Chess(chess::Command),
    /// Recorded runs.
    #[command(subcommand)]
    Replay(replay::Command),
    /// Siege's campaign: its bots.
    #[command(subcommand)]
    Siege(siege::Command),
    /// Made waves and trick shots.
    #[command(subcommand)]
    Workshop(workshop::Command),
    /// The saves.
    #[command(subcommand)]
    Save(save::Command),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Script(arguments) => script::run::<kingfall::Game>(arguments),
            Self::Kubb(command) => command.run(),
            Self::Chess(command) => chess::run(command),
            Self::Replay(command) => command.run(),
            Self::Siege(command) => command.run(),
            Self::Workshop(command) => command.run(),
            Self::Save(command) => command.run(),
        }
    }
}
