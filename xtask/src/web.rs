//! Builds the browser version: a folder that any file host can serve.

use crate::bundle::{Recipe, compress, read, read_folder, write_folder};
use crate::toolchain::{self, run, workspace_cargo};
use anyhow::{Result, ensure};
use std::path::Path;

const TARGET: &str = "wasm32-unknown-unknown";
const FOLDER: &str = "target/web";
const MAX_COMPRESSED_BYTES: usize = 1_000_000;

pub fn build() -> Result<()> {
    let mut cargo = workspace_cargo();
    cargo.args(["rustc", "--package", "kingfall-web", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir", "target/wasm"]);
    // From Rust's source, as for the device, so that there is no second target to install.
    toolchain::rebuild_std(&mut cargo, "core", &["-Zunstable-options", "-Cpanic=immediate-abort"])?;
    run(&mut cargo)?;

    let mut files = read_folder(Path::new("shells/web/page"))?;
    files.push((
        "kingfall.wasm".into(),
        read(format!("target/wasm/{TARGET}/wasm/kingfall_web.wasm"))?,
    ));
    files.push(("icon.png".into(), read(Recipe::read()?.launcher.join("icon.png"))?));
    let compressed: usize = files.iter().map(|(_, bytes)| compress(bytes).len()).sum();
    ensure!(compressed < MAX_COMPRESSED_BYTES, "it has grown to {compressed} bytes compressed");
    write_folder(Path::new(FOLDER), &files)?;
    eprintln!("Built {FOLDER}: {} KB compressed", compressed.div_ceil(1_000));
    Ok(())
}
