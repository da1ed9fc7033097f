//! Kingfall in a window and on the command line.

#![forbid(unsafe_code)]

mod commands;
mod lines;

use clap::Parser;
use crankwork_desktop::Failure;
#[cfg(feature = "window")]
use crankwork_desktop::window;
use std::process::ExitCode;

/// Kingfall: throw a baton at a wind-up chess army, then fight what is left. With no command, it plays in a window.
#[derive(Parser)]
#[command(name = "kingfall", version, args_conflicts_with_subcommands = true)]
struct Program {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: window::Arguments,
}

fn main() -> ExitCode {
    let arguments = Program::parse();
    let outcome = match arguments.command {
        Some(command) => command.run(),
        #[cfg(feature = "window")]
        None => window::run::<kingfall::Game>(arguments.window),
        #[cfg(not(feature = "window"))]
        None => Err(Failure::other("this build has no window; try `kingfall script`")),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
