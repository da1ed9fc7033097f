//! One throw from first aim to replay. Kubb and Siege both play through this.

mod aim_picture;
mod aiming;
mod blast;
mod flight_picture;
mod framing;
mod overlay;
mod pacer;
mod panels;
mod places;
mod playback;
mod pointing;
mod sights;
mod stamp;
mod throw_view;
mod thrower;
mod volley;
mod wording;

pub use aiming::Aiming;
pub use framing::{Framing, NEAR_THE_LINE};
pub use places::COVERED;
pub use stamp::Judgement;
pub use throw_view::ThrowView;
pub use thrower::{Figure, Held, thrower};
pub use volley::{Tempo, Volley};
pub use wording::Wording;

use super::view::{AT_LEISURE, Ahead, Due, LawnScene, Shot, VIEW, View};
use crate::audio::Sound;
use crate::fx;
use crate::gfx::sprites::heroes;
use crate::gfx::{Camera, Canvas, Label, Offset, Sprite};
use crate::kubb::lawn::Lawn;
use crate::kubb::situation::Situation;
use crate::kubb::throw::{Aim, Missile, Throw, Verdict};
use crate::math::{Fx, ratio};
use crate::options::CutIns;
use crate::physics::Work;
use crate::ui::effects::{Allowed, CutIn, Effect, Manner};
use crate::ui::widgets::cycle;
use crate::ui::{Controls, Redraw, Shared};
use crate::{Buttons, Pacing};
use aim_picture::AimPicture;
use aiming::Aimed;
use flight_picture::{Caption, FlightPicture};
use overlay::Overlay;
use pacer::Pacer;
use playback::{Angle, Playback};
use stamp::Stamp;

/// Turning the crank this far, in hundredths of a degree, winds a replay one frame.
const CRANK_PER_FRAME: i32 = 600;
/// The stamp follows the blow by this many frames.
const STAMP_AFTER: i32 = 14;
/// How long the result of a shown throw stays, and of a hurried one.
const LINGER: [u16; 2] = [45, 10];
/// The king's cut-in comes this many frames before the blow.
const CUT_IN_BEFORE: i32 = 3;
/// How many times faster a hurried throw plays.
const HURRIED: i32 = 5;
/// The arm follows through for this many frames, in which the simulation gets ahead of the flight.
const FOLLOW_THROUGH: u8 = 8;
/// The most pixels that the aim scrolls in a frame.
const FASTEST_SCROLL: i32 = 36;
/// In a throw, no step of the next shot begins once a frame's drawing has taken this long; or the
/// second, if the screen is waiting for that shot.
const AHEAD_OF_A_CUT: [Work; 2] = [2600, 4350];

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
    /// The simulation is over, though the picture may not be: call [`Throwing::judge`].
    Settled,
    /// All is at rest: set [`Throwing::result`].
    Landed,
    /// Judge the throw and go on.
    Done,
}

/// A throw in any of its phases.
pub struct Throwing {
    phase: Phase,
    /// The thrower.
    pub aiming: Aiming,
    /// What came of the throw, in a few words.
    pub result: Label,
    /// The face of an opponent, which shows once the throw is decided.
    pub reaction: Option<&'static Sprite>,
    /// Whether shown throws are being hurried along.
    pub hurried: bool,
    /// A camera to aim through, in place of one that follows the aim.
    pub fixed_shot: Option<Shot>,
    /// A camera to show the result through, in place of the one that showed the blow.
    pub result_shot: Option<Camera>,
    /// Whether toppling the king with this throw wins the game.
    pub is_for_the_game: bool,
    cut_in: Option<(CutIn, Allowed)>,
    /// Whether A has asked for the end, which must first be simulated.
    skipping: bool,
    playback: Playback,
    /// The frames since the arm let go, while it is following through.
    released: Option<u8>,
    /// Whether the picture has cut away from the thrower.
    has_left_the_aim: bool,
    /// The aiming camera, the aim that it was framed for, and how far it has scrolled so far.
    framing: Framing,
    framed: Option<Aim>,
    scroll: i32,
    aim_picture: AimPicture,
    flight_picture: FlightPicture,
    pacer: Pacer,
    verdict: Verdict,
    /// The stamp. It is set only when the simulation ends, since a king can fall late.
    stamp: Option<Stamp>,
    /// Frames until a shown throw goes on by itself, unless it is being replayed.
    linger: Option<u16>,
    redraw: Redraw,
}

