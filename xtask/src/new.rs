//! Makes a new game from `engine/template`.

use anyhow::Result;
use crankwork_pack::{Entry, read_folder};
use std::fs;
use std::path::Path;

const TEMPLATE: &str = "engine/template";
/// What the template calls its game.
const TEMPLATE_NAME: &str = "Starfall";
const MAX_NAME_BYTES: usize = 32;
/// The new game starts with the versions that Kingfall is tested with.
const LOCK_FILES: [&str; 3] = ["Cargo.lock", "rig/Cargo.lock", "shells/playdate/Cargo.lock"];

pub fn make(folder: &Path) -> Result<()> {
    let name = check(folder).unwrap_or_else(|cause| {
        eprintln!("error: {}: {cause}", folder.display());
        std::process::exit(2)
    });
    let engine = std::path::absolute("engine")?;
    let mut files: Vec<Entry> = Vec::new();
    for (path, bytes) in read_folder(Path::new(TEMPLATE))? {
        if !path.starts_with("target/") && !path.ends_with(".lock") {
            let adapted =
                String::from_utf8(bytes).map(|text| adapt(&text, &name, &engine).into_bytes());
            files.push((path, adapted.unwrap_or_else(|binary| binary.into_bytes())));
        }
    }
    for path in LOCK_FILES.into_iter().chain([".cargo/config.toml", ".gitignore", "rustfmt.toml"]) {
        files.push((path.into(), fs::read(path)?));
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    eprintln!("Made {name} in {}. Go there and try `cargo run`.", folder.display());
    Ok(())
}

/// The game's name, if the folder can take one.
fn check(folder: &Path) -> Result<String, &'static str> {
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut it| it.next().is_none()) {
        return Err("it exists, and is not an empty folder");
    }
    name_from(&folder.file_name().unwrap_or_default().to_string_lossy())
        .ok_or("its name has no ASCII letter or digit to name a game with")
}

/// `my-game` becomes `MyGame`.
fn name_from(folder: &str) -> Option<String> {
    let words = folder.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let mut name: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    name.truncate(MAX_NAME_BYTES);
    (!name.is_empty()).then_some(name)
}

/// Puts in the game's name, and points each engine dependency at this checkout.
fn adapt(text: &str, name: &str, engine: &Path) -> String {
    let adapt_line = |line: &str| match line
        .strip_prefix("crankwork-")
        .and_then(|rest| rest.split_once(".path = "))
    {
        Some((part, _)) => {
            format!("crankwork-{part}.path = {:?}\n", engine.join(part).display().to_string())
        }
        None => {
            let line = line.replace(&TEMPLATE_NAME.to_lowercase(), &name.to_lowercase());
            line.replace(TEMPLATE_NAME, name) + "\n"
        }
    };
    text.lines().map(adapt_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_names_the_game() {
        assert_eq!(name_from("my-game 2.å").as_deref(), Some("MyGame2"));
        assert_eq!(name_from("…"), None);
    }

    #[test]
    fn a_folder_with_something_in_it_is_refused() {
        assert!(check(Path::new("src")).is_err() && check(Path::new("Cargo.toml")).is_err());
    }
}
