//! Each `NAME.txt` in a folder of sprites becomes the module `NAME`.

use crate::art::{self, Picture};
use crate::source::{Mistake, Source};
use std::fmt::Write;
use std::path::Path;

/// From this width, a sprite with no clear pixel is quicker to draw without a mask.
const WIDE: usize = 64;

/// A static for each `sprite NAME`: one sprite, or an array where several stand side by side.
pub fn compile(folder: impl AsRef<Path>) -> Result<String, Mistake> {
    let mut code = String::new();
    for source in Source::all_in(folder.as_ref())? {
        let _ = writeln!(code, "pub mod {} {{ use ::crankwork_gfx::Sprite;", source.name());
        let mut names = Vec::new();
        for block in art::blocks(&source, "sprite")? {
            let name = match block.words[..] {
                [name] if is_name(name) => name.replace('-', "_").to_uppercase(),
                _ => {
                    return Err(block
                        .heading
                        .mistake("expected one name, such as `sprite red_door`"));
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

/// Laid out as `gfx::Sprite` describes.
fn sprite(picture: &Picture) -> String {
    let (width, height) = (picture[0].len(), picture.len());
    let columns = |across: usize| {
        let column =
            move |left| picture.iter().map(move |row| &row[left..width.min(left + across)]);
        (0..width).step_by(across).flat_map(column)
    };
    if width >= WIDE && !picture.iter().any(|row| row.contains('.')) {
        let words: Vec<u32> = columns(32).map(|row| art::pack(row, "-")).collect();
        return format!("Sprite::opaque({width}, {height}, &{words:?})");
    }
    let cut = |row| {
        let [opaque, white] = ["@-", "-"].map(|marks| u64::from(art::pack(row, marks) >> 8));
        (white << 24 | opaque).to_le_bytes()[..6].to_vec()
    };
    format!("Sprite::cut_out({width}, {height}, &{:?})", columns(24).map(cut).collect::<Vec<_>>())
}
