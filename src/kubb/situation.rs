//! What a thrower is faced with, and so what any line of aim is taken to be aimed at.
//!
//! Spots here are in the thrower's view, with the far end at positive y.

use super::contest::{Match, Stance, Task};
use super::lawn::Piece;
use super::pitch::{End, HALF_LENGTH, Spot, Vec2, direction, distance};
use super::referee::{HouseRule, Role, Target};
use super::throw::{Aim, MOST_LOFT, Missile};
use super::weather::Ground;
use crate::fx;
use crate::math::{Fx, Vector, ZERO, cos, div, sin};

/// A baton's line passes through whatever is this close to it.
pub(super) const LANE: Fx = fx!(0.06);
/// A kubb is taken to be thrown at a group that is this close to its line.
const GROUP: Fx = fx!(0.5);
/// How far short of a group or a mark a kubb should land, to run up to it, by ground.
pub(super) const RUN: [Fx; 3] = [fx!(0.17), fx!(0.05), fx!(0.3)];
/// How far beyond the centre line a kubb with no group to join is meant to land.
const FIRST_KUBB: Fx = fx!(0.45);
/// Where a tossed baton should land, to tumble up beside the king.
const TOSS: Spot = Spot::new(fx!(0.2), fx!(-1.2));
/// A hazard this close to the line is worth a warning.
const WARNING: Fx = fx!(0.16);
/// A piece whose middle passes further than this from the king's does not touch him.
const GRAZE: Fx = fx!(0.11);
/// How much sooner than its target a throw can reach the king: the band's slack, and his width.
const EARLY: Fx = fx!(0.22);
/// A throw passes over the king if it is still this far above the height at which it comes down.
const HEADROOM: Fx = fx!(0.34);
/// The loft that a baton starts with where it must be lobbed: 37 degrees.
const LOB: Fx = fx!(0.646);
/// The loft that it starts with where it should be thrown low: 8 degrees.
const LOW: Fx = fx!(0.14);

/// A Siege's wave is the most that there is to throw at.
pub const MAX_TARGETS: usize = 16;

/// A few spots on the pitch.
pub type Spots = heapless::Vec<Spot, MAX_TARGETS, u8>;

/// What kind of thing is thrown at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Standing pieces.
    Pieces,
    /// A mark on the ground.
    Mark,
    /// The kubbs already in the far half, or anywhere just over the centre line.
    Group,
}

/// Everything that matters to the next throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The thrower's end.
    pub end: End,
    /// How far from the centre line the thrower stands.
    pub line: Fx,
    /// The place on the line, if it may not be chosen.
    pub place: Option<Fx>,
    /// Whether a kubb is thrown, and not a baton.
    pub throws_kubb: bool,
    /// What the targets are.
    pub goal: Goal,
    /// Where they are.
    pub targets: Spots,
    /// What each is worth, where they differ. The aim starts on the best that is safe.
    pub worths: [u8; MAX_TARGETS],
    /// Whether lining up is part of the exercise, so that the aim starts a little off its target.
    pub starts_off_line: bool,
    /// The field kubbs in the thrower's own half, which may not be touched.
    pub own_kubbs: Spots,
    /// The king, while toppling him would lose the game or the toss.
    pub king: Option<Spot>,
    /// Whether a low baton is forfeit, so that the aim starts as a lob.
    pub lobs_only: bool,
    /// Whether the aim starts low, to plough through what stands close together.
    pub starts_low: bool,
    /// The air's velocity.
    pub wind: Vector,
    /// What the pitch is made of.
    pub ground: Ground,
}

/// Something on the aim line that had better not be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// A field kubb in the thrower's own half.
    OwnKubb,
    /// The king.
    King,
}

impl Situation {
    /// A baton from the south baseline, with nothing to throw it at.
    pub const EMPTY: Self = Self {
        end: End::South,
        line: HALF_LENGTH,
        place: None,
        throws_kubb: false,
        goal: Goal::Pieces,
        targets: Spots::new(),
        worths: [0; MAX_TARGETS],
        starts_off_line: false,
        own_kubbs: Spots::new(),
        king: None,
        lobs_only: false,
        starts_low: false,
        wind: ZERO,
        ground: Ground::Grass,
    };

