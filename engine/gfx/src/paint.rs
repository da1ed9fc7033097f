//! What shapes and text are drawn with.

/// A solid colour, for text and silhouettes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Black.
    Black,
    /// White.
    White,
}

impl Ink {
    /// The other colour.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// This colour as a paint.
    pub const fn paint(self) -> &'static Paint {
        match self {
            Self::Black => Paint::BLACK,
            Self::White => Paint::WHITE,
        }
    }

    /// A word of pixels in this colour.
    pub(super) const fn word(self) -> u32 {
        match self {
            Self::Black => 0,
            Self::White => u32::MAX,
        }
    }
}

/// An 8 × 8 tile whose pixels are each black, white, clear or inverting.
///
/// It is anchored to the canvas's origin, so it moves with a shifted canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// A pixel becomes `(old & keep) ^ flip`.
    keep: [u8; 8],
    flip: [u8; 8],
    /// After how many rows it repeats.
    pub(super) period: usize,
}

const CHECKER: [u8; 8] = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];
const HATCH: [u8; 8] = [0x03, 0x06, 0x0C, 0x18, 0x30, 0x60, 0xC0, 0x81];

impl Paint {
    /// Solid black.
    pub const BLACK: &Self = &Self::opaque([0xFF; 8]);
    /// Solid white.
    pub const WHITE: &Self = &Self::opaque([0; 8]);
    /// Swaps black and white.
    pub const INVERT: &Self = &Self::new([0xFF; 8], [0xFF; 8]);
    /// The 50% checker.
    pub const CHECKER: &Self = &Self::opaque(CHECKER);
    /// The coarse hatch, on white.
    pub const HATCH: &Self = &Self::opaque(HATCH);
    /// Blackens every other pixel of what is there.
    pub const SHADE: &Self = &Self::over(CHECKER, Ink::Black);
    /// Whitens every other pixel of what is there.
    pub const VEIL: &Self = &Self::over(CHECKER, Ink::White);

    /// Black where `rows` has a bit set, white elsewhere. The high bit is leftmost.
    pub const fn opaque(rows: [u8; 8]) -> Self {
        Self::new([0; 8], inverted(rows))
    }

    /// `ink` where `rows` has a bit set, clear elsewhere.
    pub const fn over(rows: [u8; 8], ink: Ink) -> Self {
        Self::new(inverted(rows), if matches!(ink, Ink::White) { rows } else { [0; 8] })
    }

    const fn new(keep: [u8; 8], flip: [u8; 8]) -> Self {
        let mut period = 1;
        while !(repeats(keep, period) && repeats(flip, period)) {
            period *= 2;
        }
        Self { keep, flip, period }
    }

    /// The `keep` and `flip` words for a row, with the tile slid `shift` pixels right.
    #[inline(always)]
    pub(super) fn words(&self, row: i32, shift: i32) -> (u32, u32) {
        let spread = |rows: &[u8; 8]| {
            (u32::from(rows[row as usize % 8]) * 0x0101_0101).rotate_right(shift as u32)
        };
        (spread(&self.keep), spread(&self.flip))
    }
}

const fn repeats(rows: [u8; 8], period: usize) -> bool {
    u64::from_ne_bytes(rows).rotate_left(8 * period as u32) == u64::from_ne_bytes(rows)
}

const fn inverted(rows: [u8; 8]) -> [u8; 8] {
    (!u64::from_ne_bytes(rows)).to_ne_bytes()
}
