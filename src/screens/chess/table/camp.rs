//! The phases between waves: the menu and the element dial, recruiting, and looking round.

use super::context::{Context, Exit, GUARD_FRAMES, Next};
use super::cursor::Stops;
use crate::Buttons;
use crate::audio::Sound;
use crate::chess::{Element, Refusal, Role, Run};
use crate::replay::Decision;
use crate::ui::Ratchet;
use crate::ui::effects::Effect;
use crate::ui::widgets::{List, ListEvent, cycle};
use crate::views::board::grid;
use crate::views::board::news::News;

const FIGHT: usize = 0;
const RECRUIT: usize = 1;
const LOOK: usize = 2;
/// The needle turns with the crank, one to one.
const DEGREES_PER_ELEMENT: i32 = 72;

/// Whether a camp has something to decide or to undo, or words of its own to read.
pub fn is_needed(run: &Run) -> bool {
    let has_words = run.course().set_wave(run.wave()).is_some_and(|wave| !wave.camp.is_empty());
    run.has_a_choice_in_camp() || !run.recruits().is_empty() || has_words
}

/// The camp's menu, beside the element dial.
pub struct CampMenu {
    pub row: usize,
    /// The frames for which A is still ignored.
    pub guard: i32,
    ratchet: Ratchet,
}

impl CampMenu {
    /// The menu on a return from one of its own pages.
    pub const REOPENED: Self = Self { row: FIGHT, guard: 0, ratchet: Ratchet::new() };

    /// Opens on Recruit if there is anything to buy.
    pub fn open(run: &Run) -> Self {
        let row = if run.can_recruit(Role::Pawn).is_ok() { RECRUIT } else { FIGHT };
        Self { row, guard: GUARD_FRAMES, ..Self::REOPENED }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        self.guard = (self.guard - 1).max(0);
        let step = cx.controls.step();
        turn_dial(step.x + self.ratchet.notches(cx.controls, DEGREES_PER_ELEMENT), cx);
        if cx.pressed(Buttons::B) {
            cx.play(Sound::Back);
            return Some(Next::Leave(Exit::Paused));
        } else if cx.pressed(Buttons::A) && self.guard == 0 {
            cx.play(Sound::Confirm);
            return self.choose(cx);
        } else if step.y != 0 {
            cx.play(Sound::Tick);
            self.row = cycle(&[FIGHT, RECRUIT, LOOK], self.row, step.y);
        }
        None
    }

    fn choose(&self, cx: &mut Context) -> Option<Next> {
        match self.row {
            FIGHT if cx.run.can_throw() => {
                cx.board.log.restart();
                Some(Next::Leave(Exit::Throw))
            }
            FIGHT => cx.land(),
            RECRUIT => Some(Next::OpenShop),
            _ => {
                if let Some(enemy) = cx.run.preview().last() {
                    cx.board.cursor = grid::waiting_cell(enemy.square);
                }
                Some(Next::Survey)
            }
        }
    }
}

fn turn_dial(notches: i32, cx: &mut Context) {
    if notches == 0 || !cx.run.meets_armour() {
        return;
    }
    let element = match cx.run.position().element {
        Element::Neutral => cycle(&Element::FIVE, Element::Fire, notches - notches.max(0).signum()),
        element => cycle(&Element::FIVE, element, notches),
    };
    if cx.run.set_element(element).is_ok() {
        cx.note(Decision::Attune(element));
        cx.shared.fire(Effect::Servo);
        cx.board.dial.turn_to(element);
        cx.show_position();
    }
}

/// Choosing a recruit.
pub struct Shop {
    pub list: List,
}

impl Shop {
    /// Opens on the dearest piece that the points will buy.
    pub fn open(run: &Run) -> Self {
        let dearest = Role::FOR_HIRE.into_iter().rfind(|&role| run.can_recruit(role).is_ok());
        Self::at(dearest.unwrap_or(Role::Pawn))
    }

    pub fn at(role: Role) -> Self {
        let mut list = List::new();
        list.cursor = role as usize;
        Self { list }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        let role = match self.list.update(Role::FOR_HIRE.len(), cx.controls, &mut cx.shared.cues)? {
            ListEvent::Chosen(row) => Role::FOR_HIRE[row],
            ListEvent::Back => return Some(Next::ReturnToCamp),
            ListEvent::Moved | ListEvent::Nudged(..) => return None,
        };
        let room =
            if cx.run.recruit_squares().is_empty() { Err(Refusal::ArmyFull) } else { Ok(()) };
        match cx.run.can_recruit(role).and(room) {
            Ok(()) => {
                // No recruit can go on the King, so a run of taps on A buys nothing.
                cx.board.cursor = grid::cell(cx.run.position().army.king());
                cx.tell(News::Chosen(role));
                Some(Next::Place(role))
            }
            Err(refusal) => {
                cx.tell(News::Refused(refusal));
                None
            }
        }
    }
}

/// Choosing a recruit's square.
pub struct Placing {
    pub role: Role,
    ratchet: Ratchet,
}

impl Placing {
    pub fn new(role: Role) -> Self {
        Self { role, ratchet: Ratchet::new() }
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Next> {
        cx.jump(|run| Stops::of(run.recruit_squares()));
        cx.crank_through(cx.run.recruit_squares(), &mut self.ratchet);
        if cx.pressed(Buttons::B) {
            cx.play(Sound::Back);
            return Some(Next::ReturnToShop(self.role));
        }
        let square = cx.square().filter(|_| cx.pressed(Buttons::A))?;
        if cx.run.recruit(self.role, square, cx.board.log.restart()).is_err() {
            cx.play(Sound::Refuse);
            return None;
        }
        cx.note(Decision::Recruit(self.role, square));
        cx.show_position();
        Some(Next::Settle)
    }
}

/// Looking over the board, where A sends back a recruit.
pub fn survey(cx: &mut Context) -> Option<Next> {
    cx.jump(Stops::pieces);
    if cx.pressed(Buttons::B) {
        cx.play(Sound::Back);
        return Some(Next::ReturnToCamp);
    }
    if let Some(square) = cx.square().filter(|_| cx.pressed(Buttons::A))
        && cx.run.dismiss(square).is_ok()
    {
        cx.note(Decision::Dismiss(square));
        cx.play(Sound::Coin);
        cx.board.scoreboard.follow(cx.run);
        cx.show_position();
    }
    None
}
