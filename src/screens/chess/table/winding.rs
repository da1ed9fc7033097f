//! Spending a charge: the crank winds a Black piece back, over the reply that would then come.

use super::context::{Context, Next};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::Square;
use crate::replay::Decision;
use crate::views::board::grid::ARRIVED;

/// Hundredths of a degree of crank, backwards, that wind a piece all the way.
const CRANK_PER_WINDING: i32 = 27_000;
/// The clicks on the way.
const CLICKS: i32 = 9;

pub struct Winding {
    pub from: Square,
    /// Where the piece would go, which is the same square if it would break.
    pub to: Square,
    turned: i32,
}

impl Winding {
    /// Shows the position that winding back would leave.
    pub fn start(from: Square, cx: &mut Context) -> Option<Self> {
        let replay = &mut cx.board.replay;
        let to = replay.turn.before.wind_back(from)?.to.unwrap_or(from);
        replay.simulate(None);
        cx.play(Sound::Creak);
        Some(Self { from, to, turned: 0 })
    }

    /// How far the piece has gone, up to [`ARRIVED`].
    pub fn progress(&self) -> i32 {
        self.turned * ARRIVED / CRANK_PER_WINDING
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        let clicks = |turned| turned * CLICKS / CRANK_PER_WINDING;
        let before = self.turned;
        self.turned = (before - cx.controls.crank()).clamp(0, CRANK_PER_WINDING);
        if clicks(before) != clicks(self.turned) {
            cx.shared.cues.play_with(Sound::Gear, 220);
        }
        if cx.pressed(Buttons::B) {
            cx.play(Sound::Back);
            cx.show_position();
            return Some(Next::Choose);
        }
        if !cx.pressed(Buttons::A) && self.turned < CRANK_PER_WINDING {
            return None;
        }
        cx.run.wind_back(self.from, cx.board.log.restart()).ok()?;
        cx.note(Decision::WindBack(self.from));
        // The turns before this no longer lead to the position.
        cx.history.clear();
        cx.board.notice.move_on();
        cx.board.is_steered = false;
        Some(Next::Settle)
    }
}
