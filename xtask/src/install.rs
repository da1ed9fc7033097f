//! Installs the desktop game from the crates that `cargo package` makes.

use anyhow::Result;
use crankwork_pack::toolchain::{run, workspace_cargo};
use crankwork_pack::write_folder;
use std::fs::{self, File};
use std::path::Path;

/// Cargo does not take what lies under target/package for a part of this workspace.
const FOLDER: &str = "target/package/install";

/// No registry has the crates, so they are unpacked side by side, where `unpacked.toml` joins them.
pub fn from_packages(caller: &Path, arguments: &[String]) -> Result<()> {
    let folder = std::path::absolute(FOLDER)?;
    write_folder(&folder, &[])?;
    let mut package = workspace_cargo();
    run(package
        .args(["package", "--quiet", "--no-verify", "--allow-dirty", "--target-dir"])
        .arg(&folder))?;
    for entry in fs::read_dir(folder.join("package"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "crate") {
            tar::Archive::new(flate2::read::GzDecoder::new(File::open(path)?)).unpack(&folder)?;
        }
    }
    let program = folder.join(concat!("kingfall-desktop-", env!("CARGO_PKG_VERSION")));
    run(workspace_cargo()
        .current_dir(caller)
        .args(["install", "--path"])
        .arg(program)
        .args(arguments))
}
