//! A match on the screen, and which of its parts is showing.

mod cards;
mod draw;
mod ending;
mod finish;
mod kept;
mod needs;
mod placer;
mod raiser;
mod reading;
mod scales;
mod sheet;
mod throw;
mod words;

pub use kept::{Kept, KeptMatch, MAX_KEPT};

use super::badge;
use crate::Buttons;
use crate::audio::Sound;
use crate::gfx::Label;
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::{Match, Stance, Terms};
use crate::kubb::ladder::LADDER;
use crate::kubb::lawn::Piece;
use crate::kubb::opponent::{Level, Opponent};
use crate::kubb::referee::Role;
use crate::kubb::series::Team;
use crate::kubb::throw::Throw;
use crate::physics::{BodySet, Work};
use crate::ui::effects::Effect;
use crate::ui::widgets::List;
use crate::ui::{Controls, Ratchet, Shared};
use crate::views::lawn::Stage;
use crate::views::lawn::view::shots;
use placer::Placer;
use raiser::Raiser;

/// How long a card stays when it is the computer's turn.
const CARD_FRAMES: i32 = 110;

/// The simulation's share of a frame in which nothing is shown moving, in modelled microseconds.
const CHORES: Work = 4000;

/// Who is playing.
struct Sides<'a> {
    club: &'a Club,
    seats: [Seat; 2],
}

impl Sides<'_> {
    fn name(&self, team: Team) -> &str {
        badge::name(self.club, self.seats[team.index()])
    }
}

/// What is on the screen.
enum Show {
    /// Whatever was there, while the match does its chores or the computer makes a small choice.
    Busy,
    /// The computer is planning a throw.
    Thinking,
    Throwing(Stance),
    /// The winner of the toss is choosing.
    Toss,
    HandOff,
    Raising(Raiser),
    Placing(Placer),
    Finish(Team),
}

/// A match, and how it is being shown.
pub struct MatchScreen {
    /// The match.
    pub game: Match,
    /// Who plays for each team.
    pub seats: [Seat; 2],
    /// Whether it is for a rung of the ladder.
    pub for_ladder: bool,
    /// Whether it has begun and not ended.
    pub in_progress: bool,
    /// Every unfinished match, this one among them.
    pub kept: Kept,
    /// A throw that was in the air when the match was saved, and is to be shown again.
    owed_throw: Option<Throw>,
    opponents: [Opponent; 2],
    show: Show,
    /// Frames since `show` began.
    age: i32,
    stale: bool,
    /// Frames since the picture was last stale.
    part: u8,
    list: List,
    /// The score sheet, while it covers the match: how far it is scrolled.
    sheet: Option<(usize, Ratchet)>,
    /// The latest throw's stance, to tell a new task from more of the same.
    last_stance: Option<Stance>,
    task: Label,
    scales: scales::Scales,
    capped: BodySet,
    fallen: BodySet,
    /// The kubbs that the throw under review has felled.
    felled: BodySet,
}

impl MatchScreen {
    pub(super) const fn new() -> Self {
        Self {
            game: Match::new(),
            seats: [Seat::Player(0), Seat::Player(1)],
            for_ladder: false,
            in_progress: false,
            kept: Kept::new(),
            owed_throw: None,
            opponents: [const { Opponent::new(Level::Club.style(), 0) }; 2],
            show: Show::Busy,
            age: 0,
            stale: true,
            part: 0,
            list: List::new(),
            sheet: None,
            last_stance: None,
            task: Label::new(),
            scales: scales::Scales::LEVEL,
            capped: BodySet::EMPTY,
            fallen: BodySet::EMPTY,
            felled: BodySet::EMPTY,
        }
    }

    /// Begins a match.
    pub(super) fn start(
        &mut self,
        seats: [Seat; 2],
        terms: Terms,
        for_ladder: bool,
        shared: &mut Shared,
    ) {
        (self.seats, self.for_ladder, self.in_progress) = (seats, for_ladder, true);
        self.game.start(terms, shared.random.bits());
        self.kept.add(seats, for_ladder);
        (self.owed_throw, self.scales) = (None, scales::Scales::LEVEL);
        self.mark();
        self.carry_on(shared);
    }

    /// Begins a match against a rung of the ladder.
    pub(super) fn challenge(&mut self, rung: u8, club: &Club, shared: &mut Shared) {
        let seats = [Seat::Player(club.challenger), Seat::Computer(rung)];
        self.start(seats, LADDER[usize::from(rung)].terms, true, shared);
    }

    /// Begins the same match again.
    pub(super) fn restart(&mut self, shared: &mut Shared) {
        self.start(self.seats, *self.game.terms(), self.for_ladder, shared);
    }

    /// Takes the stage, and goes on from whatever the match needs.
    pub(super) fn carry_on(&mut self, shared: &mut Shared) {
        for (opponent, seat) in self.opponents.iter_mut().zip(self.seats) {
            if let Seat::Computer(rung) = seat {
                *opponent = Opponent::new(LADDER[usize::from(rung)].style, shared.random.bits());
            }
        }
        (self.sheet, self.last_stance) = (None, None);
        self.set(Show::Busy);
    }

    /// Does a chore between throws. A frame that draws a new page has no time for one.
    pub(super) fn do_chores(&mut self) {
        if !matches!(self.show, Show::Throwing(_)) && !self.stale {
            self.game.work(CHORES);
        }
    }

    /// Simulates a throw. It is kept apart because the solver needs most of the stack.
    #[inline(always)]
    pub(super) fn work(&mut self, stage: &mut Stage, picture: Work) {
        if matches!(self.show, Show::Throwing(_))
            && let Some(budget) = stage.throwing.physics_budget(picture)
        {
            self.game.work(budget);
        }
    }

