//! A recorded throw, made again on the lawn.

use super::lawn::{Lawn, result_shot};
use super::phase::LawnPhase;
use super::picture::LawnView;
use super::stakes;
use crate::chess::Run;
use crate::gfx::Canvas;
use crate::kubb::throw::Throw;
use crate::math::Fx;
use crate::physics::Work;
use crate::ui::widgets::Page;
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::throwing::{Event, Phase};

/// Cranking this far forward with nothing to wind, in hundredths of a degree, hurries on.
const ONWARD: i32 = 9000;

pub struct ThrowRerun {
    /// How far it had come in the latest frame.
    pub phase: Phase,
    page: Page,
    parts: u8,
    age: i32,
    cranked: i32,
}

impl ThrowRerun {
    pub const fn new() -> Self {
        Self { phase: Phase::Aim, page: Page::new(), parts: 0, age: 0, cranked: 0 }
    }

    /// Begins a throw at what stands in the yard.
    #[inline(never)]
    pub fn start(&mut self, lawn: &mut Lawn, throw: &Throw) {
        let shot = lawn.shot();
        let Stage { view, throwing, .. } = &mut lawn.stage;
        view.rearrange();
        throwing.fixed_shot = Some(shot);
        throwing.hurried = false;
        throwing.face(lawn.yard.situation(), true, view);
        throwing.aiming.perform(*throw);
        view.cut_to(shot);
        *self = Self::new();
    }

    /// Plays one frame, and says whether the throw has been seen.
    #[inline(never)]
    pub fn update(&mut self, lawn: &mut Lawn, controls: &Controls, shared: &mut Shared) -> bool {
        self.age = self.age.saturating_add(1);
        let Stage { view, throwing, .. } = &mut lawn.stage;
        let is_winding = throwing.is_replaying(lawn.yard.lawn());
        self.cranked =
            if is_winding { 0 } else { (self.cranked + controls.crank()).clamp(0, ONWARD) };
        if self.cranked == ONWARD && throwing.phase() == Phase::Review {
            return true;
        }
        throwing.hurried |= self.cranked == ONWARD;
        match throwing.update(controls, shared, lawn.yard.lawn(), view) {
            Some(Event::Thrown(throw)) => {
                // Nothing has happened that needs saving.
                shared.has_committed = false;
                lawn.yard.throw(&throw);
            }
            Some(Event::Landed) => {
                throwing.result = stakes::result(&lawn.yard);
                throwing.result_shot = result_shot(&lawn.yard);
            }
            Some(Event::Done) => return true,
            Some(Event::Back | Event::Settled) | None => {}
        }
        self.phase = throwing.phase();
        false
    }

    /// Gives the simulation what the frame has to spare.
    pub fn simulate(lawn: &mut Lawn, picture: Work) {
        if let Some(budget) = lawn.stage.throwing.physics_budget(picture) {
            lawn.yard.advance(budget);
        }
    }

    /// Whether this frame set the yard up, and has no time to draw it.
    pub fn has_just_begun(&self) -> bool {
        self.age == 0
    }

    /// Draws what changed.
    #[inline(never)]
    pub fn draw(
        &mut self,
        lawn: &mut Lawn,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        run: &Run,
    ) {
        let redraw = self.page.redraw.take(whole);
        let view = LawnView {
            yard: &lawn.yard,
            phase: LawnPhase::Throw,
            age: self.age,
            descent: Fx::ONE,
            page: &self.page,
            lesson: None,
            is_coached: false,
            run,
            shared,
        };
        view.draw(canvas, (&mut lawn.stage, &mut self.parts), redraw, whole);
    }
}
