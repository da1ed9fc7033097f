//! A visit to the lawn: down from the board, a baton or three, and up again.

use super::phase::{Finish, LawnPhase};
use super::picture::{LawnView, choices};
use super::{stakes, swoop};
use crate::audio::Sound;
use crate::chess::{Mode, Role, Run};
use crate::gfx::Camera;
use crate::gfx::{Canvas, Label};
use crate::kubb::feel::Difficulty;
use crate::math::{Fx, ratio};
use crate::physics::Work;
use crate::replay::Decision;
use crate::screens::chess::{Return, Waves};
use crate::siege::{Campaign, Lesson, Purpose, SiegeRecords, Visit, Yard};
use crate::ui::widgets::{ListEvent, Page};
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::throwing::{Event, Phase};
use crate::views::lawn::view::Shot;
use crate::views::lawn::view::shots::ease;
use crate::{Buttons, label};

/// A finish ignores A for this many frames, and goes on by itself after the next.
const FINISH_FRAMES: [i32; 2] = [15, 150];

/// The lawn, with a wave on it.
pub struct Lawn {
    /// The pieces.
    pub yard: Yard,
    /// The camera and the throw.
    pub stage: Stage,
    phase: LawnPhase,
    /// Frames since the phase began.
    age: i32,
    /// The choice of whether to throw, and what must be redrawn in any phase.
    page: Page,
    /// How many of the parts over the lawn have been drawn on the picture that is showing.
    parts: u8,
    /// The step of the lesson, if this is one.
    pub(super) lesson: Option<&'static Lesson>,
}

impl Lawn {
    pub(super) const fn new() -> Self {
        Self {
            yard: Yard::new(),
            stage: Stage::new(),
            phase: LawnPhase::Choose,
            age: 0,
            page: Page::new(),
            parts: 0,
            lesson: None,
        }
    }

    /// What is happening.
    pub fn phase(&self) -> LawnPhase {
        self.phase
    }

    /// Whether the latest throw, or the next, is a lob.
    pub(super) fn is_lob(&self) -> bool {
        matches!(self.yard.purpose(), Purpose::Lob(_))
    }

    /// Comes down to the wave in view, cuts to the live board, or goes back to a throw that was left in the air.
    #[inline(never)]
    pub(super) fn open(&mut self, waves: &Waves, records: &SiegeRecords, shared: &Shared) {
        self.lesson = None;
        self.set(waves, records);
        let in_the_air = records.visit(waves.mode()).in_the_air;
        if in_the_air.is_none()
            && self.yard.purpose() == Purpose::Wave
            && !shared.options.reduced_motion
        {
            return self.enter(LawnPhase::Down);
        }
        self.arrive(records, waves.mode());
        if let Some(throw) = in_the_air {
            self.stage.throwing.aiming.perform(throw);
        }
    }

    /// A campaign goes straight to the aim, from which B leads to the choice of whether to throw.
    fn arrive(&mut self, records: &SiegeRecords, mode: Mode) {
        if mode == Mode::Campaign || records.visit(mode).in_the_air.is_some() {
            self.take_aim(true, mode);
        } else {
            self.enter(LawnPhase::Choose);
        }
    }

    /// Sets up a step of the lesson. Unless `afresh`, the thrower stays as they stood.
    pub(super) fn teach(&mut self, lesson: &'static Lesson, afresh: bool) {
        self.lesson = Some(lesson);
        self.yard.set(lesson.wave, lesson.kings_file);
        self.stage.view.rearrange();
        let is_a_step = lesson.quarry.is_some();
        self.face(afresh, if is_a_step { Difficulty::Easy } else { Difficulty::Normal });
    }

