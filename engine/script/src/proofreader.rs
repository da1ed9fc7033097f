//! Reads the text that a game draws, and notes any that does not fit.

use crankwork_app::Frame;
use crankwork_gfx::{Area, Ink, Line, Pixel, Style, pixel};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::panic::Location;

/// More than a screen holds. Beyond this, the lines that have been drawn over are dropped.
const MOST_LINES: usize = 256;

/// A line, and the code that drew it: a name that fits one panel may not fit the next.
type Key = (String, &'static Location<'static>);

/// Keeps what is written on the screen, and what has been wrong with it.
#[derive(Default)]
pub struct Proofreader(RefCell<Notes>);

#[derive(Default)]
struct Notes {
    /// The lines that may still be on the screen, oldest first.
    shown: Vec<(Key, Area, Style)>,
    /// How many of the last of them belong to the picture being drawn.
    fresh: usize,
    /// Where lines have been drawn and fitted, so that they need not be checked there again.
    fitted: HashSet<(Key, Area)>,
    /// The lines that have been drawn, and those that were also whole in a finished picture.
    drawn: HashSet<Key>,
    uncovered: HashSet<Key>,
    flaws: BTreeSet<String>,
}

fn line<'a>(((text, place), taken, style): &'a (Key, Area, Style)) -> Line<'a> {
    Line { text, taken: *taken, style: *style, may_be_cut: false, place }
}

/// A line that has been inverted is still whole.
fn is_legible(line: &Line, frame: &Frame) -> bool {
    [Ink::Black, Ink::White].into_iter().any(|ink| line.is_whole(frame, ink))
}

impl Proofreader {
    /// Each text so far that has overflowed its buffer or its box, or run off clear ground.
    pub fn flaws(&self) -> Vec<String> {
        self.0.borrow().flaws.iter().cloned().collect()
    }

    /// The lines that were covered or cut in every picture that had them.
    ///
    /// Text that moves is cut on purpose, so this suits only play that lets it come to rest.
    pub fn never_whole(&self) -> Vec<String> {
        let Notes { drawn, uncovered, .. } = &*self.0.borrow();
        let lines = drawn.difference(uncovered).map(|(text, place)| format!("{text} ({place})"));
        BTreeSet::from_iter(lines).into_iter().collect()
    }

    /// The lines that can be read on `frame`, in the order that they were drawn.
    pub fn words(&self, frame: &Frame) -> Vec<String> {
        let notes = self.0.borrow();
        let lines = notes.shown.iter().map(line).filter(|line| is_legible(line, frame));
        lines.map(|line| line.text.into()).collect()
    }

    /// The middle of some words on `frame`, in any case. The shortest line that has them is taken.
    pub fn find(&self, words: &str, frame: &Frame) -> Option<Pixel> {
        let (notes, words) = (self.0.borrow(), words.to_ascii_lowercase());
        let lines = notes.shown.iter().map(line).filter(|line| is_legible(line, frame));
        let found = lines.filter_map(|it| Some((it, it.text.to_ascii_lowercase().find(&words)?)));
        let (Line { text, taken, style, .. }, start) = found.min_by_key(|it| it.0.text.len())?;
        let [left, right] = [start, start + words.len()].map(|end| style.font.width(&text[..end]));
        Some(pixel(taken.min.x + (left + right) / 2, taken.center().y))
    }
}

impl crankwork_gfx::Proofreader for Proofreader {
    fn read(&self, line: &Line, frame: &Frame) {
        let Line { text, taken, style, may_be_cut, place } = *line;
        if text.trim().is_empty() {
            return;
        }
        let (notes, key) = (&mut *self.0.borrow_mut(), (String::from(text), place));
        if !may_be_cut
            && notes.fitted.insert((key.clone(), taken))
            && !line.is_whole(frame, style.ink)
        {
            notes.flaws.insert(format!("`{text}` does not fit its clear ground ({place})"));
        }
        if notes.drawn.insert(key.clone()) && !line.is_spelled() {
            notes.flaws.insert(format!("`{text}` overflowed a label or lacks a glyph ({place})"));
        }
        notes.shown.retain(|old| old.1.min != taken.min);
        notes.shown.push((key, taken, style));
        notes.fresh += 1;
    }

    fn overflow(&self, text: &str, place: &'static Location<'static>) {
        self.0.borrow_mut().flaws.insert(format!("`{text}` overflows its box ({place})"));
    }

    fn reread(&self, frame: &Frame) {
        let Notes { shown, fresh, uncovered, .. } = &mut *self.0.borrow_mut();
        for entry in shown.iter().rev().take(std::mem::take(fresh)) {
            if !uncovered.contains(&entry.0) && is_legible(&line(entry), frame) {
                uncovered.insert(entry.0.clone());
            }
        }
        if shown.len() > MOST_LINES {
            shown.retain(|entry| is_legible(&line(entry), frame));
        }
    }
}
