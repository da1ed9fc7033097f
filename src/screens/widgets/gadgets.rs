//! The parts that feedback is built from: springs, needles, lamps, drums and type.
//!
//! Each is a picture of an age in frames, so any frame can be skipped to.

use crate::gfx::sprites::feedback;
use crate::gfx::{Canvas, Offset, Paint, Pixel, Style, area, offset};
use crate::label;
use crate::math::{Fx, cos, degrees, sin};

/// The offset so far out at so many degrees clockwise from the top.
pub fn polar(angle: i32, length: i32) -> Offset {
    let angle = degrees(Fx::from_num(angle.rem_euclid(360)));
    let part = |unit: Fx| (unit * length).round().to_num::<i32>();
    offset(part(sin(angle)), -part(cos(angle)))
}

fn follow(percents: &[u8], from: i32, to: i32, age: i32) -> i32 {
    let percent = percents.get(age.max(0) as usize).map_or(100, |&it| i32::from(it));
    from + (to - from) * percent / 100
}

/// Goes from one value to another, overshoots and seats.
pub fn spring(from: i32, to: i32, age: i32) -> i32 {
    follow(
        &[0, 14, 42, 76, 106, 124, 130, 124, 112, 99, 90, 88, 91, 96, 101, 104, 103],
        from,
        to,
        age,
    )
}

/// Falls from one value to another, and bounces twice.
pub fn fall(from: i32, to: i32, age: i32) -> i32 {
    follow(&[0, 4, 14, 32, 60, 100, 88, 81, 79, 81, 88, 100, 95, 93, 95], from, to, age)
}

/// As much of a text as has been typed.
pub fn typed(text: &str, letters: i32) -> &str {
    text.char_indices().nth(letters.max(0) as usize).map_or(text, |(end, _)| &text[..end])
}

/// A meter's face, with its needle so many degrees right of upright.
pub fn meter(canvas: &mut Canvas, pivot: Pixel, angle: i32) {
    canvas.sprite(&feedback::METER, pivot - offset(24, 31));
    canvas.line(pivot, pivot + polar(angle, 24), 2, Paint::BLACK);
    canvas.disc(pivot, 3, Paint::BLACK);
}

/// What a lamp does.
#[derive(Clone, Copy)]
pub enum Lamp {
    /// Comes on cleanly.
    Warms,
    /// Stutters, then stays on.
    Steadies,
    /// Stutters, then goes out.
    Dies,
}

impl Lamp {
    /// Whether it is lit at this age. Unless it `flickers`, it changes only once.
    pub fn is_lit(self, age: i32, flickers: bool) -> bool {
        // A bit for every second frame, set while it is still in its first state.
        let (changing, ends_lit) = match self {
            Self::Warms => (0b11_1111_u32, true),
            Self::Steadies => (0b1000_1100_1011, true),
            Self::Dies => (0b1000_0100_0110_1110_1111, false),
        };
        let rest = changing.checked_shr(age as u32 / 2).unwrap_or(0);
        ends_lit == if flickers { rest & 1 == 0 } else { rest == 0 }
    }

    /// Draws it as a bulb round `centre`.
    pub fn draw(self, canvas: &mut Canvas, centre: Pixel, age: i32, flickers: bool) {
        let bulb = &feedback::LAMP[usize::from(self.is_lit(age, flickers))];
        canvas.sprite(bulb, bulb.centred_on(centre));
    }
}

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

    /// Ages a frame, and sets off for `number` if that is new.
    pub fn follow(&mut self, number: u16) {
        self.age = Self::FRAMES.min(self.age + 1);
        if number != self.new {
            *self = Self { old: self.new, new: number, age: 1 };
        }
    }

    /// The frames since it set off, if it is rolling.
    pub fn rolling(&self) -> Option<i32> {
        (self.age < Self::FRAMES).then_some(self.age.into())
    }

    /// Draws it as [`Canvas::text`] would, and returns the left edge of the new number.
    pub fn draw(&self, canvas: &mut Canvas, at: Pixel, style: Style) -> i32 {
        let Some(age) = self.rolling() else {
            return canvas.text(&label!(self.new), at, style).min.x;
        };
        let pitch = style.font.cap_height + 2;
        let step = if self.new > self.old { -pitch } else { pitch };
        let rolled = step * age / i32::from(Self::FRAMES);
        let window = &mut canvas.clipped(area(0, at.y - 1, 400, pitch));
        window.text(&label!(self.old), at + offset(0, rolled), style);
        window.text(&label!(self.new), at + offset(0, rolled - step), style).min.x
    }
}