impl Throwing {
    pub(crate) const fn new() -> Self {
        Self {
            phase: Phase::Aim,
            aiming: Aiming::new(),
            result: Label::new(),
            reaction: None,
            hurried: false,
            fixed_shot: None,
            result_shot: None,
            is_for_the_game: false,
            cut_in: None,
            skipping: false,
            playback: Playback::new(),
            released: None,
            has_left_the_aim: false,
            framing: Framing::NONE,
            framed: None,
            scroll: 0,
            aim_picture: AimPicture::new(),
            flight_picture: FlightPicture::new(),
            pacer: Pacer::new(),
            verdict: Verdict::On,
            stamp: None,
            linger: None,
            redraw: Redraw::All,
        }
    }

    /// How far the throw has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How this frame of a flight was shown, unless the throw is being hurried.
    pub(super) fn pacing(&self, view: &View) -> Option<Pacing> {
        let is_late = self.playback.waiting || self.waits_for(view);
        (self.phase == Phase::Flight && !self.hurried).then(|| match is_late {
            true => Pacing::Late,
            false if self.pacer.is_holding() || !view.is_up_to_date() => Pacing::Held,
            false => Pacing::Drawn,
        })
    }

    /// Whether the arm's follow-through has begun, and has no picture to be shown in yet.
    fn waits_for(&self, view: &View) -> bool {
        self.released > Some(0) && view.due() == Due::Waiting
    }

