//! The 1-bit picture.

/// The screen's width in pixels.
pub const WIDTH: usize = 400;
/// The screen's height in pixels.
pub const HEIGHT: usize = 240;
/// The device pads each row to 52 bytes.
pub(crate) const ROW_WORDS: usize = 13;

/// Big-endian words, so that the bytes in memory run left to right.
pub(crate) type Scanline = [u32; ROW_WORDS];

/// One screenful, laid out as the Playdate's own frame buffer: 52 bytes a row,
/// the high bit leftmost, 1 for white.
///
/// The game draws only what moved, so a shell hands it the same frame each time.
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub struct Frame {
    pub(crate) rows: [Scanline; HEIGHT],
}

impl Frame {
    /// A black frame.
    pub const fn new() -> Self {
        Self { rows: [[0; ROW_WORDS]; HEIGHT] }
    }

    /// Whether a pixel is white. Pixels off the screen are not.
    pub fn is_white(&self, x: usize, y: usize) -> bool {
        x < WIDTH && y < HEIGHT && u32::from_be(self.rows[y][x / 32]) << (x % 32) >> 31 == 1
    }

    /// The 52 bytes of each row, top first, as the device holds them.
    pub fn bytes(&self) -> impl Iterator<Item = u8> + '_ {
        self.rows.as_flattened().iter().flat_map(|word| word.to_ne_bytes())
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::new()
    }
}
