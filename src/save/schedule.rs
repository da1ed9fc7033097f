//! When to save unasked. A write stalls the device for several frames, so it waits for a lull.

use crate::{Buttons, ChangedRows, FRAMES_PER_SECOND, Input};

const LULL_FRAMES: u32 = FRAMES_PER_SECOND / 2;
const FRAMES_BETWEEN_SAVES: u32 = 5 * FRAMES_PER_SECOND;
/// A frame that changes more has too little time left to put a save together.
const LIGHT_FRAME_ROWS: usize = 64;

/// Watches for a still moment after something has happened.
#[derive(Default)]
pub struct Schedule {
    /// Whether anything has happened since the last save.
    stirred: bool,
    still_frames: u32,
    frames_to_wait: u32,
    changed_rows: usize,
}

impl Schedule {
    /// A schedule with nothing to save.
    pub const fn new() -> Self {
        Self { stirred: false, still_frames: 0, frames_to_wait: 0, changed_rows: 0 }
    }

    /// Notes a frame, and whether the screen could stand a pause in it.
    pub fn watch(&mut self, input: &Input, screen_is_still: bool, changed: &ChangedRows) {
        self.changed_rows = changed.count();
        let is_still =
            screen_is_still && (input.held | input.pressed) == Buttons::NONE && input.crank == 0;
        self.stirred |= !is_still;
        self.still_frames = if is_still { self.still_frames.saturating_add(1) } else { 0 };
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
    }

    /// Notes that something other than a frame may have changed the game.
    pub fn stir(&mut self) {
        self.stirred = true;
    }

    /// Whether to save now.
    pub fn is_due(&self) -> bool {
        self.stirred
            && self.still_frames >= LULL_FRAMES
            && self.frames_to_wait == 0
            && self.changed_rows <= LIGHT_FRAME_ROWS
    }

    /// Notes that a save has been tried.
    pub fn rest(&mut self) {
        (self.stirred, self.frames_to_wait) = (false, FRAMES_BETWEEN_SAVES);
    }
}
