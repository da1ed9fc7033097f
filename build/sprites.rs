//! `assets/sprites/NAME.txt` becomes the module `gfx::sprites::NAME`.

use crate::art::{self, Picture};
use crate::source::{Mistake, Source};
use std::fmt::Write;
use std::path::Path;

/// A static for each `sprite NAME`: one sprite, or an array where several stand side by side.
pub fn compile(folder: &Path) -> Result<String, Mistake> {
    let mut code = String::new();
    for source in Source::all_in(folder)? {
        let _ = writeln!(code, "pub mod {} {{ use crate::gfx::Sprite;", source.name());
        let mut names = Vec::new();
        for block in art::blocks(&source, "sprite")? {
            let name = match block.words[..] {
                [name] if is_name(name) => name.replace('-', "_").to_uppercase(),
                _ => {
                    return Err(block
                        .heading
                        .mistake("expected one name, such as `sprite white_king`"));
                }
            };
            if names.contains(&name) {
                return Err(block.heading.mistake("this name is taken"));
            }
            let sprites: Vec<String> = block.pictures.iter().map(sprite).collect();
            let _ = match &sprites[..] {
                [only] => writeln!(code, "pub static {name}: Sprite = {only};"),
                all => writeln!(
                    code,
                    "pub static {name}: [Sprite; {}] = [{}];",
                    all.len(),
                    all.join(", ")
                ),
            };
            names.push(name);
        }
        code.push_str("}\n");
    }
    Ok(code)
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

fn sprite(picture: &Picture) -> String {
    let plane = |marks| picture.iter().flat_map(|row| art::pack(row, marks)).collect::<Vec<u32>>();
    let mask = if picture.iter().any(|row| row.contains('.')) { plane("@-") } else { Vec::new() };
    format!("Sprite::new({}, {}, &{:?}, &{mask:?})", picture[0].len(), picture.len(), plane("-"))
}
