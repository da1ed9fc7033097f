//! The phases after a run has ended.

use super::context::{Context, Exit, GUARD_FRAMES, Next};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Course, Ending, Phase};
use crate::views::board::news::News;
use crate::views::board::timeline::BEAT;

/// After a loss, the wave's last turns can be rewound as though they were one.
pub struct Fallen {
    /// The turn shown was played so many ago. At 0 it is the final position.
    pub ago: usize,
    /// The frames for which A and B are still ignored.
    pub guard: i32,
}

impl Fallen {
    pub fn start(ending: Ending, cx: &mut Context) -> Self {
        cx.tell(News::Failed(ending));
        cx.board.scoreboard.lose();
        Self { ago: 0, guard: GUARD_FRAMES }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        let beats = cx.controls.step().x + cx.controls.step().y;
        let goal = match cx.wind(beats) {
            ..0 => cx.history.turns().len().min(self.ago + 1),
            0 => self.ago,
            1.. => self.ago.saturating_sub(1),
        };
        // Only a checkmate has a last reply to wind through.
        if self.ago == 0 && cx.run.phase() != Phase::Over(Ending::Checkmate) {
            cx.board.replay.unwind();
        }
        if goal != self.ago {
            show_past_turn(goal, cx);
            let replay = &mut cx.board.replay;
            if goal > self.ago {
                replay.time.now = replay.end();
            }
            if beats != 0 {
                replay.winding_to = Some(replay.time.now + beats.signum() * BEAT);
            }
            self.ago = goal;
        }
        // A turn is counted when its last piece lands, as it was in play.
        let is_over = cx.board.replay.time.now == cx.board.replay.end();
        let past = cx.history.turn(goal.saturating_sub(is_over.into()));
        cx.board.scoreboard.show(&past.map_or(cx.run.standing(), |past| past.standing));
        leave_when_asked(&mut self.guard, cx)
    }
}

fn show_past_turn(ago: usize, cx: &mut Context) {
    let Some(&past) = cx.history.turn(ago) else { return cx.show_position() };
    let replay = &mut cx.board.replay;
    cx.history.recall(ago, &mut replay.turn.before);
    replay.standing = past.standing;
    replay.simulate(past.mv);
}

/// A chapter or a lesson is won.
pub struct Won {
    /// The frames for which A and B are still ignored.
    pub guard: i32,
}

impl Won {
    pub fn start(cx: &mut Context) -> Self {
        cx.play(Sound::Win);
        cx.board.effects.cheer();
        let is_lesson = matches!(cx.run.course(), Course::Lesson(_));
        cx.tell(if is_lesson { News::Learnt } else { News::Won(cx.board.scoreboard.stars()) });
        Self { guard: GUARD_FRAMES }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        leave_when_asked(&mut self.guard, cx)
    }
}

fn leave_when_asked(guard: &mut i32, cx: &mut Context) -> Option<Next> {
    *guard = (*guard - 1).max(0);
    let Phase::Over(ending) = cx.run.phase() else { return None };
    (*guard == 0 && cx.pressed(Buttons::A | Buttons::B)).then(|| {
        cx.play(Sound::Confirm);
        Next::Leave(Exit::Finished(ending))
    })
}
