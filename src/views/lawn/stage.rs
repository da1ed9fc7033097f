//! What every game that throws is shown on.

use super::rail::Rail;
use super::throwing::{Phase, Throwing, Volley};
use super::view::{Due, View};
use crate::Pacing;
use crate::gfx::Canvas;
use crate::kubb::situation::Situation;
use crate::physics::Work;

/// The rail waits for another frame once the picture has taken this long, until it has waited so many.
const RAIL_WAITS: (Work, u8) = (1450, 8);

/// The pitch, the throw in progress and the rail. Only one game has them at a time.
pub struct Stage {
    /// The camera and the scenery.
    pub view: View,
    /// The throw.
    pub throwing: Throwing,
    /// An opponent's turn.
    pub volley: Volley,
    rail: Rail,
    /// Whether something else has been drawn over the rail.
    is_rail_lost: bool,
    rail_waited: u8,
}

impl Stage {
    pub(crate) const fn new() -> Self {
        Self {
            view: View::new(),
            throwing: Throwing::new(),
            volley: Volley::new(),
            rail: Rail::BLANK,
            is_rail_lost: true,
            rail_waited: 0,
        }
    }

    /// What the rail says that the controls do.
    pub fn hint(&self) -> &'static str {
        self.rail.hint
    }

    /// Begins the next throw, on a lawn that has been set afresh.
    pub(crate) fn face(&mut self, situation: Situation, afresh: bool) {
        self.throwing.face(situation, afresh, &mut self.view);
        self.view.rearrange();
    }

    /// How this frame of a flight was shown, unless the throw is being hurried.
    pub fn pacing(&self) -> Option<Pacing> {
        self.throwing.pacing(&self.view)
    }

    /// Says that a page has covered the lawn and the rail.
    pub(crate) fn cover(&mut self) {
        self.view.cover();
        self.rail = Rail::BLANK;
        self.is_rail_lost = true;
    }

    /// Makes the rail say `next`, in the first frame with time for that. `whole` says that it was lost.
    pub(crate) fn show_rail(&mut self, canvas: &mut Canvas, next: Rail, whole: bool) {
        self.is_rail_lost |= whole;
        // A rolling score is quick to draw, and does not wait for the rest.
        let rolls = self.rail.score.zip(next.score).is_some_and(|(was, now)| was != now);
        if rolls && !self.is_rail_lost && self.view.due() != Due::Whole {
            self.rail.show(canvas, Rail { score: next.score, ..self.rail.clone() }, false);
        } else if self.is_rail_lost || self.rail != next {
            let is_overdue = self.rail_waited >= RAIL_WAITS.1;
            let is_light = self.view.due() == Due::Changes;
            let has_time = match is_overdue {
                true => self.view.due() != Due::Whole,
                false => is_light && canvas.time_taken() <= RAIL_WAITS.0,
            };
            if !has_time {
                self.rail_waited = self.rail_waited.saturating_add(1);
                let is_between_throws =
                    self.throwing.phase() != Phase::Flight && !self.volley.is_throwing();
                if is_between_throws && self.rail_waited >= RAIL_WAITS.1 {
                    self.view.give_way();
                } else if is_between_throws && is_light {
                    self.view.pause_building();
                }
            } else {
                self.rail.show(canvas, next, core::mem::take(&mut self.is_rail_lost));
                self.rail_waited = 0;
            }
        }
    }
}
