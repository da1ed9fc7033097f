//! `kingfall kubb`: the physics and the computer players, with no window.

mod autoplay;
mod sim;
mod swing;

use crate::Failure;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads a JSON scene per line of standard input, and prints each one at rest.
    Sim,
    /// Reads a swing per line, as crank degrees for each frame, and prints what each throws.
    Swing(swing::Arguments),
    /// Plays games between two computer players, and prints their rates as JSON.
    Autoplay(autoplay::Arguments),
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Sim => sim::run(),
            Self::Swing(arguments) => swing::run(arguments),
            Self::Autoplay(arguments) => autoplay::run(arguments),
        }
    }
}
