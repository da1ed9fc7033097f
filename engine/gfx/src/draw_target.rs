//! Lets `embedded-graphics` draw on a canvas.

use crate::{Canvas, Paint, area, pixel};
use core::convert::Infallible;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{Dimensions, DrawTarget, Pixel, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

fn paint(colour: BinaryColor) -> &'static Paint {
    if colour.is_on() { Paint::BLACK } else { Paint::WHITE }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        let bounds = self.bounds();
        let size = Size::new(bounds.width() as u32, bounds.height() as u32);
        Rectangle::new(Point::new(bounds.min.x, bounds.min.y), size)
    }
}

/// `On` is black ink, and `Off` is white. The canvas's clip and shift apply.
///
/// ```
/// use crankwork_gfx::{Canvas, Frame, Paint, area};
/// use embedded_graphics::primitives::{Circle, PrimitiveStyle};
/// use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
///
/// let mut frame = Frame::new();
/// let mut canvas = Canvas::new(&mut frame);
/// Canvas::clear(&mut canvas, Paint::WHITE);
/// let mut left = Canvas::clipped(&mut canvas, area(0, 0, 20, 240));
/// let disc = Circle::new(Point::zero(), 40);
/// let Ok(()) = disc.into_styled(PrimitiveStyle::with_fill(BinaryColor::On)).draw(&mut left);
/// let Ok(()) = Pixel(Point::new(i32::MAX, 0), BinaryColor::On).draw(&mut left);
/// assert!(!frame.is_white(19, 20) && frame.is_white(20, 20) && frame.is_white(0, 0));
/// ```
impl DrawTarget for Canvas<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let bounds = self.bounds();
        for Pixel(Point { x, y }, colour) in pixels {
            if bounds.contains(pixel(x, y)) {
                self.dot(pixel(x, y), paint(colour));
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, part: &Rectangle, colour: BinaryColor) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = part.intersection(&self.bounding_box());
        let part = area(top_left.x, top_left.y, size.width as i32, size.height as i32);
        self.fill(part, paint(colour));
        Ok(())
    }
}
