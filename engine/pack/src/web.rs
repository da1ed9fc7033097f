//! Builds the browser version: a folder that any file host can serve.

use crate::bundle::{Bitmap, Entry, Recipe, compress, read, read_folder, write_folder};
use crate::toolchain::{self, workspace_cargo};
use anyhow::{Context, Result, ensure};
use md5::{Digest, Md5};
use std::path::Path;

const TARGET: &str = "wasm32-unknown-unknown";
const FOLDER: &str = "target/web";
const WORKER: &str = "service-worker.js";
/// The sizes of icon that a browser wants of an app.
const ICON_SIZES: [usize; 2] = [192, 512];
const MAX_COMPRESSED_BYTES: usize = 1_000_000;

/// Builds the folder, and returns it.
pub fn build() -> Result<&'static Path> {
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
    let own = recipe.web.join("page");
    for (name, bytes) in if own.exists() { read_folder(&own)? } else { Vec::new() } {
        files.retain(|file| file.0 != name);
        files.push((name, bytes));
    }
    let (info, id) = (recipe.info()?, recipe.name.to_lowercase());
    let module = read(toolchain::product(&artifacts, "wasm")?)?;
    fill_in(&mut files, "index.html", &[("id", id.clone()), ("bytes", module.len().to_string())])?;
    for key in ["name", "description", "version"] {
        let text = info.get(key).unwrap_or_default();
        fill_in(&mut files, "index.html", &[(key, escape(text))])?;
        fill_in(&mut files, "app.webmanifest", &[(key, escape_in_json(text)?)])?;
    }
    let icon = read(recipe.launcher.join("icon.png"))?;
    for size in ICON_SIZES {
        files.push((format!("icon-{size}.png"), Bitmap::from_png(&icon)?.to_square_png(size)?));
    }
    files.extend([(format!("{id}.wasm"), module), ("icon.png".into(), icon)]);
    list_for_the_worker(&mut files)?;

    let compressed: usize = files.iter().map(|(_, bytes)| compress(bytes).len()).sum();
    ensure!(compressed < MAX_COMPRESSED_BYTES, "it has grown to {compressed} bytes compressed");
    write_folder(Path::new(FOLDER), &files)?;
    eprintln!("Built {FOLDER}: {} KB compressed", compressed.div_ceil(1_000));
    Ok(Path::new(FOLDER))
}

/// Tells the service worker which files to keep. Any change to them changes the worker too, which
/// is how a browser learns of an update.
fn list_for_the_worker(files: &mut [Entry]) -> Result<()> {
    let hash =
        files.iter().fold(Md5::new(), |hash, it| hash.chain_update(&it.0).chain_update(&it.1));
    let names: Vec<_> = files.iter().map(|it| &*it.0).filter(|&name| name != WORKER).collect();
    let names = escape_in_json(&names.join("\n"))?;
    fill_in(files, WORKER, &[("build", format!("{:x}", hash.finalize())), ("files", names)])
}

/// Replaces each `{{key}}` in one of the files.
fn fill_in(files: &mut [Entry], name: &str, values: &[(&str, String)]) -> Result<()> {
    let (_, bytes) =
        files.iter_mut().find(|it| it.0 == name).with_context(|| format!("no {name}"))?;
    for (key, value) in values {
        *bytes = str::from_utf8(bytes)?.replace(&format!("{{{{{key}}}}}"), value).into_bytes();
    }
    Ok(())
}

/// Text as it may stand between the quotes of a JSON string.
fn escape_in_json(text: &str) -> Result<String> {
    let quoted = serde_json::to_string(text)?;
    Ok(quoted[1..quoted.len() - 1].into())
}

/// Text as it may stand in an element or in a quoted attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
