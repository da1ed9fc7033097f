//! One throw from first aim to replay. A match and a practice both play through this.

mod aiming;
mod gauges;
mod playback;
mod sights;

pub use aiming::Aiming;
pub use sights::note;

use super::view::{Cast, VIEW, View, shots};
use crate::Buttons;
use crate::audio::Sound;
use crate::fx;
use crate::gfx::{Camera, Canvas, Label, Paint, Style, area, pixel};
use crate::kubb::lawn::Lawn;
use crate::kubb::situation::Situation;
use crate::kubb::throw::{Missile, Throw, Verdict};
use crate::math::{Fx, ZERO, div, ratio};
use crate::physics::Work;
use crate::screens::widgets::{cycle, plaque};
use crate::screens::{Controls, Shared};
use aiming::Aimed;
use playback::{Angle, Playback};

/// The simulation's share of a frame, in modelled microseconds.
pub const PHYSICS_BUDGET: Work = 4200;
/// Turning the crank this far, in hundredths of a degree, winds a replay one frame.
const CRANK_PER_FRAME: i32 = 600;
/// The verdict follows the blow by this many frames.
const VERDICT_AFTER: i32 = 14;
/// How long the result of a shown throw stays, and of a hurried one.
const LINGER: [u16; 2] = [45, 10];
/// How many times faster a hurried throw plays.
const HURRIED: i32 = 5;
/// The flag moves every so many frames.
const FLAG_BEAT: u32 = 5;

/// How far a throw has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is being lined up and swung.
    Aim,
    /// It is in the air, or pieces are still moving.
    Flight,
    /// All is at rest, and it can be replayed.
    Review,
}

/// What the owner of a throw must act on.
pub enum Event {
    /// B was tapped.
    Back,
    /// Make this throw.
    Thrown(Throw),
    /// All is at rest: set [`Throwing::result`].
    Landed,
    /// Judge the throw and go on.
    Done,
}

/// What the owner of a throw adds to its picture.
pub struct Legend<'a> {
    /// What the throw is for, under the inset.
    pub task: &'a str,
    /// Draws marks on the ground.
    pub marks: &'a dyn Fn(&mut Canvas, &Camera),
}

/// A throw in any of its phases.
pub struct Throwing {
    phase: Phase,
    /// The thrower.
    pub aiming: Aiming,
    /// What came of the throw, in a few words.
    pub result: Label,
    /// Whether shown throws are being hurried along.
    pub hurried: bool,
    playback: Playback,
    verdict: Verdict,
    /// Frames until a shown throw goes on by itself, unless it is being replayed.
    linger: Option<u16>,
    stale: bool,
}

impl Throwing {
    pub(super) const fn new() -> Self {
        Self {
            phase: Phase::Aim,
            aiming: Aiming::new(),
            result: Label::new(),
            hurried: false,
            playback: Playback::new(),
            verdict: Verdict::On,
            linger: None,
            stale: true,
        }
    }

    /// How far the throw has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What was off in the latest throw.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Begins the next throw.
    pub(super) fn face(&mut self, situation: Situation, afresh: bool) {
        self.aiming.face(situation, afresh);
        (self.phase, self.stale) = (Phase::Aim, true);
    }

    /// The camera for the aim as it is.
    pub(super) fn aim_shot(&self) -> Camera {
        let aim = &self.aiming.aim;
        shots::aim(aim.from, aim.spot_at(aim.reach, Fx::ZERO))
    }

