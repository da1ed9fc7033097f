//! The bundle for Panic's Simulator, which runs a library built for the host.

use crate::bundle::{self, Entry, Recipe};
use crate::toolchain::{self, run};
use anyhow::Result;
use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The shell's Cargo profile for the library.
pub const PROFILE: &str = "simulator";

pub fn build(with_pdc: bool, open: bool) -> Result<()> {
    let bundle = bundle::build(with_pdc, Some(library(&Recipe::read()?.shell)?))?;
    match bundle::sdk() {
        Ok(sdk) if open => run(simulator(&sdk).arg(std::path::absolute(bundle)?))?,
        Ok(_) => {}
        Err(error) => eprintln!("{error}, so open {} in the Simulator yourself.", bundle.display()),
    }
    Ok(())
}

fn library(shell: &Path) -> Result<Entry> {
    let mut cargo = toolchain::cargo("rustc", shell);
    cargo.env("RUSTC_BOOTSTRAP", toolchain::UNSTABLE_CRATES);
    cargo.args(["--profile", PROFILE, "--crate-type"]);
    let library = if cfg!(target_os = "linux") {
        // crankstart defines empty `_exit`, `_write` and the like. A cdylib would export them,
        // and they could then stand in for the Simulator's own.
        let archive = toolchain::product(&toolchain::build(cargo.arg("staticlib"))?, "a")?;
        let [library, exports] = [DLL_EXTENSION, "map"].map(|it| archive.with_extension(it));
        fs::write(&exports, "{ global: eventHandler; local: *; };")?;
        let mut linker = Command::new("cc");
        linker.args(["-shared", "-Wl,--gc-sections,--strip-debug,--undefined=eventHandler"]);
        linker.arg(format!("-Wl,--version-script={}", exports.display()));
        run(linker.arg(archive).arg("-o").arg(&library))?;
        library
    } else {
        toolchain::product(&toolchain::build(cargo.arg("cdylib"))?, DLL_EXTENSION)?
    };
    Ok((format!("pdex.{DLL_EXTENSION}"), bundle::read(library)?))
}

fn simulator(sdk: &Path) -> Command {
    if cfg!(target_os = "macos") {
        let mut open = Command::new("open");
        open.arg("-a").arg(sdk.join("bin/Playdate Simulator.app"));
        open
    } else {
        Command::new(sdk.join("bin/PlaydateSimulator"))
    }
}
