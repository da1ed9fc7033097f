//! A Playdate with no screen.

use kingfall::{ChangedRows, Frame, Game, Input, MenuItem, System};

/// One thing that a Playdate does to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The game is launched.
    Start(System),
    /// A frame is played.
    Frame(Input),
    /// The System Menu is opened and closed, perhaps by choosing an entry.
    Menu(Option<MenuItem>, System),
    /// The device is locked.
    Lock,
    /// The device is unlocked.
    Unlock(System),
}

/// A game and its frame, driven as the Playdate shell drives them.
#[derive(Default)]
pub struct Console {
    game: Box<Game>,
    frame: Box<Frame>,
    changed: ChangedRows,
}

impl Console {
    /// Does one thing to the game.
    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Start(system) => {
                *self = Self::default();
                self.game.start(system);
            }
            Step::Frame(input) => self.changed = self.game.update(&input, &mut self.frame),
            Step::Menu(choice, system) => {
                if let Some(item) = choice {
                    self.game.choose(item);
                }
                self.game.resume(system);
            }
            Step::Lock => {}
            Step::Unlock(system) => self.game.resume(system),
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is on the screen.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The rows that the last frame changed.
    pub fn changed(&self) -> ChangedRows {
        self.changed
    }
}
