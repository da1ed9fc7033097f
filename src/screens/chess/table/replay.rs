//! The turn being shown, and the moment that it has reached.
//!
//! The rules settle a whole turn at once. Previewing, playing, refusing and rewinding all move
//! along a timeline of that turn.

use crate::audio::Sound;
use crate::chess::{Forecast, Move, Run, SimulatedTurn, Standing};
use crate::ui::{Controls, Shared};
use crate::views::board::gearing::CRANK_PER_MOVE;
use crate::views::board::grid::ARRIVED;
use crate::views::board::timeline::{BEAT, Timeline};

/// Hundredths of a degree. A quarter turn of the crank winds one piece.
const CRANK_PER_BEAT: i32 = 100 * CRANK_PER_MOVE;
/// How fast the d-pad winds.
const WINDING_PER_FRAME: i32 = BEAT / 6;

pub struct Replay {
    pub turn: SimulatedTurn,
    /// The counters as the turn begins.
    pub standing: Standing,
    pub forecast: Forecast,
    pub time: Timeline,
    /// Where the d-pad or a refusal is winding the timeline to.
    pub winding_to: Option<i32>,
    /// Counts changes to the turn, its forecast and the table's phase.
    pub revision: u32,
}

impl Replay {
    pub const fn new() -> Self {
        Self {
            turn: SimulatedTurn::new(),
            standing: Standing::START,
            forecast: Forecast::new(),
            time: Timeline { now: BEAT, span: BEAT },
            winding_to: None,
            revision: 0,
        }
    }

    /// Shows the run's position, with what Black would do after a pass.
    pub fn show(&mut self, run: &Run) {
        self.turn.before.clone_from(run.position());
        self.standing = run.standing();
        self.simulate(None);
    }

    /// Shows the start of another move, or of a pass, from the same position.
    pub fn simulate(&mut self, mv: Option<Move>) {
        self.turn.try_move(mv);
        self.forecast.begin(&self.turn, &self.standing);
        self.unwind();
        self.revise();
    }

    /// Goes to the start of the turn.
    pub fn unwind(&mut self) {
        self.time = Timeline::start(&self.turn);
        self.winding_to = None;
    }

    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// The moment at which the turn is over.
    pub fn end(&self) -> i32 {
        self.time.end(&self.turn)
    }

    /// Moves the timeline by the crank and by so many `beats`. Returns how far past its ends it was pushed.
    pub fn wind(&mut self, controls: &Controls, beats: i32, shared: &mut Shared) -> i32 {
        let turned = controls.crank() * BEAT / CRANK_PER_BEAT;
        if turned == 0 && beats == 0 && self.winding_to.is_none() {
            return 0;
        }
        let (start, end) = (Timeline::start(&self.turn).now, self.end());
        let old = self.time.now;
        if beats != 0 {
            let from = self.winding_to.unwrap_or(old) + if beats < 0 { BEAT - 1 } else { 0 };
            self.winding_to = Some((from / BEAT + beats) * BEAT);
        } else if turned != 0 {
            self.winding_to = None;
        }
        // A long way is wound faster, so that a refusal never keeps the player waiting.
        let chase = self.winding_to.map_or(0, |goal| {
            let most = WINDING_PER_FRAME.max((goal - old).abs() / 8);
            (goal - old).clamp(-most, most)
        });
        let wanted = old + turned + chase;
        self.time.now = wanted.clamp(start, end);
        self.winding_to = self.winding_to.filter(|&goal| goal != wanted && wanted == self.time.now);
        self.click(Timeline { now: old, ..self.time }, shared);
        wanted - self.time.now
    }

    /// Clicks if any gear has passed a step since `old`.
    pub fn click(&self, old: Timeline, shared: &mut Shared) {
        let stepped = self.turn.moves().enumerate().any(|(nth, (_, act))| {
            let step = |time: Timeline| {
                time.progress(nth) * i32::from(act.after.role.gear_steps()) / ARRIVED
            };
            step(old) != step(self.time)
        });
        if stepped {
            shared.cues.play_with(Sound::Gear, 150);
        }
    }
}
