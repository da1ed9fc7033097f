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
