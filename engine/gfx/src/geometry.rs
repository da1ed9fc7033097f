//! Places on the screen.

use crate::{HEIGHT, WIDTH};

/// The screen's space: whole pixels, with y down.
#[derive(Clone, Copy, Debug)]
pub enum ScreenSpace {}

/// A place on the screen.
pub type Pixel = euclid::Point2D<i32, ScreenSpace>;
/// A shift on the screen.
pub type Offset = euclid::Vector2D<i32, ScreenSpace>;
/// A rectangle of pixels, from `min` up to and not including `max`.
pub type Area = euclid::Box2D<i32, ScreenSpace>;

/// The whole screen.
pub const SCREEN: Area = area(0, 0, WIDTH as i32, HEIGHT as i32);

/// The place with these coordinates.
pub const fn pixel(x: i32, y: i32) -> Pixel {
    Pixel::new(x, y)
}

/// The shift with these parts.
pub const fn offset(x: i32, y: i32) -> Offset {
    Offset::new(x, y)
}

/// The rectangle with this top left corner and size.
pub const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area::new(pixel(x, y), pixel(x + width, y + height))
}
