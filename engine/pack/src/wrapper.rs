//! Stands between Cargo and rustc, so that a device binary does not depend on where it is built.
//!
//! Cargo salts every symbol with a hash of its crate's absolute path. That decides the order of
//! the functions, and so the bytes of the bundle and its cache misses. Panics name paths too.

use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

/// Holds the flags to add, and marks a run of this program as a wrapper's.
const FLAGS_VARIABLE: &str = "CRANKWORK_RUSTC_FLAGS";
const SEPARATOR: &str = "\x1f";

/// Has a cargo command run rustc through this program.
pub fn install(cargo: &mut Command, rust_source: &Path) -> Result<()> {
    let home =
        env::var_os("CARGO_HOME").map(Into::into).or(env::home_dir().map(|it| it.join(".cargo")));
    // The last prefix that matches is used, and the project may hold Rust's source.
    let places =
        [(Some(env::current_dir()?), ""), (home, "cargo"), (Some(rust_source.into()), "rust")];
    let flags: Vec<_> = places
        .into_iter()
        .filter_map(|(place, name)| {
            Some(format!("--remap-path-prefix={}={name}", place?.display()))
        })
        .collect();
    cargo.env("RUSTC_WRAPPER", env::current_exe()?).env(FLAGS_VARIABLE, flags.join(SEPARATOR));
    Ok(())
}

/// Runs rustc, if that is what this program was started for.
pub fn run_if_called_by_cargo() -> Option<Result<ExitCode>> {
    env::var(FLAGS_VARIABLE).ok().map(|flags| run_rustc(&flags))
}

fn run_rustc(flags: &str) -> Result<ExitCode> {
    let mut arguments: Vec<_> = env::args_os().skip(1).collect();
    let is_for_the_device = arguments.iter().any(|argument| argument == "--target");
    if let (true, Ok(name), Ok(version)) =
        (is_for_the_device, env::var("CARGO_PKG_NAME"), env::var("CARGO_PKG_VERSION"))
    {
        set_salt(&mut arguments, &format!("{name}-{version}"));
        arguments.extend(flags.split(SEPARATOR).map(OsString::from));
        arguments
            .extend(env::var("OUT_DIR").map(|it| format!("--remap-path-prefix={it}=out").into()));
    }
    let (rustc, arguments) = arguments.split_first().context("cargo named no compiler")?;
    let status = Command::new(rustc).args(arguments).status().context("cannot run rustc")?;
    Ok(ExitCode::from(status.code().map_or(1, |code| code as u8)))
}

fn set_salt(arguments: &mut [OsString], salt: &str) {
    for argument in arguments {
        if argument.as_encoded_bytes().starts_with(b"metadata=") {
            *argument = format!("metadata={salt}").into();
        }
    }
}
