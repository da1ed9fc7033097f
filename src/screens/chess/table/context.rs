//! What a phase of the table works on, and what it may ask for next.

use super::board::Board;
use super::cursor::Stops;
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Ending, History, Move, Role, Run, Square, Squares};
use crate::gfx::Offset;
use crate::replay::Decision;
use crate::ui::{Controls, Ratchet, Shared};
use crate::views::board::Slides;
use crate::views::board::grid;
use crate::views::board::news::News;

/// After an animation, a phase that A would leave for good ignores A for this many frames, since
/// the press may have been meant to skip the animation.
pub const GUARD_FRAMES: i32 = 15;
const DEGREES_PER_DESTINATION: i32 = 30;

/// Why the player has left the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The run is kept for later.
    Paused,
    /// The run is over.
    Finished(Ending),
    /// The player wants to throw a baton, at the previewed wave or at the board.
    Throw,
    /// A campaign is between waves, and has none in view.
    Between,
}

/// The phase to start. Phases name each other only through this, so none imports another.
pub enum Next {
    Choose,
    Hold(Square),
    Propose(Move),
    /// Offers to wind back the Black piece on this square.
    Wind(Square),
    Pass,
    Forfeit,
    /// Plays the move, or a pass, in the run and shows it.
    Commit(Option<Move>),
    /// Shows Black taking a King who is mated.
    Mate,
    /// The run ends with no blow to show.
    Collapse(Ending),
    Settle,
    Slide {
        slides: Slides,
        scrolls: bool,
    },
    /// Shows a wave that the run has just landed.
    Land,
    OpenCamp,
    ReturnToCamp,
    OpenShop,
    ReturnToShop(Role),
    Place(Role),
    Survey,
    Fall(Ending),
    Win,
    Leave(Exit),
}

/// One frame's access to the run, the board and the player.
pub struct Context<'a> {
    pub run: &'a mut Run,
    pub history: &'a mut History,
    pub board: &'a mut Board,
    pub controls: &'a Controls,
    pub shared: &'a mut Shared,
}

impl Context<'_> {
    pub fn pressed(&self, buttons: Buttons) -> bool {
        self.controls.pressed(buttons)
    }

    pub fn play(&mut self, sound: Sound) {
        self.shared.cues.play(sound);
    }

    /// Posts news, with its sound.
    pub fn tell(&mut self, news: News) {
        self.board.tell(news, self.shared);
    }

    /// Shows the run's position as it now is.
    pub fn show_position(&mut self) {
        self.board.replay.show(self.run);
    }

    /// Notes for the replay a decision that the rules have allowed, before the board shows it.
    pub fn note(&mut self, decision: Decision) {
        self.board.log.note(decision, &self.board.replay.turn.before);
    }

    /// Lands the previewed wave.
    pub fn land(&mut self) -> Option<Next> {
        self.board.land(self.run).then_some(Next::Land)
    }

    /// The square in play under the cursor.
    pub fn square(&self) -> Option<Square> {
        grid::square(self.board.cursor)
    }

    /// Lets the d-pad jump the cursor between `stops`. Says whether it moved.
    pub fn jump(&mut self, stops: impl FnOnce(&Run) -> Stops) -> bool {
        let step = self.controls.step();
        if step == Offset::zero() {
            return false;
        }
        let Some(to) = stops(self.run).jump(self.board.cursor, step) else { return false };
        self.board.cursor = to;
        self.board.is_steered = true;
        self.play(Sound::Tick);
        true
    }

    /// Lets the crank step the cursor through `squares`.
    pub fn crank_through(&mut self, mut squares: Squares, ratchet: &mut Ratchet) {
        let notches = ratchet.notches(self.controls, DEGREES_PER_DESTINATION);
        if notches != 0 && !squares.is_empty() {
            let here = self.square();
            let below = squares.filter(|&square| here.is_none_or(|here| square < here)).count();
            let between = notches > 0 && !here.is_some_and(|here| squares.has(here));
            let nth =
                (below as i32 + notches - i32::from(between)).rem_euclid(squares.len() as i32);
            self.board.cursor = squares.nth(nth as usize).map_or(self.board.cursor, grid::cell);
            self.play(Sound::Tick);
        }
    }

    /// Winds the turn by the crank and by so many `beats`. Returns how far past its ends it was pushed.
    pub fn wind(&mut self, beats: i32) -> i32 {
        self.board.replay.wind(self.controls, beats, self.shared)
    }
}
