//! A game, as a shell sees it.

use crate::achievements::Achievement;
use crate::store::{ImportError, Trouble};
use crate::{ArmState, CrankControl, Input, InputDevice, Pointer, SoundQueue, Storage, System};
use crankwork_gfx::{Canvas, ChangedRows, DrawLog, Frame, Label, Paint, RowWatch};

/// The part of the screen that the System Menu leaves showing.
pub const MENU_PICTURE: crankwork_gfx::Area = crankwork_gfx::area(0, 0, 200, 240);

/// A game's entries in the System Menu. The Playdate shows three at most.
pub type Menu<Item> = heapless::Vec<Item, 3>;

/// The text that a link carries, such as the seed of a run.
pub type Code = heapless::String<64>;

/// One entry in the System Menu.
pub trait MenuEntry: Copy + PartialEq {
    /// Its text: up to 23 bytes, in lower case as the system's own entries are.
    fn label(self) -> &'static str;
}

impl MenuEntry for &'static str {
    fn label(self) -> &'static str {
        self
    }
}

/// How a frame of a simulation was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// At real speed, with a picture of its own.
    Drawn,
    /// At real speed, but with the picture of the frame before.
    Held,
    /// Late, having waited for the simulation.
    Late,
}

/// A game. Only [`update`](Self::update) has no default.
///
/// A shell calls `load` and `start` once. Fifty times a second it then calls `update`,
/// `send_sound` and `save_if_due`.
#[allow(unused_variables)]
pub trait App: Sized + 'static {
    /// The game's name, for a window's title, a folder of saves and error messages.
    const NAME: &'static str;

    /// A game that has not started. It is a constant so that it never passes over the device's
    /// small stack.
    const NEW: Self;

    /// Every name that [`scene`](Self::scene) gives. The rig fails unless its scripts reach each.
    /// The first is home, to which B or the System Menu's entry of that name must always lead.
    const SCENES: &'static [&'static str] = &["play"];

    /// The kinds of link that the browser shell accepts, as in `#KIND=CODE`.
    const LINKS: &'static [&'static str] = &[];

    /// Whether the game has [`export`](Self::export) and [`import`](Self::import).
    const CARRIES_SAVES: bool = false;

    /// Whether to call [`point`](Self::point). If not, a drag on the screen turns the crank.
    const READS_POINTER: bool = false;

    /// The System Menu's entries. `&'static str` will do.
    type MenuItem: MenuEntry;

    /// Plays one frame. The canvas still holds the last one, so draw only what has changed.
    fn update(&mut self, input: &Input, canvas: &mut Canvas);

    /// Loads what has been saved.
    fn load(&mut self, storage: &mut dyn Storage) {}

    /// Begins play. The first frame must draw the whole screen.
    fn start(&mut self, system: System) {}

    /// Sends the sounds that the last frame began.
    fn send_sound(&self, queue: &SoundQueue) {}

    /// Saves now: the device is being locked, or the game is about to end.
    fn save(&mut self, storage: &mut dyn Storage) {}

    /// Saves if this is a good moment. A write holds the device for about four frames.
    fn save_if_due(&mut self, storage: &mut dyn Storage) {}

    /// Whether the player would be sorry to lose the save.
    fn has_progress(&self) -> bool {
        false
    }

    /// The save as a file that every shell can load.
    fn export(&mut self) -> Option<&[u8]> {
        None
    }

    /// Offers the player a save from another device, in place of their own.
    fn import(&mut self, file: &[u8], storage: &mut dyn Storage) -> Result<(), ImportError> {
        Err(ImportError::NotASave)
    }

    /// Each of the game's achievements by its number, from 0 up to the first `None`.
    fn achievement(&self, index: usize) -> Option<Achievement> {
        None
    }

    /// Carries on after the System Menu or any other pause.
    fn resume(&mut self, system: System) {}

    /// Carries on after the lock screen.
    fn wake(&mut self, system: System) {
        self.resume(system);
    }

    /// The entries that the System Menu should show now.
    fn menu(&self) -> Menu<Self::MenuItem> {
        Menu::new()
    }

    /// Acts on an entry of the System Menu.
    fn choose(&mut self, item: Self::MenuItem) {}

    /// Draws the picture beside the System Menu. Only [`MENU_PICTURE`] shows. Paint all of
    /// that, since the canvas may hold anything.
    fn draw_menu_picture(&self, canvas: &mut Canvas) {
        canvas.clear(Paint::WHITE);
    }

    /// A short name for what is on the screen, which scripts expect and the rig lists times by.
    fn scene(&self) -> &'static str {
        Self::SCENES[0]
    }

    /// The label of the selected row, while the screen shows a menu of the game's own. On a grid it
    /// names the cursor's cell as chess does, such as `e2`, and scripts can then steer by it.
    fn selected_label(&self) -> Option<Label> {
        None
    }

    /// Says what stands in for the crank, so that hints can name it.
    fn set_crank_control(&mut self, control: CrankControl) {}

    /// Says what stands in for the buttons, so that hints can show it.
    fn set_input_device(&mut self, device: InputDevice) {}

    /// Tells the game what a mouse or a finger did. Call it between frames, as often as it happens.
    fn point(&mut self, pointer: Pointer) {}

    /// Whether letters should go to [`type_char`](Self::type_char), and not stand for buttons.
    fn wants_text(&self) -> bool {
        false
    }

    /// Types a character, or [`BACKSPACE`](crate::BACKSPACE).
    fn type_char(&mut self, letter: char) {}

    /// Gives `say` each sentence that a screen reader should speak after this `frame`: what is new,
    /// or if `in_full` all that is showing.
    fn narrate(&mut self, frame: &Frame, in_full: bool, say: &mut dyn FnMut(&str)) {}

    /// An arm that the crank winds and flicks, so that a shell can swing it from one key.
    fn arm(&self) -> Option<ArmState> {
        None
    }

    /// Whether to call [`note_frame_time`](Self::note_frame_time).
    fn wants_frame_time(&self) -> bool {
        false
    }

    /// Tells the game how long its last `update` took.
    fn note_frame_time(&mut self, microseconds: u32) {}

    /// The code of a link to what is being played, for one of the [`LINKS`](Self::LINKS).
    fn link_code(&self, kind: &str) -> Option<Code> {
        None
    }

    /// Offers the player what a link names. The code may be any text.
    fn offer_link(&mut self, kind: &str, code: &str) {}

    /// Whether the player has yet to answer such an offer.
    fn is_offering(&self) -> bool {
        false
    }

    /// For tests: a bug that the game has noticed in itself and recovered from.
    fn fault(&self) -> Option<&'static str> {
        None
    }

    /// For tests: the first thing that was wrong with the save that was loaded.
    fn load_trouble(&self) -> Option<Trouble> {
        None
    }

    /// For the rig: whether a save was loaded in the last frame, which is then budgeted as a launch.
    fn has_just_loaded(&self) -> bool {
        false
    }

    /// For the rig: how the last frame was shown, if it was of a simulation.
    fn pacing(&self) -> Option<Pacing> {
        None
    }
}

/// Plays one frame of a game, and finds the rows that it changed.
#[inline(always)]
pub fn play_frame(
    app: &mut impl App,
    input: &Input,
    frame: &mut Frame,
    rows: &mut RowWatch,
) -> ChangedRows {
    let mut log = DrawLog::new();
    app.update(input, &mut Canvas::logging(frame, &mut log));
    rows.compare(frame, &log)
}
