//! Numbers that roll over.

use crate::gfx::{Canvas, Pixel, Style, area, offset};
use crate::label;

/// A number on a drum, which rolls over when it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Drum {
    old: u16,
    new: u16,
    age: u8,
}

impl Drum {
    /// The frames that it takes.
    pub const FRAMES: u8 = 6;

    /// At rest on a number.
    pub const fn at(number: u16) -> Self {
        Self { old: number, new: number, age: Self::FRAMES }
    }

    /// So many frames into counting up to a number.
    pub fn counting(to: u16, age: i32) -> Self {
        Self { old: to.saturating_sub(1), new: to, age: age.clamp(0, Self::FRAMES.into()) as u8 }
    }

    /// Ages a frame, and sets off for `number` if that is new. Says whether it set off.
    pub fn follow(&mut self, number: u16) -> bool {
        self.age = Self::FRAMES.min(self.age + 1);
        if number != self.new {
            *self = Self { old: self.new, new: number, age: 1 };
        }
        self.age == 1
    }

    /// The frames since it set off, if it is rolling.
    pub fn rolling(&self) -> Option<i32> {
        (self.age < Self::FRAMES).then_some(self.age.into())
    }

    /// Draws it as [`Canvas::text`] would, and returns the left edge of the new number.
    pub fn draw(&self, canvas: &mut Canvas, at: Pixel, style: Style) -> i32 {
        let write = |canvas: &mut Canvas, number: u16, down: i32| {
            canvas.text(&label!(number), at + offset(0, down), style).min.x
        };
        let Some(age) = self.rolling() else { return write(canvas, self.new, 0) };
        let pitch = style.font.cap_height + 2;
        let step = if self.new > self.old { -pitch } else { pitch };
        let rolled = step * age / i32::from(Self::FRAMES);
        let window = &mut canvas.clipped(area(0, at.y - 1, 400, pitch));
        let window = &mut window.cutting_text(true);
        write(window, self.old, rolled);
        write(window, self.new, rolled - step)
    }
}
