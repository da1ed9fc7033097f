//! A match on the screen: the phase that is showing, and the score sheet over it.

mod card;
mod context;
mod finish;
mod hand_off;
mod match_view;
mod opponent_turn;
mod phase;
mod picture;
mod placer;
mod raiser;
mod reaction;
mod scales;
mod sequence;
mod sheet;
mod throw;
mod toss;
mod words;

pub use context::MatchContext;

use super::session::MatchSession;
use crate::Buttons;
use crate::audio::Sound;
use crate::gfx::{Canvas, Label};
use crate::kubb::club::Club;
use crate::physics::Work;
use crate::ui::effects::Effect;
use crate::ui::{Controls, Redraw, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::view::VIEW;
use context::Turn;
use finish::FinishChoice;
use match_view::{KubbLooks, MatchView};
use opponent_turn::TurnExit;
use phase::MatchPhase;
use picture::MatchPicture;
use scales::Scales;
use sheet::ScoreSheet;
use throw::{MatchThrow, ThrowExit};

/// The simulation's share of a frame in which nothing is shown moving, in modelled microseconds.
const CHORES: Work = 2600;

/// Where the player goes from a match.
pub enum MatchExit {
    Menu,
    /// To the tour's map, at the stop on this rung.
    Map(u8),
}

/// The phase that is showing, and the little that outlasts a phase.
pub struct MatchScreen {
    phase: MatchPhase,
    /// Frames since the phase began.
    age: i32,
    /// As they were when the phase began, so that a kubb does not change in mid-flight.
    looks: KubbLooks,
    /// While it is open, the phase beneath it is paused.
    sheet: Option<ScoreSheet>,
    redraw: Redraw,
    turn: Turn,
    /// They swing from where the last hand-off card left them.
    scales: Scales,
    picture: MatchPicture,
}

impl MatchScreen {
    pub const fn new() -> Self {
        Self {
            phase: MatchPhase::Waiting,
            age: 0,
            looks: KubbLooks::PLAIN,
            sheet: None,
            redraw: Redraw::All,
            turn: Turn::NEW,
            scales: Scales::LEVEL,
            picture: MatchPicture::NONE,
        }
    }

    /// Shows a match that has just been started, if `is_new`, or else resumed.
    pub fn open(&mut self, is_new: bool, session: &MatchSession) {
        if is_new {
            self.scales = Scales::LEVEL;
        }
        self.sheet = None;
        self.turn = Turn::NEW;
        self.wait(session);
    }

    /// Plays one frame.
    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, context: &mut MatchContext) -> Option<MatchExit> {
        if self.sheet.is_some() {
            return self.update_sheet(controls, context).then_some(MatchExit::Menu);
        }
        self.age = self.age.saturating_add(1);
        if self.age == card::SLIDE {
            self.start_effects(context);
        }
        let MatchContext { session, stage, shared, .. } = context;
        let pressed_a = controls.pressed(Buttons::A);
        match &mut self.phase {
            MatchPhase::Throwing(throw) => match throw.update(controls, shared, session, stage) {
                Some(ThrowExit::Back) => self.open_sheet(shared),
                Some(ThrowExit::Done) => match sequence::judge(&self.turn, context) {
                    Some(phase) => self.enter(phase, context),
                    None => self.wait(context.session),
                },
                None => {}
            },
            MatchPhase::Finish(finish) => {
                match finish.update(controls, &mut shared.cues, &mut self.redraw) {
                    Some(FinishChoice::PlayOn) if session.in_progress => {
                        session.game.carry_on();
                        self.enter(MatchPhase::HandOff, context);
                    }
                    Some(FinishChoice::PlayOn) if let Some(rung) = session.next_rung() => {
                        return Some(MatchExit::Map(rung));
                    }
                    Some(FinishChoice::PlayOn) => {
                        session.rematch(&mut shared.random);
                        self.open(true, session);
                    }
                    Some(FinishChoice::ScoreSheet) => self.sheet = Some(ScoreSheet::new()),
                    Some(FinishChoice::Leave) => return Some(MatchExit::Menu),
                    None => {}
                }
                return None;
            }
            _ if controls.pressed(Buttons::B) => self.open_sheet(shared),
            MatchPhase::Waiting => {}
            MatchPhase::Planning(throw) => {
                if throw.plan(pressed_a, self.age, session, stage) {
                    self.phase = MatchPhase::Throwing(throw.clone());
                }
            }
            MatchPhase::Opponent(turn) => {
                self.turn.frames += 1;
                let exit = turn.update(controls, &self.turn, context);
                self.follow_opponent(exit, context);
            }
            MatchPhase::Toss(toss) => {
                if let Some(starts) =
                    toss.update(controls, shared, session, self.age, &mut self.redraw)
                {
                    session.game.choose_to_start(starts);
                    shared.has_committed = true;
                    self.enter(MatchPhase::HandOff, context);
                }
            }
            MatchPhase::HandOff => {
                let is_computer = session.is_computer(session.game.thrower());
                self.turn.frames = self.age;
                if pressed_a
                    || is_computer && self.age >= opponent_turn::hand_off_frames(&session.game)
                {
                    shared.cues.play(Sound::Confirm);
                    stage.throwing.hurried = false;
                    self.wait(session);
                }
            }
            MatchPhase::Raising(raiser) => {
                stage.throwing.hurried |= pressed_a && !raiser.is_by_hand();
                let choice = raiser.update(controls, stage.throwing.hurried, &mut shared.cues);
                if let Some(choice) = choice {
                    shared.has_committed |= raiser.is_by_hand();
                    session.game.raise(choice);
                    self.wait(session);
                }
            }
            MatchPhase::Placing(placer) => {
                let before = placer.spot();
                let placed = placer.update(&session.game, controls, &mut shared.cues);
                self.redraw.request_if(placer.spot() != before);
                if placed.is_some_and(|spot| session.game.punish(spot)) {
                    shared.has_committed = true;
                    self.wait(session);
                }
            }
        }
        if matches!(self.phase, MatchPhase::Waiting)
            && self.sheet.is_none()
            && let Some(phase) = sequence::next(&mut self.turn, context)
        {
            self.enter(phase, context);
        }
        None
    }

    /// Acts on a frame of an opponent's turn.
    #[inline(never)]
    fn follow_opponent(&mut self, exit: Option<TurnExit>, context: &mut MatchContext) {
        let MatchContext { session, stage, .. } = context;
        match exit {
            Some(TurnExit::Done) => self.wait(session),
            Some(TurnExit::Replay(stance)) => {
                let mut throw = MatchThrow::new(&session.game, stance);
                stage.throwing.review_of(&stage.volley, &mut stage.view);
                throw.land(session, stage);
                self.phase = MatchPhase::Throwing(throw);
            }
            None if self.phase.is_throwing() => {}
            None => self.looks = KubbLooks::of(&session.game),
        }
    }

    /// Simulates between throws, except in a frame that must draw a new picture.
    pub fn do_chores(&self, session: &mut MatchSession) {
        let draws_statistics = self.sheet.is_some() && self.redraw == Redraw::After(1);
        if !self.phase.is_throwing() && !self.redraw.is_due() && !draws_statistics {
            session.game.work(CHORES);
        }
    }

    /// Simulates a throw. It is kept apart because the solver needs most of the stack.
    #[inline(always)]
    pub fn work(&self, session: &mut MatchSession, stage: &mut Stage, picture: Work) {
        let budget = match self.phase {
            MatchPhase::Throwing(_) => stage.throwing.physics_budget(picture),
            MatchPhase::Opponent(_) => stage.volley.physics_budget(picture),
            _ => None,
        };
        // Under the score sheet, a throw has only the time of any other page.
        let spare =
            if self.sheet.is_some() { CHORES.checked_sub(picture) } else { Some(Work::MAX) };
        if let Some(budget) = budget.min(spare) {
            session.game.work(budget);
        }
    }

    /// Ends the phase, leaving its picture on the screen.
    fn wait(&mut self, session: &MatchSession) {
        self.phase = MatchPhase::Waiting;
        self.age = 0;
        self.looks = KubbLooks::of(&session.game);
        self.redraw = Redraw::NONE;
    }

    #[inline(never)]
    fn enter(&mut self, phase: MatchPhase, context: &mut MatchContext) {
        context.session.update_bookmark();
        sequence::set_stage(&phase, context);
        if matches!(phase, MatchPhase::HandOff) {
            self.turn = Turn::NEW;
        }
        self.phase = phase;
        self.age = 0;
        self.looks = KubbLooks::of(&context.session.game);
        self.redraw.request();
    }

    /// Starts the effects of a card or a finish, once it has arrived.
    fn start_effects(&mut self, MatchContext { session, shared, .. }: &mut MatchContext) {
        match self.phase {
            MatchPhase::HandOff => {
                if self.scales.weigh(&session.game) {
                    shared.fire(Effect::Scales);
                }
                if hand_off::advantage(&session.game).is_some() {
                    shared.fire(Effect::WarmUp);
                }
            }
            MatchPhase::Finish(_) if session.rung_won().is_some() => {
                shared.fire(Effect::Reputation)
            }
            _ => {}
        }
    }

    fn open_sheet(&mut self, shared: &mut Shared) {
        shared.cues.play(Sound::Back);
        self.sheet = Some(ScoreSheet::new());
        self.redraw.request();
    }

    /// Plays a frame of the score sheet. True when the player leaves the match.
    fn update_sheet(&mut self, controls: &Controls, context: &mut MatchContext) -> bool {
        let Some(sheet) = &mut self.sheet else { return false };
        self.redraw.request_if(sheet.scroll(controls, &context.session.game));
        if !controls.pressed(Buttons::A | Buttons::B) {
            return false;
        }
        let back = controls.pressed(Buttons::B);
        context.shared.cues.play(if back { Sound::Back } else { Sound::Confirm });
        self.sheet = None;
        self.redraw.request_all();
        back && !matches!(self.phase, MatchPhase::Finish(_))
    }

    /// Draws what changed, or everything if `whole`. It writes only to the canvas and to caches.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        (session, club): (&MatchSession, &Club),
        stage: &mut Stage,
        whole: bool,
    ) {
        let redraw = self.redraw.take(whole);
        let view = &MatchView { session, club, shared, looks: self.looks, age: self.age };
        if let Some(sheet) = &self.sheet {
            sheet.draw(canvas, view, redraw, matches!(self.phase, MatchPhase::Finish(_)));
            stage.cover();
        } else if let MatchPhase::Finish(finish) = &self.phase {
            finish.draw(canvas, view, redraw);
            stage.cover();
        } else {
            self.picture.draw(
                &mut canvas.clipped(VIEW),
                stage,
                (&self.phase, view, self.scales),
                redraw,
            );
            if let Some(rail) = picture::rail(&self.phase, stage, view, whole) {
                stage.show_rail(canvas, rail, whole);
            }
        }
    }

    /// The label of the row under the cursor, if a choice is showing.
    pub fn selected(&self, session: &MatchSession, club: &Club) -> Option<Label> {
        match &self.phase {
            _ if self.sheet.is_some() => None,
            MatchPhase::Toss(toss) => toss.selected(session, club),
            MatchPhase::Finish(finish) => Some(finish.selected(session)),
            _ => None,
        }
    }

    /// Whether it is waiting for the player, with nothing moving.
    pub fn is_still(&self, stage: &Stage) -> bool {
        self.sheet.is_some() && !self.phase.is_throwing() || self.phase.is_still(stage)
    }

    /// Whether a save could be written unnoticed.
    pub fn can_hold_picture(&self, stage: &Stage) -> bool {
        self.sheet.is_some() || self.phase.can_hold_picture(stage)
    }

    /// Whether nothing is due to happen until the player acts.
    pub fn is_at_rest(&self, session: &MatchSession, stage: &Stage) -> bool {
        self.sheet.is_some() || self.phase.is_at_rest(session, stage)
    }

    /// A short name for what is showing.
    pub fn scene(&self, session: &MatchSession, stage: &Stage) -> &'static str {
        if self.sheet.is_some() { "kubb/sheet" } else { self.phase.scene(session, stage) }
    }
}
