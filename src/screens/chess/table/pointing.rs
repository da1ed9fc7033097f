//! Pointing at the board. A tap moves the cursor and presses A or B, so the phases need know
//! nothing of it.

use super::context::{Context, Exit};
use super::phase::TablePhase;
use crate::Buttons;
use crate::chess::{Role, Square};
use crate::gfx::{Canvas, HAS_POINTER, Target};
use crate::ui::Stroke;
use crate::views::board::Activity;
use crate::views::board::grid::{self, Cell};

/// What the pointer has done on the board that the phases have yet to see.
pub struct BoardPointer {
    strokes: heapless::Deque<Stroke, { if HAS_POINTER { 8 } else { 1 } }>,
    /// The cell that the pointer went down on, and whether that picked up a piece.
    pressed: Option<(Cell, bool)>,
}

/// Makes the board follow the pointer while it has a cursor. At other times a tap anywhere is A.
#[inline(always)]
pub fn mark(canvas: &mut Canvas, phase: &TablePhase) {
    if HAS_POINTER && has_a_cursor(phase.activity()) {
        canvas.hotspot(grid::BOARD, Target::Surface);
    }
}

fn has_a_cursor(activity: Activity) -> bool {
    use Activity::{Choose, Forfeit, Hold, Pass, Place, Propose, Survey};
    matches!(activity, Choose | Hold(_) | Propose(_) | Pass | Forfeit(_) | Place(_) | Survey)
        || matches!(activity, Activity::Wind { .. })
}

impl BoardPointer {
    pub const fn new() -> Self {
        Self { strokes: heapless::Deque::new(), pressed: None }
    }

    /// Plays a frame of `phase`, with whatever the pointer presses.
    #[inline(always)]
    pub fn update(&mut self, phase: &mut TablePhase, cx: &mut Context) -> Option<Exit> {
        if !HAS_POINTER {
            return phase.update(cx);
        }
        follow_row(phase, cx);
        let buttons = self.follow_board(phase, cx);
        let (controls, cursor) = (&cx.controls.pressing(buttons), cx.board.cursor);
        let exit = phase.update(&mut Context {
            run: &mut *cx.run,
            history: &mut *cx.history,
            board: &mut *cx.board,
            controls,
            shared: &mut *cx.shared,
        });
        // A piece that is picked up sends the cursor to a likely square, but it belongs under the pointer.
        if buttons == Buttons::A && matches!(phase.activity(), Activity::Hold(_)) {
            cx.board.cursor = cursor;
        }
        exit
    }

    /// Acts on the oldest stroke, and gives the button that it presses.
    fn follow_board(&mut self, phase: &mut TablePhase, cx: &mut Context) -> Buttons {
        let _ = cx.controls.stroke().map(|stroke| self.strokes.push_back(stroke));
        let activity = phase.activity();
        if !has_a_cursor(activity) {
            *self = Self::new();
        }
        let Some(stroke) = self.strokes.pop_front() else { return Buttons::NONE };
        let (Stroke::Hover(at) | Stroke::Down(at) | Stroke::Drag(at) | Stroke::Up(at)) = stroke;
        let Some(cell) = grid::cell_at(at) else { return Buttons::NONE };
        let (square, position) = (grid::square(cell), cx.run.position());
        let is_own = square.is_some_and(|it| position.army.squares().has(it));
        let reaches = |from: Square| square.is_some_and(|it| position.destinations(from).has(it));
        let is_pressed = self.pressed == Some((cell, false));

        let (moves_cursor, button) = match (activity, stroke) {
            (Activity::Propose(mv), Stroke::Down(_)) if square != Some(mv.to) => {
                return self.step_back(stroke);
            }
            (Activity::Hold(from), Stroke::Down(_)) if square != Some(from) && !reaches(from) => {
                return self.step_back(stroke);
            }
            (Activity::Wind { from, to, .. }, Stroke::Down(_))
                if square != Some(from) && square != Some(to) =>
            {
                return self.step_back(stroke);
            }
            (Activity::Propose(_) | Activity::Wind { .. }, _) => {
                let is_tapped = is_pressed && matches!(stroke, Stroke::Up(_));
                (false, if is_tapped { Buttons::A } else { Buttons::NONE })
            }
            (Activity::Hold(from), Stroke::Up(_)) if reaches(from) || is_pressed => {
                (true, Buttons::A)
            }
            (Activity::Hold(from), _) => (square == Some(from) || reaches(from), Buttons::NONE),
            // A piece is picked up as it is touched, so that it can be dragged.
            (Activity::Choose, Stroke::Down(_)) if is_own => (true, Buttons::A),
            (_, Stroke::Up(_)) if is_pressed => (true, Buttons::A),
            _ => (true, Buttons::NONE),
        };
        match stroke {
            Stroke::Down(_) => self.pressed = Some((cell, button == Buttons::A)),
            Stroke::Up(_) => self.pressed = None,
            Stroke::Hover(_) | Stroke::Drag(_) => {}
        }
        if moves_cursor && core::mem::replace(&mut cx.board.cursor, cell) != cell {
            (cx.board.is_steered, cx.board.untouched) = (true, 0);
            if let TablePhase::Forfeit(forfeit) = phase {
                forfeit.armed = None;
            }
        }
        button
    }

    /// Takes back a move or puts down a piece, and tries the stroke again in the next frame.
    fn step_back(&mut self, stroke: Stroke) -> Buttons {
        let _ = self.strokes.push_front(stroke);
        Buttons::B
    }
}

/// Follows the pointer over the camp's menu and a pawn's promotions.
fn follow_row(phase: &mut TablePhase, cx: &mut Context) {
    match (phase, cx.controls.pointed()) {
        (TablePhase::Camp(menu), Some(row)) => menu.row = row,
        (TablePhase::Propose(mv), Some(row)) if mv.promotion != Role::PROMOTIONS[row] => {
            mv.promotion = Role::PROMOTIONS[row];
            cx.board.replay.simulate(Some(*mv));
        }
        _ => {}
    }
}
