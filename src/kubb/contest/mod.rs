//! A match: the referee, the lawn and the raising, driven by plain decisions.
//!
//! Ask it what it [`need`](Match::need)s and give it that. Screens, computer
//! opponents and tools all play this way. A decision out of turn is ignored.

mod bookmark;
mod chores;
mod sheet;

pub use bookmark::Bookmark;
pub use sheet::{Mark, Rate, Sheet, Tally, TurnLine};

use super::lawn::{Lawn, Piece};
use super::pitch::{CENTRE, End, HALF_LENGTH, Spot, Vec2, distance};
use super::raising::Outline;
use super::referee::{KING_BALANCE, Opening, Referee, Rest, Role, Ruling, Rulings, Step, Target};
use super::series::{Length, Series, Team, Toss};
use super::throw::{Missile, Spin, Throw};
use super::weather::{Ground, Wind};
use crate::math::{Fx, Random};
use crate::physics::{BodyId, BodySet, Work};
use chores::Chores;
use serde::{Deserialize, Serialize};

/// The least distance along the pitch from a thrower to a target.
const ROOM_TO_SWING: Fx = Fx::ONE;
const SQUARE: Vec2 = Vec2::new(Fx::ONE, Fx::ZERO);

/// What is agreed before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// One game or best of three.
    pub length: Length,
    /// The batons of the first two turns.
    pub opening: Opening,
    /// What the pitch is made of.
    pub ground: Ground,
    /// How hard the wind blows.
    pub wind: Wind,
    /// The team that starts, or `None` for a king toss.
    pub opener: Option<Team>,
}

impl Terms {
    /// One game on calm grass, with a king toss and the 2-4-6 opening.
    pub const USUAL: Self = Self {
        length: Length::OneGame,
        opening: Opening::TwoFourSix,
        ground: Ground::Grass,
        wind: Wind::Calm,
        opener: None,
    };
}

/// What a throw is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A baton as near the king as it will go.
    Toss,
    /// A kubb into the far half.
    ThrowIn,
    /// A baton to fell something.
    Baton(Target),
}

/// Who throws next, from where and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    /// Who throws.
    pub team: Team,
    /// From which end.
    pub end: End,
    /// How far from the centre line.
    pub line: Fx,
    /// What for.
    pub task: Task,
}

/// A kubb that is about to be raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Raising {
    /// The defender, who chooses.
    pub team: Team,
    /// Which kubb.
    pub kubb: u8,
    /// How it lies.
    pub rest: Rest,
    /// Where it may stand. Where there is no choice, both are the same.
    pub spots: [Spot; 2],
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// [`Match::throw`].
    Throw(Stance),
    /// [`Match::work`], to simulate a throw or to find room for a piece.
    Work,
    /// [`Match::judge`]: the throw is at rest.
    Judge,
    /// [`Match::choose_to_start`], from the winner of the toss.
    Choose(Team),
    /// [`Match::raise`].
    Raise(Raising),
    /// [`Match::punish`], from this defender.
    Punish(Team),
    /// [`Match::carry_on`]: the last baton of the turn has been judged.
    TurnOver,
    /// [`Match::carry_on`]: this team has won a game, and there is another to play.
    GameOver(Team),
    /// Nothing: this team has won the match.
    MatchOver(Team),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    /// The king toss, with the first team's baton and whether it toppled him, once it is thrown.
    Toss(Option<(BodyId, bool)>),
    Choice(Team),
    Game,
}

/// A match between two teams.
pub struct Match {
    terms: Terms,
    stage: Stage,
    series: Series,
    referee: Referee,
    sheet: Sheet,
    toss: Option<[Toss; 2]>,
    random: Random,
    /// The throw that is in the air or waiting to be judged.
    unjudged: Option<Stance>,
    chores: Chores,
    lawn: Lawn,
}

