//! A visit to the lawn: down from the board, a baton or three, and up again.

use super::{stakes, swoop};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::Run;
use crate::kubb::feel::Difficulty;
use crate::math::{Fx, ratio};
use crate::physics::Work;
use crate::screens::chess::{Return, Waves};
use crate::siege::{Lesson, SiegeRecords, Yard};
use crate::ui::widgets::{List, ListEvent};
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::throwing::{Event, Phase};
use crate::views::lawn::view::shots::ease;

/// A finish ignores A for this many frames, and goes on by itself after the next.
const FINISH_FRAMES: [i32; 2] = [15, 150];

/// What is happening on the lawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The view is dropping from the board.
    Down,
    /// The player is choosing between throwing a baton and keeping it.
    Choose,
    /// A baton is being aimed, flying or being replayed.
    Throw,
    /// A finish is on show, before going back.
    Finish(Finish),
    /// The view is lifting.
    Up(Return),
}

/// How a visit ends, if not quietly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The whole wave is down.
    Swept,
    /// The player's own King is down.
    Regicide,
    /// The lesson is over.
    Schooled,
}

/// The lawn, with a wave on it.
pub struct Lawn {
    /// The pieces.
    pub yard: Yard,
    /// The camera and the throw.
    pub stage: Stage,
    pub(super) step: Step,
    /// Frames since the step began.
    pub(super) age: i32,
    pub(super) list: List,
    /// The step of the lesson, if this is one.
    pub(super) lesson: Option<&'static Lesson>,
    pub(super) stale: bool,
}

impl Lawn {
    pub(super) const fn new() -> Self {
        Self {
            yard: Yard::new(),
            stage: Stage::new(),
            step: Step::Choose,
            age: 0,
            list: List::new(),
            lesson: None,
            stale: true,
        }
    }

    /// What is happening.
    pub fn step(&self) -> Step {
        self.step
    }

    /// Comes down to the wave in view, or straight back to a baton that was left in the air.
    pub(super) fn open(&mut self, waves: &Waves, records: &SiegeRecords, shared: &Shared) {
        self.lesson = None;
        self.set(waves.run());
        if let Some(throw) = records.visit(waves.setup()).in_the_air {
            self.take_aim(true);
            self.stage.throwing.aiming.perform(throw);
        } else {
            self.enter(if shared.options.reduced_motion { Step::Choose } else { Step::Down });
        }
    }

    /// Sets up a step of the lesson. Unless `afresh`, the thrower stays as they stood.
    pub(super) fn teach(&mut self, lesson: &'static Lesson, afresh: bool) {
        self.lesson = Some(lesson);
        self.yard.set(lesson.wave, lesson.kings_file);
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
        let moved = self.age >= swoop::FRAMES || pressed || shared.options.reduced_motion;
        match self.step {
            Step::Down if moved => self.enter(Step::Choose),
            Step::Up(to) if moved => return Some(to),
            Step::Down | Step::Up(_) => self.stage.view.cut_to(swoop::camera(self.descent())),
            Step::Choose => self.choose(controls, shared),
            Step::Throw => return self.throw(controls, shared, waves, records),
            Step::Finish(finish) if self.age > FINISH_FRAMES[usize::from(!pressed)] => {
                return Some(if finish == Finish::Schooled { Return::Menu } else { Return::Camp });
            }
            Step::Finish(_) => self.cheer(shared),
        }
        None
    }

    /// Gives the simulation what the frame has to spare. It needs most of the stack, so it stands apart.
    pub(super) fn simulate(&mut self, picture: Work) {
        if self.step == Step::Throw
            && let Some(budget) = self.stage.throwing.physics_budget(picture)
        {
            self.yard.advance(budget);
        }
    }

    /// How far down the view is, from 0 on the board to 1 on the lawn.
    pub(super) fn descent(&self) -> Fx {
        match self.step {
            Step::Down => ease(ratio(self.age, swoop::FRAMES)),
            Step::Up(_) => ease(ratio(swoop::FRAMES - 1 - self.age, swoop::FRAMES)),
            _ => Fx::ONE,
        }
    }

