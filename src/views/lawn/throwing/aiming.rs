//! Lining a throw up and swinging it, by a person or for the computer.

use crate::audio::Sound;
use crate::fx;
use crate::gfx::Offset;
use crate::kubb::arm::{Arm, Motion};
use crate::kubb::default_aim::Thrower;
use crate::kubb::feel::Difficulty;
use crate::kubb::pitch::{HALF_WIDTH, Spot, direction};
use crate::kubb::situation::{Goal, Situation};
use crate::kubb::throw::{Aim, MOST_LOFT, Missile, Spin, Swing, Throw, WIDEST_HEADING};
use crate::math::{Fx, ZERO, atan2, degrees, div, ratio, to_degrees};
use crate::ui::effects::{Effect, Needle};
use crate::ui::widgets::cycle;
use crate::ui::{Controls, Shared};
use crate::views::lawn::view::shots::ease;
use crate::{ArmState, Buttons};

/// How far the aim moves at the target in a frame: at first, then more each frame, up to a limit.
const TURN: [Fx; 3] = [fx!(0.006), fx!(0.0014), fx!(0.06)];
/// How far a step along the line is, for each metre that the aim would have moved.
const STRIDE: Fx = fx!(1.6);
/// B is a tap if it comes up within this many frames.
const TAP_FRAMES: u8 = 15;
/// Half a kubb and half a baton, in metres.
const MEETS_WITHIN: Fx = fx!(0.055);
/// The frames at which the computer has aimed, wound back, steadied and let go.
const SHOW: [i32; 4] = [22, 44, 50, 55];

/// What came of a frame of aiming.
pub enum Aimed {
    /// B was tapped.
    Back,
    /// The arm let go.
    Thrown(Throw),
}

/// A thrower who is about to throw.
pub struct Aiming {
    /// What they are faced with.
    pub situation: Situation,
    /// How they stand.
    pub aim: Aim,
    /// What that is taken to be aimed at.
    pub target: Spot,
    /// How forgiving the throw is.
    pub difficulty: Difficulty,
    /// Whether the arm is kept from swaying, for the first step of the lesson.
    steady: bool,
    /// Whether kubbs and batons are both to hand.
    pub free_choice: bool,
    /// The loft that was asked for, which a far target may not allow.
    loft: Fx,
    /// The loft that the aim started with, until another is asked for. It may be a lob over the king.
    default_loft: Option<Fx>,
    /// The loft's arrow, in degrees.
    arrow: Needle,
    arm: Arm,
    /// Whether the latest swing came forward too slowly to throw.
    has_eased_home: bool,
    docked: bool,
    /// Frames for which left or right has been held.
    turning: i32,
    /// Frames for which B has been down on its own.
    b_alone: Option<u8>,
    /// A throw that is being shown, the aim that it began from, and its frame.
    performance: Option<(Throw, Aim, i32)>,
}

impl Aiming {
    pub(super) const fn new() -> Self {
        let from = Spot::new(Fx::ZERO, Fx::ZERO);
        let missile = Missile::Baton;
        let loft = missile.usual_loft();
        Self {
            situation: Situation::EMPTY,
            aim: Aim { from, heading: Fx::ZERO, loft, reach: Fx::ONE, missile },
            target: from,
            difficulty: Difficulty::Normal,
            steady: false,
            free_choice: false,
            loft,
            default_loft: None,
            arrow: Needle::at(0),
            arm: Arm::new(),
            has_eased_home: false,
            docked: false,
            turning: 0,
            b_alone: None,
            performance: None,
        }
    }

    /// Sets how forgiving the throw is, whether the sway is off, and whether kubbs and batons are both to hand.
    pub fn set_terms(&mut self, difficulty: Difficulty, steady: bool, free_choice: bool) {
        self.difficulty = difficulty;
        self.steady = steady;
        self.free_choice = free_choice;
    }

