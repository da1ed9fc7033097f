//! Finds and runs the parts of the Rust toolchain.

use anyhow::{Context, Result, bail, ensure};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Where Rust's source lies, under a sysroot or a conda prefix.
const LIBRARY: &str = "lib/rustlib/src/rust/library";
/// Cargo's only way to take that source from elsewhere.
const SOURCE_VARIABLE: &str = "__CARGO_TESTS_ONLY_SRC_ROOT";

/// The crates that use unstable features, which `RUSTC_BOOTSTRAP` lets stable Rust compile.
pub const UNSTABLE_CRATES: &str = "crankstart,cstr_core";

/// Runs a command, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default().to_owned();
    let program = program.display();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// What Cargo made of one crate.
#[derive(serde::Deserialize)]
pub(crate) struct Artifact {
    pub manifest_path: PathBuf,
    pub target: Target,
    pub executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
}

#[derive(serde::Deserialize)]
pub(crate) struct Target {
    pub name: String,
}

/// Runs a cargo command that builds, and returns its crates in the order that they were finished.
pub(crate) fn build(cargo: &mut Command) -> Result<Vec<Artifact>> {
    cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo failed ({})", output.status);
    let messages = output.stdout.split(|&byte| byte == b'\n');
    Ok(messages.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

/// The file with this extension that the last of some crates became.
pub(crate) fn product(artifacts: &[Artifact], extension: &str) -> Result<PathBuf> {
    let mut files = artifacts.last().into_iter().flat_map(|artifact| &artifact.filenames);
    let file = files.find(|file| file.extension().is_some_and(|it| it == extension));
    file.cloned().with_context(|| format!("cargo built no .{extension} file"))
}

/// A path with no links in it, so that projects that share a target folder share its builds.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    // On Windows that would give a verbatim path, which not every tool takes.
    if cfg!(windows) { Ok(path.into()) } else { path.canonicalize() }
}

/// A cargo command for the workspace.
pub fn workspace_cargo() -> Command {
    Command::new(tool("CARGO", "cargo"))
}

/// A cargo command for a crate outside the workspace, which builds in a folder of its own.
pub fn cargo(subcommand: &str, folder: impl AsRef<Path>) -> Command {
    let mut command = workspace_cargo();
    command.arg(subcommand).arg("--manifest-path").arg(folder.as_ref().join("Cargo.toml"));
    command.arg("--target-dir").arg(build_folder(folder));
    command
}

/// Where [`cargo`] builds the crate in `folder`.
pub fn build_folder(folder: impl AsRef<Path>) -> PathBuf {
    Path::new("target").join(folder.as_ref().file_name().unwrap_or_default())
}

/// The compiler.
pub(crate) fn rustc() -> Command {
    Command::new(tool("RUSTC", "rustc"))
}

/// The linker that comes with Rust.
pub(crate) fn linker() -> Result<Command> {
    let path = Path::new(&ask_rustc(&["--print", "target-libdir"])?).join("../bin/rust-lld");
    let mut command = Command::new(path);
    command.args(["-flavor", "gnu"]);
    Ok(command)
}

/// Makes a cargo command compile the standard crates named from Rust's source.
pub(crate) fn rebuild_std(cargo: &mut Command, crates: &str, flags: &[&str]) -> Result<()> {
    cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={crates}"));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    cargo.env(SOURCE_VARIABLE, rust_source()?);
    Ok(())
}

/// Finds Rust's source, fetching it if need be.
pub(crate) fn rust_source() -> Result<PathBuf> {
    let version = ask_rustc(&["--version"])?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    let prefix = env::current_dir()?.join("target/rust-src").join(version);
    let places = [
        env::var_os(SOURCE_VARIABLE).map(PathBuf::from),
        Some(Path::new(&ask_rustc(&["--print", "sysroot"])?).join(LIBRARY)),
        Some(prefix.join(LIBRARY)),
    ];
    let find = || places.iter().flatten().find(|place| place.join("core/Cargo.toml").exists());

    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "--yes", "--quiet", "--no-deps", "-c", "conda-forge", "-p"]);
    micromamba.arg(&prefix).arg(format!("rust-src={version}"));
    let mut rustup = Command::new("rustup");
    rustup.args(["component", "add", "rust-src"]);
    for fetch in [&mut rustup, &mut micromamba] {
        if find().is_none() && run(fetch).is_ok() {
            eprintln!("Fetched Rust's source with {}", fetch.get_program().display());
        }
    }
    match find() {
        Some(place) => Ok(resolved(place)?),
        None => bail!(
            "this build needs Rust's source, and it could not be fetched.\n\
             Run `rustup component add rust-src`, or unpack the source of Rust {version} \
             and set {SOURCE_VARIABLE} to its `library` folder."
        ),
    }
}

/// What rustc prints when it is given these arguments, which may be unstable.
pub(crate) fn ask_rustc(arguments: &[&str]) -> Result<String> {
    let output =
        rustc().env("RUSTC_BOOTSTRAP", "1").args(arguments).output().context("cannot run rustc")?;
    ensure!(output.status.success(), "rustc failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn tool(variable: &str, default: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| default.into())
}
