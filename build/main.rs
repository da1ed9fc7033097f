//! Turns `assets/` into constant tables for the core.

mod chapters;
mod chess;

use crankwork_assets::{sounds, sprites};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    crankwork_assets::set_proofread_cfg();
    crankwork_assets::build(
        "assets",
        [
            ("sounds.rs", sounds::compile("assets/sounds")),
            ("sprites.rs", sprites::compile("assets/sprites")),
            ("chapters.rs", chapters::compile(Path::new("assets"))),
        ],
    )
}
