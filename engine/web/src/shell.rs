//! What the page can ask of the game.

use crate::page::{self, Field, LocalStorage};
use crankwork_app::store::MAX_BYTES;
use crankwork_app::{
    App, Buttons, Canvas, CrankControl, FRAMES_PER_SECOND, Frame, InputDevice, MenuEntry, Mixer,
    Pointer, PointerPhase, RowWatch, SAMPLE_RATE, SoundQueue, System, play_frame,
};
use crankwork_controls::{Control, Controls, Gamepad};

static QUEUE: SoundQueue = SoundQueue::new();

/// A game, with what stands in for the device around it.
pub struct Shell<A: App> {
    /// The game.
    pub game: A,
    frame: Frame,
    rows: RowWatch,
    menu_picture: Frame,
    controls: Controls,
    mixer: Mixer,
    /// Whether the player has pressed the pointer or typed since the last frame.
    is_touched: bool,
}

impl<A: App> Shell<A> {
    /// A shell that has not started.
    pub const NEW: Self = Self {
        game: A::NEW,
        frame: Frame::new(),
        rows: RowWatch::new(),
        menu_picture: Frame::new(),
        controls: Controls::new(),
        mixer: Mixer::new(),
        is_touched: false,
    };

    /// Loads the save. The page calls nothing that touches storage where that is blocked.
    pub fn load(&mut self) {
        self.game.load(&mut LocalStorage::default());
    }

    /// Starts the game, and offers whatever the link names.
    pub fn start(&mut self) {
        self.game.start(system());
        self.rows.forget();
        for kind in A::LINKS {
            let buffer = &mut [0; 64];
            let code = page::linked_code(kind, buffer);
            if !code.is_empty() {
                self.game.offer_link(kind, code);
            }
        }
    }

    /// Whether a link is on offer.
    pub fn is_offering(&self) -> bool {
        self.game.is_offering()
    }

    /// Plays a frame, hands the page its picture and sound, and says whether the player did anything.
    pub fn play_frame(&mut self) -> bool {
        let Self { game, frame, rows, controls, mixer, .. } = self;
        let input = controls.frame(game.arm());
        game.set_crank_control(controls.in_use());
        game.set_input_device(controls.device());
        let began = game.wants_frame_time().then(|| page::microseconds());
        let changed = play_frame(game, &input, frame, rows);
        if let Some(began) = began {
            game.note_frame_time(page::microseconds().wrapping_sub(began));
        }
        if changed.count() > 0 {
            page::show(frame);
        }
        game.send_sound(&QUEUE);
        let mut samples = [0; (SAMPLE_RATE / FRAMES_PER_SECOND) as usize];
        if mixer.render(&QUEUE, &mut samples) {
            page::play(&samples);
        }
        page::show_crank(controls.angle(), controls.is_docked());
        page::put(Field::Scene, game.scene());
        page::put(Field::Selected, &game.selected_label().unwrap_or_default());
        let device = match controls.device() {
            InputDevice::Keyboard => "keyboard",
            InputDevice::Gamepad => "gamepad",
            _ => "touch",
        };
        page::put(Field::Device, device);
        self.narrate(false);
        core::mem::take(&mut self.is_touched) || input.pressed != Buttons::NONE || input.crank != 0
    }

    /// Hands the page what a screen reader should say: what is new, or all that is showing.
    pub fn narrate(&mut self, in_full: bool) {
        self.game.narrate(&self.frame, in_full, &mut |sentence| page::put(Field::Speech, sentence));
    }

    /// The player has used the keyboard, or else the buttons on the page.
    pub fn take_up(&mut self, has_keys: bool) {
        self.controls.take_up(if has_keys { InputDevice::Keyboard } else { InputDevice::Playdate });
    }

    /// The pointer goes down (0), moves (1), comes up (2) or is lost.
    pub fn point(&mut self, phase: u32, x: i32, y: i32) {
        let phase = match phase {
            0 => PointerPhase::Down,
            1 => PointerPhase::Move,
            2 => PointerPhase::Up,
            _ => PointerPhase::Cancel,
        };
        self.is_touched |= phase == PointerPhase::Down;
        self.controls.point(Pointer { phase, x, y }, A::READS_POINTER);
        self.game.point(Pointer { phase, x, y });
    }

