//! Builds a game's Playdate bundle and its browser version, with no SDK and no ARM compiler.
//!
//! `Crankstart.toml`, at the top of the game's project, names the inputs. This is the whole of a
//! game's `xtask`:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     crankwork_pack::main(crankwork_pack::Task::perform)
//! }
//! ```
//!
//! A project with tasks of its own flattens [`Task`] into its own parser:
//!
//! ```
//! use clap::Parser;
//!
//! #[derive(Parser)]
//! enum Task {
//!     #[command(flatten)]
//!     Engine(crankwork_pack::Task),
//!     Deploy,
//! }
//!
//! let task = Task::parse_from(["xtask", "web"]);
//! assert!(matches!(task, Task::Engine(crankwork_pack::Task::Web)));
//! ```

#![forbid(unsafe_code)]

mod bundle;
mod crash;
mod memset;
mod release;
mod simulator;
pub mod toolchain;
mod web;
mod wrapper;

use anyhow::{Context, Result};
pub use bundle::{Entry, read_folder, write_folder};
use clap::Parser;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use toolchain::{cargo, run};

/// Builds, packs and measures the game.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
pub enum Task {
    /// Builds target/NAME.pdx and its zip, for the device.
    Pdx {
        /// Packs with Panic's pdc, from the SDK at PLAYDATE_SDK_PATH.
        #[arg(long)]
        pdc: bool,
    },
    /// Builds the bundle with the Simulator's library, and opens it where the SDK is installed.
    Sim {
        /// Packs with Panic's pdc, from the SDK at PLAYDATE_SDK_PATH.
        #[arg(long)]
        pdc: bool,
        /// Only builds.
        #[arg(long)]
        no_open: bool,
    },
    /// Says where in the source the device last crashed.
    Crash {
        /// The crashlog.txt from its data disk.
        log: PathBuf,
    },
    /// Builds the browser version into target/web.
    Web,
    /// Builds the bundle, the web folder and the desktop program into target/dist, with checksums.
    Release,
    /// Checks that the Simulator's library, compiled for macOS, has no `memset` that calls itself.
    Memset,
    /// Runs the device binary on the rig, and prints each scene against its budget.
    #[command(disable_help_flag = true)]
    Bench(RigArguments),
    /// Tries a panic, a slow write and a failing disk on the rig.
    Faults,
    /// Lets random players loose on the host build and on the rig.
    #[command(disable_help_flag = true)]
    Soak(RigArguments),
    /// Fits the prices of drawing and simulation to the rig's times, into target/prices.rs.
    #[command(disable_help_flag = true)]
    Refit(RigArguments),
}

/// What is passed on to the rig.
#[derive(clap::Args)]
pub struct RigArguments {
    /// For the rig; try --help.
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<String>,
}

impl Task {
    /// Does the task. Paths on the command line are relative to `caller`.
    pub fn perform(self, caller: &Path) -> Result<()> {
        match self {
            Self::Pdx { pdc } => bundle::build(pdc, None).map(drop),
            Self::Sim { pdc, no_open } => simulator::build(pdc, !no_open),
            Self::Crash { log } => crash::explain(&caller.join(log)),
            Self::Web => web::build().map(drop),
            Self::Release => release::build(),
            Self::Memset => memset::check(),
            Self::Bench(given) => rig("bench", &given.arguments),
            Self::Faults => rig("faults", &[]),
            Self::Soak(given) => rig("soak", &given.arguments),
            Self::Refit(given) => rig("refit", &given.arguments),
        }
    }
}

/// Parses the command line, moves to the top of the project, and calls `perform` with the folder
/// that the command was given in. The program must be a crate in a folder at the top.
pub fn main<T: Parser>(perform: impl FnOnce(T, &Path) -> Result<()>) -> ExitCode {
    let outcome = wrapper::run_if_called_by_cargo().unwrap_or_else(|| {
        let (task, caller) = (T::parse(), env::current_dir()?);
        // Cargo says where the crate is now. Its place at build time may since have moved.
        if let Some(here) = env::var_os("CARGO_MANIFEST_DIR") {
            env::set_current_dir(Path::new(&here).join(".."))?;
        }
        perform(task, &caller).map(|()| ExitCode::SUCCESS)
    });
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn rig(job: &str, arguments: &[String]) -> Result<()> {
    let (folder, bundle) = (bundle::Recipe::read()?.rig, bundle::build(false, None)?);
    run(cargo("build", &folder).arg("--release"))
        .context("the rig did not build; its emulator needs cmake and libclang")?;
    let mut rig = cargo("run", &folder);
    run(rig.args(["--release", "--quiet", "--", "--bundle"]).arg(bundle).arg(job).args(arguments))
}
