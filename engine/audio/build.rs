//! Works out the waves.

fn main() -> std::process::ExitCode {
    crankwork_assets::build("build.rs", [("waves.rs", Ok(crankwork_assets::sounds::waves()))])
}
