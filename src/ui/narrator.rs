//! Chooses what a screen reader says: what the cursor is on at once, and new text once it settles.

use crate::gfx::{Frame, HAS_POINTER, LabelPiece, Printed, ScreenMap, Substitutes};
use crate::store::checksum;

/// Text that is typed out or rolls is spoken when it has been unchanged for this many frames.
const SETTLING_FRAMES: u8 = 12;
const MAX_LINES: usize = if HAS_POINTER { 96 } else { 0 };

/// The signs of the text face that a screen reader would skip or misname.
#[rustfmt::skip]
const SIGNS: [(char, &str); 25] = [
    ('Ⓐ', "A:"), ('Ⓑ', "B:"), ('Ⓧ', "X:"), ('Ⓩ', "Z:"), ('⏎', "Enter:"), ('⎋', "Escape:"),
    ('↻', "crank:"), ('↺', "crank back:"), ('Ⓠ', "Q or W:"), ('Ⓡ', "right stick:"), ('⌨', "typing"), ('✚', "arrows:"),
    ('←', "left"), ('→', "right"), ('↑', "up"), ('↓', "down"), ('◀', ""), ('▶', ""),
    ('★', "star"), ('☆', ""), ('♥', "heart"), ('✓', ""), ('♛', ""), ('●', ""), ('○', ""),
];

/// Some sentences. What does not fit is left out.
#[derive(Default)]
pub struct Speech(heapless::String<2048>);

impl Speech {
    /// Adds words or a number.
    pub fn add(&mut self, piece: impl LabelPiece) -> &mut Self {
        let _ = self.0.push_str(&crate::label!(piece));
        self
    }

    fn add_line(&mut self, line: &str, substitutes: Substitutes) {
        // Two spaces part one hint from the next.
        for (index, phrase) in line.split("  ").filter(|it| !it.is_empty()).enumerate() {
            self.add(if index > 0 { ". " } else { "" }).add_phrase(phrase, substitutes);
        }
    }

    fn add_phrase(&mut self, phrase: &str, substitutes: Substitutes) {
        // Between two words an arrow is a move, as in `Pawn → e4`.
        for (index, part) in phrase.split(" → ").enumerate() {
            self.add(if index > 0 { " to " } else { "" });
            for letter in part.chars() {
                let letter = substitutes.iter().find(|it| it.0 == letter).map_or(letter, |it| it.1);
                match SIGNS.iter().find(|it| it.0 == letter) {
                    Some((_, words)) => self.add(' ').add(words).add(' '),
                    None => self.add(letter),
                };
            }
        }
    }

    fn say(&self, say: &mut dyn FnMut(&str)) {
        let mut tidy = Self::default();
        for word in self.0.split_whitespace() {
            tidy.add(if tidy.0.is_empty() || word == "." { "" } else { " " }).add(word);
        }
        if !tidy.0.is_empty() {
            say(&tidy.0);
        }
    }
}

/// Remembers what has been said, as checksums.
pub struct Narrator {
    focus: u32,
    /// The lines that were showing when text last settled.
    settled: heapless::Vec<u32, MAX_LINES>,
    /// All the lines of the last frame, and for how long they have been the same.
    showing: (u32, u8),
}

impl Narrator {
    /// One that has said nothing, and so will say everything.
    pub const fn new() -> Self {
        Self { focus: 0, settled: heapless::Vec::new(), showing: (0, 0) }
    }

    /// Says what the cursor is on or what is happening, if that has changed.
    pub fn tell_focus(&mut self, focus: &Speech, say: &mut dyn FnMut(&str)) {
        if core::mem::replace(&mut self.focus, checksum(focus.0.as_bytes())) != self.focus {
            focus.say(say);
        }
    }

    /// Says the lines that have appeared, once they have settled or if `at_once`.
    pub fn tell_text(
        &mut self,
        (map, frame): (&ScreenMap, &Frame),
        substitutes: Substitutes,
        at_once: bool,
        say: &mut dyn FnMut(&str),
    ) {
        let id = |line: &Printed| checksum(line.text.as_bytes()) ^ line.area.min.y as u32;
        let lines: heapless::Vec<_, MAX_LINES> =
            map.lines(frame).filter(|it| it.is_spoken).collect();
        let all = lines.iter().map(|line| id(line)).fold(0, u32::wrapping_add);
        let age = if all == self.showing.0 { self.showing.1.saturating_add(1) } else { 0 };
        self.showing = (all, age);
        if age != SETTLING_FRAMES && !at_once {
            return;
        }
        let mut speech = Speech::default();
        let mut new = lines.iter().filter(|line| !self.settled.contains(&id(line))).peekable();
        let mut row = None;
        while let Some(line) = new.next() {
            // A counter that has changed means nothing without the name beside it.
            let is_bare = row.replace(line.area.min.y) != Some(line.area.min.y);
            if is_bare && line.text.parse::<i32>().is_ok() {
                continue;
            }
            speech.add_line(&line.text, substitutes);
            speech.add(joint(&line.text, new.peek().map_or("", |next| &next.text)));
        }
        speech.say(say);
        self.settled = lines.iter().map(|line| id(line)).collect();
    }
}

impl Default for Narrator {
    fn default() -> Self {
        Self::new()
    }
}

/// What goes between two lines. A stamp is drawn a letter at a time, and a paragraph a line at a time.
fn joint(line: &str, next: &str) -> &'static str {
    let runs_on = next.starts_with(|it: char| it.is_lowercase() || it.is_ascii_digit());
    match (line.len(), next.len()) {
        (1, 1) => "",
        _ if runs_on || line.ends_with(['.', '?', '!', ':', ',']) => " ",
        _ => ". ",
    }
}

/// Words the row with this label: all that is written on it, such as a setting's value.
pub fn describe_row(label: &str, (map, frame): (&ScreenMap, &Frame), speech: &mut Speech) {
    speech.add_line(label, &[]);
    let mut labelled = map.lines(frame).filter(|line| line.text == label);
    if let Some(row) = labelled.find_map(|line| map.hotspot_at(line.area.center())) {
        let is_on_it = |line: &&Printed| row.area.contains(line.area.center());
        for line in map.lines(frame).filter(is_on_it).filter(|line| line.text != label) {
            speech.add(' ').add_line(&line.text, &[]);
        }
    }
}
