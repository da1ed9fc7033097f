//! A convex shape, kept as the ends of each of its rows.
//!
//! Filling it a pixel larger in black and a pixel smaller in white gives outlines without
//! drawing a line, which keeps all the code for a solid inside the device's cache.

use super::{Canvas, Paint, Pixel};

/// The most rows that a hull has; what lies beyond is cut off.
const ROWS: usize = 160;
/// Spare rows at each end, so that growing needs no special case.
const MARGIN: usize = 4;

impl Canvas<'_> {
    /// Paints a convex polygon up to 160 rows tall, edges included. It is quicker than [`Self::polygon`].
    pub fn convex(&mut self, corners: &[Pixel], paint: &Paint) {
        Hull::new().trace(corners).fill(self, 0, paint);
    }
}

/// The convex shape round the edges that have been traced.
pub(super) struct Hull {
    /// The y of the first row after the margin.
    top: i32,
    rows: usize,
    /// The leftmost and rightmost pixel of each row.
    ends: [[i16; 2]; ROWS + 2 * MARGIN],
}

const EMPTY: [i16; 2] = [i16::MAX, i16::MIN];

impl Hull {
    pub const fn new() -> Self {
        Self { top: 0, rows: 0, ends: [EMPTY; ROWS + 2 * MARGIN] }
    }

    /// Becomes the shape round a closed path, corners included.
    #[inline(never)]
    pub fn trace(&mut self, path: &[Pixel]) -> &Self {
        let (mut top, mut bottom) = (i32::MAX, i32::MIN);
        for corner in path {
            (top, bottom) = (top.min(corner.y), bottom.max(corner.y));
        }
        self.ends[MARGIN..][..self.rows].fill(EMPTY);
        (self.top, self.rows) = (top, (bottom.saturating_sub(top) as usize + 1).min(ROWS));
        let mut last = path.last().copied().unwrap_or_default();
        for &corner in path {
            let (high, low) = if last.y < corner.y { (last, corner) } else { (corner, last) };
            self.edge(high, low);
            last = corner;
        }
        self
    }

    #[inline(always)]
    fn edge(&mut self, high: Pixel, low: Pixel) {
        let (rise, run) = (low.y - high.y, low.x - high.x);
        let slope = (run << 12) / rise.max(1);
        // A shallow edge covers a stretch of each row, half a step to either side.
        let spread = ((slope.abs() - (1 << 12)) / 2).max(0);
        let (least, most) = (high.x.min(low.x), high.x.max(low.x));
        let mut x = (high.x << 12) + (1 << 11);
        let first = (high.y - self.top) as usize;
        let last = (first + rise as usize + 1).min(self.rows);
        for ends in self.ends.get_mut(MARGIN + first..MARGIN + last).unwrap_or_default() {
            ends[0] = ends[0].min(((x - spread) >> 12).max(least) as i16);
            ends[1] = ends[1].max(((x + spread) >> 12).min(most) as i16);
            x += slope;
        }
    }

    /// Paints the shape, grown by `grow` pixels: from -1, which leaves its rim alone, to 2.
    #[inline(never)]
    pub fn fill(&self, canvas: &mut Canvas, grow: i32, paint: &Paint) {
        let reach = grow.unsigned_abs() as usize;
        let first = MARGIN.wrapping_add_signed(-grow as isize);
        let last = (MARGIN + self.rows).wrapping_add_signed(grow as isize);
        for row in first..last {
            let ends = |row: usize| self.ends[row].map(i32::from);
            let (above, here, below) = (ends(row - reach), ends(row), ends(row + reach));
            let (left, right) = (here[0] - grow, here[1] + grow);
            let (left, right) = if grow < 0 {
                (left.max(above[0]).max(below[0]), right.min(above[1]).min(below[1]))
            } else {
                (left.min(above[0]).min(below[0]), right.max(above[1]).max(below[1]))
            };
            canvas.span(self.top + row as i32 - MARGIN as i32, left, right + 1, paint);
        }
    }
}