    /// Plays one frame. In flight, the owner advances the simulation first.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        lawn: &Lawn,
        view: &mut View,
    ) -> Option<Event> {
        let shown = self.aiming.is_performing();
        self.hurried = shown && (self.hurried || controls.pressed(Buttons::A));
        let pace = if self.hurried { HURRIED } else { 1 };
        let event = match self.phase {
            Phase::Aim => return self.aim(controls, shared, lawn, view, pace),
            _ if controls.pressed(Buttons::B) => Some(Event::Back),
            Phase::Flight => self.fly(controls, shared, lawn, pace),
            Phase::Review => self.review(controls, shared, lawn),
        };
        view.cut_to(self.playback.camera(shared.options.reduced_motion));
        event
    }

    fn aim(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        lawn: &Lawn,
        view: &mut View,
        pace: i32,
    ) -> Option<Event> {
        let look = |aiming: &Aiming| (aiming.aim, aiming.needle(), aiming.swing());
        let before = look(&self.aiming);
        let aimed = self.aiming.update(controls, shared, pace);
        self.stale |= look(&self.aiming) != before;
        view.glide_to(self.aim_shot(), shared.options.reduced_motion);
        let Aimed::Thrown(throw) = aimed? else { return Some(Event::Back) };

        let (situation, target) = (&self.aiming.situation, self.aiming.target);
        let drift = throw.drift(situation.wind);
        let spots = [throw.landing() + drift, target];
        self.playback = Playback::of(&throw, situation.end, spots, lawn, *view.camera());
        self.verdict = throw.verdict(target, drift);
        (self.phase, self.stale) = (Phase::Flight, true);
        self.result.clear();
        shared.cues.play(Sound::Whoosh);
        Some(Event::Thrown(throw))
    }

    fn fly(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        lawn: &Lawn,
        pace: i32,
    ) -> Option<Event> {
        self.playback.play(lawn, pace, &mut shared.cues);
        let shown = self.aiming.is_performing();
        let seen_enough = self.hurried && self.playback.clock > self.playback.contact() + 40;
        if lawn.at_rest() && (seen_enough || !shown && controls.pressed(Buttons::A)) {
            self.playback.skip(lawn);
        }
        if self.playback.hit(lawn, self.aiming.target) && self.aiming.aim.missile == Missile::Baton
        {
            self.verdict = Verdict::On;
        }
        self.stale = true;
        self.playback.is_over(lawn).then(|| {
            self.playback.skip(lawn);
            self.phase = Phase::Review;
            self.linger = shown.then_some(LINGER[usize::from(self.hurried)]);
            Event::Landed
        })
    }

    fn review(&mut self, controls: &Controls, shared: &mut Shared, lawn: &Lawn) -> Option<Event> {
        let before = (self.playback.clock, self.playback.angle);
        let by = ratio(controls.crank(), CRANK_PER_FRAME) + Fx::from_num(controls.lean().x);
        self.playback.wind_to(self.playback.clock + by, lawn, &mut shared.cues);
        self.playback.angle = cycle(&Angle::ALL, self.playback.angle, controls.step().y);
        self.stale |= before != (self.playback.clock, self.playback.angle);
        if self.is_replaying(lawn) || self.playback.angle != Angle::Follow {
            self.linger = None;
        }
        self.linger = self.linger.map(|frames| frames.saturating_sub(1));
        (controls.pressed(Buttons::A) || self.linger == Some(0)).then_some(Event::Done)
    }

    /// Whether the crank has wound the throw back by more than a rebound would.
    pub(super) fn is_replaying(&self, lawn: &Lawn) -> bool {
        self.phase == Phase::Review && self.playback.clock < Playback::last_frame(lawn) - fx!(4)
    }

    /// Draws what changed. True if all was drawn.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        mut cast: Cast,
        legend: &Legend,
        (frames, whole): (u32, bool),
    ) -> bool {
        let canvas = &mut canvas.clipped(VIEW);
        let whole = core::mem::take(&mut self.stale) || whole || view.has_moved();
        if whole {
            cast.frame = (self.phase != Phase::Aim).then_some(self.playback.clock);
            view.backdrop(canvas, &cast);
            (legend.marks)(canvas, view.camera());
            match self.phase {
                Phase::Aim => self.draw_aim(canvas, view, &cast, legend),
                _ => self.draw_playback(canvas, view, &cast),
            }
        }
        let wind = self.aiming.situation.wind;
        if self.phase == Phase::Aim && wind != ZERO && (whole || frames.is_multiple_of(FLAG_BEAT)) {
            gauges::flag(canvas, wind, frames / FLAG_BEAT);
        }
        whole
    }

    #[inline(never)]
    fn draw_aim(&self, canvas: &mut Canvas, view: &View, cast: &Cast, legend: &Legend) {
        let (aiming, landing) = (&self.aiming, sights::landing(&self.aiming));
        sights::on_the_ground(canvas, view.camera(), aiming, landing);
        view.pieces(canvas, cast);
        let top = sights::top(aiming, cast);
        sights::in_the_air(canvas, view.camera(), aiming, top);
        sights::inset(canvas, aiming, cast, (landing, top), legend);
        sights::hazard(canvas, aiming);
        gauges::spin(canvas, aiming.aim.missile);
        gauges::gauge(canvas, aiming);
        gauges::map(canvas, aiming, cast);
    }

    #[inline(never)]
    fn draw_playback(&self, canvas: &mut Canvas, view: &View, cast: &Cast) {
        let (playback, lawn) = (&self.playback, cast.lawn);
        playback.trail(canvas, view.camera(), lawn);
        view.pieces(canvas, cast);
        playback.burst(canvas, view.camera(), lawn);
        if self.is_replaying(lawn) {
            return self.draw_timeline(canvas, lawn);
        }
        let decided =
            self.phase == Phase::Review || playback.clock >= playback.contact() + VERDICT_AFTER;
        if decided && !self.aiming.is_performing() {
            let word = ["ON", "SHORT", "LONG", "LEFT", "RIGHT", "WEAK"][self.verdict as usize];
            let (stamp, on) = (area(306, 182, 86, 30), self.verdict == Verdict::On);
            plaque(canvas, stamp);
            if on {
                canvas.fill(stamp.inflate(-4, -4), Paint::BLACK);
            }
            let style = if on { Style::DISPLAY.white() } else { Style::DISPLAY };
            canvas.text(word, pixel(stamp.center().x, stamp.min.y + 8), style.centred());
        }
        if !self.result.is_empty() {
            let board = area(6, 190, Style::TEXT.font.width(&self.result) + 18, 22);
            plaque(canvas, board);
            canvas.text(&self.result, pixel(board.min.x + 9, board.min.y + 6), Style::TEXT);
        }
    }

    /// A reel of film, with a notch at the moment of contact.
    fn draw_timeline(&self, canvas: &mut Canvas, lawn: &Lawn) {
        let (board, track) = (area(70, 193, 260, 20), area(134, 202, 186, 2));
        let at = |frame: Fx| {
            let share = div(frame, Playback::last_frame(lawn)).min(Fx::ONE);
            track.min.x + (share * track.width()).to_num::<i32>()
        };
        plaque(canvas, board);
        canvas.text("Replay", pixel(board.min.x + 8, board.min.y + 5), Style::TEXT);
        canvas.fill(track, Paint::BLACK);
        canvas.fill(area(at(Fx::from_num(self.playback.contact())) - 1, 198, 2, 10), Paint::BLACK);
        canvas.disc(pixel(at(self.playback.clock), 203), 5, Paint::BLACK);
        canvas.disc(pixel(at(self.playback.clock), 203), 3, Paint::WHITE);
    }

    /// What the buttons do now.
    pub(super) fn hint(&self) -> &'static str {
        let aiming = &self.aiming;
        let (kubb, wound) = (aiming.aim.missile != Missile::Baton, aiming.swing().is_some());
        match self.phase {
            Phase::Review if self.linger.is_none() && aiming.is_docked() => {
                "←→ Replay  ↑↓ Camera  Ⓐ Next"
            }
            Phase::Review if self.linger.is_none() => "↻ Replay  ↑↓ Camera  Ⓐ Next",
            _ if self.hurried => "▶▶",
            _ if aiming.is_performing() => "Ⓐ Hurry",
            Phase::Flight | Phase::Review => "",
            Phase::Aim if wound && aiming.is_docked() => "Ⓐ Throw on the line  Ⓑ Cancel",
            Phase::Aim if wound => "↻ Flick on the line  Ⓑ Cancel",
            Phase::Aim if aiming.is_walking() && aiming.free_choice => "←→ Walk  ↑↓ Baton or kubb",
            Phase::Aim if aiming.is_walking() && kubb => "←→ Walk  ↑↓ Spin",
            Phase::Aim if aiming.is_walking() => "←→ Walk along the line",
            Phase::Aim if aiming.is_docked() && kubb => "✚ Aim  Ⓑ+✚ Spin  Ⓐ Distance",
            Phase::Aim if aiming.is_docked() => "✚ Aim  Ⓑ+✚ Walk  Ⓐ Distance",
            Phase::Aim if aiming.free_choice => "✚ Aim  Ⓑ+✚ Walk, kubb  ↻ Swing",
            Phase::Aim if kubb => "✚ Aim  Ⓑ+✚ Walk, spin  ↻ Swing",
            Phase::Aim => "✚ Aim, loft  Ⓑ+✚ Walk  ↻ Swing",
        }
    }

    /// A short name for what is showing.
    pub(super) fn scene(&self) -> &'static str {
        match self.phase {
            Phase::Aim if self.aiming.is_performing() => "kubb/computer",
            Phase::Aim => "kubb/aim",
            Phase::Flight if self.playback.waiting => "kubb/flight/waiting",
            Phase::Flight => "kubb/flight",
            Phase::Review => "kubb/review",
        }
    }

    /// Whether it is waiting for the player, with no swing begun.
    pub(super) fn is_still(&self) -> bool {
        match self.phase {
            Phase::Aim => !self.aiming.is_performing() && self.aiming.needle() == 0,
            Phase::Flight => false,
            Phase::Review => true,
        }
    }
}