    /// The situation in a match.
    pub fn in_match(game: &Match, stance: &Stance) -> Self {
        let referee = game.referee();
        let end = stance.end;
        let spots = |half, role| referee.with_role(half, role).map(|kubb| end.view(kubb.spot));
        let king = end.view(referee.king());
        let (goal, mut targets) = match stance.task {
            Task::Toss => (Goal::Mark, Spots::from_array([TOSS])),
            Task::Baton(Target::King) => (Goal::Pieces, Spots::from_array([king])),
            Task::Baton(Target::Base) => (Goal::Pieces, spots(end.other(), Role::Base).collect()),
            Task::Baton(Target::Field) => (Goal::Pieces, spots(end.other(), Role::Field).collect()),
            Task::ThrowIn => {
                let lying = (0..).zip(referee.kubbs()).filter_map(|(index, kubb)| {
                    let joins =
                        matches!(kubb.role, Role::Field | Role::Landed { inside: true, .. });
                    let body = game.lawn().body_of(Piece::Kubb(index));
                    (joins && kubb.half != end && body.is_some()).then(|| end.view(kubb.spot))
                });
                (Goal::Group, lying.collect())
            }
        };
        let mut worths = [0; MAX_TARGETS];
        if stance.task == Task::Baton(Target::Field) && referee.has(HouseRule::AnyOrder) {
            worths[..targets.len()].fill(1);
            targets.extend(spots(end.other(), Role::Base));
        }
        let wind = game.lawn().world().wind;
        Self {
            end,
            line: stance.line,
            place: None,
            throws_kubb: stance.task == Task::ThrowIn,
            goal,
            targets,
            worths,
            lobs_only: referee.least_loft().is_some(),
            ground: game.lawn().ground(),
            own_kubbs: spots(end, Role::Field).collect(),
            king: (stance.task != Task::Baton(Target::King)).then_some(king),
            wind: end.view(wind.xy().to_point()).to_vector().extend(Fx::ZERO),
            ..Self::EMPTY
        }
    }

    /// The aim of someone who stands and faces so, and the spot that it is taken to be meant for.
    pub fn aim(&self, place: Fx, heading: Fx, loft: Fx, missile: Missile) -> (Aim, Spot) {
        let from = Spot::new(self.place.unwrap_or(place), -self.line);
        let mut aim = Aim { from, heading, loft, reach: Fx::ONE, missile }.within_limits();
        let line = direction(aim.heading);
        let run = RUN[self.ground as usize];
        let off = |spot: Spot| line.cross(spot - aim.from).abs();
        // Of several in the lane, the baton meets the nearest first.
        let best = self.targets.iter().copied().min_by_key(|&spot| (off(spot).max(LANE), spot.y));
        let on_the_line = |reach| aim.spot_at(reach, Fx::ZERO);
        let at_depth = |y| on_the_line(div(y + self.line, cos(aim.heading)).min(fx!(12)));
        let target = match (self.goal, best) {
            (Goal::Group, Some(spot)) if off(spot) < GROUP => {
                on_the_line(distance(aim.from, spot) - run)
            }
            (Goal::Group, _) => at_depth(FIRST_KUBB),
            (Goal::Mark, Some(mark)) if self.throws_kubb => mark - line * run,
            (_, best) => best.unwrap_or_else(|| at_depth(HALF_LENGTH)),
        };
        aim.reach = distance(aim.from, target);
        aim.loft = loft;
        (aim.within_limits(), target)
    }

    /// The target that is nearest to `spot`.
    pub fn target_nearest(&self, spot: Spot) -> Option<Spot> {
        self.targets.iter().copied().min_by_key(|it| (it.x - spot.x).abs() + (it.y - spot.y).abs())
    }

    /// The loft that a player starts with. On snow a kubb is lobbed high, or it would slide for metres.
    pub fn usual_loft(&self, missile: Missile) -> Fx {
        if self.ground == Ground::Snow && missile != Missile::Baton {
            MOST_LOFT
        } else if self.lobs_only && missile == Missile::Baton {
            LOB
        } else if self.starts_low && missile == Missile::Baton {
            LOW
        } else {
            missile.usual_loft()
        }
    }

    /// What a throw along this aim might hit by mistake.
    pub fn hazard(&self, aim: &Aim) -> Option<Hazard> {
        let path = Path {
            from: aim.from,
            line: direction(aim.heading),
            reach: aim.reach,
            slope: slope(aim.loft),
        };
        if self.own_kubbs.iter().any(|&spot| path.passes(spot, Fx::ZERO)) {
            Some(Hazard::OwnKubb)
        } else {
            self.king.is_some_and(|king| path.endangers(king, Fx::ZERO)).then_some(Hazard::King)
        }
    }
}

/// A throw's flight as a plain parabola, which is cheap enough to try from many places in a frame.
pub(super) struct Path {
    pub from: Spot,
    /// The unit direction.
    pub line: Vec2,
    pub reach: Fx,
    /// The tangent of the loft.
    pub slope: Fx,
}

impl Path {
    /// Whether it goes by `spot`, or could if it swayed by up to `sway` radians.
    pub fn passes(&self, spot: Spot, sway: Fx) -> bool {
        let along = self.line.dot(spot - self.from);
        along > 0 && self.line.cross(spot - self.from).abs() < WARNING.max(GRAZE + along * sway)
    }

    /// Whether a throw from anywhere in the band could topple a king at `king`. One that lands
    /// short of him may tumble on into him.
    pub fn endangers(&self, king: Spot, sway: Fx) -> bool {
        let along = self.line.dot(king - self.from);
        let height = || {
            div(self.reach - along - EARLY, self.reach)
                * (along * self.slope + Missile::Baton.drop())
        };
        self.passes(king, sway) && height() < HEADROOM
    }
}

/// The tangent of a loft.
pub(super) fn slope(loft: Fx) -> Fx {
    div(sin(loft), cos(loft))
}
