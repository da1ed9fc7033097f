//! `kingfall replay`: checking, watching and exporting recorded runs.

mod gif;

use crate::Failure;
use crate::lines::{print, print_json};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kingfall::System;
use kingfall::chess::Ending;
use kingfall::replay::{self, Header, Outcome, Replay, ReplayError};
use kingfall::share::{Bytes, MAX_TEXT};
use kingfall_script::{Console, Files, Step};
use serde::Serialize;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Plays a replay through the rules, and prints where it leads as JSON.
    Verify {
        /// The replay, or - for standard input.
        file: PathBuf,
    },
    /// Shows a replay in a window.
    #[cfg(feature = "window")]
    Watch {
        /// The replay, or - for standard input.
        file: PathBuf,
        #[command(flatten)]
        window: crankwork_desktop::window::Arguments,
    },
    /// Writes a replay as an animated GIF.
    Gif(gif::Arguments),
    /// Writes the replays of the best runs in a save, and prints their paths.
    Export {
        /// The folder that holds save-a.bin and save-b.bin.
        saves: PathBuf,
        /// The folder for the replays.
        #[arg(long, value_name = "DIR", default_value = ".")]
        out: PathBuf,
    },
}

#[derive(Serialize)]
struct Verified {
    mode: &'static str,
    code: String,
    wave: u16,
    xp: u32,
    /// Whether the run was played to its end, and not given up.
    finished: bool,
    /// A campaign's handicap.
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u8>,
    /// Whether a campaign was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Verify { file } => {
                let (_, header, Outcome { wave, xp, ending }) = open(&file)?;
                let (mode, code) = (header.mode(), header.code.text().to_string());
                let (finished, handicap) = (ending.is_some(), header.handicap().map(|it| it as u8));
                let won = handicap.map(|_| ending == Some(Ending::Victory));
                print_json(&Verified { mode, code, wave, xp, finished, handicap, won })
            }
            #[cfg(feature = "window")]
            Self::Watch { file, window } => {
                let (text, ..) = open(&file)?;
                crankwork_desktop::window::run_prepared(window, |game: &mut kingfall::Game, _| {
                    _ = game.open_code(&text);
                    Ok(())
                })
            }
            Self::Gif(arguments) => gif::write(&open(&arguments.file)?.0, &arguments),
            Self::Export { saves, out } => export(&saves, &out),
        }
    }
}

/// The text of a file that holds a good replay, and what that is of.
fn open(path: &Path) -> Result<(String, Header, Outcome), Failure> {
    let refuse = |cause: &dyn Display| Failure::input(format!("{}: {cause}", path.display()));
    let text = read_text(path).map_err(|error| refuse(&error))?;
    let check = || -> Result<_, ReplayError> {
        let bytes = &mut Bytes::new();
        let replay = Replay::read(&text, bytes)?;
        Ok((replay.header, replay::verify(&replay, &mut Box::default(), &mut |_| {})?))
    };
    let (header, outcome) = check().map_err(|error| refuse(&error))?;
    Ok((text, header, outcome))
}

/// Reads UTF-8 or UTF-16, and stops once there is too much to be a code.
pub fn read_text(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(source);
    decoded.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn export(saves: &Path, out: &Path) -> Result<(), Failure> {
    let refuse = |cause: &dyn Display| Failure::input(format!("{}: {cause}", saves.display()));
    let mut console = Console::new(Files::in_folder(saves).map_err(|error| refuse(&error))?);
    console.apply(Step::Start(System::default()));
    let mut replays = console.game().replays().peekable();
    replays.peek().ok_or_else(|| refuse(&"there is no save here with a finished, recorded run"))?;
    replays.try_for_each(|(kept, _)| {
        let header = kept.replay.header;
        let name =
            format!("{}-wave-{}-{}-xp-{}", header.mode(), kept.wave, kept.xp, header.code.text());
        print(write(out, &name, kept.replay.code())?.display())
    })
}

/// Writes the replay of a bot's run.
pub fn write_run(
    folder: &Path,
    number: u32,
    header: &Header,
    text: Option<String>,
) -> Result<(), Failure> {
    let text = text.ok_or_else(|| Failure::other(format!("run {number} is too long to record")))?;
    write(folder, &format!("{}-{number:04}-{}", header.mode(), header.code.text()), text).map(drop)
}

fn write(folder: &Path, name: &str, text: impl Display) -> Result<PathBuf, Failure> {
    let path = folder.join(name).with_extension("txt");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, format!("{text}\n")));
    written.map_err(|error| Failure::other(format!("cannot write {}: {error}", path.display())))?;
    Ok(path)
}
