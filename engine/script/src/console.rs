//! A Playdate with no screen.

use crate::{Files, Proofreader};
use crankwork_app::{App, CrankControl, Input, InputDevice, MenuEntry, Pointer, Storage, System};
use crankwork_gfx::{Canvas, ChangedRows, DrawLog, Frame, RowWatch};
use std::time::Instant;

/// One thing that a Playdate does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The game is launched, and finds whatever has been saved.
    Start(System),
    /// A frame is played.
    Frame(Input),
    /// The System Menu is opened and closed, perhaps by choosing the entry with this label.
    Menu(Option<&'static str>, System),
    /// The player takes up another control in place of the crank. No Playdate does this.
    Control(CrankControl),
    /// The player takes up something else in place of the buttons. No Playdate does this.
    Device(InputDevice),
    /// A mouse or a finger acts. No Playdate does this.
    Point(Pointer),
    /// A character is typed. No Playdate does this.
    Type(char),
    /// The device is locked.
    Lock,
    /// The device is unlocked.
    Unlock(System),
    /// The game is ended.
    Quit,
}

/// A game, its frame and its saves, driven as the Playdate shell drives them.
pub struct Console<A, S = Files> {
    game: Box<A>,
    frame: Box<Frame>,
    rows: Box<RowWatch>,
    changed: ChangedRows,
    proofreader: Proofreader,
    /// Where the game is saved.
    pub storage: S,
    /// Whether the game may be told how long frames take. The pixels then differ between runs.
    pub has_stopwatch: bool,
}

/// A constant is copied straight to the heap. Built at run time, a game would all but fill a stack.
#[inline(never)]
fn new_game<A: App>() -> Box<A> {
    Box::new(A::NEW)
}

impl<A: App> Default for Console<A> {
    fn default() -> Self {
        Self::new(Files::default())
    }
}

impl<A: App, S: Storage> Console<A, S> {
    /// A console with these saves. Its first step must be a start.
    pub fn new(storage: S) -> Self {
        Self {
            game: new_game(),
            frame: Box::default(),
            rows: Box::default(),
            changed: ChangedRows::default(),
            proofreader: Proofreader::default(),
            storage,
            has_stopwatch: false,
        }
    }

    /// Does one thing to the game.
    pub fn apply(&mut self, step: Step) {
        if let Step::Start(_) | Step::Menu(..) | Step::Unlock(_) = step {
            self.rows.forget();
        }
        match step {
            Step::Start(system) => {
                self.game = new_game();
                *self.frame = Frame::new();
                self.game.load(&mut self.storage);
                self.game.start(system);
            }
            Step::Frame(input) => {
                let began = (self.has_stopwatch && self.game.wants_frame_time()).then(Instant::now);
                let mut log = DrawLog::new();
                let mut canvas =
                    Canvas::logging(&mut self.frame, &mut log).proofread_by(&self.proofreader);
                self.game.update(&input, &mut canvas);
                canvas.reread();
                self.changed = self.rows.compare(&self.frame, &log);
                if let Some(began) = began {
                    self.game.note_frame_time(began.elapsed().as_micros() as u32);
                }
                self.game.save_if_due(&mut self.storage);
            }
            Step::Menu(choice, system) => {
                if let Some(item) =
                    self.game.menu().into_iter().find(|it| Some(it.label()) == choice)
                {
                    self.game.choose(item);
                }
                self.game.resume(system);
            }
            Step::Lock | Step::Quit => self.game.save(&mut self.storage),
            Step::Control(control) => self.game.set_crank_control(control),
            Step::Device(device) => self.game.set_input_device(device),
            Step::Point(pointer) => self.game.point(pointer),
            Step::Type(letter) => self.game.type_char(letter),
            Step::Unlock(system) => self.game.wake(system),
        }
    }

    /// The game.
    pub fn game(&self) -> &A {
        &self.game
    }

    /// The game, to put it in a state that would take long to play to.
    pub fn game_mut(&mut self) -> &mut A {
        &mut self.game
    }

    /// The game and its saves, for a call that takes both.
    pub fn game_and_storage(&mut self) -> (&mut A, &mut S) {
        (&mut self.game, &mut self.storage)
    }

    /// What has read all the text so far.
    pub fn proofreader(&self) -> &Proofreader {
        &self.proofreader
    }

    /// Fails if any text has not fitted, or the game reports a fault.
    pub fn check(&self) -> Result<(), String> {
        let mut flaws = self.proofreader.flaws();
        flaws.extend(self.game.fault().map(String::from));
        if flaws.is_empty() { Ok(()) } else { Err(flaws.join("\n")) }
    }

    /// What is on the screen.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What the System Menu would show beside its entries.
    pub fn menu_picture(&self) -> Frame {
        let mut picture = Frame::new();
        let mut canvas = Canvas::new(&mut picture).proofread_by(&self.proofreader);
        self.game.draw_menu_picture(&mut canvas);
        canvas.reread();
        picture
    }

    /// What a screen reader would say after the last frame.
    pub fn narrate(&mut self, in_full: bool) -> Vec<String> {
        let mut sentences = Vec::new();
        self.game.narrate(&self.frame, in_full, &mut |sentence| sentences.push(sentence.into()));
        sentences
    }

    /// The rows that the last frame changed.
    pub fn changed(&self) -> ChangedRows {
        self.changed
    }
}
