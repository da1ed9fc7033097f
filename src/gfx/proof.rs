//! A proofreader for tests. It compares each line of text on the frame with a clean copy.

use super::{Area, Canvas, Ink, Style, area, offset, pixel};
use crate::Frame;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::panic::Location;
use std::string::String;
use std::thread_local;
use std::vec::Vec;

/// A line, and the code that drew it: a name that fits one panel may not fit the next.
type Line = (String, &'static Location<'static>);

/// The lines that have been drawn.
#[derive(Default)]
struct Proofs {
    clean: BTreeSet<Line>,
    marred: BTreeSet<Line>,
}

thread_local! {
    static PROOFS: RefCell<Option<Proofs>> = const { RefCell::new(None) };
}

/// The lines that `draw` never once shows whole and on clear ground.
///
/// Once is enough, since wipes, rolling drums and partial redraws cut text on purpose.
pub fn marred_by(draw: impl FnOnce()) -> Vec<String> {
    PROOFS.set(Some(Proofs::default()));
    draw();
    let Proofs { clean, marred } = PROOFS.take().unwrap();
    marred.difference(&clean).map(|(text, place)| std::format!("{text} ({place})")).collect()
}

/// Reads a line that has just been drawn in the area `taken`.
#[track_caller]
pub(super) fn read(canvas: &Canvas, text: &str, taken: Area, style: Style) {
    let line = (text.into(), Location::caller());
    PROOFS.with_borrow_mut(|proofs| {
        let Some(proofs) = proofs.as_mut().filter(|it| !it.clean.contains(&line)) else { return };
        let mut copy = Frame::new();
        Canvas::new(&mut copy).glyphs(text, pixel(0, 0), style.font, Ink::White, false);
        let is_right = |x: i32, y: i32| {
            let at = taken.min + canvas.origin + offset(x, y);
            let is_inked =
                canvas.frame().is_white(at.x as usize, at.y as usize) == (style.ink == Ink::White);
            if copy.is_white(x as usize, y as usize) {
                is_inked && area(0, 0, 400, 240).contains(at)
            } else {
                !is_inked || style.rimmed || y >= style.font.cap_height
            }
        };
        let is_clean = (0..taken.height()).all(|y| (0..taken.width()).all(|x| is_right(x, y)));
        if is_clean { &mut proofs.clean } else { &mut proofs.marred }.insert(line);
    });
}

#[test]
fn clipped_and_overlapping_text_is_caught() {
    let mut frame = Frame::new();
    let marred = marred_by(|| {
        let canvas = &mut Canvas::new(&mut frame);
        canvas.fill(area(0, 0, 400, 100), super::Paint::WHITE);
        canvas.text("Fine", pixel(10, 10), Style::TEXT);
        canvas.text("Overlaps", pixel(30, 12), Style::TEXT);
        canvas.text("Off the screen", pixel(380, 10), Style::TEXT);
        canvas.text("Off its card", pixel(10, 96), Style::TEXT);
        canvas.clipped(area(0, 0, 30, 100)).text("Clipped", pixel(10, 50), Style::TEXT);
    });
    let marred: Vec<_> = marred.iter().filter_map(|it| it.split(" (").next()).collect();
    assert_eq!(marred, ["Clipped", "Off its card", "Off the screen", "Overlaps"]);
}
