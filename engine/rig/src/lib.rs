//! Runs a game's device binary on an emulated Cortex-M7, checks every frame and sample against the
//! host build, and models its time. `cargo xtask bench` builds the bundle and runs this on it.
//!
//! This is the whole of a game's rig:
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
//!     crankwork_rig::main::<Game>("scripts", None)
//! }
//! ```
//!
//! Time is modelled from counts of instructions and cache misses:
//!
//! ```
//! let cost = crankwork_rig::Cost { instructions: 80_000, data_misses: 400, ..Default::default() };
//! assert_eq!(cost.milliseconds(), 1.7);
//! ```

#![forbid(unsafe_code)]

mod achievements;
mod bench;
mod budgets;
mod cost;
mod cpu;
mod device;
mod disk;
mod emulator;
mod faults;
mod figures;
mod firmware;
mod meter;
mod parallel;
mod pdex;
mod profile;
mod refit;
mod report;
mod soak;
mod sound;
mod system_calls;

use anyhow::{Context, Result, ensure};
use budgets::Budgets;
use clap::Parser;
pub use cost::Cost;
use crankwork_app::{App, Buttons};
use pdex::Program;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// How many lines each table of a soak's profile has.
const PROFILE_LINES: usize = 30;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// The .pdx folder, with its ELF file beside it.
    #[arg(long, hide = true)]
    bundle: PathBuf,
    /// Writes each frame's time, and what it spent at each price, to a CSV file.
    #[arg(long, global = true, value_name = "FILE")]
    frames: Option<PathBuf>,
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Plays scripts on the device binary, and prints each scene against its budget.
    Bench(bench::Options),
    /// Lets random players loose on the host build and on the device binary.
    Soak(soak::Options),
    /// Tries a panic, a slow write and a disk that will not open its files.
    Faults,
    /// Fits the prices of drawing and simulation to the times of some scripts.
    Refit(refit::Options),
}

/// What the trials of a failing disk need to know about a game's saves.
pub struct SaveTrials<A> {
    /// A press for each frame from a launch, which changes something that is saved a little later.
    pub change: &'static [Buttons],
    /// A script that leaves both copies of a save.
    pub saving_script: &'static str,
    /// The path of a large save.
    pub full_save: &'static str,
    /// Whether a game has loaded that save's progress.
    pub has_progress: fn(&A) -> bool,
}

/// Does what the command line asks, with the scripts in the folder `scripts`. Without `trials`,
/// `faults` is refused and `soak` leaves out the failing disk.
pub fn main<A: App>(scripts: impl AsRef<Path>, trials: Option<SaveTrials<A>>) -> ExitCode {
    match run(Arguments::parse(), scripts.as_ref(), trials.as_ref()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run<A: App>(
    Arguments { bundle, frames, job }: Arguments,
    scripts: &Path,
    trials: Option<&SaveTrials<A>>,
) -> Result<()> {
    let budgets =
        Budgets::parse(&fs::read_to_string("Crankstart.toml")?).context("Crankstart.toml")?;
    let program = Program::unpack(&fs::read(bundle.join("pdex.bin"))?).context("pdex.bin")?;
    let as_json = matches!(&job, Job::Bench(options) if options.json);
    let figures = match job {
        Job::Bench(options) => {
            bench::run::<A>(&program, scripts, &bundle.with_extension("elf"), &options)?
        }
        Job::Soak(options) => {
            let figures = soak::run(&program, scripts, trials, &options)?;
            if figures.slowest.frames > 0 {
                figures.slowest.print(
                    &program.segment,
                    &bundle.with_extension("elf"),
                    PROFILE_LINES,
                )?;
            }
            figures
        }
        Job::Faults => {
            return faults::run(
                &program,
                trials.context("the game gives the rig no `SaveTrials`")?,
            );
        }
        Job::Refit(options) => return refit::run::<A>(&program, scripts, &options),
    };
    if let Some(path) = frames {
        let table = report::frames(&figures.samples);
        fs::write(&path, table).with_context(|| path.display().to_string())?;
    }
    if as_json {
        println!("{:#}", report::json(&figures, &budgets));
    } else {
        report::print_table(&figures, &budgets);
    }
    let broken = budgets.broken_by(&figures);
    ensure!(broken.is_empty(), "over budget:\n  {}", broken.join("\n  "));
    Ok(())
}
