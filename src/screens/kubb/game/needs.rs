//! Asks the match what it needs, and turns to a person or the computer for it.

use super::placer::Placer;
use super::raiser::Raiser;
use super::{CARD_FRAMES, MatchScreen, Show};
use crate::Buttons;
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::Need;
use crate::kubb::opponent::Decision;
use crate::kubb::series::Team;
use crate::ui::widgets::ListEvent;
use crate::ui::{Controls, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::view::shots;

impl MatchScreen {
    /// Shows whatever the match needs next.
    pub(super) fn meet_need(&mut self, shared: &mut Shared, stage: &mut Stage, club: &mut Club) {
        match self.game.need() {
            Need::Work => {}
            Need::Judge => self.judge(stage),
            Need::Throw(stance) => self.face(stance, stage, club),
            Need::Choose(_) => self.set(Show::Toss),
            Need::Raise(raising) => {
                let (choice, by_hand) = match self.consult(raising.team) {
                    None => (self.game.apart(&raising), club.raise_by_hand),
                    Some(Some(Decision::Raise(choice))) => (choice, false),
                    Some(_) => return,
                };
                let end = self.game.referee().thrower();
                self.set(Show::Raising(Raiser::new(raising, end, choice, by_hand)));
            }
            Need::Punish(team) => match self.consult(team) {
                None => self.set(Show::Placing(Placer::new(&self.game, None))),
                Some(Some(Decision::Punish(spot))) => {
                    self.set(Show::Placing(Placer::new(&self.game, Some(spot))));
                }
                Some(_) => {}
            },
            Need::TurnOver => {
                self.mark();
                self.game.carry_on();
                self.hand_off(stage);
            }
            Need::GameOver(winner) => self.celebrate(winner, shared),
            Need::MatchOver(winner) => {
                if self.in_progress {
                    self.discard(0);
                    self.record(winner, club);
                    shared.has_committed = true;
                }
                self.celebrate(winner, shared);
            }
        }
    }

    pub(super) fn choose(&mut self, controls: &Controls, shared: &mut Shared) {
        let start = match self.consult(self.game.thrower()) {
            Some(Some(Decision::Start(start))) => {
                self.stale |= core::mem::replace(&mut self.list.cursor, usize::from(!start))
                    != usize::from(!start);
                (self.age > CARD_FRAMES || controls.pressed(Buttons::A)).then_some(start)
            }
            Some(_) => None,
            None => match self.list.update(2, controls, &mut shared.cues) {
                Some(ListEvent::Chosen(row)) => Some(row == 0),
                event => {
                    self.stale |= event.is_some();
                    None
                }
            },
        };
        if let Some(start) = start {
            self.game.choose_to_start(start);
            shared.has_committed = true;
            self.last_stance = None;
            self.set(Show::HandOff);
        }
    }

    pub(super) fn hand_off(&mut self, stage: &mut Stage) {
        stage.view.cut_to(shots::WIDE);
        self.last_stance = None;
        self.set(Show::HandOff);
    }

    pub(super) fn is_computer(&self, team: Team) -> bool {
        matches!(self.seats[team.index()], Seat::Computer(_))
    }

    /// Lets a team think, if it is the computer's.
    pub(super) fn consult(&mut self, team: Team) -> Option<Option<Decision>> {
        self.is_computer(team).then(|| self.opponents[team.index()].think(&self.game))
    }
}
