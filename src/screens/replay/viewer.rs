//! Watching a replay. It plays by itself, until the crank takes hold of time.

use super::reel::{Goal, Reel};
use crate::Buttons;
use crate::audio::{Music, Sound};
use crate::gfx::Canvas;
use crate::physics::Work;
use crate::replay::{Decision, Next, Replay};
use crate::screens::chess::Rerun;
use crate::screens::siege::{Lawn, ThrowRerun};
use crate::ui::{Controls, Redraw, Shared};
use crate::views::board::Wheel;
use crate::views::lawn::throwing;

/// The crank's travel through a turn, and through any other decision, in hundredths of a degree.
const TURN: i32 = 18_000;
const STEP: i32 = 6000;
/// How far left or right winds in a frame.
const WINDING: i32 = 900;
/// For how many frames a decision shows before it is played.
const DWELL: u8 = 22;
/// While a moment is being found, one frame in this many is given to the picture.
const SEEKING_DRAWN: u8 = 16;

/// How the viewer comes to a decision.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// From playing out the one before.
    Following,
    Cut,
    /// Backwards, to its end.
    Rewinding,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Seeking(Arrival),
    /// A decision is on show, wound as far as the crank has taken it.
    Held,
    /// It is being played out on the board.
    Playing,
    /// It is a throw, and is being made on the lawn.
    Throwing,
}

pub struct Viewer {
    phase: Phase,
    /// Frames since the phase began.
    age: u8,
    is_playing: bool,
    is_crank_docked: bool,
    /// How far the decision on show is wound.
    wound: i32,
    redraw: Redraw,
    reel: Reel,
    pub table: Rerun,
    throw: ThrowRerun,
    /// The bytes of all the decisions.
    length: usize,
}

impl Viewer {
    pub const fn new() -> Self {
        Self {
            phase: Phase::Held,
            age: 0,
            is_playing: false,
            is_crank_docked: false,
            wound: 0,
            redraw: Redraw::All,
            reel: Reel::new(),
            table: Rerun::new(),
            throw: ThrowRerun::new(),
            length: 0,
        }
    }

    pub fn open(&mut self, replay: &Replay) {
        self.reel.open(replay);
        self.length = replay.decisions.len();
        (self.is_playing, self.wound, self.redraw) = (true, 0, Redraw::All);
        self.enter(Phase::Seeking(Arrival::Cut));
    }

    /// How many decisions come before the moment on show.
    pub fn played(&self) -> u16 {
        self.reel.now.played
    }

    /// The wave of the decision on show.
    pub fn wave(&self) -> u16 {
        self.reel.now.run.wave()
    }

    /// Whether the end of the replay is on show.
    pub fn has_ended(&self) -> bool {
        self.phase == Phase::Held && self.reel.next == Next::End
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn seek(&mut self, goal: Goal, arrival: Arrival) {
        self.reel.aim(goal);
        self.enter(Phase::Seeking(arrival));
    }

    fn span(&self) -> i32 {
        if matches!(self.reel.decision(), Some(Decision::Play(_) | Decision::Pass)) {
            TURN
        } else {
            STEP
        }
    }

    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared, lawn: &mut Lawn) {
        self.age = self.age.wrapping_add(1);
        self.is_crank_docked = controls.docked();
        if self.phase == Phase::Throwing {
            if self.throw.update(lawn, controls, shared) {
                self.reel.note_throw();
                self.redraw.request_all();
                self.seek(Goal::Played(self.played() + 1), Arrival::Cut);
            }
            return;
        }
        let turned = controls.crank() + WINDING * controls.lean().x;
        if self.press(controls, shared) {
            return;
        }
        self.is_playing &= turned == 0;
        self.wound = (self.wound + turned).clamp(-TURN, 2 * TURN);
        match self.phase {
            Phase::Seeking(arrival) if self.reel.has_arrived() => self.arrive(arrival, shared),
            Phase::Held => self.hold(shared, lawn),
            Phase::Playing if turned != 0 => {
                self.wound = self.table.progress(self.span());
                self.arrive(Arrival::Cut, shared);
            }
            Phase::Playing if self.table.is_moving() => self.table.update(shared),
            Phase::Playing => self.seek(Goal::Played(self.played() + 1), Arrival::Following),
            Phase::Seeking(_) | Phase::Throwing => {}
        }
    }

