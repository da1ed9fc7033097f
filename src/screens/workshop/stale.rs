//! Which parts of a page are out of date. A page is too much for one frame, so they take turns.

use crate::gfx::Canvas;
use crate::physics::Work;
use core::ops::Range;

/// No further part is begun once a frame's picture has taken this long.
const LIMIT: Work = 950;

/// The part that covers the whole screen, and so comes before the others.
pub const BACKGROUND: u8 = 0;

/// A bit for each of up to sixteen parts.
#[derive(Clone, Copy)]
pub struct Stale {
    parts: u16,
    /// Where the search for the next part starts, so that one which keeps changing starves no other.
    next: u8,
    is_frame_spent: bool,
}

impl Stale {
    pub const ALL: Self = Self { parts: u16::MAX, next: BACKGROUND, is_frame_spent: false };
    pub const NONE: Self = Self { parts: 0, ..Self::ALL };

    pub fn mark(&mut self, part: u8) {
        self.parts |= 1 << part;
    }

    pub fn mark_range(&mut self, parts: Range<u8>) {
        parts.for_each(|part| self.mark(part));
    }

    /// Marks every part, and keeps any [`spend_frame`](Self::spend_frame).
    pub fn mark_all(&mut self) {
        *self = Self { is_frame_spent: self.is_frame_spent, ..Self::ALL };
    }

    /// Says that the rules have used this frame's time, so that nothing is drawn in it.
    pub fn spend_frame(&mut self) {
        self.is_frame_spent = true;
    }

    pub fn is_empty(&self) -> bool {
        self.parts == 0
    }

    /// Has `paint` draw as many parts as there is time for. The `heavy` one gets a frame of its own.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        heavy: Option<u8>,
        paint: &mut dyn FnMut(&mut Canvas, u8),
    ) {
        let mut is_first = true;
        while !self.is_frame_spent && !self.is_empty() && (is_first || canvas.time_taken() < LIMIT)
        {
            let ahead = self.parts.rotate_right(self.next.into()).trailing_zeros() as u8;
            let part = (self.next + ahead) % 16;
            if Some(part) == heavy && !is_first {
                break;
            }
            paint(canvas, part);
            self.parts &= !(1 << part);
            self.next = (part + 1) % 16;
            self.is_frame_spent = part == BACKGROUND || Some(part) == heavy;
            is_first = false;
        }
        self.is_frame_spent = false;
    }
}