    /// Whether a step began this frame. Standing a wave up leaves no time to draw it as well.
    pub(super) fn has_just_changed(&self) -> bool {
        self.age == 0
    }

    pub(super) fn relax(&mut self) {
        self.stage.throwing.aiming.relax();
    }

    pub(super) fn is_still(&self) -> bool {
        self.step == Step::Choose
            || self.step == Step::Throw && self.stage.throwing.phase() == Phase::Review
    }

    pub(super) fn can_hold_picture(&self) -> bool {
        !self.has_just_changed()
            && (self.step != Step::Throw || self.stage.throwing.can_hold_picture())
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.step == Step::Choose || self.step == Step::Throw && self.stage.throwing.is_at_rest()
    }

    pub(super) fn scene(&self) -> &'static str {
        match (self.step, self.stage.throwing.phase()) {
            (Step::Down | Step::Up(_), _) => "siege/swoop",
            (Step::Choose, _) => "siege/choose",
            (Step::Finish(_), _) => "siege/finish",
            (_, Phase::Aim) => "siege/aim",
            (_, Phase::Flight) => "siege/flight",
            (_, Phase::Review) => "siege/review",
        }
    }

    fn set(&mut self, run: &Run) {
        self.yard.set(run.preview(), run.position().army.king().file());
    }

    fn enter(&mut self, step: Step) {
        (self.step, self.age, self.stale, self.list) = (step, 0, true, List::new());
        // A finish stays with the shot that showed the throw.
        if !matches!(step, Step::Finish(_)) {
            self.stage.view.rearrange();
            self.stage.view.cut_to(swoop::camera(self.descent()));
        }
    }

    fn take_aim(&mut self, afresh: bool) {
        let difficulty = if self.lesson.is_some_and(|it| it.quarry.is_some()) {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        };
        self.stage.throwing.aiming.set_terms(difficulty, false, false);
        self.stage.throwing.fixed_shot = Some(swoop::camera(Fx::ONE));
        let mut situation = self.yard.situation();
        // The lesson's first step teaches aiming.
        situation.starts_off_line = self.lesson.is_some_and(|it| it.next.is_some());
        self.stage.throwing.face(situation, afresh);
        self.enter(Step::Throw);
    }

    fn choose(&mut self, controls: &Controls, shared: &mut Shared) {
        match self.list.update(2, controls, &mut shared.cues) {
            Some(ListEvent::Chosen(0)) => self.take_aim(true),
            Some(ListEvent::Chosen(_)) => self.enter(Step::Up(Return::Fight)),
            Some(ListEvent::Back) => self.enter(Step::Up(Return::Camp)),
            Some(ListEvent::Moved | ListEvent::Nudged(..)) => self.stale = true,
            None => {}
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
                self.enter(Step::Choose)
            }
            // A baton that has left the hand cannot be called back.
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
                // A fallen King is the news, and the shot of the blow already has him.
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
            return self.finish(Finish::Schooled, Sound::Clear, shared);
        }
        let pieces = waves.run().preview().len();
        waves.apply_throw(&result);
        let run = waves.run();
        records.note_throw(run, waves.setup(), pieces, &result);
        if result.king_fell {
            self.finish(Finish::Regicide, Sound::Loss, shared);
        } else if result.survivors.is_empty() {
            self.finish(Finish::Swept, Sound::Win, shared);
        } else {
            self.set(run);
            self.enter(if run.can_throw() { Step::Choose } else { Step::Up(Return::Fight) });
        }
    }

    fn finish(&mut self, finish: Finish, sound: Sound, shared: &mut Shared) {
        shared.cues.play(sound);
        shared.cues.play(Sound::Stamp);
        self.enter(Step::Finish(finish));
    }

    /// The crashes of a swept wave's pieces as they fly.
    fn cheer(&self, shared: &mut Shared) {
        if self.step == Step::Finish(Finish::Swept) && self.age < 80 && self.age % 10 == 1 {
            shared
                .cues
                .play_with(if self.age == 1 { Sound::Annihilation } else { Sound::Smash }, 200);
        }
    }
}
