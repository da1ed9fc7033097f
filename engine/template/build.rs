use crankwork_assets::{build, sounds, sprites};

fn main() -> std::process::ExitCode {
    let (sprites, sounds) = (sprites::compile("assets/sprites"), sounds::compile("assets/sounds"));
    build("assets", [("sprites.rs", sprites), ("sounds.rs", sounds)])
}
