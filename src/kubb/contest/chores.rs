//! Moving pieces between throws, a short step at a time.

use super::{Match, Raising};
use crate::fx;
use crate::kubb::lawn::Piece;
use crate::kubb::raising::{Fit, Outline, free_footprints};
use crate::kubb::referee::Role;
use crate::math::{Fx, Spot};
use crate::physics::{BodyId, BodySet};

/// The places that one step tries for a piece.
const TRIES: u32 = 40;
/// A kubb on its side whose centre is higher than this lies on something.
const ON_THE_GROUND: Fx = fx!(0.045);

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
}

impl Match {
    pub(super) fn stand_later(&mut self, piece: Piece) {
        self.chores.to_stand |= self.lawn.body_of(piece).into_iter().collect();
    }

    /// Picks up the batons and the fallen, and straightens what leans.
    pub(super) fn tidy(&mut self) {
        for id in self.lawn.world().bodies() {
            let stays = match self.lawn.piece(id) {
                Piece::Kubb(kubb) => self.state.referee.kubbs()[usize::from(kubb)].stands(),
                piece => piece == Piece::King,
            };
            if !stays {
                self.lawn.remove(BodySet::of(id));
            } else if !self.lawn.stands_true(id) {
                self.chores.to_stand.insert(id);
            }
        }
    }

    pub(super) fn do_a_chore(&mut self) {
        if let Some((id, purpose, mut fit)) = self.chores.search.take() {
            let others =
                self.lawn.outlines_near(fit.around(), self.chores.to_stand | BodySet::of(id));
            match fit.search(&others, TRIES) {
                Some(room) => self.use_room(id, purpose, room),
                None => self.chores.search = Some((id, purpose, fit)),
            }
        } else if let Some(id) = self.chores.to_stand.next() {
            self.begin_to_stand(id);
        } else {
            self.begin_to_raise();
        }
    }

    fn begin_to_stand(&mut self, id: BodyId) {
        let (spot, half) = match self.lawn.piece(id) {
            Piece::Kubb(kubb) => {
                let kubb = self.state.referee.kubbs()[usize::from(kubb)];
                (kubb.spot, Some(kubb.half))
            }
            _ => (self.state.referee.king(), None),
        };
        let size = self.lawn.piece(id).form().half.xy();
        let wanted = Outline { half: size, ..Outline::standing(spot, super::SQUARE) };
        // A baton is lifted out of the way; a kubb is not.
        let in_the_way = self.lawn.batons().filter(|&id| self.lawn.outline(id).overlaps(&wanted));
        self.lawn.remove(in_the_way.collect());
        self.chores.search = Some((id, Purpose::StandUp, Fit::new(wanted, half)));
    }

    /// Takes the highest kubb first, since it may lie on the others.
    fn begin_to_raise(&mut self) {
        let height = |id| self.lawn.world().body(id).position().z;
        let landed = (0..).zip(self.state.referee.kubbs()).filter_map(|(index, kubb)| {
            matches!(kubb.role, Role::Landed { .. })
                .then(|| self.lawn.body_of(Piece::Kubb(index)))?
        });
        let Some(id) = landed.max_by_key(|&id| height(id)) else { return };
        let (rest, half) = (self.lawn.rest(id), self.state.referee.thrower().other());
        if !rest.is_upright() && height(id) > ON_THE_GROUND {
            let lying = Outline::lying(rest.spot, rest.heading);
            self.chores.search = Some((id, Purpose::Lower, Fit::new(lying, None)));
            return;
        }
        let others = self.lawn.outlines_near(rest.spot, BodySet::of(id));
        match free_footprints(&rest, half, &others)[..] {
            [only] => self.offer(id, [only; 2]),
            [first, second] => self.offer(id, [first, second]),
            _ => {
                let wanted = Outline::standing(rest.spot, rest.heading);
                self.chores.search = Some((id, Purpose::Raise, Fit::new(wanted, Some(half))));
            }
        }
    }

    fn use_room(&mut self, id: BodyId, purpose: Purpose, room: Outline) {
        match (purpose, self.lawn.piece(id)) {
            (Purpose::Raise, _) => self.offer(id, [room.spot; 2]),
            (Purpose::Lower, Piece::Kubb(kubb)) => self.lawn.lay(kubb, room.spot, room.heading),
            (_, piece) => {
                self.lawn.stand(piece, room.spot, room.heading);
                if let Piece::Kubb(kubb) = piece {
                    self.state.referee.shift(kubb, room.spot);
                }
            }
        }
    }

    fn offer(&mut self, id: BodyId, spots: [Spot; 2]) {
        if let Piece::Kubb(kubb) = self.lawn.piece(id) {
            let (team, rest) = (self.thrower().other(), self.lawn.rest(id));
            self.chores.raising = Some(Raising { team, kubb, rest, spots });
        }
    }
}
