//! The defender's choices: which way a kubb is raised, and where a punishment kubb stands.

use super::{Match, Need, Raising, SQUARE};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::{Spot, distance};
use crate::kubb::raising::Outline;
use crate::kubb::referee::{Role, Step};
use crate::math::Fx;
use crate::physics::BodySet;

impl Match {
    /// Stands the waiting kubb on the first or the second of its spots.
    pub fn raise(&mut self, choice: usize) {
        let Need::Raise(Raising { kubb, rest, spots, .. }) = self.need() else { return };
        let spot = spots[choice.min(1)];
        self.state.referee.raise(kubb, spot);
        self.lawn.stand(Piece::Kubb(kubb), spot, rest.heading);
        self.chores.raising = None;
    }

    /// The choice that leaves a kubb furthest from the others, or failing that from the thrower.
    pub fn apart(&self, raising: &Raising) -> usize {
        let far = self.state.referee.thrower().other();
        let room = |spot| {
            let others = (0..).zip(self.state.referee.kubbs()).filter(|(index, kubb)| {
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
        self.state.referee.may_punish_at(spot)
            && Outline::standing(spot, SQUARE)
                .is_clear_of(&self.lawn.outlines_near(spot, BodySet::EMPTY))
    }

    /// Stands the waiting punishment kubb at `spot`, if it may.
    pub fn punish(&mut self, spot: Spot) -> bool {
        let Step::Punish(kubb) = self.state.referee.step() else { return false };
        let allowed = matches!(self.need(), Need::Punish(_)) && self.may_punish_at(spot);
        if allowed {
            self.state.referee.punish(spot);
            self.lawn.stand(Piece::Kubb(kubb), spot, SQUARE);
        }
        allowed
    }
}
