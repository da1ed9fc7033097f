//! `kingfall kubb`: the physics and the computer players, with no window.

mod sim;

use crate::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads a JSON scene per line of standard input, and prints each one at rest.
    Sim,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Sim => sim::run(),
        }
    }
}
