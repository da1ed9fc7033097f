//! Kingfall's task runner: the engine's tasks, and this project's own.

mod check;
mod install;
mod new;
mod shots;

use anyhow::Result;
use clap::Parser;
use crankwork_pack::Task as EngineTask;
use crankwork_pack::toolchain::{cargo, run, workspace_cargo};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Builds, packs and measures Kingfall.
#[derive(Parser)]
#[command(
    name = "cargo xtask",
    bin_name = "cargo xtask",
    about = "Builds, packs and measures Kingfall"
)]
enum Task {
    #[command(flatten)]
    Engine(EngineTask),
    /// Makes a small, whole game on the engine, to start your own from.
    New {
        /// A new or empty folder. Its name becomes the game's.
        dir: PathBuf,
    },
    /// Packages the crates, and installs the desktop game from the packages.
    Install {
        /// For `cargo install`, such as --root DIR.
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Builds the browser game into the server, and starts that.
    Serve {
        /// For `kingfall-server`, such as --listen ADDRESS.
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Draws every script's pictures into target/shots, and refreshes those in the documents.
    Shots,
    /// Runs the same throws through our physics and through rapier3d.
    Peer,
    /// Checks formatting and runs clippy, on every crate.
    Lint,
    /// Tests the Simulator's library and the rig.
    TestTools,
}

fn main() -> ExitCode {
    crankwork_pack::main(perform)
}

fn perform(task: Task, caller: &Path) -> Result<()> {
    match task {
        Task::Engine(task) => task.perform(caller),
        Task::New { dir } => new::make(&caller.join(dir)),
        Task::Install { arguments } => install::from_packages(caller, &arguments),
        Task::Serve { arguments } => serve(caller, &arguments),
        Task::Shots => shots::draw(),
        Task::Peer => run(cargo("run", "tools/peer").arg("--release")),
        Task::Lint => check::lint(),
        Task::TestTools => check::test_tools(),
    }
}

fn serve(caller: &Path, arguments: &[String]) -> Result<()> {
    EngineTask::Web.perform(caller)?;
    let mut server = workspace_cargo();
    server.env("KINGFALL_WEB", std::path::absolute("target/web")?).current_dir(caller);
    run(server.args(["run", "--release", "--package", "kingfall-server", "--"]).args(arguments))
}
