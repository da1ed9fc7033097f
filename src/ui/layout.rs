//! Places on the screen, worked out from the area that holds them.
//!
//! A page names one or two areas with [`area`], and cuts the rest from those, so that moving a
//! panel moves what is on it. All sizes are in pixels.
//!
//! ```
//! use kingfall::gfx::{SCREEN, area, pixel};
//! use kingfall::ui::layout;
//!
//! let card = layout::centred(SCREEN, 200, 100);
//! let list = layout::bottom(layout::inset(card, 4, 4), 40);
//! assert_eq!(layout::nth_row(list, 20, 1), area(104, 146, 192, 20));
//! assert_eq!(layout::top_centre(card, 6), pixel(200, 76));
//! ```

use crate::gfx::{Area, Pixel, area, pixel};

const fn width_of(part: Area) -> i32 {
    part.max.x - part.min.x
}

const fn height_of(part: Area) -> i32 {
    part.max.y - part.min.y
}

/// The strip along the top of `part`.
pub const fn top(part: Area, height: i32) -> Area {
    nth_row(part, height, 0)
}

/// The strip along the bottom of `part`.
pub const fn bottom(part: Area, height: i32) -> Area {
    below(part, -height, height)
}

/// The strip down the left of `part`.
pub const fn left(part: Area, width: i32) -> Area {
    nth_column(part, width, 0)
}

/// The strip down the right of `part`.
pub const fn right(part: Area, width: i32) -> Area {
    right_of(part, -width, width)
}

/// `part` without a margin of `x` at each side, and of `y` at the top and the bottom.
pub const fn inset(part: Area, x: i32, y: i32) -> Area {
    Area::new(pixel(part.min.x + x, part.min.y + y), pixel(part.max.x - x, part.max.y - y))
}

/// An area of this size in the middle of `part`.
pub const fn centred(part: Area, width: i32, height: i32) -> Area {
    let corner = at(part, (width_of(part) - width) / 2, (height_of(part) - height) / 2);
    area(corner.x, corner.y, width, height)
}

/// An area of this size, `x` right of and `y` below the top left corner of `part`.
pub const fn within(part: Area, x: i32, y: i32, width: i32, height: i32) -> Area {
    area(part.min.x + x, part.min.y + y, width, height)
}

/// A strip as wide as `part`, `gap` above it.
pub const fn above(part: Area, gap: i32, height: i32) -> Area {
    area(part.min.x, part.min.y - gap - height, width_of(part), height)
}

/// A strip as wide as `part`, `gap` below it.
pub const fn below(part: Area, gap: i32, height: i32) -> Area {
    area(part.min.x, part.max.y + gap, width_of(part), height)
}

/// A strip as tall as `part`, `gap` to its right.
pub const fn right_of(part: Area, gap: i32, width: i32) -> Area {
    area(part.max.x + gap, part.min.y, width, height_of(part))
}

/// One of the rows of this height that fill `part`, counted from 0 at the top.
pub const fn nth_row(part: Area, height: i32, index: usize) -> Area {
    area(part.min.x, part.min.y + height * index as i32, width_of(part), height)
}

/// One of the columns of this width that fill `part`, counted from 0 at the left.
pub const fn nth_column(part: Area, width: i32, index: usize) -> Area {
    area(part.min.x + width * index as i32, part.min.y, width, height_of(part))
}

/// The place `x` right of and `y` below the top left corner of `part`.
pub const fn at(part: Area, x: i32, y: i32) -> Pixel {
    pixel(part.min.x + x, part.min.y + y)
}

/// The place `y` below the middle of the top edge of `part`, for centred text.
pub const fn top_centre(part: Area, y: i32) -> Pixel {
    at(part, width_of(part) / 2, y)
}

/// The place `x` left of and `y` below the top right corner of `part`, for right-aligned text.
pub const fn top_right(part: Area, x: i32, y: i32) -> Pixel {
    pixel(part.max.x - x, part.min.y + y)
}