    /// Plays one frame, and says where to go once the visit is over.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        waves: &mut Waves,
        records: &mut SiegeRecords,
    ) -> Option<Return> {
        self.age = self.age.saturating_add(1);
        let pressed = controls.pressed(Buttons::A | Buttons::B);
        let pause = if self.phase == LawnPhase::Down { swoop::PAUSE } else { 0 };
        let moved = self.age >= pause + swoop::FRAMES || pressed || shared.options.reduced_motion;
        match self.phase {
            LawnPhase::Down if moved => self.arrive(records, waves.mode()),
            LawnPhase::Up(to) if moved => return Some(to),
            LawnPhase::Down | LawnPhase::Up(_) => {}
            LawnPhase::Choose => return self.choose(controls, shared, waves, records),
            LawnPhase::Throw => return self.throw(controls, shared, waves, records),
            LawnPhase::Finish(finish) if self.age > FINISH_FRAMES[usize::from(!pressed)] => {
                return Some(if finish == Finish::LessonDone {
                    Return::Menu
                } else {
                    Return::Camp
                });
            }
            LawnPhase::Finish(_) => self.play_fireworks(shared),
        }
        None
    }

    /// Gives the simulation what the frame has to spare. It needs most of the stack, so it stands apart.
    pub(super) fn simulate(&mut self, picture: Work) {
        if self.phase == LawnPhase::Throw
            && let Some(budget) = self.stage.throwing.physics_budget(picture)
        {
            self.yard.advance(budget);
        }
    }

    /// Draws what changed, or everything if `whole`.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        whole: bool,
        run: &Run,
        records: &SiegeRecords,
    ) {
        let redraw = self.page.redraw.take(whole);
        let view = LawnView {
            yard: &self.yard,
            phase: self.phase,
            age: self.age,
            descent: self.descent(),
            page: &self.page,
            lesson: self.lesson,
            run,
            is_coached: self.yard.terms().shelters
                && run.wave() == 1
                && records.collection.wins == 0,
            shared,
        };
        view.draw(canvas, (&mut self.stage, &mut self.parts), redraw, whole);
    }

    /// The label under the cursor, while the player is choosing.
    pub(super) fn selected(&self) -> Option<Label> {
        (self.phase == LawnPhase::Choose).then(|| label!(choices(&self.yard)[self.page.cursor()].0))
    }

    /// How far down the view is, from 0 on the board to 1 on the lawn.
    fn descent(&self) -> Fx {
        match self.phase {
            LawnPhase::Down => ease(ratio(self.age - swoop::PAUSE, swoop::FRAMES)),
            LawnPhase::Up(_) => ease(ratio(swoop::FRAMES - 1 - self.age, swoop::FRAMES)),
            _ => Fx::ONE,
        }
    }

    /// Whether a phase began in this frame, which is then not drawn: setting up a wave uses its time.
    pub(super) fn has_just_changed(&self) -> bool {
        self.age == 0
    }

    pub(super) fn relax(&mut self) {
        self.stage.throwing.aiming.relax();
    }

    pub(super) fn is_still(&self) -> bool {
        self.phase == LawnPhase::Choose
            || self.phase == LawnPhase::Throw && self.stage.throwing.phase() == Phase::Review
    }

    pub(super) fn can_hold_picture(&self) -> bool {
        !self.has_just_changed()
            && (self.phase != LawnPhase::Throw || self.stage.throwing.can_hold_picture())
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.phase == LawnPhase::Choose
            || self.phase == LawnPhase::Throw && self.stage.throwing.is_at_rest()
    }

    pub(super) fn scene(&self) -> &'static str {
        match (self.phase, self.stage.throwing.phase()) {
            (LawnPhase::Down | LawnPhase::Up(_), _) => "siege/swoop",
            (LawnPhase::Choose, _) => "siege/choose",
            (LawnPhase::Finish(_), _) => "siege/finish",
            (_, Phase::Aim) => "siege/aim",
            (_, Phase::Flight) => "siege/flight",
            (_, Phase::Review) => "siege/review",
        }
    }

    fn set(&mut self, waves: &Waves, records: &SiegeRecords) {
        let run = waves.run();
        if run.course().is_campaign() {
            records.campaign.set_yard(run, &mut self.yard);
        } else {
            self.yard.set(run.preview(), run.position().army.king().file());
        }
        self.stage.view.rearrange();
    }

    /// The shot that a throw is aimed through.
    pub(super) fn shot(&self) -> Shot {
        if self.yard.purpose() == Purpose::Wave {
            swoop::on_the_lawn()
        } else {
            swoop::on_the_board()
        }
    }

    fn enter(&mut self, phase: LawnPhase) {
        self.phase = phase;
        self.age = 0;
        self.page = Page::new();
        self.stage.view.cut_to(self.shot());
    }

    pub(super) fn take_aim(&mut self, afresh: bool, mode: Mode) {
        let is_campaign = mode == Mode::Campaign;
        self.face(afresh, if is_campaign { Campaign::DIFFICULTY } else { Difficulty::Normal });
    }

    fn face(&mut self, afresh: bool, difficulty: Difficulty) {
        self.stage.throwing.aiming.set_terms(difficulty, false, false);
        self.stage.throwing.fixed_shot = Some(self.shot());
        let mut situation = self.yard.situation();
        // The lesson's first step teaches aiming.
        situation.starts_off_line = self.lesson.is_some_and(|it| it.next.is_some());
        self.stage.throwing.face(situation, afresh, &mut self.stage.view);
        self.enter(LawnPhase::Throw);
    }

    fn choose(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        waves: &mut Waves,
        records: &mut SiegeRecords,
    ) -> Option<Return> {
        let event = self.page.update(choices(&self.yard).len(), controls, &mut shared.cues)?;
        match (event, self.yard.purpose()) {
            (ListEvent::Moved | ListEvent::Nudged(..), _) => {}
            (ListEvent::Chosen(0), _) => self.take_aim(true, waves.mode()),
            (ListEvent::Chosen(_), Purpose::Wave) => self.enter(LawnPhase::Up(Return::Fight)),
            (ListEvent::Back, Purpose::Wave) => self.enter(LawnPhase::Up(Return::Camp)),
            (_, Purpose::Fight) => return Some(Return::Fight),
            (ListEvent::Back, Purpose::Lob(_)) => return Some(Return::Menu),
            (ListEvent::Chosen(_), Purpose::Lob(_)) => {
                if records.campaign.decline().is_ok() {
                    shared.has_committed = true;
                    waves.record(Decision::Decline);
                }
                return Some(Return::Camp);
            }
        }
        None
    }

    fn throw(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        waves: &mut Waves,
        records: &mut SiegeRecords,
    ) -> Option<Return> {
        let Stage { view, throwing, .. } = &mut self.stage;
        match throwing.update(controls, shared, self.yard.lawn(), view)? {
            Event::Back if self.lesson.is_some() => return Some(Return::Menu),
            Event::Back if throwing.phase() == Phase::Review => {
                return self.judge(shared, waves, records);
            }
            Event::Back if records.visit(waves.mode()).in_the_air.is_none() => {
                self.enter(LawnPhase::Choose)
            }
            // B does nothing once the baton has been thrown.
            Event::Back => {}
            Event::Thrown(throw) => {
                if self.lesson.is_none() {
                    records.visit_mut(waves.mode()).in_the_air = Some(throw);
                }
                self.yard.throw(&throw);
            }
            Event::Settled => throwing.judge(stakes::judgement(&self.yard)),
            Event::Landed => {
                throwing.result = stakes::result(&self.yard);
                throwing.result_shot = result_shot(&self.yard);
            }
            Event::Done => return self.judge(shared, waves, records),
        }
        None
    }

    /// Gives the run what the throw did, and says where to go if the visit ends at once.
    #[inline(never)]
    fn judge(
        &mut self,
        shared: &mut Shared,
        waves: &mut Waves,
        records: &mut SiegeRecords,
    ) -> Option<Return> {
        if let Some(lesson) = self.lesson {
            self.judge_lesson(lesson, shared, records);
            return None;
        }
        let (purpose, king_fell) = (self.yard.purpose(), self.yard.king_fell());
        let cheapest = self.apply(waves, records);
        if let Some(throw) = records.visit(waves.mode()).in_the_air {
            waves.record(Decision::Throw(throw));
        }
        let run = waves.run();
        let goes_on = purpose == Purpose::Wave && run.can_throw() && !self.is_swept() && !king_fell;
        *records.visit_mut(waves.mode()) = Visit { on_lawn: goes_on, in_the_air: None };
        if king_fell {
            let finish = if run.is_live() { Finish::Pardoned(cheapest) } else { Finish::KingFell };
            self.finish(finish, Sound::Loss, shared);
        } else if self.is_swept() && !self.is_lob() {
            self.finish(Finish::Swept, Sound::Win, shared);
        } else if purpose != Purpose::Wave {
            return Some(Return::Fight);
        } else {
            self.set(waves, records);
            self.enter(if goes_on { LawnPhase::Choose } else { LawnPhase::Up(Return::Fight) });
        }
        None
    }

    fn is_swept(&self) -> bool {
        self.yard.count_out() == self.yard.pieces().count()
    }

    /// Returns the piece that a pardon has cost, if any.
    #[inline(never)]
    fn apply(&self, waves: &mut Waves, records: &mut SiegeRecords) -> Option<Role> {
        let (yard, campaign) = (&self.yard, &mut records.campaign);
        if !self.is_lob() {
            records.feats.note(yard.pieces().count(), &yard.result());
        }
        // The turns before a throw no longer lead to the position.
        waves.career.current.history.clear();
        waves.act(|run, events| {
            let before = events.len();
            let _ = match run.course().is_campaign() {
                true => campaign.apply_throw(run, yard, events),
                false => run.apply_throw(&yard.result(), events),
            };
            events[before..].iter().find_map(|event| match event {
                crate::chess::Event::Forfeited(role, _) => Some(*role),
                _ => None,
            })
        })
    }

    #[inline(never)]
    fn judge_lesson(
        &mut self,
        lesson: &'static Lesson,
        shared: &mut Shared,
        records: &mut SiegeRecords,
    ) {
        let passed = lesson.is_passed_by(&self.yard.result());
        shared.has_committed |= passed;
        if let Some(next) = if passed { lesson.next } else { Some(lesson) } {
            return self.teach(next, passed);
        }
        records.feats.schooled = true;
        self.finish(Finish::LessonDone, Sound::Clear, shared);
    }

    fn finish(&mut self, finish: Finish, sound: Sound, shared: &mut Shared) {
        shared.cues.play(sound);
        shared.cues.play(Sound::Stamp);
        self.enter(LawnPhase::Finish(finish));
    }

    /// Plays the sounds of a swept wave's pieces as they fly.
    fn play_fireworks(&self, shared: &mut Shared) {
        if self.phase == LawnPhase::Finish(Finish::Swept) && self.age < 80 && self.age % 10 == 1 {
            shared
                .cues
                .play_with(if self.age == 1 { Sound::Annihilation } else { Sound::Smash }, 200);
        }
    }
}

/// The shot that shows what a throw did. If the King fell, the camera stays on him.
pub(super) fn result_shot(yard: &Yard) -> Option<Camera> {
    let is_wave = yard.purpose() == Purpose::Wave;
    (!yard.king_fell()).then(if is_wave { swoop::survey } else { swoop::survey_of_the_board })
}
