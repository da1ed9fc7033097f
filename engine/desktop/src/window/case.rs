//! What surrounds the game's screen: the crank's dial, the keys and the System Menu.

use super::legend::{Hint, LETTER, Legend, PLATE_MARGIN};
use super::menu::SystemMenu;
use super::session::Session;
use crankwork_app::{App, Frame};
use crankwork_controls::{Controls, DEGREE};
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_9X15_BOLD};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle, RoundedRectangle};
use embedded_graphics::text::{Baseline, Text};
use std::convert::Infallible;

pub const WIDTH: usize = 528;
pub const HEIGHT: usize = 284;
pub const DIAL: Point = Point::new(473, 66);
pub const DIAL_RADIUS: u32 = 36;

pub const SCREEN: Rectangle = Rectangle::new(
    Point::new(12, 12),
    Size::new(crankwork_app::WIDTH as u32, crankwork_app::HEIGHT as u32),
);
const YELLOW: Rgb888 = Rgb888::new(0xF6, 0xBE, 0x2C);
const SHADE: Rgb888 = Rgb888::new(0xD9, 0xA0, 0x14);
const INK: Rgb888 = Rgb888::new(0x26, 0x24, 0x20);
const PAPER: Rgb888 = Rgb888::new(0xE4, 0xE1, 0xD8);

/// The window's picture before it is enlarged.
pub struct Case {
    pixels: Vec<u32>,
    legend: Option<&'static Legend>,
}

/// Where a row of the System Menu is.
pub fn menu_row(row: usize) -> Rectangle {
    Rectangle::new(SCREEN.top_left + Point::new(250, 14 + 30 * row as i32), Size::new(140, 26))
}

impl Case {
    pub fn new() -> Self {
        Self { pixels: vec![0; WIDTH * HEIGHT], legend: None }
    }

    fn surround(&mut self, legend: &Legend) {
        self.pixels.fill(YELLOW.into_storage());
        let bezel = RoundedRectangle::with_equal_corners(SCREEN.offset(6), Size::new_equal(6));
        self.put(bezel.into_styled(PrimitiveStyle::with_fill(INK)));
        self.text("crank", DIAL - Point::new(22, 58), &FONT_9X15_BOLD, INK);
        legend.placed().for_each(|(place, hint)| self.hint(hint, place.top_left));
        self.text(legend.2, Point::new(424, 194), &FONT_6X10, INK);
    }

    /// Redraws what can change, and returns the pixels.
    pub fn draw(&mut self, session: &Session<impl App>) -> &[u32] {
        let legend = Legend::of(session.controls.device(), session.is_typing());
        if self.legend.replace(legend).is_none_or(|shown| !std::ptr::eq(shown, legend)) {
            self.surround(legend);
        }
        let paused = session.menu.as_ref().map(|_| session.console.menu_picture());
        self.screen(paused.as_ref().unwrap_or(session.console.frame()));
        self.dial(&session.controls);
        if let Some(menu) = &session.menu {
            self.menu(menu);
        }
        &self.pixels
    }

    fn screen(&mut self, frame: &Frame) {
        let (left, top) = (SCREEN.top_left.x as usize, SCREEN.top_left.y as usize);
        for (y, row) in
            self.pixels.chunks_mut(WIDTH).skip(top).take(crankwork_app::HEIGHT).enumerate()
        {
            for (x, pixel) in row[left..][..crankwork_app::WIDTH].iter_mut().enumerate() {
                *pixel = if frame.is_white(x, y) { PAPER } else { INK }.into_storage();
            }
        }
    }

    fn dial(&mut self, controls: &Controls) {
        let disc = |centre, radius: u32, colour| {
            Circle::with_center(centre, 2 * radius + 1)
                .into_styled(PrimitiveStyle::with_fill(colour))
        };
        let rim = |degrees: f32, radius: u32| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let [x, y] = [sin, -cos].map(|part| (part * radius as f32).round() as i32);
            DIAL + Point::new(x, y)
        };
        self.put(disc(DIAL, DIAL_RADIUS + 4, SHADE));
        if controls.is_docked() {
            self.text("docked", DIAL - Point::new(27, 7), &FONT_9X15_BOLD, INK);
            return;
        }
        for hour in 0..12 {
            self.put(disc(rim(30.0 * hour as f32, DIAL_RADIUS), 1, INK));
        }
        let handle = rim(controls.angle() as f32 / DEGREE as f32, DIAL_RADIUS - 10);
        self.put(Line::new(DIAL, handle).into_styled(PrimitiveStyle::with_stroke(INK, 6)));
        for (centre, radius) in [(DIAL, 5), (handle, 8)] {
            self.put(disc(centre, radius, INK));
            self.put(disc(centre, radius - 2, PAPER));
        }
    }

    fn menu(&mut self, menu: &SystemMenu) {
        let panel = Rectangle::new(SCREEN.top_left + Point::new(240, 0), Size::new(160, 240));
        self.put(panel.into_styled(PrimitiveStyle::with_fill(PAPER)));
        for (row, choice) in menu.choices.iter().enumerate() {
            let corner = menu_row(row).top_left;
            let (ink, ground) = if row == menu.cursor { (PAPER, INK) } else { (INK, PAPER) };
            self.plate(menu_row(row), ground);
            self.text(choice.label(), corner + Point::new(10, 5), &FONT_9X15_BOLD, ink);
        }
    }

    /// Draws a key and what it does.
    fn hint(&mut self, (key, meaning, _): &Hint, at: Point) {
        let width = LETTER * key.len() as u32 + PLATE_MARGIN;
        self.plate(Rectangle::new(at, Size::new(width, 14)), INK);
        self.text(key, at + Point::new(4, 2), &FONT_6X10, PAPER);
        self.text(meaning, at + Point::new(width as i32 + 4, 2), &FONT_6X10, INK);
    }

    fn plate(&mut self, area: Rectangle, colour: Rgb888) {
        let plate = RoundedRectangle::with_equal_corners(area, Size::new_equal(3));
        self.put(plate.into_styled(PrimitiveStyle::with_fill(colour)));
    }

    fn text(&mut self, text: &str, at: Point, font: &MonoFont, colour: Rgb888) {
        self.put(Text::with_baseline(text, at, MonoTextStyle::new(font, colour), Baseline::Top));
    }

    fn put<T: Drawable<Color = Rgb888>>(&mut self, shape: T) -> T::Output {
        let Ok(output) = shape.draw(self);
        output
    }
}

impl OriginDimensions for Case {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Case {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if self.bounding_box().contains(point) {
                self.pixels[point.y as usize * WIDTH + point.x as usize] = colour.into_storage();
            }
        }
        Ok(())
    }
}
