//! Kingfall in a window and on the command line.

#![forbid(unsafe_code)]

mod commands;
mod failure;
mod lines;

use clap::Parser;
use failure::Failure;
use std::process::ExitCode;

/// Kingfall: survival chess and crank-thrown Kubb. With no command, it plays in a window.
#[derive(Parser)]
#[command(name = "kingfall", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Some(command) => command.run(),
        None => Err(Failure::other("this build has no window; try `kingfall script`")),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