impl Match {
    /// A match with an empty lawn: call [`start`](Self::start). Keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self {
            terms: Terms::USUAL,
            stage: Stage::Game,
            series: Series::new(Length::OneGame, Team::One),
            referee: Referee::new(End::South, Opening::Six),
            sheet: Sheet::new(),
            toss: None,
            random: Random::new(0),
            unjudged: None,
            chores: Chores::NONE,
            lawn: Lawn::new(),
        }
    }

    /// Begins a match. The seed sets only the wind.
    pub fn start(&mut self, terms: Terms, seed: u32) {
        (self.terms, self.random, self.toss) = (terms, Random::new(seed), None);
        self.sheet.reset();
        self.open(terms.opener.unwrap_or(Team::One));
        if terms.opener.is_none() {
            self.stage = Stage::Toss(None);
        }
    }

    /// Sets the pitch as a referee has it, and plays the current game on from there.
    pub fn set_game(&mut self, referee: Referee) {
        (self.referee, self.stage) = (referee, Stage::Game);
        (self.unjudged, self.chores) = (None, Chores::NONE);
        self.lawn.clear(self.terms.ground);
        self.lawn.stand(Piece::King, self.referee.king(), SQUARE);
        for (index, kubb) in (0..).zip(self.referee.kubbs()).filter(|(_, kubb)| kubb.stands()) {
            self.lawn.stand(Piece::Kubb(index), kubb.spot, SQUARE);
        }
        self.sheet.new_game();
        self.begin_turn();
    }

    /// What was agreed.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The games so far.
    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The current game.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The pieces.
    pub fn lawn(&self) -> &Lawn {
        &self.lawn
    }

    /// What each team has done.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Each team's baton in the latest king toss.
    pub fn toss(&self) -> Option<[Toss; 2]> {
        self.toss
    }

    /// The team whose turn it is.
    pub fn thrower(&self) -> Team {
        match self.stage {
            Stage::Toss(first) => Team::BOTH[usize::from(first.is_some())],
            Stage::Choice(team) => team,
            Stage::Game => self.series.team(self.referee.thrower()),
        }
    }

    /// What the match is waiting for.
    pub fn need(&self) -> Need {
        if self.unjudged.is_some() {
            return if self.lawn.at_rest() { Need::Judge } else { Need::Work };
        } else if self.chores.are_pending() {
            return Need::Work;
        }
        let team = self.thrower();
        let throw =
            |line, task| Need::Throw(Stance { team, end: self.series.end(team), line, task });
        match (self.stage, self.referee.step()) {
            (Stage::Toss(_), _) => throw(HALF_LENGTH, Task::Toss),
            (Stage::Choice(team), _) => Need::Choose(team),
            (_, Step::ThrowIn(_)) => throw(HALF_LENGTH, Task::ThrowIn),
            (_, Step::Baton(target)) => throw(self.throwing_line(), Task::Baton(target)),
            (_, Step::Raise) => self.chores.raising.map_or(Need::Work, Need::Raise),
            (_, Step::Punish(_)) => Need::Punish(team.other()),
            (_, Step::TurnOver) => Need::TurnOver,
            (_, Step::Won(end)) => {
                self.series.winner().map_or(Need::GameOver(self.series.team(end)), Need::MatchOver)
            }
        }
    }

    /// Makes the throw that is due. Its line and its missile are the rules', whatever the aim says.
    pub fn throw(&mut self, throw: &Throw) {
        let Need::Throw(stance) = self.need() else { return };
        let mut throw = *throw;
        throw.aim.from.y = -stance.line;
        throw.aim.missile = match (stance.task, throw.aim.missile) {
            (Task::ThrowIn, Missile::Baton) => Missile::Kubb(Spin::Back),
            (Task::ThrowIn, kubb) => kubb,
            _ => Missile::Baton,
        };
        let kubb = if let Step::ThrowIn(kubb) = self.referee.step() { kubb } else { 0 };
        self.lawn.throw(stance.end, &throw, kubb);
        self.unjudged = Some(stance);
    }

    /// Does up to `budget` of simulation, or one short chore.
    pub fn work(&mut self, budget: Work) {
        if self.unjudged.is_some() {
            self.lawn.advance(budget);
        } else if self.need() == Need::Work {
            self.do_a_chore();
        }
    }

    /// Works until there is a decision to make, with no limit.
    pub fn work_through(&mut self) -> Need {
        while self.need() == Need::Work {
            self.work(Work::MAX);
        }
        self.need()
    }

    /// What [`judge`](Self::judge) will say, with the pieces left as they lie.
    pub fn foresee(&self) -> Rulings {
        if self.need() == Need::Judge && self.stage == Stage::Game {
            self.referee.clone().judge(&self.lawn.report())
        } else {
            Rulings::new()
        }
    }

    /// Judges the throw, and carries out the rulings.
    pub fn judge(&mut self) -> Rulings {
        let Some(stance) = self.unjudged.take_if(|_| self.lawn.at_rest()) else {
            return Rulings::new();
        };
        if let Stage::Toss(first) = self.stage {
            self.judge_toss(first);
            return Rulings::new();
        }
        let rulings = self.referee.judge(&self.lawn.report());
        self.sheet.note_throw(&stance, &rulings);
        for &ruling in &rulings {
            match ruling {
                Ruling::StoodUp(kubb, _) => self.stand_later(Piece::Kubb(kubb)),
                Ruling::KingStoodUp => self.stand_later(Piece::King),
                Ruling::Rethrow(kubb) | Ruling::Punishment(kubb) => {
                    self.lawn.pick_up(Piece::Kubb(kubb));
                }
                Ruling::KingDown { winner } => self.series.record(self.series.team(winner)),
                Ruling::FieldKubbDown(_) | Ruling::BaseKubbDown(_) | Ruling::Forfeit => {}
            }
        }
        rulings
    }

    /// The winner of the toss starts the first game, or has the other team start.
    pub fn choose_to_start(&mut self, start: bool) {
        if let Need::Choose(team) = self.need() {
            self.open(if start { team } else { team.other() });
        }
    }

    /// Stands the waiting kubb on the first or the second of its spots.
    pub fn raise(&mut self, choice: usize) {
        let Need::Raise(Raising { kubb, rest, spots, .. }) = self.need() else { return };
        let spot = spots[choice.min(1)];
        self.referee.raise(kubb, spot);
        self.lawn.stand(Piece::Kubb(kubb), spot, rest.heading);
        self.chores.raising = None;
    }

    /// The choice that leaves a kubb furthest from the others, or failing that from the thrower.
    pub fn apart(&self, raising: &Raising) -> usize {
        let far = self.referee.thrower().other();
        let room = |spot| {
            let others = (0..).zip(self.referee.kubbs()).filter(|(index, kubb)| {
                let in_play = matches!(kubb.role, Role::Field | Role::Landed { .. });
                *index != raising.kubb && kubb.half == far && in_play
            });
            let nearest = others.map(|(_, kubb)| distance(kubb.spot, spot)).min();
            nearest.unwrap_or(Fx::ONE).min(Fx::ONE) * 4 + far.depth(spot)
        };
        usize::from(room(raising.spots[1]) > room(raising.spots[0]))
    }

    /// Whether a punishment kubb may stand at `spot`, and has room there.
    pub fn may_punish_at(&self, spot: Spot) -> bool {
        self.referee.may_punish_at(spot)
            && Outline::standing(spot, SQUARE)
                .is_clear_of(&self.lawn.outlines_near(spot, BodySet::EMPTY))
    }

    /// Stands the waiting punishment kubb at `spot`, if it may.
    pub fn punish(&mut self, spot: Spot) -> bool {
        let Step::Punish(kubb) = self.referee.step() else { return false };
        let allowed = matches!(self.need(), Need::Punish(_)) && self.may_punish_at(spot);
        if allowed {
            self.referee.punish(spot);
            self.lawn.stand(Piece::Kubb(kubb), spot, SQUARE);
        }
        allowed
    }

    /// Goes on to the next turn or the next game.
    pub fn carry_on(&mut self) {
        match self.need() {
            Need::TurnOver => {
                self.referee.end_turn();
                self.tidy();
                self.begin_turn();
            }
            Need::GameOver(_) => {
                self.series.next_game();
                self.begin_game();
            }
            _ => {}
        }
    }

    /// The referee's line, or a step behind it where a target is too close for a swing.
    fn throwing_line(&self) -> Fx {
        let nearest = self.referee.advantage(self.referee.thrower().other());
        self.referee.line().max(ROOM_TO_SWING - nearest.unwrap_or(HALF_LENGTH))
    }

    fn open(&mut self, opener: Team) {
        self.series = Series::new(self.terms.length, opener);
        self.begin_game();
    }

    fn begin_game(&mut self) {
        self.set_game(Referee::new(self.series.end(self.series.opener()), self.terms.opening));
    }

    fn begin_turn(&mut self) {
        self.lawn.set_wind(self.terms.wind.blow(&mut self.random));
    }

    fn judge_toss(&mut self, first: Option<(BodyId, bool)>) {
        let Some(baton) = self.lawn.thrown() else { return };
        let toppled = self.lawn.report().king.is_down(KING_BALANCE);
        let Some(first) = first else {
            self.stage = Stage::Toss(Some((baton, toppled)));
            if toppled {
                self.lawn.remove(self.lawn.batons());
                self.lawn.stand(Piece::King, CENTRE, SQUARE);
            }
            return;
        };
        let toss = [first, (baton, toppled)].map(|(baton, toppled)| {
            if toppled {
                Toss::Toppled
            } else {
                Toss::Lies(self.lawn.baton_distance(baton, CENTRE))
            }
        });
        self.toss = Some(toss);
        if let Some(winner) = Toss::winner(toss) {
            self.stage = Stage::Choice(winner);
        } else {
            self.begin_game();
            self.stage = Stage::Toss(None);
        }
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new()
    }
}
