//! Turns `assets/` and libm's functions into constant tables for the core.

mod art;
mod chapters;
mod chess;
mod fonts;
mod sounds;
mod source;
mod sprites;
mod tables;

use source::Mistake;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    // Tests read the text on the screen, which would cost the device and the browser for nothing.
    println!("cargo::rustc-check-cfg=cfg(proofread)");
    if ["CARGO_CFG_UNIX", "CARGO_CFG_WINDOWS"].iter().any(|it| std::env::var_os(it).is_some()) {
        println!("cargo::rustc-cfg=proofread");
    }
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(mistake) => {
            println!("cargo::error={mistake}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), Mistake> {
    write("trig.rs", &tables::trig());
    write("fonts.rs", &fonts::compile(Path::new("assets/fonts"))?);
    write("sounds.rs", &sounds::compile(Path::new("assets/sounds"))?);
    write("sprites.rs", &sprites::compile(Path::new("assets/sprites"))?);
    write("chapters.rs", &chapters::compile(Path::new("assets"))?);
    Ok(())
}

fn write(name: &str, code: &str) {
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&folder).join(name), code).expect("OUT_DIR is writable");
}
