//! Moving pieces between throws, a short step at a time.

use super::need::Raising;
use crate::fx;
use crate::kubb::lawn::{Lawn, Piece};
use crate::kubb::pitch::Vec2;
use crate::kubb::raising::{Fit, Outline, free_footprints};
use crate::kubb::referee::{Referee, Role};
use crate::kubb::series::Team;
use crate::math::{Fx, Spot};
use crate::physics::{BodyId, BodySet};

/// The places that one step tries for a piece.
const TRIES: u32 = 40;
/// A kubb on its side whose centre is higher than this lies on something.
const ON_THE_GROUND: Fx = fx!(0.045);

/// The heading of a piece that is stood square to the pitch.
pub(super) const SQUARE: Vec2 = Vec2::new(Fx::ONE, Fx::ZERO);

/// What has to be done before play goes on.
pub(super) struct Chores {
    /// The pieces to stand where the referee has them.
    to_stand: BodySet,
    search: Option<(BodyId, Purpose, Fit)>,
    /// The next kubb to raise, once its spots are known.
    pub raising: Option<Raising>,
}

/// What room is being found for.
#[derive(Clone, Copy)]
enum Purpose {
    StandUp,
    Lower,
    Raise,
}

impl Chores {
    pub const NONE: Self = Self { to_stand: BodySet::EMPTY, search: None, raising: None };

    pub fn are_pending(&self) -> bool {
        !self.to_stand.is_empty() || self.search.is_some()
    }

    pub fn stand_later(&mut self, lawn: &Lawn, piece: Piece) {
        self.to_stand |= lawn.body_of(piece).into_iter().collect();
    }

    /// Picks up the batons and the fallen, and straightens what leans.
    pub fn tidy(&mut self, lawn: &mut Lawn, referee: &Referee) {
        for id in lawn.world().bodies() {
            let stays = match lawn.piece(id) {
                Piece::Kubb(kubb) => referee.kubbs()[usize::from(kubb)].stands(),
                piece => piece == Piece::King,
            };
            if !stays {
                lawn.remove(BodySet::of(id));
            } else if !lawn.stands_true(id) {
                self.to_stand.insert(id);
            }
        }
    }

    /// Does one short step. `defender` is the team that raises kubbs.
    pub fn do_next(&mut self, lawn: &mut Lawn, referee: &mut Referee, defender: Team) {
        if let Some((id, purpose, mut fit)) = self.search.take() {
            let others = lawn.outlines_near(fit.around(), self.to_stand | BodySet::of(id));
            match fit.search(&others, TRIES) {
                Some(room) => self.use_room(lawn, referee, defender, id, purpose, room),
                None => self.search = Some((id, purpose, fit)),
            }
        } else if let Some(id) = self.to_stand.next() {
            self.begin_to_stand(lawn, referee, id);
        } else {
            self.begin_to_raise(lawn, referee, defender);
        }
    }

    fn begin_to_stand(&mut self, lawn: &mut Lawn, referee: &Referee, id: BodyId) {
        let (spot, half) = match lawn.piece(id) {
            Piece::Kubb(kubb) => {
                let kubb = referee.kubbs()[usize::from(kubb)];
                (kubb.spot, Some(kubb.half))
            }
            _ => (referee.king(), None),
        };
        let size = lawn.piece(id).form().half.xy();
        let wanted = Outline { half: size, ..Outline::standing(spot, SQUARE) };
        // A baton is lifted out of the way; a kubb is not.
        let in_the_way = lawn.batons().filter(|&id| lawn.outline(id).overlaps(&wanted));
        lawn.remove(in_the_way.collect());
        self.search = Some((id, Purpose::StandUp, Fit::new(wanted, half)));
    }

    /// Takes the highest kubb first, since it may lie on the others.
    fn begin_to_raise(&mut self, lawn: &Lawn, referee: &Referee, defender: Team) {
        let height = |id| lawn.world().body(id).position().z;
        let landed = (0..).zip(referee.kubbs()).filter_map(|(index, kubb)| {
            matches!(kubb.role, Role::Landed { .. }).then(|| lawn.body_of(Piece::Kubb(index)))?
        });
        let Some(id) = landed.max_by_key(|&id| height(id)) else { return };
        let rest = lawn.rest(id);
        let half = referee.thrower().other();
        if !rest.is_upright() && height(id) > ON_THE_GROUND {
            let lying = Outline::lying(rest.spot, rest.heading);
            self.search = Some((id, Purpose::Lower, Fit::new(lying, None)));
            return;
        }
        let others = lawn.outlines_near(rest.spot, BodySet::of(id));
        match free_footprints(&rest, half, &others)[..] {
            [only] => self.offer(lawn, defender, id, [only; 2]),
            [first, second] => self.offer(lawn, defender, id, [first, second]),
            _ => {
                let wanted = Outline::standing(rest.spot, rest.heading);
                self.search = Some((id, Purpose::Raise, Fit::new(wanted, Some(half))));
            }
        }
    }

    fn use_room(
        &mut self,
        lawn: &mut Lawn,
        referee: &mut Referee,
        defender: Team,
        id: BodyId,
        purpose: Purpose,
        room: Outline,
    ) {
        match (purpose, lawn.piece(id)) {
            (Purpose::Raise, _) => self.offer(lawn, defender, id, [room.spot; 2]),
            (Purpose::Lower, Piece::Kubb(kubb)) => lawn.lay(kubb, room.spot, room.heading),
            (_, piece) => {
                lawn.stand(piece, room.spot, room.heading);
                if let Piece::Kubb(kubb) = piece {
                    referee.shift(kubb, room.spot);
                }
            }
        }
    }

    fn offer(&mut self, lawn: &Lawn, team: Team, id: BodyId, spots: [Spot; 2]) {
        if let Piece::Kubb(kubb) = lawn.piece(id) {
            let rest = lawn.rest(id);
            self.raising = Some(Raising { team, kubb, rest, spots });
        }
    }
}
