//! The player's hands between waves: the element dial, recruiting and looking round.

use super::news::News;
use super::{Exit, GUARD_FRAMES, Table, TablePhase};
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Element, Event, Refusal, Role, Square, ThrowResult};
use crate::ui::effects::Effect;
use crate::ui::widgets::{ListEvent, cycle};
use crate::ui::{Controls, Shared};
use crate::views::board::grid;

/// The camp's menu.
pub const ORDERS: [&str; 3] = ["Fight", "Recruit", "Look"];
const FIGHT: usize = 0;
const RECRUIT: usize = 1;
const LOOK: usize = 2;
/// The needle turns with the crank, one to one.
const DEGREES_PER_ELEMENT: i32 = 72;

impl Table {
    /// Opens the camp's menu, on Recruit if there is anything to buy.
    pub(super) fn open_camp(&mut self) {
        self.back_to_camp(if self.run.can_recruit(Role::Pawn).is_ok() { RECRUIT } else { FIGHT });
        self.frames = GUARD_FRAMES;
    }

    fn back_to_camp(&mut self, row: usize) {
        self.list.cursor = row;
        self.enter(TablePhase::Camp);
    }

    pub(super) fn camp(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Exit> {
        self.frames = (self.frames - 1).max(0);
        let step = controls.step();
        let notches = self.ratchet.notches(controls, DEGREES_PER_ELEMENT);
        self.turn_dial(step.x + notches, shared);
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            return Some(Exit::Paused);
        } else if controls.pressed(Buttons::A) && self.frames == 0 {
            shared.cues.play(Sound::Confirm);
            match self.list.cursor {
                FIGHT if self.run.can_throw() => {
                    self.forget_events();
                    return Some(Exit::ToLawn);
                }
                FIGHT => self.land(),
                RECRUIT => self.open_shop(),
                _ => {
                    let first = self.run.preview().last().map(|enemy| grid::cell(enemy.square));
                    self.cursor =
                        first.map_or(self.cursor, |cell| grid::Cell::new(cell.x, cell.y + 2));
                    self.enter(TablePhase::Survey);
                }
            }
        } else if step.y != 0 {
            shared.cues.play(Sound::Tick);
            self.list.cursor = cycle(&[FIGHT, RECRUIT, LOOK], self.list.cursor, step.y);
        }
        None
    }

    fn turn_dial(&mut self, notches: i32, shared: &mut Shared) {
        if notches == 0 {
            return;
        }
        let element = match self.run.position().element {
            Element::Neutral => {
                cycle(&Element::FIVE, Element::Fire, notches - notches.max(0).signum())
            }
            element => cycle(&Element::FIVE, element, notches),
        };
        if self.run.set_element(element).is_ok() {
            shared.fire(Effect::Servo);
            self.dial.turn_to(element);
            self.show_position();
        }
    }

    /// Opens the shop on the dearest piece that the points will buy.
    fn open_shop(&mut self) {
        let affordable =
            Role::FOR_HIRE.iter().rposition(|&role| self.run.can_recruit(role).is_ok());
        self.list.cursor = affordable.unwrap_or(0);
        self.enter(TablePhase::Shop);
    }

    pub(super) fn shop(&mut self, controls: &Controls, shared: &mut Shared) {
        match self.list.update(Role::FOR_HIRE.len(), controls, &mut shared.cues) {
            Some(ListEvent::Back) => self.back_to_camp(FIGHT),
            Some(ListEvent::Chosen(row)) => {
                let role = Role::FOR_HIRE[row];
                let site = self.run.recruit_squares().nearest(Square::from_index(3));
                match self.run.can_recruit(role).and(site.ok_or(Refusal::ArmyFull)) {
                    Ok(site) => {
                        self.cursor = grid::cell(site);
                        self.tell(News::Chosen(role), shared);
                        self.enter(TablePhase::Place(role));
                    }
                    Err(refusal) => {
                        self.tell(News::Refused(refusal), shared);
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn place(&mut self, role: Role, controls: &Controls, shared: &mut Shared) {
        if self.roam(controls, shared) {
            self.cursor.y %= 2;
        }
        self.crank_through(self.run.recruit_squares(), controls, shared);
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            self.enter(TablePhase::Shop);
        } else if let Some(square) =
            grid::square(self.cursor).filter(|_| controls.pressed(Buttons::A))
        {
            self.forget_events();
            match self.run.recruit(role, square, &mut self.events) {
                Ok(()) => {
                    self.show_position();
                    self.enter(TablePhase::Settling);
                }
                Err(_) => shared.cues.play(Sound::Refuse),
            }
        }
    }

    pub(super) fn survey(&mut self, controls: &Controls, shared: &mut Shared) {
        self.roam(controls, shared);
        if controls.pressed(Buttons::B) {
            shared.cues.play(Sound::Back);
            self.back_to_camp(FIGHT);
        } else if controls.pressed(Buttons::A)
            && grid::square(self.cursor).is_some_and(|square| self.run.dismiss(square).is_ok())
        {
            shared.cues.play(Sound::Coin);
            self.scoreboard.follow(&self.run);
            self.show_position();
        }
    }

    /// Spends a baton on the wave in view. The news waits until the player is back.
    pub(in crate::screens::chess) fn apply_throw(&mut self, result: &ThrowResult) {
        let _ = self.run.apply_throw(result, &mut self.events);
    }

    /// Tells the news from the lawn, and lands the wave if asked. Fresh points mean a stop in camp.
    pub(in crate::screens::chess) fn come_back(&mut self, to_fight: bool) {
        let stops = |event: &Event| matches!(event, Event::LevelGained { .. } | Event::Cleared(_));
        self.landing_due = to_fight && !self.events.iter().any(stops);
        self.show_position();
        self.enter(TablePhase::Settling);
    }

    pub(super) fn land(&mut self) {
        self.forget_events();
        if self.run.land(&mut self.events).is_ok() {
            self.notice.post(News::Nothing);
            self.scoreboard.follow(&self.run);
            if self.cursor.y >= 8 {
                self.cursor = grid::cell(self.run.position().army.king());
            }
            self.show_position();
            self.enter(TablePhase::Landing);
        }
    }
}
