//! The element dial.

use crate::chess::Element;
use crate::gfx::sprites::clockwork;
use crate::gfx::{Canvas, Paint, Pixel};
use crate::ui::effects::polar;

/// How far the dial reaches from its centre.
pub const RADIUS: i32 = 47;

/// A needle on a spring, which overshoots and settles. Angles are in degrees, clockwise from the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dial {
    element: Element,
    goal: i32,
    angle: i32,
    speed: i32,
}

fn bearing(element: Element) -> i32 {
    (element as i32 - 1) * 72
}

impl Dial {
    pub const fn new() -> Self {
        Self { element: Element::Neutral, goal: 0, angle: 0, speed: 0 }
    }

    /// Points at an element without swinging.
    pub fn seat(&mut self, element: Element) {
        *self = Self { element, goal: bearing(element), angle: bearing(element), speed: 0 };
    }

    /// Swings to an element the short way round.
    pub fn turn_to(&mut self, element: Element) {
        self.goal += (bearing(element) - self.goal + 180).rem_euclid(360) - 180;
        self.element = element;
    }

    pub fn tick(&mut self) {
        let error = self.goal - self.angle;
        if error.abs() > 2 || self.speed != 0 {
            self.speed = (self.speed + error * 2 / 3) / 2;
            self.angle += self.speed;
        } else {
            self.angle = self.goal;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Pixel) {
        canvas.ring(centre, RADIUS, 2, Paint::BLACK);
        for element in Element::FIVE {
            let seat = centre + polar(bearing(element), 32);
            let icon = &clockwork::ELEMENT[element as usize];
            if element == self.element {
                canvas.disc(seat, 13, Paint::BLACK);
                canvas.sprite_inverted(icon, icon.centred_on(seat));
            } else {
                canvas.sprite(icon, icon.centred_on(seat));
            }
        }
        if self.element != Element::Neutral {
            let needle = [(0, 19), (90, 6), (180, 11), (270, 6)];
            canvas.polygon(
                &needle.map(|(turn, length)| centre + polar(self.angle + turn, length)),
                Paint::BLACK,
            );
        }
        canvas.disc(centre, 6, Paint::BLACK);
        canvas.disc(centre, 2, Paint::WHITE);
    }
}
