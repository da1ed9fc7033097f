//! A throw in a match, by a person or by the computer, from taking the stance to the ruling.

use super::{MatchScreen, Show, words};
use crate::kubb::club::Club;
use crate::kubb::contest::{Need, Stance, Task};
use crate::kubb::lawn::Piece;
use crate::kubb::opponent::Decision;
use crate::kubb::referee::{Ruling, Target};
use crate::kubb::series::Team;
use crate::kubb::situation::Situation;
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::throwing::Event;
use crate::views::lawn::view::Still;

/// The computer thinks only after the frames in which the panels are drawn.
const PANELS_FIRST: i32 = 5;

impl MatchScreen {
    pub(super) fn face(&mut self, stance: Stance, stage: &mut Stage, club: &Club) {
        let last = self.last_stance.replace(stance);
        stage.throwing.aiming.set_terms(club.difficulty, false, false);
        stage.throwing.face(Situation::in_match(&self.game, &stance), last != Some(stance));
        if last.is_none_or(|last| last.end != stance.end) {
            stage.view.cut_to(stage.throwing.aim_shot());
        }
        stage.throwing.is_for_the_game = stance.task == Task::Baton(Target::King);
        stage.view.rearrange();
        self.task = words::task(&self.game, &stance);
        if let Some(throw) = self.owed_throw {
            stage.throwing.aiming.perform(throw);
        }
        self.set(if self.is_computer(stance.team) && self.owed_throw.is_none() {
            Show::Thinking
        } else {
            Show::Throwing(stance)
        });
    }

    pub(super) fn think(&mut self, hurry: bool, shared: &Shared, stage: &mut Stage) {
        stage.throwing.hurried |= hurry;
        let at_once = shared.options.reduced_motion || stage.throwing.hurried;
        stage.view.glide_to(stage.throwing.aim_shot(), at_once);
        let Need::Throw(stance) = self.game.need() else { return };
        // The camera is given time to come back, so that thinking and a full redraw never share a frame.
        if stage.view.is_settled(Still::All)
            && self.age > PANELS_FIRST
            && let Some(Some(Decision::Throw(throw))) = self.consult(stance.team)
        {
            stage.throwing.aiming.perform(throw);
            self.show = Show::Throwing(stance);
        }
    }

    pub(super) fn throw(
        &mut self,
        stance: &Stance,
        controls: &Controls,
        shared: &mut Shared,
        stage: &mut Stage,
    ) {
        match stage.throwing.update(controls, shared, self.game.lawn(), &mut stage.view) {
            None => {}
            Some(Event::Back) => self.open_sheet(shared),
            Some(Event::Thrown(throw)) => {
                self.owed_throw = None;
                if let Some(kept) = self.kept.first() {
                    kept.bookmark.throw = Some(throw);
                }
                self.game.throw(&throw);
            }
            Some(Event::Settled) => stage.throwing.judge(words::judgement(&self.game, stance)),
            Some(Event::Landed) => {
                let rulings = self.game.foresee();
                stage.throwing.result = words::result(&self.game, stance, &rulings);
                let down = rulings.iter().filter_map(|ruling| match *ruling {
                    Ruling::FieldKubbDown(kubb) | Ruling::BaseKubbDown(kubb) => {
                        self.game.lawn().body_of(Piece::Kubb(kubb))
                    }
                    _ => None,
                });
                self.felled = down.collect();
            }
            Some(Event::Done) => self.judge(stage),
        }
    }

    pub(super) fn judge(&mut self, stage: &mut Stage) {
        let before = self.game.thrower();
        let tossed = self.last_stance.is_some_and(|stance| stance.task == Task::Toss);
        self.game.judge();
        if tossed && before == Team::Two && matches!(self.game.need(), Need::Throw(_)) {
            self.hand_off(stage);
        } else {
            self.set(Show::Busy);
        }
    }
}
