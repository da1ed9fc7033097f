//! `kingfall kubb`: the physics and the computer players, with no window.

mod autoplay;
mod sim;

use crate::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads a JSON scene per line of standard input, and prints each one at rest.
    Sim,
    /// Plays games between two computer players, and prints their rates as JSON.
    Autoplay(autoplay::Arguments),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Sim => sim::run(),
            Self::Autoplay(arguments) => autoplay::run(arguments),
        }
    }
}
