//! The whole game, as a shell sees it.

mod app;
mod codes;
mod saving;

use crate::Frame;
use crate::audio::{Music, SoundQueue};
use crate::chess::RunCode;
use crate::chess::Variant;
use crate::gfx::{Canvas, ChangedRows, DrawLog, HAS_POINTER, RowWatch};
use crate::jitter::JitterFilter;
use crate::menu::{Menu, MenuItem};
use crate::screens::Screens;
use crate::{ArmState, CrankControl, Input, InputDevice, Pointer, PointerPhase, System};
use saving::Saving;

/// All of the game's state.
///
/// It is large and the device's stack is small: keep it in a `static` or a `Box`.
pub struct Game {
    screens: Screens,
    jitter: JitterFilter,
    /// For [`Game::update`]. The engine's shells keep their own.
    rows: RowWatch,
    saving: Saving,
}

impl Game {
    /// A game that has not started. Call [`load`](Self::load), then [`start`](Self::start).
    pub const fn new() -> Self {
        Self {
            screens: Screens::new(),
            jitter: JitterFilter::new(),
            rows: RowWatch::new(),
            saving: Saving::new(),
        }
    }

    /// Opens the title screen.
    pub fn start(&mut self, system: System) {
        self.screens.start(system);
        self.rows.forget();
    }

    /// Plays one frame and draws it. Pass the crank as it reads: its jitter is removed here.
    pub fn update(&mut self, input: &Input, frame: &mut Frame) -> ChangedRows {
        let mut log = DrawLog::new();
        self.play(input, &mut Canvas::logging(frame, &mut log));
        self.rows.compare(frame, &log)
    }

    #[inline(always)]
    fn play(&mut self, input: &Input, canvas: &mut Canvas) {
        let input = &match HAS_POINTER {
            true => self.jitter.filter(&self.screens.read_peripherals(*input, canvas.frame())),
            false => self.jitter.filter(input),
        };
        self.screens.update(input, canvas);
        self.plan_save(input, canvas.time_taken());
    }

    /// Says what the player turns the crank with, so that the hints for a throw can name it.
    pub fn set_crank_control(&mut self, control: CrankControl) {
        self.screens.set_crank_control(control);
    }

    /// Says what the player presses the buttons with, so that hints can show its keys.
    pub fn set_input_device(&mut self, device: InputDevice) {
        if core::mem::replace(&mut self.screens.peripherals.device, device) != device {
            self.screens.stop_resting();
        }
    }

    /// Tells the game what a mouse or a finger did. Call it between frames, as often as it happens.
    ///
    /// ```
    /// use kingfall::{Frame, Game, Input, Pointer, PointerPhase, System};
    ///
    /// let (mut game, mut frame) = (Box::new(const { Game::new() }), Frame::new());
    /// game.start(System::default());
    /// for _ in 0..20 {
    ///     game.update(&Input::default(), &mut frame);
    /// }
    /// // A tap on the hint "Open", in the bottom right corner.
    /// game.point(Pointer { phase: PointerPhase::Down, x: 380, y: 232 });
    /// game.point(Pointer { phase: PointerPhase::Up, x: 380, y: 232 });
    /// game.update(&Input::default(), &mut frame);
    /// game.update(&Input::default(), &mut frame);
    /// assert_ne!(game.scene(), "title");
    /// ```
    pub fn point(&mut self, pointer: Pointer) {
        self.screens.peripherals.point(pointer);
        if pointer.phase != PointerPhase::Move {
            self.saving.schedule.note_touch();
        }
    }

    /// Whether a name or a code is being entered. Letters should then go to
    /// [`type_char`](Self::type_char), with Enter as A and Esc as B.
    pub fn wants_text(&self) -> bool {
        self.screens.peripherals.wants_text()
    }

    /// Types a character, or [`BACKSPACE`](crate::BACKSPACE), in the next frame.
    pub fn type_char(&mut self, letter: char) {
        self.screens.peripherals.type_char(letter);
    }

    /// Gives `say` each sentence that a screen reader should speak: what is new on `frame`, or if
    /// `in_full` all that it shows. Call it after every frame.
    pub fn narrate(&mut self, frame: &Frame, in_full: bool, say: &mut dyn FnMut(&str)) {
        self.screens.narrate(frame, in_full, say);
    }

    /// The throwing arm, while the player is aiming.
    #[doc(hidden)]
    pub fn arm(&self) -> Option<ArmState> {
        self.screens.arm()
    }

    /// Sends the sounds that the last frame began to a [`Mixer`](crate::Mixer). Call it once a frame.
    pub fn send_sound(&self, queue: &SoundQueue) {
        self.screens.soundtrack.send(&self.screens.shared, queue);
    }

    /// The music that the last frame asked for.
    #[doc(hidden)]
    pub fn music(&self) -> Music {
        self.screens.soundtrack.music(self.screens.shared.frames)
    }

    /// Whether the player has asked to see how long frames take.
    pub fn wants_frame_time(&self) -> bool {
        self.screens.shared.options.timing
    }

    /// Tells the game how long the last [`update`](Self::update) took, for it to show.
    pub fn note_frame_time(&mut self, microseconds: u32) {
        self.screens.meter.note(microseconds);
    }

    /// Carries on after the System Menu or any other pause. The next frame is drawn whole.
    pub fn resume(&mut self, system: System) {
        self.screens.resume(system);
        self.rows.forget();
    }

    /// As [`resume`](Self::resume), after the lock screen: the game shows how long it slept.
    pub fn wake(&mut self, system: System) {
        self.screens.show_sleep(system.seconds);
        self.resume(system);
    }

    /// The entries that the System Menu should show now.
    pub fn menu(&self) -> Menu {
        self.screens.menu()
    }

    /// Draws how the game stands, to show beside the System Menu. Only the left half is used.
    pub fn draw_menu_picture(&self, picture: &mut Frame) {
        self.screens.draw_menu_picture(&mut Canvas::new(picture));
    }

    /// Acts on an entry of the System Menu. One that is not on offer does nothing.
    pub fn choose(&mut self, item: MenuItem) {
        if self.menu().contains(&item) {
            self.screens.choose(item);
            self.saving.schedule.stir();
        }
    }

    /// The code that lets someone else play the Survival run on the screen, if there is one.
    pub fn run_code(&self) -> Option<heapless::String<6>> {
        self.screens.run_code(Variant::Chess).map(RunCode::text)
    }

    /// As [`run_code`](Self::run_code), for a Siege.
    pub fn siege_code(&self) -> Option<heapless::String<6>> {
        self.screens.run_code(Variant::Siege).map(RunCode::text)
    }

    /// Asks whether to play the run with this code. Text that is no code does nothing.
    pub fn offer_run(&mut self, code: &str) {
        if let Some(code) = RunCode::parse(code) {
            self.screens.offer_run(Variant::Chess, code);
        }
    }

    /// As [`offer_run`](Self::offer_run), for a Siege.
    pub fn offer_siege(&mut self, code: &str) {
        if let Some(code) = RunCode::parse(code) {
            self.screens.offer_run(Variant::Siege, code);
        }
    }

    /// Whether the player has yet to answer the offer of a run.
    pub fn is_offering(&self) -> bool {
        self.screens.is_offering()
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

    /// The screens' state, for a test to fill with the widest names and records.
    #[doc(hidden)]
    pub fn screens_mut(&mut self) -> &mut Screens {
        &mut self.screens
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