    /// Plays one frame. True when the player leaves.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        stage: &mut Stage,
        club: &mut Club,
    ) -> bool {
        if self.sheet.is_some() {
            return self.read_sheet(controls, shared);
        }
        self.age = self.age.saturating_add(1);
        if self.age == cards::SLIDE {
            self.follow_up(shared);
        }
        let (a, cues) = (controls.pressed(Buttons::A), &mut shared.cues);
        match &mut self.show {
            Show::Throwing(stance) => {
                let stance = *stance;
                self.throw(&stance, controls, shared, stage);
            }
            Show::Finish(_) => return self.finish(controls, shared, club),
            _ if controls.pressed(Buttons::B) => self.open_sheet(shared),
            Show::Busy => {}
            Show::Thinking => self.think(a, shared, stage),
            Show::Toss => self.choose(controls, shared),
            Show::HandOff => {
                if a || self.is_computer(self.game.thrower()) && self.age > CARD_FRAMES {
                    cues.play(Sound::Confirm);
                    stage.throwing.hurried = false;
                    self.set(Show::Busy);
                }
            }
            Show::Raising(raiser) => {
                stage.throwing.hurried |= a && !raiser.is_by_hand();
                let (spot, before) = (raiser.raising.rest.spot, raiser.pose());
                let choice = raiser.update(controls, stage.throwing.hurried, cues);
                self.stale |= raiser.pose() != before;
                let subject = self.game.referee().thrower().view(spot);
                stage.view.glide_to(shots::raising(subject), shared.options.reduced_motion);
                if let Some(choice) = choice {
                    shared.has_committed |= raiser.is_by_hand();
                    self.game.raise(choice);
                    self.set(Show::Busy);
                }
            }
            Show::Placing(placer) => {
                let before = placer.spot();
                let placed = placer.update(&self.game, controls, cues);
                self.stale |= placer.spot() != before;
                if placed.is_some_and(|spot| self.game.punish(spot)) {
                    shared.has_committed = true;
                    self.set(Show::Busy);
                }
            }
        }
        if matches!(self.show, Show::Busy) && self.sheet.is_none() {
            self.meet_need(shared, stage, club);
        }
        false
    }

    fn set(&mut self, show: Show) {
        if !matches!(show, Show::Busy) {
            self.mark();
        }
        (self.stale, self.show, self.age) = (!matches!(show, Show::Busy), show, 0);
        self.list = List::new();
        (self.capped, self.fallen, self.felled) = (BodySet::EMPTY, BodySet::EMPTY, BodySet::EMPTY);
        for id in self.game.lawn().world().bodies() {
            let Piece::Kubb(kubb) = self.game.lawn().piece(id) else { continue };
            match self.game.referee().kubbs()[usize::from(kubb)].role {
                Role::Field => self.capped.insert(id),
                Role::Fallen | Role::Landed { inside: false, .. } => self.fallen.insert(id),
                _ => {}
            }
        }
    }

    /// Starts whatever moves on a card or a finish, once that has arrived.
    fn follow_up(&mut self, shared: &mut Shared) {
        match self.show {
            Show::HandOff => {
                if self.scales.weigh(&self.game) {
                    shared.fire(Effect::Scales);
                }
                if cards::advantage(&self.game).is_some() {
                    shared.fire(Effect::WarmUp);
                }
            }
            Show::Finish(_) if self.rung_won().is_some() => shared.fire(Effect::Reputation),
            _ => {}
        }
    }

    /// Whether it is waiting for the player, with nothing moving.
    pub(super) fn is_still(&self, stage: &Stage) -> bool {
        match self.show {
            Show::Throwing(_) => stage.throwing.is_still(),
            Show::Toss | Show::HandOff | Show::Finish(_) => true,
            _ => self.sheet.is_some(),
        }
    }

    /// Between two steps the bookmark is not yet up to date.
    pub(super) fn can_hold_picture(&self, stage: &Stage) -> bool {
        match self.show {
            _ if self.sheet.is_some() => true,
            Show::Throwing(_) => stage.throwing.can_hold_picture(),
            Show::Busy => false,
            _ => true,
        }
    }

    /// Whether nothing is due to happen until the player acts.
    pub(super) fn is_at_rest(&self, stage: &Stage) -> bool {
        match self.show {
            _ if self.sheet.is_some() => true,
            Show::Throwing(_) => stage.throwing.is_at_rest(),
            Show::Toss | Show::HandOff => !self.is_computer(self.game.thrower()),
            Show::Finish(_) => true,
            Show::Raising(ref raiser) => raiser.is_by_hand(),
            Show::Placing(ref placer) => placer.is_by_hand(),
            Show::Busy | Show::Thinking => false,
        }
    }

    /// A short name for what is showing.
    pub(super) fn scene(&self, stage: &Stage) -> &'static str {
        match &self.show {
            _ if self.sheet.is_some() => "kubb/sheet",
            Show::Busy => "kubb/busy",
            Show::Thinking => "kubb/computer/thinking",
            Show::Throwing(_) => stage.throwing.scene(),
            Show::Toss => "kubb/toss",
            Show::HandOff => "kubb/hand-off",
            Show::Raising(raiser) if raiser.is_by_hand() => "kubb/raise/by-hand",
            Show::Raising(_) => "kubb/raise/automatic",
            Show::Placing(_) => "kubb/punish",
            Show::Finish(_) => "kubb/finish",
        }
    }
}
