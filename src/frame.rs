//! The 1-bit picture, and which of its rows changed.

use core::ops::RangeInclusive;

/// The screen's width in pixels.
pub const WIDTH: usize = 400;
/// The screen's height in pixels.
pub const HEIGHT: usize = 240;
/// The device pads each row to 52 bytes.
pub(crate) const ROW_WORDS: usize = 13;

/// One screenful, laid out as the Playdate's own frame buffer: 52 bytes a row,
/// the high bit leftmost, 1 for white.
///
/// The game draws only what moved, so a shell hands it the same frame each time.
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub struct Frame {
    /// Big-endian words, so that the bytes in memory run left to right.
    pub(crate) rows: [[u32; ROW_WORDS]; HEIGHT],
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

/// The rows that differ from the frame before. The display is slow, so a shell sends only these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChangedRows([u32; HEIGHT.div_ceil(32)]);

impl ChangedRows {
    /// How many rows changed.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Each unbroken run of changed rows, top first.
    pub fn runs(&self) -> impl Iterator<Item = RangeInclusive<usize>> + '_ {
        let mut next = if self.count() == 0 { HEIGHT } else { 0 };
        core::iter::from_fn(move || {
            let first = (next..HEIGHT).find(|&y| self.contains(y))?;
            next = (first..HEIGHT).find(|&y| !self.contains(y)).unwrap_or(HEIGHT);
            Some(first..=next - 1)
        })
    }

    fn contains(&self, y: usize) -> bool {
        self.0[y / 32] >> (y % 32) & 1 == 1
    }
}

/// Finds changed rows by a hash of each: a copy of the frame to compare with
/// would sit in slow memory and cost five times as much.
pub(crate) struct RowWatch {
    hashes: [u32; HEIGHT],
    primed: bool,
}

impl RowWatch {
    pub const fn new() -> Self {
        Self { hashes: [0; HEIGHT], primed: false }
    }

    /// Makes the next comparison report every row.
    pub fn forget(&mut self) {
        self.primed = false;
    }

    pub fn compare(&mut self, frame: &Frame) -> ChangedRows {
        let mut changed = ChangedRows::default();
        let primed = core::mem::replace(&mut self.primed, true);
        for (y, (row, known)) in frame.rows.iter().zip(&mut self.hashes).enumerate() {
            let hash = hash_of(row);
            if hash != *known || !primed {
                *known = hash;
                changed.0[y / 32] |= 1 << (y % 32);
            }
        }
        changed
    }
}

/// Written out, since a loop would double its cost.
#[inline(always)]
fn hash_of(&[a, b, c, d, e, f, g, h, i, j, k, l, m]: &[u32; ROW_WORDS]) -> u32 {
    // Each word has a large prime of its own and no product is cut short, so changes to one
    // word, or to two, cannot cancel before the last fold.
    let times = |word: u32, prime: u32| u64::from(word) * u64::from(prime);
    let sum = times(a, 0x9E37_79B1)
        .wrapping_add(times(b, 0x85EB_CA77))
        .wrapping_add(times(c, 0xC2B2_AE3D))
        .wrapping_add(times(d, 0x27D4_EB2F))
        .wrapping_add(times(e, 0x1656_67B1))
        .wrapping_add(times(f, 0x41A5_BA51))
        .wrapping_add(times(g, 0xDACD_8ACD))
        .wrapping_add(times(h, 0x6B5E_BAA1))
        .wrapping_add(times(i, 0x4D24_3A17))
        .wrapping_add(times(j, 0x61E6_A46F))
        .wrapping_add(times(k, 0xF03D_A701))
        .wrapping_add(times(l, 0x796B_CB8F))
        .wrapping_add(times(m, 0x4448_A6A1));
    ((sum >> 32) as u32).wrapping_mul(0x9E37_79B1).wrapping_add(sum as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn a_change_either_side_of_a_word_boundary_is_seen() {
        for change in 1..=u16::MAX {
            for gap in [0, 8, 16] {
                let mut row = [0xAAAA_AAAA; ROW_WORDS];
                let before = hash_of(&row);
                row[4] ^= u32::from(change >> 8) << 24;
                row[5] ^= u32::from(change & 0xFF) << gap;
                assert_ne!(hash_of(&row), before, "{change:#x}, {gap}");
            }
        }
    }

    #[test]
    fn only_changed_rows_are_reported() {
        let (mut watch, mut frame) = (RowWatch::new(), Frame::new());
        assert_eq!(watch.compare(&frame).runs().collect::<Vec<_>>(), [0..=239]);
        assert_eq!(watch.compare(&frame).count(), 0);
        for y in [3, 31, 32, 239] {
            frame.rows[y][12] = 1;
        }
        assert_eq!(watch.compare(&frame).runs().collect::<Vec<_>>(), [3..=3, 31..=32, 239..=239]);
    }
}
