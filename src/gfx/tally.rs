//! What a frame has drawn: on which rows, and about how long it took the device.
//!
//! The simulation gets what the picture leaves of a frame. That is counted and not timed, so that
//! it is the same on every machine. The costs are fitted to the rig's times, with cache misses.

use crate::changed_rows::Bands;

/// The costs are in this many parts of a microsecond.
const PARTS: u32 = 64;

/// What has been drawn so far.
pub(crate) struct Tally {
    pub bands: Bands,
    parts: u32,
    /// The kinds of drawing whose code has been loaded.
    loaded: u16,
}

/// The cost of a kind of drawing.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    kind: u16,
    /// Of the first call in a frame, beyond that of any other.
    load: u32,
    call: u32,
    /// Of each item: a word, a row or a glyph.
    item: u32,
}

impl Cost {
    pub const SPAN: Self = Self::new(0, 150.0, 1.5, 0.0);
    pub const FILL: Self = Self::new(1, 30.0, 6.0, 0.1);
    pub const CUT_OUT: Self = Self::new(2, 100.0, 5.0, 0.55);
    pub const TILE: Self = Self::new(3, 60.0, 10.0, 0.4);
    pub const RESTORE: Self = Self::new(4, 200.0, 5.0, 0.3);
    pub const STORE: Self = Self::new(5, 120.0, 3.0, 0.21);
    pub const GLYPHS: Self = Self::new(6, 200.0, 15.0, 7.0);
    pub const CONVEX: Self = Self::new(7, 60.0, 7.5, 0.77);
    pub const TURNED: Self = Self::new(8, 160.0, 4.0, 0.4);
    pub const SHIFT: Self = Self::new(9, 30.0, 3.0, 0.25);
    pub const SOLIDS: Self = Self::new(10, 300.0, 120.0, 32.0);

    const fn new(kind: u32, load: f32, call: f32, item: f32) -> Self {
        const fn parts(microseconds: f32) -> u32 {
            (microseconds * PARTS as f32) as u32
        }
        Self { kind: 1 << kind, load: parts(load), call: parts(call), item: parts(item) }
    }
}

impl Tally {
    pub const fn new() -> Self {
        Self { bands: Bands::NONE, parts: 0, loaded: 0 }
    }

    #[inline(always)]
    pub(super) fn charge(&mut self, cost: Cost, items: u32) {
        self.parts += cost.call + cost.item * items;
        if self.loaded & cost.kind == 0 {
            (self.loaded, self.parts) = (self.loaded | cost.kind, self.parts + cost.load);
        }
    }

    /// The microseconds taken, with those that finding the changed rows will take.
    pub fn microseconds(&self) -> u32 {
        self.parts / PARTS + self.bands.len() * 9
    }
}