    /// Faces the next throw. The last aim is kept while its target still stands, unless `afresh`.
    pub fn face(&mut self, situation: Situation, afresh: bool) {
        let same_missile = self.free_choice || situation.throws_kubb == self.situation.throws_kubb;
        let afresh = afresh || !same_missile || situation.line != self.situation.line;
        let stays = situation.goal == Goal::Group
            || situation.targets.contains(&self.target)
            || situation.targets == self.situation.targets;
        self.situation = situation;
        self.performance = None;
        self.relax();
        if afresh {
            let kubb = self.situation.throws_kubb;
            self.aim.missile = if kubb { Missile::Kubb(Spin::Flat) } else { Missile::Baton };
            self.loft = self.situation.usual_loft(self.aim.missile);
        }
        if afresh || !stays {
            let thrower = Thrower {
                situation: &self.situation,
                place: (!afresh).then_some(self.aim.from.x),
                loft: self.loft,
                last_target: self.target,
                sway: self.difficulty.widest_sway(),
            };
            let aim = thrower.default_aim();
            self.default_loft = Some(aim.loft);
            self.turn_to(aim.place, aim.spot);
        }
        self.settle();
        self.arrow = Needle::at(self.loft_in_degrees());
    }

    /// Shows a throw being made, in place of listening to the controls.
    pub fn perform(&mut self, throw: Throw) {
        self.difficulty = throw.difficulty;
        self.performance = Some((throw, self.aim, 0));
    }

    /// Cancels a swing in progress.
    pub fn relax(&mut self) {
        self.arm = Arm::new();
        self.has_eased_home = false;
        self.b_alone = None;
    }

    /// Whether the latest swing of the crank was wound well back, and came forward too slowly to throw.
    pub fn has_eased_home(&self) -> bool {
        self.has_eased_home && !self.docked
    }

    /// Whether a throw is being shown.
    pub fn is_performing(&self) -> bool {
        self.performance.is_some()
    }

    /// The aim that the camera is to frame, and its target. That of a shown throw is where it ends up.
    pub fn intent(&self) -> (Aim, Spot) {
        match self.performance {
            Some((Throw { aim, .. }, ..)) => (aim, aim.spot_at(aim.reach, Fx::ZERO)),
            None => (self.aim, self.target),
        }
    }

    /// Where the loft's arrow points, in degrees. It overshoots and settles.
    pub fn arrow(&self) -> i32 {
        self.arrow.seating()
    }

    /// Whether the crank is folded away.
    pub fn is_docked(&self) -> bool {
        self.docked
    }

    /// Whether B is down, so that the d-pad walks.
    pub fn is_walking(&self) -> bool {
        self.b_alone.is_some()
    }

    /// Where the gauge's needle is, in degrees.
    pub fn needle(&self) -> Fx {
        let Some((throw, _, frame)) = self.performance else { return self.arm.angle() };
        throw.swing.backswing * (progress(frame, 0) - progress(frame, 2))
    }

    /// The swing that letting go now would make, once the arm is wound back.
    pub fn swing(&self) -> Option<Swing> {
        let (backswing, sway) = match self.performance {
            Some((_, _, frame)) if frame <= SHOW[0] + 6 => return None,
            Some((Throw { swing, .. }, _, frame)) => {
                (swing.backswing * progress(frame, 0), swing.sway * progress(frame, 0))
            }
            None if !self.arm.is_wound() => return None,
            None if self.steady => (self.arm.backswing(), Fx::ZERO),
            None => (self.arm.backswing(), self.arm.sway(self.difficulty)),
        };
        Some(Swing { backswing, sway, ..Throw::perfect(self.aim).swing })
    }

    /// Whether the needle is in the band.
    pub fn is_in_band(&self) -> bool {
        self.band_holds(self.needle())
    }

    /// Whether the backswing is in the band. It stays so as the flick sweeps the needle away.
    pub fn has_the_distance(&self) -> bool {
        self.swing().is_some_and(|swing| self.band_holds(swing.backswing))
    }

    fn band_holds(&self, angle: Fx) -> bool {
        (angle - self.aim.band()).abs() <= self.difficulty.band()
    }

