//! The rig: runs Kingfall's device binary on an emulated Cortex-M7, checks it against the host
//! build and models its time. See `docs/performance.md`.

#![forbid(unsafe_code)]

mod bench;
mod cost;
mod cpu;
mod device;
mod disk;
mod faults;
mod figures;
mod firmware;
mod meter;
mod pdex;
mod profile;
mod scenes;
mod soak;
mod sound;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use figures::Budgets;
use pdex::Program;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// The .pdx folder, with its ELF file beside it.
    #[arg(long, hide = true, default_value = "target/Kingfall.pdx")]
    bundle: PathBuf,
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
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { bundle, job }: Arguments) -> Result<()> {
    let budgets =
        Budgets::parse(&fs::read_to_string("Crankstart.toml")?).context("Crankstart.toml")?;
    let program = Program::unpack(&fs::read(bundle.join("pdex.bin"))?).context("pdex.bin")?;
    let figures = match job {
        Job::Bench(options) => bench::run(&program, &bundle.with_extension("elf"), &options)?,
        Job::Soak(options) => soak::run(&program, &options)?,
        Job::Faults => return faults::run(&program),
    };
    figures.print(&budgets);
    let broken = figures.broken(&budgets);
    ensure!(broken.is_empty(), "over budget:\n  {}", broken.join("\n  "));
    Ok(())
}
