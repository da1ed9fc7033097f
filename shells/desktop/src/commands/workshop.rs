//! `kingfall workshop`: opening, checking and exporting made waves and trick shots.

use super::replay::read_text;
use crate::Failure;
use crate::lines::print_json;
use kingfall::System;
use kingfall::share::Code;
use kingfall::workshop::{Creation, KIND};
use kingfall_script::{Console, Files, Step};
use serde::Serialize;
use std::fmt::Display;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Puts a creation on the shelf, and shows it in a window.
    #[cfg(feature = "window")]
    Open {
        /// Its code or link, a file that holds one, or - for standard input.
        code: String,
        #[command(flatten)]
        window: crankwork_desktop::window::Arguments,
    },
    /// Checks a code, and prints what it holds as JSON.
    Check {
        /// The code or link, a file that holds one, or - for standard input.
        code: String,
    },
    /// Prints a line of JSON for each creation in a save that has a code.
    Export {
        /// The folder that holds save-a.bin and save-b.bin.
        saves: PathBuf,
    },
}

#[derive(Serialize)]
struct Shared {
    name: String,
    kind: &'static str,
    /// The turns or throws that its maker took.
    score: u8,
    code: String,
}

impl Shared {
    fn of(creation: &Creation) -> Option<Self> {
        Some(Self {
            name: creation.name.text().to_string(),
            kind: if creation.design.is_trick() { "trick" } else { "wave" },
            score: creation.makers_score()?.get(),
            code: Code { kind: KIND, bytes: &creation.code_bytes()? }.to_string(),
        })
    }
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            #[cfg(feature = "window")]
            Self::Open { code, window } => {
                let (text, _) = open(&code)?;
                crankwork_desktop::window::run_prepared(window, |game: &mut kingfall::Game, _| {
                    _ = game.open_code(&text);
                    Ok(())
                })
            }
            Self::Check { code } => print_json(&Shared::of(&open(&code)?.1)),
            Self::Export { saves } => export(&saves),
        }
    }
}

/// An argument is a code if it has a code's heading in it and names no file.
fn open(argument: &str) -> Result<(String, Creation), Failure> {
    let refuse = |cause: &dyn Display| Failure::input(format!("{argument:.60}: {cause}"));
    let path = Path::new(argument);
    let text = match argument.to_uppercase().contains("KINGFALL-W") && !path.exists() {
        true => argument.to_owned(),
        false => read_text(path).map_err(|error| refuse(&error))?,
    };
    let creation = Creation::read(&text).map_err(|error| refuse(&error.words()))?;
    Ok((text, creation))
}

fn export(saves: &Path) -> Result<(), Failure> {
    let refuse = |cause: &dyn Display| Failure::input(format!("{}: {cause}", saves.display()));
    let mut console = Console::new(Files::in_folder(saves).map_err(|error| refuse(&error))?);
    console.apply(Step::Start(System::default()));
    let shelf = &console.game().screens().workshop.shelf;
    let mut won = shelf.0.iter().filter_map(Shared::of).peekable();
    won.peek().ok_or_else(|| refuse(&"there is no save here with a creation that has been won"))?;
    won.try_for_each(|shared| print_json(&shared))
}
