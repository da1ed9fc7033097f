//! When to save what the game has not asked to save, such as an option or a name.

use crate::{Buttons, FRAMES_PER_SECOND, Input};

const LULL_FRAMES: u32 = FRAMES_PER_SECOND / 2;
/// How long a save waits for a lull.
const DEADLINE_FRAMES: u32 = 2 * FRAMES_PER_SECOND;

/// Watches for a moment at which a write, which holds the device for several frames, is not felt.
#[derive(Default)]
pub struct Schedule {
    /// The frames since something first happened that has not been saved.
    unsaved_frames: Option<u32>,
    idle_frames: u32,
    is_due: bool,
}

impl Schedule {
    /// A schedule with nothing to save.
    pub const fn new() -> Self {
        Self { unsaved_frames: None, idle_frames: 0, is_due: false }
    }

    /// Notes a frame: whether its screen was waiting for the player, and whether it left time to
    /// put a save together.
    pub fn watch(&mut self, input: &Input, is_still: bool, is_light: bool) {
        let is_idle = is_still && (input.held | input.pressed) == Buttons::NONE && input.crank == 0;
        if is_idle {
            self.idle_frames = self.idle_frames.saturating_add(1);
        } else {
            self.idle_frames = 0;
            self.stir();
        }
        if let Some(frames) = &mut self.unsaved_frames {
            *frames = frames.saturating_add(1);
            // A turning crank may be the start of a swing.
            let is_late = *frames >= DEADLINE_FRAMES && input.crank == 0;
            self.is_due = is_still && is_light && (is_late || self.is_in_a_lull());
        }
    }

    /// Notes that something other than a frame may have changed the game.
    pub fn stir(&mut self) {
        self.unsaved_frames.get_or_insert(0);
    }

    /// Notes that the player has acted by some means other than the buttons and the crank.
    pub fn note_touch(&mut self) {
        self.idle_frames = 0;
        self.stir();
    }

    /// Whether to save now.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// Whether the player has left a still screen alone for a moment.
    pub fn is_in_a_lull(&self) -> bool {
        self.idle_frames >= LULL_FRAMES
    }

    /// Notes that a save has been tried.
    pub fn rest(&mut self) {
        self.unsaved_frames = None;
        self.is_due = false;
    }
}
