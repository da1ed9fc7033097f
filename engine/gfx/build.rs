//! `fonts/NAME.txt` becomes the static `NAME`.

use crankwork_assets::art::{self, Picture};
use crankwork_assets::{Mistake, Source};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

const MAX_WIDTH: usize = 16;

fn main() -> std::process::ExitCode {
    crankwork_assets::set_proofread_cfg();
    crankwork_assets::build("fonts", [("fonts.rs", compile(Path::new("fonts")))])
}

/// A static for each font. Every glyph's first row is level with the top of a capital.
fn compile(folder: &Path) -> Result<String, Mistake> {
    Source::all_in(folder)?.iter().map(font).collect()
}

fn font(source: &Source) -> Result<String, Mistake> {
    let pictures = glyph_pictures(source)?;
    let needed = |letter: char| {
        pictures
            .get(&letter)
            .ok_or_else(|| Mistake::in_file(&source.path, format!("no glyph for `{letter}`")))
    };
    let unknown = needed('?')?;
    let cap_height = needed('H')?.iter().filter(|row| row.contains('@')).count();
    let height = pictures.values().map(Vec::len).max().unwrap_or(0);

    let mut rows: Vec<u16> = Vec::new();
    let mut glyph = |picture: &Picture| {
        let inked = |row: &&str| row.contains('@');
        let top = picture.iter().position(inked).unwrap_or(0);
        let end = picture.iter().rposition(inked).map_or(0, |last| last + 1);
        let start = rows.len();
        rows.extend(picture[top..end].iter().map(|row| (art::pack(row, "@") >> 16) as u16));
        format!(
            "Glyph {{ start: {start}, top: {top}, rows: {}, width: {} }}",
            end - top,
            picture[0].len()
        )
    };
    let (mut ascii, mut others) = (String::new(), String::new());
    for letter in ' '..='~' {
        let picture = pictures.get(&letter).or(pictures.get(&letter.to_ascii_uppercase()));
        let _ = write!(ascii, "{},", glyph(picture.unwrap_or(unknown)));
    }
    for (letter, picture) in pictures.iter().filter(|(letter, _)| !letter.is_ascii()) {
        let _ = write!(others, "({letter:?}, {}),", glyph(picture));
    }
    Ok(format!(
        "/// The {name} face.\npub static {}: Font = Font {{ cap_height: {cap_height}, height: {height}, \
         ascii: [{ascii}], others: &[{others}], rows: &{rows:?} }};\n",
        source.name().to_uppercase(),
        name = source.name(),
    ))
}

fn glyph_pictures(source: &Source) -> Result<BTreeMap<char, Picture<'_>>, Mistake> {
    let mut glyphs = BTreeMap::new();
    for block in art::blocks(source, "glyphs")? {
        if block.words.len() != block.pictures.len() {
            let (named, drawn) = (block.words.len(), block.pictures.len());
            return Err(block
                .heading
                .mistake(format!("{named} glyphs are named but {drawn} are drawn")));
        }
        for (word, picture) in block.words.iter().zip(block.pictures) {
            let letter = if *word == "space" { Ok(' ') } else { word.parse::<char>() };
            let letter = letter
                .map_err(|_| block.heading.mistake(format!("`{word}` is not one character")))?;
            if picture[0].len() > MAX_WIDTH {
                return Err(block
                    .heading
                    .mistake(format!("`{word}` is wider than {MAX_WIDTH} pixels")));
            }
            if glyphs.insert(letter, picture).is_some() {
                return Err(block.heading.mistake(format!("`{word}` is drawn twice")));
            }
        }
    }
    Ok(glyphs)
}
