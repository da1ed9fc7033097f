//! What is where on the screen, for a pointer to hit and a screen reader to say.

use crate::{Area, Font, Frame, Label, Pixel};

/// Whether this build can have a pointer, a keyboard or a screen reader. The Playdate has none,
/// so code under `if HAS_POINTER` is left out of its binary.
pub const HAS_POINTER: bool = !cfg!(target_os = "none");

/// How many lines, and how many hotspots, are remembered. Beyond it the oldest is forgotten.
const CAPACITY: usize = if HAS_POINTER { 96 } else { 0 };

/// What pointing at a part of the screen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The cursor goes to this item, and a tap chooses it.
    Choice(usize),
    /// The cursor goes to this item, and a tap on its right half steps its value.
    Setting(usize),
    /// The cursor goes to this item, and no more.
    Look(usize),
    /// The cursor goes to this place in a text that can be typed.
    Letter(usize),
    /// It is the button that this character stands for in a hint.
    Button(char),
    /// The screen follows the pointer itself.
    Surface,
}

/// A part of the screen that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    /// Where it is.
    pub area: Area,
    /// What it does.
    pub target: Target,
    /// Whether it is in a list that scrolls, and so may move when the cursor does.
    pub scrolls: bool,
}

/// A line of text as it was drawn.
pub struct Printed {
    /// What it says, before any [substitution](crate::Canvas::mapping).
    pub text: Label,
    /// Where it is.
    pub area: Area,
    /// Its face.
    pub font: &'static Font,
    /// Whether a screen reader should say it.
    pub is_spoken: bool,
    /// A hash of its pixels in the finished picture. A line that no longer has it is covered.
    pub(crate) pixels: Option<u32>,
}

/// The text and the hotspots that have been drawn on a [mapping](crate::Canvas::mapping) canvas.
///
/// ```
/// use core::cell::RefCell;
/// use crankwork_gfx::{Canvas, Frame, Paint, ScreenMap, Style, Target, area, pixel};
///
/// let (mut frame, map) = (Frame::new(), RefCell::new(ScreenMap::new()));
/// let mut canvas = Canvas::new(&mut frame);
/// canvas.mapping(&map, &[], |canvas| {
///     canvas.text("Play", pixel(10, 10), Style::TEXT.white());
///     canvas.hotspot(area(0, 0, 100, 30), Target::Choice(0));
/// });
/// assert_eq!(map.borrow().hotspot_at(pixel(50, 5)).unwrap().target, Target::Choice(0));
/// assert_eq!(map.borrow().lines(canvas.frame()).count(), 1);
/// canvas.clear(Paint::BLACK);
/// assert_eq!(map.borrow().lines(canvas.frame()).count(), 0);
/// ```
#[derive(Default)]
pub struct ScreenMap {
    pub(crate) lines: heapless::Vec<Printed, CAPACITY>,
    pub(crate) hotspots: heapless::Vec<Hotspot, CAPACITY>,
}

impl ScreenMap {
    /// A map of nothing.
    pub const fn new() -> Self {
        Self { lines: heapless::Vec::new(), hotspots: heapless::Vec::new() }
    }

    /// The lines that are still on `frame`, in the order that they were drawn.
    pub fn lines<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a Printed> {
        self.lines.iter().filter(|line| line.pixels == Some(hash(frame, line.area)))
    }

    /// Every hotspot, in the order that they were drawn.
    pub fn hotspots(&self) -> &[Hotspot] {
        &self.hotspots
    }

    /// The uppermost hotspot at a place.
    pub fn hotspot_at(&self, at: Pixel) -> Option<Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.area.contains(at)).copied()
    }

    /// Forgets the hotspots, for a new page.
    pub fn clear_hotspots(&mut self) {
        self.hotspots.clear();
    }
}

pub(crate) fn hash(frame: &Frame, part: Area) -> u32 {
    let part = part.intersection(&crate::SCREEN).unwrap_or_default();
    let mut hash = 0u32;
    for column in crate::column::Column::across(part) {
        let (left, right) = (part.min.x - column.left(), part.max.x - column.left());
        let mask = (u32::MAX >> left.max(0)) & (u32::MAX << (32 - right).max(0));
        for row in &frame.rows[part.min.y as usize..part.max.y as usize] {
            let word = u32::from_be(row[column.index()]) & mask;
            hash = (hash ^ word).wrapping_mul(0x9E37_79B1).rotate_left(15);
        }
    }
    hash
}

/// Characters, each with the one that is drawn in its place. The two must be equally wide.
pub type Substitutes = &'static [(char, char)];

/// What a mapping canvas carries.
#[cfg(not(target_os = "none"))]
#[derive(Clone, Copy)]
pub(crate) struct Mapping<'a> {
    pub map: &'a core::cell::RefCell<ScreenMap>,
    pub substitutes: Substitutes,
    pub is_spoken: bool,
}
