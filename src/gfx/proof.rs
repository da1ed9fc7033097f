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
    drawn: BTreeSet<Line>,
    /// Those that went down clean on the picture being drawn, and where.
    wet: Vec<(Line, Area, Style)>,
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
    let Proofs { clean, drawn, .. } = PROOFS.take().unwrap();
    drawn.difference(&clean).map(|(text, place)| std::format!("{text} ({place})")).collect()
}

/// Reads a line that has just been drawn in the area `taken`.
#[track_caller]
pub(super) fn read(canvas: &Canvas, text: &str, taken: Area, style: Style) {
    let line = (text.into(), Location::caller());
    PROOFS.with_borrow_mut(|proofs| {
        let Some(proofs) = proofs.as_mut().filter(|it| !it.clean.contains(&line)) else { return };
        let taken = taken.translate(canvas.origin);
        if is_clean(canvas.frame(), text, taken, style) {
            proofs.wet.push((line.clone(), taken, style));
        }
        proofs.drawn.insert(line);
    });
}

/// Reads the lines of a finished picture again, since something may have been drawn over them.
/// A line that has been inverted is still whole.
pub fn reread(canvas: &Canvas) {
    PROOFS.with_borrow_mut(|proofs| {
        let Some(Proofs { clean, wet, .. }) = proofs else { return };
        for (line, taken, style) in wet.drain(..) {
            let reads_in = |ink| is_clean(canvas.frame(), &line.0, taken, style.ink(ink));
            if reads_in(Ink::Black) || reads_in(Ink::White) {
                clean.insert(line);
            }
        }
    });
}

fn is_clean(frame: &Frame, text: &str, taken: Area, style: Style) -> bool {
    let mut copy = Frame::new();
    Canvas::new(&mut copy).glyphs(text, pixel(0, 0), style.font, Ink::White, false);
    let is_right = |x: i32, y: i32| {
        let at = taken.min + offset(x, y);
        let is_inked = frame.is_white(at.x as usize, at.y as usize) == (style.ink == Ink::White);
        if copy.is_white(x as usize, y as usize) {
            is_inked && area(0, 0, 400, 240).contains(at)
        } else {
            !is_inked || style.rimmed || y >= style.font.cap_height
        }
    };
    (0..taken.height()).all(|y| (0..taken.width()).all(|x| is_right(x, y)))
}

#[test]
fn clipped_and_overlapping_text_is_caught() {
    let mut frame = Frame::new();
    let marred = marred_by(|| {
        let canvas = &mut Canvas::new(&mut frame);
        canvas.fill(area(0, 0, 400, 100), super::Paint::WHITE);
        canvas.text("Fine", pixel(200, 10), Style::TEXT);
        canvas.text("Covered", pixel(200, 30), Style::TEXT);
        canvas.fill(area(220, 36, 9, 9), super::Paint::WHITE);
        canvas.text("Under", pixel(10, 10), Style::TEXT);
        canvas.text("Overlaps", pixel(30, 12), Style::TEXT);
        canvas.text("Off the screen", pixel(380, 10), Style::TEXT);
        canvas.text("Off its card", pixel(10, 96), Style::TEXT);
        canvas.clipped(area(0, 0, 30, 100)).text("Clipped", pixel(10, 50), Style::TEXT);
        reread(canvas);
    });
    let marred: Vec<_> = marred.iter().filter_map(|it| it.split(" (").next()).collect();
    assert_eq!(
        marred,
        ["Clipped", "Covered", "Off its card", "Off the screen", "Overlaps", "Under"]
    );
}
