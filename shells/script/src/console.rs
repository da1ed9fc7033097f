//! A Playdate with no screen.

use crate::{Files, Proofreader};
use kingfall::{ChangedRows, CrankControl, Frame, Game, Input, MenuItem, Storage, System};
use std::time::Instant;

/// One thing that a Playdate does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The game is launched, and finds whatever has been saved.
    Start(System),
    /// A frame is played.
    Frame(Input),
    /// The System Menu is opened and closed, perhaps by choosing an entry.
    Menu(Option<MenuItem>, System),
    /// The player takes up another control in place of the crank. No Playdate does this.
    Control(CrankControl),
    /// The device is locked.
    Lock,
    /// The device is unlocked.
    Unlock(System),
    /// The game is ended.
    Quit,
}

/// A game, its frame and its saves, driven as the Playdate shell drives them.
pub struct Console<S = Files> {
    game: Box<Game>,
    frame: Box<Frame>,
    changed: ChangedRows,
    proofreader: Proofreader,
    /// Where the game is saved.
    pub storage: S,
    /// Whether the Timing option is told how long frames take. The pixels then differ between runs.
    pub has_stopwatch: bool,
}

/// A constant is copied straight to the heap. Built at run time, a game would all but fill a stack.
#[inline(never)]
fn new_game() -> Box<Game> {
    Box::new(const { Game::new() })
}

impl Default for Console {
    fn default() -> Self {
        Self::new(Files::default())
    }
}

impl<S: Storage> Console<S> {
    /// A console with these saves. Its first step must be a start.
    pub fn new(storage: S) -> Self {
        Self {
            game: new_game(),
            frame: Box::default(),
            changed: ChangedRows::default(),
            proofreader: Proofreader::default(),
            storage,
            has_stopwatch: false,
        }
    }

    /// Does one thing to the game.
    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Start(system) => {
                (self.game, *self.frame) = (new_game(), Frame::new());
                self.game.load(&mut self.storage);
                self.game.start(system);
            }
            Step::Frame(input) => {
                let began = (self.has_stopwatch && self.game.wants_frame_time()).then(Instant::now);
                self.changed =
                    self.game.update_proofread(&input, &mut self.frame, &self.proofreader);
                if let Some(began) = began {
                    self.game.note_frame_time(began.elapsed().as_micros() as u32);
                }
                self.game.save_if_due(&mut self.storage);
            }
            Step::Menu(choice, system) => {
                if let Some(item) = choice {
                    self.game.choose(item);
                }
                self.game.resume(system);
            }
            Step::Lock | Step::Quit => self.game.save(&mut self.storage),
            Step::Control(control) => self.game.set_crank_control(control),
            Step::Unlock(system) => self.game.wake(system),
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to put it in a state that would take long to play to.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// What has read all the text so far.
    pub fn proofreader(&self) -> &Proofreader {
        &self.proofreader
    }

    /// Fails if any text has not fitted, or the chess board has stamped a FAULT.
    pub fn check(&self) -> Result<(), String> {
        let (screens, mut flaws) = (self.game.screens(), self.proofreader.flaws());
        if screens.waves.table.faults() > 0 || screens.siege.waves.table.faults() > 0 {
            flaws.push("the chess board stamped a FAULT".into());
        }
        if flaws.is_empty() { Ok(()) } else { Err(flaws.join("\n")) }
    }

    /// What is on the screen.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// What the System Menu would show beside its entries.
    pub fn menu_picture(&self) -> Frame {
        let mut picture = Frame::new();
        self.game.proofread_menu_picture(&mut picture, &self.proofreader);
        picture
    }

    /// The rows that the last frame changed.
    pub fn changed(&self) -> ChangedRows {
        self.changed
    }
}
