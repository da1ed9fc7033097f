//! The two faces compiled from `fonts`, and measuring with them.

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// The space between two glyphs.
pub(super) const GAP: i32 = 1;

/// A bitmap face. A character that it lacks is drawn as a question mark.
#[derive(Debug)]
pub struct Font {
    /// The height of a capital.
    pub cap_height: i32,
    /// From the top of a capital to the foot of the lowest descender.
    pub height: i32,
    ascii: [Glyph; 95],
    /// In the order of their characters.
    others: &'static [(char, Glyph)],
    rows: &'static [u16],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    start: u16,
    rows: u8,
    pub top: u8,
    pub width: u8,
}

impl Font {
    /// From one line of a paragraph to the next.
    pub const fn line_height(&self) -> i32 {
        self.height + 2
    }

    /// How wide a line of text is.
    pub fn width(&self, text: &str) -> i32 {
        (text.chars().map(|letter| i32::from(self.glyph(letter).width) + GAP).sum::<i32>() - GAP)
            .max(0)
    }

    /// Breaks text into lines no wider than `width`, at spaces and at `\n`.
    /// A word that is wider than that gets a line to itself.
    pub fn wrap<'a>(&'a self, text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(text);
        core::iter::from_fn(move || {
            let text = rest?;
            let (mut used, mut last_space) = (-GAP, None);
            let mut end = None;
            for (index, letter) in text.char_indices() {
                used += i32::from(self.glyph(letter).width) + GAP;
                if letter == ' ' {
                    last_space = Some(index);
                }
                end =
                    if letter == '\n' { Some(index) } else { last_space.filter(|_| used > width) };
                if end.is_some() {
                    break;
                }
            }
            rest = end.and_then(|end| text.get(end + 1..));
            text.get(..end.unwrap_or(text.len()))
        })
    }

    /// Whether it has a glyph for a character.
    pub fn has(&self, letter: char) -> bool {
        (' '..='~').contains(&letter) || self.others.iter().any(|(known, _)| *known == letter)
    }

    #[inline(always)]
    pub(super) fn glyph(&self, letter: char) -> &Glyph {
        let ascii = self.ascii.get((letter as usize).wrapping_sub(' ' as usize));
        ascii.unwrap_or_else(|| self.other_glyph(letter))
    }

    #[inline(never)]
    fn other_glyph(&self, letter: char) -> &Glyph {
        let found = self.others.binary_search_by_key(&letter, |&(known, _)| known);
        found.map_or(&self.ascii['?' as usize - ' ' as usize], |index| &self.others[index].1)
    }

    pub(super) fn rows(&self, glyph: &Glyph) -> &[u16] {
        &self.rows[usize::from(glyph.start)..][..usize::from(glyph.rows)]
    }
}
