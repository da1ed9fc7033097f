//! The whole game, as a shell sees it.

use crate::audio::SoundQueue;
use crate::frame::{ChangedRows, Frame, RowWatch};
use crate::input::{Input, System};
use crate::menu::{Menu, MenuItem};
use crate::screens::Screens;

/// All of the game's state.
///
/// It is large and the device's stack is small: keep it in a `static` or a `Box`.
pub struct Game {
    screens: Screens,
    rows: RowWatch,
}

impl Game {
    /// A game that has not started. Call [`start`](Self::start) next.
    pub const fn new() -> Self {
        Self { screens: Screens::new(), rows: RowWatch::new() }
    }

    /// Opens the title screen.
    pub fn start(&mut self, system: System) {
        self.screens.start(system);
        self.rows.forget();
    }

    /// Plays one frame and draws it.
    pub fn update(&mut self, input: &Input, frame: &mut Frame) -> ChangedRows {
        self.screens.update(input, frame);
        self.rows.compare(frame)
    }

    /// Sends the sounds that the last frame began to a [`Mixer`](crate::Mixer). Call it once a frame.
    pub fn send_sound(&self, queue: &SoundQueue) {
        queue.send(self.screens.volumes(), self.screens.shared.cues.as_slice());
    }

    /// Carries on after the System Menu or the lock screen. The next frame is drawn whole.
    pub fn resume(&mut self, system: System) {
        self.screens.resume(system);
        self.rows.forget();
    }

    /// The entries that the System Menu should show now.
    pub fn menu(&self) -> Menu {
        self.screens.menu()
    }

    /// Acts on an entry of the System Menu. One that is not on offer does nothing.
    pub fn choose(&mut self, item: MenuItem) {
        if self.menu().contains(&item) {
            self.screens.choose(item);
        }
    }

    /// A short name for what is on the screen, such as `title` or `kubb/aim`.
    #[doc(hidden)]
    pub fn scene(&self) -> &'static str {
        self.screens.scene()
    }

    /// The screens' state, for tests and for the bots that record scripts.
    #[doc(hidden)]
    pub fn screens(&self) -> &Screens {
        &self.screens
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
