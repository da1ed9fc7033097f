//! The pieces on a lawn, as solids to draw.

use crate::fx;
use crate::gfx::{Finish, Form, Solid};
use crate::kubb::lawn::{Lawn, Piece};
use crate::kubb::pitch::End;
use crate::math::{Basis, Fx, Vector};
use crate::physics::{BodyId, BodySet, MAX_BODIES, Pose};

/// Every piece in one picture.
pub type Solids = heapless::Vec<Solid, MAX_BODIES>;

/// A lawn, and how to show it.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    /// The pieces.
    pub lawn: &'a Lawn,
    /// The end from which it is seen.
    pub end: End,
    /// The field kubbs.
    pub banded: BodySet,
    /// The kubbs that are down.
    pub fallen: BodySet,
    /// The frame of the latest throw to show, or `None` for the pieces as they are.
    pub frame: Option<Fx>,
    /// A piece that is being moved by hand.
    pub held: Option<(BodyId, Pose)>,
    /// The advantage line: how far from the centre line, towards the viewer.
    pub advantage: Option<Fx>,
}

impl<'a> Cast<'a> {
    /// A lawn as it is, with nothing marked.
    pub fn of(lawn: &'a Lawn, end: End) -> Self {
        let none = BodySet::EMPTY;
        Self { lawn, end, banded: none, fallen: none, frame: None, held: None, advantage: None }
    }

    /// Where a body is, in the world.
    pub fn pose(&self, id: BodyId) -> Pose {
        match (self.held, self.frame) {
            (Some((held, pose)), _) if held == id => pose,
            (_, Some(frame)) => self.lawn.record().pose_between(id, frame),
            _ => self.lawn.world().body(id).pose(),
        }
    }

    /// Adds every piece that is nearer than `brow`.
    #[inline(never)]
    pub fn gather(&self, brow: Fx, solids: &mut Solids) {
        for id in self.lawn.world().bodies() {
            let mut solid = solid(self.lawn.piece(id), &self.pose(id), self.end);
            if self.fallen.contains(id) {
                solid.finish = Finish::Dim;
            } else if self.banded.contains(id) {
                solid.form = Form::Banded;
            } else if self.frame.is_some()
                && Some(id) == self.lawn.thrown()
                && solid.at.z > fx!(0.25)
            {
                solid.finish = Finish::Rimmed;
            }
            if solid.at.y < brow {
                let _ = solids.push(solid);
            }
        }
    }
}

/// A piece in a pose, as seen from an end.
pub fn solid(piece: Piece, pose: &Pose, end: End) -> Solid {
    let turn = |v: Vector| if end == End::South { v } else { Vector::new(-v.x, -v.y, v.z) };
    let half = piece.form().half;
    Solid {
        at: turn(pose.position.to_vector()).to_point(),
        basis: Basis(pose.rotation.basis().0.map(turn)),
        width: half.x * 2,
        length: half.z * 2,
        form: match piece {
            Piece::Kubb(_) => Form::Block,
            Piece::King => Form::Crowned,
            Piece::Baton => Form::Rod,
        },
        finish: Finish::Plain,
    }
}