    /// Follows a gamepad, and says whether it asks for the System Menu.
    pub fn set_gamepad(
        &mut self,
        buttons: u32,
        x: i32,
        y: i32,
        right_x: i32,
        right_y: i32,
    ) -> bool {
        self.controls.set_gamepad(Gamepad { buttons, sticks: [[x, y], [right_x, right_y]] })
    }

    /// The mask of the buttons that have been pressed, in a frame that the game does not play.
    pub fn menu_buttons(&mut self) -> u8 {
        self.controls.frame(None).pressed.bits()
    }

    /// Whether letters are text, and not buttons.
    pub fn wants_text(&self) -> bool {
        self.game.wants_text()
    }

    /// Types the character with this code point.
    pub fn type_char(&mut self, code: u32) {
        self.is_touched = true;
        self.game.type_char(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
    }

    /// Whether the player would be sorry to lose the save.
    pub fn has_progress(&self) -> bool {
        self.game.has_progress()
    }

    /// Whether the game can export and import.
    pub fn carries_saves(&self) -> bool {
        A::CARRIES_SAVES
    }

    /// Hands the page the save, as a file.
    pub fn export_save(&mut self) {
        self.game.export().into_iter().for_each(page::download);
    }

    /// Offers the game the file that the player has chosen, or tells the page why it is refused.
    pub fn import_save(&mut self) {
        // One byte too many shows that a file is too long.
        let buffer = &mut [0; MAX_BYTES + 1];
        if let Err(error) =
            self.game.import(page::chosen_file(buffer), &mut LocalStorage::default())
        {
            page::put(Field::Refusal, error.words());
        }
    }

    /// A control goes down or up. The first six are the bits of the Playdate's button mask.
    pub fn set_control(&mut self, control: u32, down: bool) {
        let control = match control {
            0..6 => Control::Button(Buttons::from_bits(1 << control)),
            6 => Control::Back,
            7 => Control::Forward,
            8 => Control::Swing,
            9 => Control::Dock,
            _ => Control::RightButton,
        };
        self.controls.set(control, down);
    }

    /// Turns the crank by hundredths of a degree, with the dial or else the wheel.
    pub fn turn(&mut self, angle: i32, is_dial: bool) {
        let with = if is_dial { CrankControl::Dial } else { CrankControl::Wheel };
        self.controls.turn(angle, with);
    }

    /// Lets go of every control.
    pub fn let_go(&mut self) {
        self.game.point(Pointer { phase: PointerPhase::Cancel, x: 0, y: 0 });
        self.controls.let_go();
    }

    /// Saves now.
    pub fn save(&mut self) {
        self.game.save(&mut LocalStorage::default());
    }

    /// Saves if it is time to, and says whether all is well. Call it after each frame.
    pub fn save_if_due(&mut self) -> bool {
        let mut storage = LocalStorage::default();
        self.game.save_if_due(&mut storage);
        !storage.was_refused
    }

    /// Hands the page the System Menu's picture and entries, and the links to share.
    pub fn describe_menu(&mut self) {
        self.game.draw_menu_picture(&mut Canvas::new(&mut self.menu_picture));
        page::show(&self.menu_picture);
        self.game.menu().iter().for_each(|item| page::put(Field::MenuEntry, item.label()));
        for kind in A::LINKS {
            if let Some(code) = self.game.link_code(kind) {
                page::share(kind, &code);
            }
        }
    }

    /// Carries on after a pause, first choosing the System Menu's `entry` if there is such a one.
    pub fn resume(&mut self, entry: usize) {
        if let Some(&item) = self.game.menu().get(entry) {
            self.game.choose(item);
        }
        self.carry_on(A::resume);
    }

    /// Carries on after the page has been hidden.
    pub fn wake(&mut self) {
        self.carry_on(A::wake);
    }

    fn carry_on(&mut self, tell: fn(&mut A, System)) {
        self.controls.let_go();
        self.rows.forget();
        tell(&mut self.game, system());
    }
}

fn system() -> System {
    let calm = page::prefers_reduced_motion();
    let mut system = System::new(page::local_seconds(), calm);
    system.reduce_motion = calm;
    system.country = page::country();
    system
}
