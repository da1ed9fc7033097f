//! Kingfall's task runner.

mod bundle;
mod check;
mod crash;
mod memset;
mod shots;
mod simulator;
mod toolchain;
mod web;

use anyhow::Result;
use clap::Parser;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use toolchain::{cargo, run};

/// Builds, packs and measures Kingfall.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Builds target/Kingfall.pdx and its zip, for the device.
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
    /// Draws every script's pictures into target/shots, and refreshes those in the documents.
    Shots,
    /// Builds the browser version into target/web.
    Web,
    /// Runs the same throws through our physics and through rapier3d.
    Peer,
    /// Checks formatting and runs clippy, on every crate.
    Lint,
    /// Checks that the Simulator's library, compiled for macOS, has no `memset` that calls itself.
    Memset,
    /// Tests the packer, the Simulator's library and the rig.
    TestTools,
    /// Runs the device binary on the rig, and prints each scene against its budget.
    #[command(disable_help_flag = true)]
    Bench {
        /// For the rig; try --help.
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Tries a panic, a slow write and a failing disk on the rig.
    Faults,
    /// Lets random players loose on the host build and on the rig.
    #[command(disable_help_flag = true)]
    Soak {
        /// For the rig; try --help.
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    let caller = env::current_dir()?;
    // Every path in the tasks is from the top of the project. Cargo says where that is now; the
    // place at build time would be wrong in a checkout that has been copied or moved.
    let here = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    env::set_current_dir(Path::new(&here).join(".."))?;
    match task {
        Task::Pdx { pdc } => bundle::build(pdc, None).map(drop),
        Task::Sim { pdc, no_open } => simulator::build(pdc, !no_open),
        Task::Crash { log } => crash::explain(&caller.join(log)),
        Task::Shots => shots::draw(),
        Task::Web => web::build(),
        Task::Peer => run(cargo("run", "tools/peer").arg("--release")),
        Task::Lint => check::lint(),
        Task::Memset => memset::check(),
        Task::TestTools => check::test_tools(),
        Task::Soak { arguments } => rig("soak", &arguments),
        Task::Faults => rig("faults", &[]),
        Task::Bench { arguments } => rig("bench", &arguments),
    }
}

/// Fills target/scripts with those of scripts/ and those that the bots record.
fn record_scripts() -> Result<()> {
    run(toolchain::workspace_cargo().args(["run", "--quiet", "--package", "kingfall-players"]))
}

fn rig(job: &str, arguments: &[String]) -> Result<()> {
    record_scripts()?;
    let bundle = bundle::build(false, None)?;
    let mut build = cargo("build", "rig");
    run(build.arg("--release")).map_err(|error| {
        error.context("the rig did not build; its emulator needs cmake and libclang")
    })?;
    let mut rig = cargo("run", "rig");
    run(rig.args(["--release", "--quiet", "--", "--bundle"]).arg(bundle).arg(job).args(arguments))
}
