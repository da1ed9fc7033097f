//! Runs a game in a window, or from a script on the command line.
//!
//! This is the whole of a game's desktop program:
//!
//! ```no_run
//! # use crankwork_app::{App, Canvas, Input};
//! # struct Game;
//! # impl App for Game {
//! #     const NAME: &str = "Game";
//! #     const NEW: Self = Self;
//! #     type MenuItem = &'static str;
//! #     fn update(&mut self, _: &Input, _: &mut Canvas) {}
//! # }
//! fn main() -> std::process::ExitCode {
//!     crankwork_desktop::main::<Game>()
//! }
//! ```
//!
//! A program with commands of its own puts [`script`] and `window` into its own parser.

#![forbid(unsafe_code)]

mod failure;
pub mod script;
#[cfg(feature = "window")]
pub mod window;

use clap::Parser;
use crankwork_app::App;
pub use failure::Failure;
use std::process::ExitCode;

/// With no command, plays the game in a window.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Program {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "window")]
    #[command(flatten)]
    window: window::Arguments,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Plays a script of buttons and crank turns with no window, and writes the files it asks for.
    Script(script::Arguments),
}

/// Does what the command line asks.
pub fn main<A: App>() -> ExitCode {
    let arguments = Program::parse();
    let outcome = match arguments.command {
        Some(Command::Script(arguments)) => script::run::<A>(arguments),
        #[cfg(feature = "window")]
        None => window::run::<A>(arguments.window),
        #[cfg(not(feature = "window"))]
        None => Err(Failure::other("this build has no window; try the `script` command")),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// What this program was run as, to begin its messages.
fn program_name() -> String {
    let path = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    path.file_stem().unwrap_or_default().display().to_string()
}