    /// Whether a baton let go now would meet a target. In a wind, that is the thrower's to judge.
    pub fn is_lined_up(&self) -> bool {
        let line = direction(self.aim.heading + self.swing().map_or(Fx::ZERO, |swing| swing.sway));
        let meets = |&target: &Spot| line.cross(target - self.aim.from).abs() < MEETS_WITHIN;
        self.situation.wind == ZERO && self.situation.targets.iter().any(meets)
    }

    /// The arm as a turn of the crank would find it, unless a throw is being shown.
    pub fn arm_state(&self, reversed: bool) -> Option<ArmState> {
        // Turning a docked crank pulls it out, which drops the docked swing.
        let angle = if self.docked { Fx::ZERO } else { self.arm.angle() };
        (!self.is_performing()).then(|| ArmState {
            to_band: ((self.aim.band() - angle) * 10).round().to_num::<i32>() * 10,
            in_band: self.band_holds(angle),
            wound: self.arm.is_wound() && !self.docked,
            reversed,
        })
    }

    /// How far to the right of the target the aim line passes.
    pub fn off_line(&self) -> Fx {
        direction(self.aim.heading).cross(self.target - self.aim.from)
    }

    /// Plays one frame. A performance moves on by `pace` frames.
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared, pace: i32) -> Option<Aimed> {
        let aimed = self.act(controls, shared, pace);
        if self.arrow.follow(self.loft_in_degrees()) {
            shared.fire(Effect::Servo);
        }
        aimed
    }

    fn loft_in_degrees(&self) -> i16 {
        to_degrees(self.aim.loft).round().to_num()
    }

    fn act(&mut self, controls: &Controls, shared: &mut Shared, pace: i32) -> Option<Aimed> {
        if self.performance.is_some() {
            let back = controls.pressed(Buttons::B).then_some(Aimed::Back);
            return back.or_else(|| self.show(pace).map(Aimed::Thrown));
        }
        if core::mem::replace(&mut self.docked, controls.docked()) != self.docked {
            self.arm = Arm::new();
        }
        if self.arm.is_wound() && controls.pressed(Buttons::B) {
            self.relax();
            shared.cues.play(Sound::Back);
        } else if self.b_was_tapped(controls) {
            return Some(Aimed::Back);
        } else if !self.arm.is_wound() {
            self.steer(controls, shared);
        }
        let (was_in_band, backswing) = (self.is_in_band(), self.arm.backswing());
        let random = &mut shared.sway_random;
        let motion = if self.docked {
            self.arm.button(controls.pressed(Buttons::A), self.aim.band(), self.difficulty, random)
        } else {
            let way = if shared.options.reverse_crank { -1 } else { 1 };
            self.arm.crank(controls.crank() * way, self.difficulty, random)
        };
        if !was_in_band && self.is_in_band() && !self.docked {
            shared.cues.play(Sound::Gear);
        }
        match motion {
            Motion::None => None,
            Motion::Cancelled => {
                self.has_eased_home = backswing * 2 > self.aim.band();
                shared.cues.play_with(Sound::Back, 120);
                None
            }
            Motion::Released(mut swing) => {
                if self.steady {
                    swing.sway = Fx::ZERO;
                }
                Some(Aimed::Thrown(Throw { aim: self.aim, swing, difficulty: self.difficulty }))
            }
        }
    }

    fn b_was_tapped(&mut self, controls: &Controls) -> bool {
        if controls.pressed(Buttons::B) {
            self.b_alone = Some(0);
        }
        let steered = controls.lean() != Offset::zero();
        self.b_alone =
            self.b_alone.map(|frames| if steered { u8::MAX } else { frames.saturating_add(1) });
        let up = controls.released(Buttons::B) || !controls.held(Buttons::B);
        self.b_alone.take_if(|_| up).is_some_and(|frames| frames <= TAP_FRAMES)
    }

    fn steer(&mut self, controls: &Controls, shared: &mut Shared) {
        let sideways = controls.lean().x;
        let up = -controls.step().y;
        let fresh = sideways == 0 || controls.pressed(Buttons::LEFT | Buttons::RIGHT);
        self.turning = if fresh { 0 } else { (self.turning + 1).min(100) };
        if sideways == 0 && up == 0 {
            return;
        }
        let by = (TURN[0] + TURN[1] * (self.turning - 4).max(0)).min(TURN[2]) * sideways;
        if !controls.held(Buttons::B) {
            let heading = self.aim.heading + div(by, self.aim.reach);
            self.aim.heading = heading.clamp(-WIDEST_HEADING, WIDEST_HEADING);
            if up != 0 {
                self.loft = (self.aim.loft + degrees(fx!(2)) * up).min(MOST_LOFT);
                self.default_loft = None;
                shared.cues.play(Sound::Tick);
            }
        } else if up != 0 {
            self.change_grip(up);
            shared.cues.play(Sound::Tick);
        } else if self.situation.place.is_none() {
            let place = (self.aim.from.x + by * STRIDE).clamp(-HALF_WIDTH, HALF_WIDTH);
            self.turn_to(place, self.aim.spot_at(self.aim.reach, Fx::ZERO));
        }
        self.settle();
    }

    fn change_grip(&mut self, by: i32) {
        let [a, b, c, d] = Spin::ALL.map(Missile::Kubb);
        let was = self.aim.missile;
        self.aim.missile = match was {
            _ if self.free_choice => cycle(&[Missile::Baton, a, b, c, d], was, by),
            Missile::Kubb(_) => cycle(&[a, b, c, d], was, by),
            Missile::Baton => was,
        };
        if self.aim.missile.usual_loft() != was.usual_loft() {
            self.loft = self.situation.usual_loft(self.aim.missile);
            self.default_loft = None;
        }
    }

    /// Turns on the spot to face `spot`, unless the swing has begun.
    pub(super) fn turn_towards(&mut self, spot: Spot) {
        if !self.is_performing() && !self.arm.is_wound() {
            self.turn_to(self.aim.from.x, spot);
            self.aim.heading = self.aim.heading.clamp(-WIDEST_HEADING, WIDEST_HEADING);
            self.settle();
        }
    }

    /// Stands at `place` and faces `spot`.
    fn turn_to(&mut self, place: Fx, spot: Spot) {
        self.aim.from.x = place;
        self.aim.heading = atan2(spot.x - place, spot.y + self.situation.line);
    }

    /// Works out the band and the target for the way that the thrower now faces.
    fn settle(&mut self) {
        if self.free_choice {
            self.situation.throws_kubb = self.aim.missile != Missile::Baton;
            self.situation.goal =
                if self.situation.throws_kubb { Goal::Group } else { Goal::Pieces };
        }
        let Aim { from, heading, missile, .. } = self.aim;
        (self.aim, self.target) =
            self.situation.aim(from.x, heading, self.default_loft.unwrap_or(self.loft), missile);
    }

    fn show(&mut self, pace: i32) -> Option<Throw> {
        let (throw, from, frame) = self.performance.as_mut()?;
        *frame += pace;
        let share = ease(ratio(*frame, SHOW[0]));
        let part = |from: Fx, to: Fx| from + (to - from) * share;
        let to = throw.aim;
        self.aim = Aim {
            from: Spot::new(part(from.from.x, to.from.x), -self.situation.line),
            heading: part(from.heading, to.heading),
            loft: part(from.loft, to.loft),
            reach: part(from.reach, to.reach),
            missile: to.missile,
        };
        self.target = self.aim.spot_at(self.aim.reach, Fx::ZERO);
        (*frame >= SHOW[3]).then_some(*throw)
    }
}

/// How far a performance is through the stretch that begins at `SHOW[stretch]`.
fn progress(frame: i32, stretch: usize) -> Fx {
    ease(ratio(frame - SHOW[stretch], SHOW[stretch + 1] - SHOW[stretch]))
}
