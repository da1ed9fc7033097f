//! `kingfall save`: what a folder of saves holds, and bringing in a save from elsewhere.

use crate::Failure;
use crate::lines::print_json;
use kingfall::System;
use kingfall::chess::Records;
use kingfall::store::Trouble;
use kingfall_script::{Console, Files, Step};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the save that the game would load from a folder, as JSON. No file is changed.
    Show {
        /// The folder that holds save-a.bin and save-b.bin.
        dir: PathBuf,
    },
    /// Shows a save from a browser or a Playdate beside yours, in a window. Whichever you choose, both are kept.
    #[cfg(feature = "window")]
    Import {
        /// An exported save, or a Playdate's save-a.bin or save-b.bin.
        file: PathBuf,
        #[command(flatten)]
        window: crankwork_desktop::window::Arguments,
    },
}

#[derive(Serialize)]
struct Shown {
    version: u16,
    stars: u32,
    lessons: u32,
    trophies: u32,
    players: Vec<String>,
    best_runs: Vec<BestRun>,
    siege_best_runs: Vec<BestRun>,
    /// What the game would tell the player.
    troubles: Vec<String>,
}

#[derive(Serialize)]
struct BestRun {
    name: String,
    wave: u16,
    xp: u32,
    code: String,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Show { dir } => print_json(&show(&dir).map_err(|cause| refuse(&dir, cause))?),
            #[cfg(feature = "window")]
            Self::Import { file, window } => {
                let bytes = read_to_import(&file).map_err(|cause| refuse(&file, cause))?;
                crankwork_desktop::window::run_prepared(
                    window,
                    |game: &mut kingfall::Game, saves| {
                        game.import(&bytes, saves).map_err(|error| Failure::other(error.words()))
                    },
                )
            }
        }
    }
}

fn refuse(path: &Path, cause: String) -> Failure {
    Failure::input(format!("{}: {cause}", path.display()))
}

/// Tries the file on a game with no saves, so that a bad one opens no window and changes nothing.
#[cfg(feature = "window")]
fn read_to_import(path: &Path) -> Result<Vec<u8>, String> {
    use std::io::Read;
    // One byte too many shows that a file is too long.
    let (mut bytes, most) = (Vec::new(), kingfall::store::MAX_BYTES as u64 + 1);
    let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(|error| error.to_string())?;
    let mut console = Console::new(Files::default());
    console.apply(Step::Start(System::default()));
    let (game, saves) = console.game_and_storage();
    game.import(&bytes, saves).map_err(|error| error.words())?;
    Ok(bytes)
}

fn show(dir: &Path) -> Result<Shown, String> {
    let mut console = Console::new(Files::in_folder(dir).map_err(|error| error.to_string())?);
    console.apply(Step::Start(System::default()));
    let (game, screens) = (console.game(), console.game().screens());
    let version = game.loaded_version().ok_or(match game.troubles().next() {
        None => "there is no save here",
        Some(Trouble::Newer) => "the save is from a newer Kingfall",
        Some(_) => "the save is damaged beyond repair",
    })?;
    let summary = screens.summary();
    Ok(Shown {
        version,
        stars: summary.stars(),
        lessons: summary.lessons(),
        trophies: summary.trophies(),
        players: screens.kubb.club.players.iter().map(|it| it.name.to_string()).collect(),
        best_runs: best_runs(&screens.waves.career.records),
        siege_best_runs: best_runs(&screens.siege.waves.career.records),
        troubles: game
            .troubles()
            .map(|it| kingfall::screens::trouble_words(it).to_string())
            .collect(),
    })
}

fn best_runs(records: &Records) -> Vec<BestRun> {
    let row = |run: &kingfall::chess::BestRun| BestRun {
        name: run.name.to_string(),
        wave: run.wave,
        xp: run.xp,
        code: run.code.text().to_string(),
    };
    records.best_runs().iter().map(row).collect()
}
