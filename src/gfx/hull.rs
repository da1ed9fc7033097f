//! A convex shape, kept as the ends of each of its rows.
//!
//! Filling it a pixel larger in black and a pixel smaller in white gives outlines without
//! drawing a line, which keeps all the code for a solid inside the device's cache.

use super::{Canvas, Pixel};
use crate::frame::ROW_WORDS;

/// The most rows that a hull has; what lies beyond is cut off.
const ROWS: usize = 160;
/// Spare rows at each end, so that growing needs no special case.
const MARGIN: usize = 2;
/// The end of a row that the shape does not reach.
const NOWHERE: i16 = -0x4000;

/// What a hull is filled with: the pixels of an even row. Each next row is turned by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tone(u32);

impl Tone {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(u32::MAX);
    pub const GREY: Self = Self(0x5555_5555);
}

impl Canvas<'_> {
    /// Blackens a convex polygon up to 160 rows tall, edges included, more quickly than [`Self::polygon`].
    pub fn convex(&mut self, corners: &[Pixel]) {
        Hull::new().trace(corners).fill(self, 0, Tone::BLACK);
    }
}

/// The convex shape round the path that was last traced.
pub(super) struct Hull {
    /// The y of the first row after the margin.
    top: i32,
    rows: usize,
    /// How far each row reaches to the left and to the right of x = 0. So measured, both grow outwards.
    reach: [[i16; 2]; ROWS + 2 * MARGIN],
}

impl Hull {
    pub const fn new() -> Self {
        Self { top: 0, rows: 0, reach: [[NOWHERE; 2]; ROWS + 2 * MARGIN] }
    }

    /// Becomes the shape round a closed path, corners included.
    #[inline(never)]
    pub fn trace(&mut self, path: &[Pixel]) -> &Self {
        let Some(&(mut last)) = path.last() else { return self };
        let (mut top, mut bottom, mut winding) = (last.y, last.y, 0);
        for &corner in path {
            (top, bottom) = (top.min(corner.y), bottom.max(corner.y));
            winding += (corner.x + last.x) * (corner.y - last.y);
            last = corner;
        }
        self.reach[..self.rows + 2 * MARGIN].fill([NOWHERE; 2]);
        (self.top, self.rows) = (top, ((bottom - top) as usize + 1).min(ROWS));
        for &corner in path {
            // Going one way round, the edges that lead down are the right side and the others the left.
            let down = corner.y > last.y;
            let (high, low) = if down { (last, corner) } else { (corner, last) };
            let right = down == (winding >= 0);
            if let Some(reach) =
                self.reach[MARGIN..][..self.rows].get_mut((corner.y - top) as usize)
            {
                *reach = [reach[0].max(-corner.x as i16), reach[1].max(corner.x as i16)];
            }
            let way = if right { 1 } else { -1 };
            self.edge(right.into(), high.x * way, low.x * way, high.y - top, low.y - high.y);
            last = corner;
        }
        self
    }

    #[inline(always)]
    fn edge(&mut self, side: usize, from: i32, to: i32, first: i32, rise: i32) {
        let slope = ((to - from) << 12) / rise.max(1);
        // A shallow edge covers a stretch of each row, half a step to either side.
        let mut x = (from << 12) + (slope.abs() / 2).max(1 << 11);
        let (most, last) = (from.max(to), ((first + rise + 1) as usize).min(self.rows));
        let rows = self.reach.get_mut(MARGIN + first as usize..MARGIN + last).unwrap_or_default();
        for reach in rows {
            reach[side & 1] = i32::from(reach[side & 1]).max((x >> 12).min(most)) as i16;
            x += slope;
        }
    }

    /// Paints the shape, grown by `grow` pixels: from -1, which leaves its rim alone, to 1.
    #[inline(never)]
    pub fn fill(&self, canvas: &mut Canvas, grow: i32, tone: Tone) {
        let (clip, origin) = (canvas.clip, canvas.origin);
        let top = self.top + origin.y;
        let first = (top - grow).max(clip.min.y);
        let end = (top + self.rows as i32 + grow).min(clip.max.y);
        let Some(rows) = canvas.frame.rows.get_mut(first as usize..end as usize) else { return };
        let (mut tone, last) = (tone.0.rotate_left(first as u32), clip.max.x - 1);
        // A row of the grown shape depends on the rows above and below it.
        let start = (first - top + MARGIN as i32 - grow.abs()) as usize;
        let near = self.reach.get(start..).unwrap_or_default();
        let mut paint = |row: &mut [u32; ROW_WORDS], left: i32, right: i32| {
            span(row, (origin.x - left).max(clip.min.x), (origin.x + right).min(last), tone);
            tone = tone.rotate_left(1);
        };
        if grow == 0 {
            for (row, reach) in rows.iter_mut().zip(near) {
                paint(row, reach[0].into(), reach[1].into());
            }
            return;
        }
        for (row, near) in rows.iter_mut().zip(near.array_windows::<3>()) {
            let (left, right) = if grow < 0 {
                (shrunk(near, 0), shrunk(near, 1))
            } else {
                (grown(near, 0), grown(near, 1))
            };
            paint(row, left, right);
        }
    }
}

#[inline(always)]
fn shrunk([above, here, below]: &[[i16; 2]; 3], side: usize) -> i32 {
    (i32::from(here[side]) - 1).min(above[side].into()).min(below[side].into())
}

#[inline(always)]
fn grown([above, here, below]: &[[i16; 2]; 3], side: usize) -> i32 {
    (i32::from(here[side]) + 1).max(above[side].into()).max(below[side].into())
}

/// Paints a row from `left` to `right`, both included and both on the screen unless it is empty.
#[inline(always)]
fn span(row: &mut [u32; ROW_WORDS], left: i32, right: i32, tone: u32) {
    if left > right {
        return;
    }
    let (mut index, last) = (left as usize / 32, (right as usize / 32).min(ROW_WORDS - 1));
    let mut mask = u32::MAX >> (left as u32 % 32);
    while index < last {
        row[index] ^= (row[index] ^ tone) & mask.to_be();
        (index, mask) = (index + 1, u32::MAX);
    }
    row[last] ^= (row[last] ^ tone) & (mask & u32::MAX << (31 - right as u32 % 32)).to_be();
}