    /// Follows A, and up and down. Says whether that has begun a jump.
    fn press(&mut self, controls: &Controls, shared: &mut Shared) -> bool {
        let (waves, is_pressed) = (-controls.step().y, controls.pressed(Buttons::A));
        let goal = if is_pressed && self.has_ended() {
            self.is_playing = true;
            Goal::Played(0)
        } else if waves != 0 {
            Goal::Wave(self.wave().saturating_add_signed(waves as i16))
        } else {
            if is_pressed {
                self.is_playing = !self.is_playing;
                shared.cues.play(Sound::Confirm);
            }
            return false;
        };
        shared.cues.play(Sound::Tick);
        self.wound = 0;
        self.seek(goal, Arrival::Cut);
        true
    }

    fn arrive(&mut self, arrival: Arrival, shared: &mut Shared) {
        self.table.show(&self.reel.now.run, self.reel.decision(), arrival == Arrival::Following);
        if arrival == Arrival::Rewinding {
            self.wound += self.span();
        }
        self.wound = self.wound.clamp(0, self.span());
        self.table.wind(self.wound, self.span(), shared);
        self.enter(Phase::Held);
    }

    fn hold(&mut self, shared: &mut Shared, lawn: &mut Lawn) {
        let (span, played) = (self.span(), self.played());
        let is_due = self.is_playing && self.age >= DWELL;
        match self.reel.decision() {
            _ if self.wound < 0 && played > 0 => {
                self.seek(Goal::Played(played - 1), Arrival::Rewinding)
            }
            Some(Decision::Throw(throw)) if is_due || self.wound > span => {
                self.reel.now.set_yard(&mut lawn.yard);
                self.throw.start(lawn, throw);
                self.wound = 0;
                self.redraw.request_all();
                self.enter(Phase::Throwing);
            }
            Some(_) if self.wound > span => {
                self.wound -= span;
                self.seek(Goal::Played(played + 1), Arrival::Cut);
            }
            Some(decision) if is_due => {
                self.table.perform(decision, shared);
                self.wound = 0;
                self.enter(Phase::Playing);
            }
            decision => {
                self.wound = self.wound.clamp(0, if decision.is_some() { span } else { 0 });
                self.table.wind(self.wound, span, shared);
                self.table.update(shared);
            }
        }
    }

    /// Whether this frame goes to finding a moment, and keeps the last picture.
    fn is_seeking(&self) -> bool {
        let is_drawn = self.age % SEEKING_DRAWN == SEEKING_DRAWN - 1 && !self.redraw.is_all();
        matches!(self.phase, Phase::Seeking(_)) && !is_drawn
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool, lawn: &mut Lawn) {
        if whole {
            self.redraw.request_all();
        }
        if self.is_seeking() || self.throw.has_just_begun() && self.phase == Phase::Throwing {
            return;
        }
        let whole = self.redraw.take(false).is_all();
        if self.phase == Phase::Throwing {
            return self.throw.draw(lawn, canvas, shared, whole, &self.reel.now.run);
        }
        let along =
            usize::from(self.reel.now.bytes) * usize::from(Wheel::END - 1) / self.length.max(1);
        let progress = if self.has_ended() { Wheel::END } else { along as u8 };
        let Self { is_playing, is_crank_docked, .. } = *self;
        self.table.draw(canvas, shared, whole, Wheel { progress, is_playing, is_crank_docked });
    }

    #[inline(always)]
    pub fn work(&mut self, picture: Work, replay: &Replay, lawn: &mut Lawn) {
        if self.phase == Phase::Throwing {
            ThrowRerun::simulate(lawn, picture);
        } else if self.is_seeking() && self.age > 0 {
            self.reel.seek(replay, &mut lawn.yard);
        }
    }

    pub fn is_on_the_lawn(&self) -> bool {
        self.phase == Phase::Throwing
    }

    pub fn is_at_rest(&self) -> bool {
        self.phase == Phase::Held
            && (!self.is_playing || self.has_ended())
            && self.table.is_at_rest()
    }

    pub fn music(&self, last: Music) -> Music {
        if self.redraw.is_all() { last } else { self.table.music(last) }
    }

    pub fn scene(&self) -> &'static str {
        match (self.phase, self.throw.phase) {
            (Phase::Throwing, throwing::Phase::Aim) => "replay/throw",
            (Phase::Throwing, throwing::Phase::Flight) => "replay/flight",
            (Phase::Throwing, throwing::Phase::Review) => "replay/review",
            _ => "replay/watch",
        }
    }
}
