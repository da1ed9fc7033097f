//! Choosing from a list with the d-pad, the crank or a pointer.

use crate::Buttons;
use crate::audio::{Cues, Sound};
use crate::ui::controls::{Controls, Ratchet};

const DEGREES_PER_ROW: i32 = 30;

/// What the player did to a list this frame. After any of these it needs redrawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListEvent {
    /// The cursor moved to another row.
    Moved,
    /// Left (-1) or right (1) on this row.
    Nudged(usize, i32),
    /// A on this row.
    Chosen(usize),
    /// B.
    Back,
}

/// A cursor in a column of rows, which wraps round.
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    /// The row under the cursor.
    pub cursor: usize,
    ratchet: Ratchet,
}

impl List {
    /// A list with the cursor on its first row.
    pub const fn new() -> Self {
        Self { cursor: 0, ratchet: Ratchet::new() }
    }

    /// Follows the controls over a list of `rows` rows, with the usual sounds.
    pub fn update(
        &mut self,
        rows: usize,
        controls: &Controls,
        cues: &mut Cues,
    ) -> Option<ListEvent> {
        let rows = rows.max(1);
        self.cursor = self.cursor.min(rows - 1);
        let moved = match controls.pointed() {
            Some(row) if row < rows => row as i32 - self.cursor as i32,
            _ => controls.step().y + self.ratchet.notches(controls, DEGREES_PER_ROW),
        };
        let (event, sound) = if controls.pressed(Buttons::A) {
            (ListEvent::Chosen(self.cursor), Sound::Confirm)
        } else if controls.pressed(Buttons::B) {
            (ListEvent::Back, Sound::Back)
        } else if moved != 0 {
            self.cursor = (self.cursor as i32 + moved).rem_euclid(rows as i32) as usize;
            (ListEvent::Moved, Sound::Tick)
        } else if controls.step().x != 0 {
            (ListEvent::Nudged(self.cursor, controls.step().x), Sound::Tick)
        } else {
            return None;
        };
        cues.play(sound);
        Some(event)
    }
}

/// The choice `by` places on from `current`, wrapping round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, by: i32) -> T {
    let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    let next = (index as i32 + by).rem_euclid(choices.len().max(1) as i32);
    choices.get(next as usize).copied().unwrap_or(current)
}
