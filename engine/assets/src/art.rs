//! Text art: a heading, then rows of `@` for black, `-` for white and `.` for clear.
//! Pictures that stand side by side under one heading are parted by spaces.

use crate::source::{Line, Mistake, Source};

/// A picture's rows, all of one length.
pub type Picture<'a> = Vec<&'a str>;

/// A heading and the pictures under it.
pub struct Block<'a> {
    /// The line that opens it.
    pub heading: Line<'a>,
    /// The heading's words after its keyword.
    pub words: Vec<&'a str>,
    /// From left to right.
    pub pictures: Vec<Picture<'a>>,
}

/// Every block in a file whose headings begin with `keyword`.
pub fn blocks<'a>(source: &'a Source, keyword: &str) -> Result<Vec<Block<'a>>, Mistake> {
    let mut blocks: Vec<Block> = Vec::new();
    for line in source.lines() {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        if words[0] == keyword {
            blocks.push(Block { heading: line, words: words[1..].to_vec(), pictures: Vec::new() });
        } else {
            let block = blocks
                .last_mut()
                .ok_or_else(|| line.mistake(format!("expected `{keyword}` first")))?;
            add_row(&mut block.pictures, &words).map_err(|cause| line.mistake(cause))?;
        }
    }
    match blocks.iter().find(|block| block.pictures.is_empty()) {
        Some(empty) => Err(empty.heading.mistake("no picture follows")),
        None => Ok(blocks),
    }
}

fn add_row<'a>(pictures: &mut Vec<Picture<'a>>, rows: &[&'a str]) -> Result<(), String> {
    if pictures.is_empty() {
        pictures.resize(rows.len(), Vec::new());
    }
    if rows.len() != pictures.len() {
        return Err(format!(
            "{} pictures side by side, but {} on the first row",
            rows.len(),
            pictures.len()
        ));
    }
    for (index, (picture, row)) in pictures.iter_mut().zip(rows).enumerate() {
        if let Some(other) = row.chars().find(|pixel| !"@-.".contains(*pixel)) {
            return Err(format!(
                "`{other}` is not a pixel: use @ for black, - for white, . for clear"
            ));
        }
        let width = picture.first().unwrap_or(row).len();
        if row.len() != width {
            return Err(format!(
                "picture {} is {} wide here, but {width} on its first row",
                index + 1,
                row.len()
            ));
        }
        picture.push(row);
    }
    Ok(())
}

/// Up to 32 pixels, high bit leftmost, with a bit set for each that is one of `marks`.
pub fn pack(row: &str, marks: &str) -> u32 {
    row.char_indices().map(|(index, pixel)| u32::from(marks.contains(pixel)) << (31 - index)).sum()
}
