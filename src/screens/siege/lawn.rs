//! A visit to the lawn: down from the board, a baton or three, and up again.

use super::phase::{Finish, LawnPhase};
use super::picture::{CHOICES, LawnView};
use super::{stakes, swoop};
use crate::audio::Sound;
use crate::chess::Run;
use crate::gfx::{Canvas, Label};
use crate::kubb::feel::Difficulty;
use crate::math::{Fx, ratio};
use crate::physics::Work;
use crate::replay::Decision;
use crate::screens::chess::{Return, Waves};
use crate::siege::{Lesson, SiegeRecords, Yard};
use crate::ui::widgets::{ListEvent, Page};
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::throwing::{Event, Phase};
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

    /// Comes down to the wave in view, or straight back to a baton that was left in the air.
    pub(super) fn open(&mut self, waves: &Waves, records: &SiegeRecords, shared: &Shared) {
        self.lesson = None;
        self.set(waves.run());
        if let Some(throw) = records.visit(waves.setup()).in_the_air {
            self.take_aim(true);
            self.stage.throwing.aiming.perform(throw);
        } else {
            self.enter(if shared.options.reduced_motion {
                LawnPhase::Choose
            } else {
                LawnPhase::Down
            });
        }
    }

    /// Sets up a step of the lesson. Unless `afresh`, the thrower stays as they stood.
    pub(super) fn teach(&mut self, lesson: &'static Lesson, afresh: bool) {
        self.lesson = Some(lesson);
        self.yard.set(lesson.wave, lesson.kings_file);
        self.stage.view.rearrange();
        self.take_aim(afresh);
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
            LawnPhase::Down if moved => self.enter(LawnPhase::Choose),
            LawnPhase::Up(to) if moved => return Some(to),
            LawnPhase::Down | LawnPhase::Up(_) => {}
            LawnPhase::Choose => self.choose(controls, shared),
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
    pub(super) fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool, run: &Run) {
        let redraw = self.page.redraw.take(whole);
        let view = LawnView {
            yard: &self.yard,
            phase: self.phase,
            age: self.age,
            descent: self.descent(),
            page: &self.page,
            lesson: self.lesson,
            run,
            shared,
        };
        view.draw(canvas, (&mut self.stage, &mut self.parts), redraw, whole);
    }

    /// The label under the cursor, while the player is choosing.
    pub(super) fn selected(&self) -> Option<Label> {
        (self.phase == LawnPhase::Choose).then(|| label!(CHOICES[self.page.cursor()]))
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

    fn set(&mut self, run: &Run) {
        self.yard.set(run.preview(), run.position().army.king().file());
        self.stage.view.rearrange();
    }

    fn enter(&mut self, phase: LawnPhase) {
        self.phase = phase;
        self.age = 0;
        self.page = Page::new();
        self.stage.view.cut_to(swoop::on_the_lawn());
    }

    fn take_aim(&mut self, afresh: bool) {
        let difficulty = if self.lesson.is_some_and(|it| it.quarry.is_some()) {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        };
        self.stage.throwing.aiming.set_terms(difficulty, false, false);
        self.stage.throwing.fixed_shot = Some(swoop::on_the_lawn());
        let mut situation = self.yard.situation();
        // The lesson's first step teaches aiming.
        situation.starts_off_line = self.lesson.is_some_and(|it| it.next.is_some());
        self.stage.throwing.face(situation, afresh, &mut self.stage.view);
        self.enter(LawnPhase::Throw);
    }

    fn choose(&mut self, controls: &Controls, shared: &mut Shared) {
        match self.page.update(CHOICES.len(), controls, &mut shared.cues) {
            Some(ListEvent::Chosen(0)) => self.take_aim(true),
            Some(ListEvent::Chosen(_)) => self.enter(LawnPhase::Up(Return::Fight)),
            Some(ListEvent::Back) => self.enter(LawnPhase::Up(Return::Camp)),
            Some(ListEvent::Moved | ListEvent::Nudged(..)) | None => {}
        }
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
            Event::Back if throwing.phase() == Phase::Review => self.judge(shared, waves, records),
            Event::Back if records.visit(waves.setup()).in_the_air.is_none() => {
                self.enter(LawnPhase::Choose)
            }
            // B does nothing once the baton has been thrown.
            Event::Back => {}
            Event::Thrown(throw) => {
                if self.lesson.is_none() {
                    records.visit_mut(waves.setup()).in_the_air = Some(throw);
                }
                self.yard.throw(&throw);
            }
            Event::Settled => throwing.judge(stakes::judgement(&self.yard)),
            Event::Landed => {
                throwing.result = stakes::result(&self.yard);
                // If the King fell, the camera stays on him.
                throwing.result_shot = (!self.yard.king_fell()).then(swoop::survey);
            }
            Event::Done => self.judge(shared, waves, records),
        }
        None
    }

    #[inline(never)]
    fn judge(&mut self, shared: &mut Shared, waves: &mut Waves, records: &mut SiegeRecords) {
        let result = self.yard.result();
        if let Some(lesson) = self.lesson {
            let passed = lesson.is_passed_by(&result);
            shared.has_committed |= passed;
            if let Some(next) = if passed { lesson.next } else { Some(lesson) } {
                return self.teach(next, passed);
            }
            records.feats.schooled = true;
            return self.finish(Finish::LessonDone, Sound::Clear, shared);
        }
        let pieces = waves.run().preview().len();
        waves.apply_throw(&result);
        if let Some(throw) = records.visit(waves.setup()).in_the_air {
            waves.record(Decision::Throw(throw));
        }
        let run = waves.run();
        records.note_throw(run, waves.setup(), pieces, &result);
        if result.king_fell {
            self.finish(Finish::KingFell, Sound::Loss, shared);
        } else if result.survivors.is_empty() {
            self.finish(Finish::Swept, Sound::Win, shared);
        } else {
            self.set(run);
            self.enter(if run.can_throw() {
                LawnPhase::Choose
            } else {
                LawnPhase::Up(Return::Fight)
            });
        }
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
