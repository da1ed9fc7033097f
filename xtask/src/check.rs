//! Checks all of the code, including the crates outside the workspace.

use anyhow::Result;
use crankwork_pack::toolchain::{UNSTABLE_CRATES, cargo, run, workspace_cargo};

const OUTSIDE: [&str; 6] =
    ["engine/playdate", "engine/rig", "fuzz", "rig", "shells/playdate", "tools/peer"];
const STRICT: [&str; 3] = ["--", "-D", "warnings"];

/// Formatting and clippy.
pub fn lint() -> Result<()> {
    run(workspace_cargo().args(["fmt", "--all", "--check"]))?;
    for folder in OUTSIDE {
        let manifest = format!("{folder}/Cargo.toml");
        run(workspace_cargo().args(["fmt", "--check", "--manifest-path", &manifest]))?;
    }
    run(workspace_cargo().args(["clippy", "--workspace", "--all-targets"]).args(STRICT))?;
    // In the release profile, so that the emulator is not built a second time.
    for folder in ["engine/rig", "rig"] {
        run(cargo("clippy", folder).args(["--release", "--all-targets"]).args(STRICT))?;
    }
    // These two share a folder, and so the dependencies that they have in common.
    for manifest in ["fuzz/Cargo.toml", "tools/peer/Cargo.toml"] {
        let mut clippy = workspace_cargo();
        clippy.args(["clippy", "--manifest-path", manifest, "--target-dir", "target/lint"]);
        run(clippy.arg("--no-default-features").args(STRICT))?;
    }
    for folder in ["engine/playdate", "shells/playdate"] {
        let mut shell = cargo("clippy", folder);
        run(shell.env("RUSTC_BOOTSTRAP", UNSTABLE_CRATES).arg("--release").args(STRICT))?;
    }
    Ok(())
}

/// The tests that a plain `cargo test` leaves out, since they need more than Rust and a C compiler.
pub fn test_tools() -> Result<()> {
    // With the whole workspace chosen, the game that `cargo test` built will do.
    run(workspace_cargo().args(["test", "--workspace", "--bin", "xtask", "--test", "simulator"]))?;
    run(cargo("test", "engine/rig").arg("--release"))
}
