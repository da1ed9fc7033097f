//! The screen that is showing, with whatever it must borrow to play and draw.

use super::replay::WithLawn;
use super::screen::{Place, Screen};
use super::workshop::WithPitch;
use crate::gfx::Canvas;
use crate::physics::Work;
use crate::ui::{Controls, Shared};

/// A lawn is too large to have twice, so a replay is lent Siege's, and the workshop Kubb's.
pub enum Playing<'a> {
    Alone(&'a mut dyn Screen),
    Replay(WithLawn<'a>),
    Workshop(WithPitch<'a>),
}

impl Playing<'_> {
    /// The screen, for all that needs no lawn.
    #[inline(always)]
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Alone(screen) => &**screen,
            Self::Replay(lent) => &*lent.screen,
            Self::Workshop(lent) => &*lent.screen,
        }
    }

    #[inline(always)]
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self {
            Self::Alone(screen) => screen.update(controls, shared),
            Self::Replay(lent) => lent.update(controls, shared),
            Self::Workshop(lent) => lent.update(controls, shared),
        }
    }

    #[inline(always)]
    pub fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        match self {
            Self::Alone(screen) => screen.draw(canvas, shared, whole),
            Self::Replay(lent) => lent.draw(canvas, shared, whole),
            Self::Workshop(lent) => lent.draw(canvas, shared, whole),
        }
    }

    #[inline(always)]
    pub fn work(&mut self, picture: Work) {
        match self {
            Self::Alone(screen) => screen.work(picture),
            Self::Replay(lent) => lent.work(picture),
            Self::Workshop(lent) => lent.work(picture),
        }
    }
}
