//! Reads the buttons and the crank.

use anyhow::Result;
use crankstart::system::System;
use crankwork_app::{Buttons, FRAMES_PER_SECOND, Input};
use crankwork_controls::Backlog;

const FRAME_MILLISECONDS: u32 = 1_000 / FRAMES_PER_SECOND;
/// A gap of fewer frames is only a late frame. A file write makes one of four or five.
const SHORTEST_STALL: u32 = 3;

pub struct Hands {
    backlog: Backlog,
    /// The system's milliseconds at the last reading.
    read_at: u32,
}

impl Hands {
    pub const fn new() -> Self {
        Self { backlog: Backlog::new(), read_at: 0 }
    }

    /// Forgets whatever was done in the launcher, the System Menu or a pocket.
    pub fn reset(&mut self) -> Result<()> {
        let system = System::get();
        system.get_crank_change()?;
        self.backlog = Backlog::new();
        self.read_at = system.get_current_time_milliseconds()? as u32;
        Ok(())
    }

    /// The input for this frame. The system keeps the presses and the turn since the last reading.
    /// Not inlined, so that its locals are off the stack while the game runs.
    #[inline(never)]
    pub fn read(&mut self) -> Result<Input> {
        let system = System::get();
        let (held, pressed, _released) = system.get_button_state()?;
        let hundredths = system.get_crank_change()? * 100.0;
        let input = Input {
            held: Buttons::from_bits(held.0 as u8),
            pressed: Buttons::from_bits(pressed.0 as u8),
            crank: (hundredths + 0.5_f32.copysign(hundredths)) as i32,
            docked: system.is_crank_docked()?,
        };
        let now = system.get_current_time_milliseconds()? as u32;
        let gap = now.wrapping_sub(core::mem::replace(&mut self.read_at, now)) / FRAME_MILLISECONDS;
        Ok(self.backlog.next(input, if gap < SHORTEST_STALL { 1 } else { gap }))
    }
}