    /// What was off in the latest throw.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The word stamped on the latest throw, if it was the player's and has been judged.
    pub fn stamp(&self) -> Option<&'static str> {
        self.stamp.map(|stamp| stamp.word)
    }

    /// The words across the sky while aiming.
    pub fn note(&self) -> Option<&'static str> {
        self.aim_picture.note()
    }

    /// Stamps the throw with what the rules make of it.
    pub(crate) fn judge(&mut self, judgement: Judgement) {
        self.stamp = Some(Stamp::of(judgement, self.verdict));
    }

    /// Begins the next throw.
    pub(crate) fn face(&mut self, situation: Situation, afresh: bool, view: &mut View) {
        self.aiming.face(situation, afresh);
        self.aim_picture.clear();
        self.reaction = None;
        self.is_for_the_game = false;
        self.cut_in = None;
        self.skipping = false;
        self.released = None;
        self.framed = None;
        self.follow_aim(view, true);
        self.phase = Phase::Aim;
        self.redraw.request_all();
    }

    /// Takes over an opponent's throw that has been shown, for the player to replay.
    pub(crate) fn review_of(&mut self, volley: &Volley, view: &mut View) {
        self.playback.clone_from(volley.playback());
        self.pacer = Pacer::new();
        self.phase = Phase::Review;
        (self.released, self.linger, self.stamp, self.cut_in) = (None, None, None, None);
        view.rearrange();
    }

    /// Keeps the camera on the aim. It scrolls there over a few frames, unless `at_once`.
    #[inline(never)]
    fn follow_aim(&mut self, view: &mut View, mut at_once: bool) {
        let ((aim, target), situation) = (self.aiming.intent(), &self.aiming.situation);
        if self.framed != Some(aim) {
            let before = self.framing.shot;
            match (self.fixed_shot, self.framed.replace(aim)) {
                (Some(shot), _) => self.framing = Framing::fixed(shot),
                (None, None) => self.framing = Framing::of(situation, &aim, target),
                (None, Some(_)) => self.framing.follow(situation, &aim, target),
            }
            at_once |= self.framing.shot != before;
        } else if self.scroll == self.framing.scroll {
            return;
        }
        // Patterns keep still only if the picture moves by even pixels.
        let gap = self.framing.scroll - self.scroll;
        let step = ((gap.abs() + 3) / 4 * 2).min(FASTEST_SCROLL) * gap.signum();
        self.scroll += if at_once { gap } else { step };
        view.look_through(&self.framing.shot, self.scroll, Offset::zero());
    }

    /// Plays one frame. The owner advances the simulation afterwards.
    #[inline(never)]
    pub(crate) fn update(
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
            Phase::Aim => self.aim(controls, shared, lawn, view, pace),
            _ if controls.pressed(Buttons::B) => Some(Event::Back),
            // A throw that is made before the lawn has appeared waits for it.
            Phase::Flight if self.waits_for(view) => None,
            Phase::Flight => self.fly(controls, shared, lawn, pace),
            Phase::Review => self.review(controls, shared, lawn),
        };
        if matches!(event, Some(Event::Done))
            && let Some(landing) = lawn.thrown().and_then(|id| lawn.record().landing(id))
        {
            view.scuffs.add(landing.spot);
        }
        if self.phase != Phase::Aim && self.released.is_none() {
            let shows_result = self.phase == Phase::Review && !self.is_replaying(lawn);
            let result_shot = self.result_shot.filter(|_| shows_result);
            self.playback.place_camera(view, lawn, result_shot, shared.allowed());
        }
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
        if crate::gfx::HAS_POINTER {
            pointing::aim(&mut self.aiming, controls, &view.camera());
        }
        let aimed = self.aiming.update(controls, shared, pace);
        self.follow_aim(view, shared.options.reduced_motion);
        let Aimed::Thrown(throw) = aimed? else { return Some(Event::Back) };

        let situation = &self.aiming.situation;
        let target = self.aiming.target;
        let drift = throw.drift(situation.wind);
        let spots = [throw.landing() + drift, target];
        self.playback = Playback::of(&throw, situation.end, spots, lawn);
        self.released = Some(0);
        self.has_left_the_aim = false;
        self.verdict = throw.verdict(target, drift);
        self.stamp = None;
        self.pacer = Pacer::new();
        self.phase = Phase::Flight;
        self.result.clear();
        shared.cues.play(Sound::Whoosh);
        shared.has_committed = true;
        Some(Event::Thrown(throw))
    }

    fn fly(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        lawn: &Lawn,
        pace: i32,
    ) -> Option<Event> {
        let shown = self.aiming.is_performing();
        if let Some(frames) = self.released {
            self.skipping |= !shown && controls.pressed(Buttons::A);
            self.released = Some(frames + pace as u8).filter(|&frames| frames < FOLLOW_THROUGH);
            return None;
        }
        if self.is_cutting_in(controls, shared, lawn) {
            return None;
        }
        let before = self.playback.clock;
        self.playback.play(lawn, pace, &mut shared.cues);
        self.pacer.begin(lawn, self.playback.clock);
        if before < self.playback.contact() && self.playback.clock >= self.playback.contact() {
            self.playback.burst(lawn).inspect(|&burst| shared.fire(burst));
        }
        let seen_enough = self.hurried && self.playback.clock > self.playback.contact() + 40;
        self.skipping |= !shown && controls.pressed(Buttons::A);
        if lawn.at_rest() && (seen_enough || self.skipping) {
            self.playback.skip(lawn);
        }
        if self.playback.hit(lawn, self.aiming.target) && self.aiming.aim.missile == Missile::Baton
        {
            self.verdict = Verdict::On;
        }
        if lawn.at_rest() && !shown && self.stamp.is_none() {
            return Some(Event::Settled);
        }
        self.playback.is_over(lawn).then(|| {
            self.playback.skip(lawn);
            self.phase = Phase::Review;
            self.linger = shown.then_some(LINGER[usize::from(self.hurried)]);
            Event::Landed
        })
    }

    /// Holds a winning throw just short of the king, while its banner plays. A skips it.
    fn is_cutting_in(&mut self, controls: &Controls, shared: &mut Shared, lawn: &Lawn) -> bool {
        if let Some((cut_in, allowed)) = self.cut_in {
            let next = cut_in.aged().filter(|_| !controls.pressed(Buttons::A));
            self.cut_in = next.map(|next| (next, allowed));
            self.redraw.request_if(next.is_none());
            // The press that ends it does not skip the blow as well.
            return true;
        } else if self.is_for_the_game
            && self.playback.clock == self.playback.contact() - CUT_IN_BEFORE
            && self.playback.burst(lawn) == Some(Effect::KingBurst)
            && shared.options.cut_ins != CutIns::Off
            && !self.hurried
        {
            let duel = [&heroes::BATON, &heroes::KUBB_KING_AFRAID];
            let cut_in = CutIn::new(Manner::Ascension, duel, ["KING", "FALL"]);
            shared.fire(cut_in.effect());
            self.cut_in = Some((cut_in, shared.allowed()));
            self.is_for_the_game = false;
        }
        self.cut_in.is_some()
    }

    fn review(&mut self, controls: &Controls, shared: &mut Shared, lawn: &Lawn) -> Option<Event> {
        let by = ratio(controls.crank(), CRANK_PER_FRAME) + Fx::from_num(controls.lean().x);
        self.playback.wind_to(self.playback.clock + by, lawn, &mut shared.cues);
        self.playback.angle = cycle(&Angle::ALL, self.playback.angle, controls.step().y);
        if self.is_replaying(lawn) || self.playback.angle != Angle::Follow {
            self.linger = None;
        }
        self.linger = self.linger.map(|frames| frames.saturating_sub(1));
        (controls.pressed(Buttons::A) || self.linger == Some(0)).then_some(Event::Done)
    }

    /// Whether the crank has wound the throw back by more than a rebound would.
    pub(crate) fn is_replaying(&self, lawn: &Lawn) -> bool {
        self.phase == Phase::Review && self.playback.clock < Playback::last_frame(lawn) - fx!(4)
    }

    /// How much of this frame the simulation may have, once its `picture` has been drawn.
    pub(crate) fn physics_budget(&mut self, picture: Work) -> Option<Work> {
        self.pacer.share(picture, pacer::LEAST_PICTURE).filter(|_| self.phase == Phase::Flight)
    }

    /// Draws what changed, or everything if `whole`.
    #[inline(never)]
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        throw_view: &ThrowView,
        whole: bool,
    ) {
        let canvas = &mut canvas.clipped(VIEW);
        if let Some((cut_in, allowed)) = &self.cut_in {
            return cut_in.draw(canvas, *allowed);
        }
        let whole = self.redraw.take(whole).is_due();
        if self.phase == Phase::Aim || self.released.is_some() {
            self.draw_aim(canvas, view, throw_view, whole);
        } else if whole || !self.pacer.is_holding() {
            self.draw_flight(canvas, view, &throw_view.scene, whole);
        }
    }

    #[inline(never)]
    fn draw_aim(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        throw_view: &ThrowView,
        whole: bool,
    ) {
        // Once the throw is made, the pieces are already ahead of the picture.
        let frame = self.released.map(|_| Fx::ZERO);
        let scene = LawnScene { frame, age: throw_view.frames, ..throw_view.scene };
        let throw_view = &ThrowView { scene, ..*throw_view };
        if view.begin(&throw_view.scene, whole) != Due::Waiting {
            let released = self.released.map(usize::from);
            self.aim_picture.draw(canvas, view, (&self.aiming, released), throw_view);
        }
        // An opponent needs the spare time to think, and a fixed shot never scrolls.
        let may_scroll = throw_view.opponent.is_none() && self.fixed_shot.is_none();
        let (ahead, limit) = match self.released {
            Some(_) => (Ahead::Cut(self.playback.first_shot().into()), AHEAD_OF_A_CUT[1]),
            None if may_scroll && self.aim_picture.is_complete() => (Ahead::Sides, AT_LEISURE),
            None => (Ahead::Nothing, AT_LEISURE),
        };
        view.build(canvas, &throw_view.scene, ahead, limit);
    }

    #[inline(never)]
    fn draw_flight(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        scene: &LawnScene,
        whole: bool,
    ) {
        let lawn = scene.lawn;
        let decided = self.phase == Phase::Review
            || self.playback.clock >= self.playback.contact() + STAMP_AFTER;
        let caption = match self.is_replaying(lawn) {
            true => Caption::Timeline,
            false => Caption::Words(self.stamp.filter(|_| decided), self.phase == Phase::Review),
        };
        let mut scene = LawnScene { frame: Some(self.playback.clock), ..*scene };
        // A baton would hide the chessmen that a result is about. A lob's is about the thrown one.
        let is_baton = self.aiming.aim.missile == Missile::Baton;
        if scene.decoration.is_some() && caption.has_result() && is_baton {
            scene.absent |= lawn.thrown().into_iter().collect();
        }
        let is_waiting = view.begin(&scene, whole) == Due::Waiting;
        if !is_waiting || self.has_left_the_aim && view.linger() {
            self.has_left_the_aim = true;
            self.flight_picture.draw(
                canvas,
                view,
                (&self.playback, &scene),
                (caption, &self.result),
                &Overlay {
                    figure: None,
                    face: self.reaction.filter(|_| decided && caption != Caption::Timeline),
                },
            );
        }
        let next = if self.phase == Phase::Flight { self.playback.next_shot(lawn) } else { None };
        let ahead = next.map_or(Ahead::Nothing, |camera| Ahead::Cut(camera.into()));
        view.build(canvas, &scene, ahead, AHEAD_OF_A_CUT[usize::from(is_waiting)]);
    }

    /// What the buttons do now.
    pub(crate) fn hint(&self, shared: &Shared) -> &'static str {
        let aiming = &self.aiming;
        let wording = Wording::of(&self.aiming, shared);
        let kubb = aiming.aim.missile != Missile::Baton;
        let wound = aiming.swing().is_some();
        match self.phase {
            Phase::Review if self.linger.is_none() && aiming.is_docked() => {
                "←→ Replay  ↑↓ Camera  Ⓐ Next"
            }
            Phase::Review if self.linger.is_none() => "↺ Replay  ↑↓ Camera  Ⓐ Next",
            _ if self.hurried => "Hurrying ▶▶",
            _ if aiming.is_performing() => "Ⓐ Hurry",
            Phase::Flight | Phase::Review => "",
            Phase::Aim if aiming.has_the_distance() => wording.ready,
            Phase::Aim if wound => wording.winding,
            Phase::Aim if aiming.is_walking() && aiming.free_choice => "←→ Walk  ↑↓ Baton or kubb",
            Phase::Aim if aiming.is_walking() && kubb => "←→ Walk  ↑↓ Spin",
            Phase::Aim if aiming.is_walking() => "←→ Walk along the line",
            Phase::Aim if aiming.free_choice => wording.aiming[2],
            Phase::Aim => wording.aiming[usize::from(kubb)],
        }
    }

    /// A short name for what is showing.
    pub(crate) fn scene(&self) -> &'static str {
        match self.phase {
            Phase::Aim if self.aiming.is_performing() => "kubb/computer",
            Phase::Aim => "kubb/aim",
            Phase::Flight => "kubb/flight",
            Phase::Review => "kubb/review",
        }
    }

    /// Whether nothing is due to happen until the player acts.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.is_still() && !self.aiming.is_performing()
    }

    /// Whether the follow-through is in its last two frames. A pause there is hidden by the cut.
    pub(crate) fn is_about_to_cut(&self) -> bool {
        self.released >= Some(FOLLOW_THROUGH - 2)
    }

    /// Whether the picture could pause unnoticed. After the blow, a pause looks like its hit-stop.
    pub(crate) fn can_hold_picture(&self) -> bool {
        self.is_still()
            || self.phase == Phase::Flight && self.playback.clock >= self.playback.contact()
    }

    /// Whether it is waiting for the player, with no swing begun.
    pub(crate) fn is_still(&self) -> bool {
        match self.phase {
            Phase::Aim => {
                !self.aiming.is_performing()
                    && self.aiming.needle() == 0
                    && self.aiming.swing().is_none()
            }
            Phase::Flight => false,
            Phase::Review => true,
        }
    }
}
