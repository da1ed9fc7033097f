//! The `script` command.

use crate::Failure;
use crankwork_app::App;
use crankwork_script::{Camera, Player, Script};
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;

/// What the command takes.
#[derive(clap::Args)]
pub struct Arguments {
    /// The script, or - for standard input.
    file: PathBuf,
    /// The folder for its pictures and sounds.
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Enlarges the pictures this many times.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
}

/// Plays the script, and lists the files that it wrote.
pub fn run<A: App>(Arguments { file, out, scale }: Arguments) -> Result<(), Failure> {
    let in_file = |cause: String| Failure::input(format!("{}: {cause}", file.display()));
    let script = if file.as_os_str() == "-" {
        Script::parse(io::stdin().lock())
    } else {
        Script::parse(BufReader::new(File::open(&file).map_err(|it| in_file(it.to_string()))?))
    };
    let mut camera = Camera::new(out, scale.into());
    let played = script.and_then(|script| Player::<A>::new(0).run(&script, &mut camera));
    let listed =
        camera.written().iter().try_for_each(|path| writeln!(io::stdout(), "{}", path.display()));
    let played = played.map_err(|error| match camera.failed_to_write() {
        true => Failure::other(format!("{}: {error}", file.display())),
        false => in_file(error.to_string()),
    });
    played.and(listed.map_err(Failure::from))
}
