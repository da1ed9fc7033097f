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
    // The package's own lock file expects the crates in a registry. The workspace's holds the
    // same tested versions, and only needs cutting down to this program.
    fs::copy("Cargo.lock", program.join("Cargo.lock"))?;
    run(workspace_cargo().current_dir(&program).args(["update", "--quiet", "--workspace"]))?;
    let mut install = workspace_cargo();
    install.current_dir(caller).args(["install", "--locked", "--path"]).arg(program);
    run(install.args(arguments.iter().filter(|argument| *argument != "--locked")))
}
