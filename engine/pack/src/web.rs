//! Builds the browser version: a folder that any file host can serve.

use crate::bundle::{Recipe, compress, read, read_folder, write_folder};
use crate::toolchain::{self, workspace_cargo};
use anyhow::{Context, Result, ensure};
use std::path::Path;

const TARGET: &str = "wasm32-unknown-unknown";
const FOLDER: &str = "target/web";
const MAX_COMPRESSED_BYTES: usize = 1_000_000;

pub fn build() -> Result<()> {
    let recipe = Recipe::read()?;
    let mut cargo = workspace_cargo();
    cargo
        .args(["rustc", "--crate-type", "cdylib", "--manifest-path"])
        .arg(recipe.web.join("Cargo.toml"));
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir", "target/wasm"]);
    // From Rust's source, as for the device, so that there is no second target to install.
    toolchain::rebuild_std(&mut cargo, "core", &["-Zunstable-options", "-Cpanic=immediate-abort"])?;
    let artifacts = toolchain::build(&mut cargo)?;

    let shell = artifacts.iter().find(|artifact| artifact.target.name == "crankwork_web");
    let shell = shell.context("the browser crate does not depend on crankwork-web")?;
    let mut files = read_folder(&shell.manifest_path.with_file_name("page"))?;
    let (info, id) = (recipe.info()?, recipe.name.to_lowercase());
    for (_, bytes) in files.iter_mut().filter(|(name, _)| name == "index.html") {
        let mut page = str::from_utf8(bytes)?.replace("{{id}}", &id);
        for key in ["name", "description"] {
            page =
                page.replace(&format!("{{{{{key}}}}}"), &escape(info.get(key).unwrap_or_default()));
        }
        *bytes = page.into_bytes();
    }
    files.push((format!("{id}.wasm"), read(toolchain::product(&artifacts, "wasm")?)?));
    files.push(("icon.png".into(), read(recipe.launcher.join("icon.png"))?));
    let compressed: usize = files.iter().map(|(_, bytes)| compress(bytes).len()).sum();
    ensure!(compressed < MAX_COMPRESSED_BYTES, "it has grown to {compressed} bytes compressed");
    write_folder(Path::new(FOLDER), &files)?;
    eprintln!("Built {FOLDER}: {} KB compressed", compressed.div_ceil(1_000));
    Ok(())
}

/// Text as it may stand in an element or in a quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
