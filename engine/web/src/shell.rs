//! What the page can ask of the game.

use crate::page::{self, Field, LocalStorage};
use crankwork_app::{
    App, Buttons, Canvas, CrankControl, FRAMES_PER_SECOND, Frame, MenuEntry, Mixer, RowWatch,
    SAMPLE_RATE, SoundQueue, System, play_frame,
};
use crankwork_controls::{Control, Controls};

static QUEUE: SoundQueue = SoundQueue::new();

/// A game, with what stands in for the device around it.
pub struct Shell<A: App> {
    game: A,
    frame: Frame,
    rows: RowWatch,
    menu_picture: Frame,
    controls: Controls,
    mixer: Mixer,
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
        input.pressed != Buttons::NONE || input.crank != 0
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

    /// Turns the crank by hundredths of a degree, with the wheel (0), a drag (1) or the dial.
    pub fn turn(&mut self, angle: i32, with: u32) {
        let with = match with {
            0 => CrankControl::Wheel,
            1 => CrankControl::Drag,
            _ => CrankControl::Dial,
        };
        self.controls.turn(angle, with);
    }

    /// Lets go of every control.
    pub fn let_go(&mut self) {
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
