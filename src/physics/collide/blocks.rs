//! A block against a block, by their fifteen separating axes.

use super::signed;
use crate::fx;
use crate::math::{Fx, Vector, cross, div, dot, joint_length, split, vector};
use crate::physics::Body;
use crate::physics::contact::{Contact, MAX_POINTS, Points};
use crate::physics::work::{self, Work};

/// A face gives a steadier patch than crossed edges, so it wins a near tie.
const FACE_BIAS: Fx = fx!(0.0005);
/// Edges whose cosine is above this are too near parallel to give an axis.
const PARALLEL: Fx = fx!(0.995);
/// A quadrilateral cut by four lines has no more corners than this.
const MAX_CORNERS: usize = 8;

type Triple = [Fx; 3];

/// Adds the points at which two blocks are within `margin`, with normals towards `a`.
pub fn touch(a: &Body, b: &Body, margin: Fx, points: &mut Points) -> Work {
    let from_a = View::of(b, a);
    let (a_gap, a_face) = from_a.best_face();
    if a_gap > margin {
        return work::BLOCKS_APART;
    }
    let from_b = from_a.reversed();
    let (b_gap, b_face) = from_b.best_face();
    if b_gap > margin {
        return work::BLOCKS_APART;
    }
    match from_a.best_edges(a_gap.max(b_gap) + FACE_BIAS) {
        Some((gap, ..)) if gap > margin => {}
        Some((gap, a_edge, b_edge)) => cross_edges(a, a_edge, b, b_edge, gap, points),
        None if a_gap >= b_gap => from_a.clip(a_face, a, -Fx::ONE, margin, points),
        None => from_b.clip(b_face, b, Fx::ONE, margin, points),
    }
    work::BLOCKS_TOUCHING
}

/// One block, as seen along the axes of another: the viewer.
struct View {
    centre: Triple,
    /// `cosines[i][j]` is between the viewer's axis `i` and the seen block's axis `j`.
    cosines: [Triple; 3],
    seen_half: Triple,
    own_half: Triple,
}

impl View {
    fn of(seen: &Body, viewer: &Body) -> Self {
        Self {
            centre: viewer.basis.to_local(seen.position - viewer.position).to_array(),
            cosines: viewer.basis.0.map(|axis| seen.basis.to_local(axis).to_array()),
            seen_half: seen.form.half.to_array(),
            own_half: viewer.form.half.to_array(),
        }
    }

    fn reversed(&self) -> Self {
        let cosines = [0, 1, 2].map(|j| self.seen_axis(j));
        let centre = cosines.map(|axis| -dot(axis.into(), self.centre.into()));
        Self { centre, cosines, seen_half: self.own_half, own_half: self.seen_half }
    }

    #[inline(always)]
    fn seen_axis(&self, j: usize) -> Triple {
        [self.cosines[0][j], self.cosines[1][j], self.cosines[2][j]]
    }

    /// The widest gap beyond one of the viewer's faces, and that face's axis.
    fn best_face(&self) -> (Fx, usize) {
        let mut best = (Fx::MIN, 0);
        for (i, [x, y, z]) in self.cosines.iter().enumerate() {
            let spread = dot(vector(x.abs(), y.abs(), z.abs()), self.seen_half.into());
            let gap = self.centre[i].abs() - self.own_half[i] - spread;
            if gap > best.0 {
                best = (gap, i);
            }
        }
        best
    }

    /// The widest gap between an edge of each, with their axes, if it is wider than `to_beat`.
    fn best_edges(&self, mut to_beat: Fx) -> Option<(Fx, usize, usize)> {
        let (cosines, mut best) = (&self.cosines, None);
        for [i, i1, i2] in TURNS {
            for [j, j1, j2] in TURNS {
                if cosines[i][j].abs() > PARALLEL {
                    continue;
                }
                let (c1, c2) = (cosines[i1][j], cosines[i2][j]);
                let apart = (self.centre[i2] * c1 - self.centre[i1] * c2).abs();
                let own = self.own_half[i1] * c2.abs() + self.own_half[i2] * c1.abs();
                let seen = self.seen_half[j1] * cosines[i][j2].abs()
                    + self.seen_half[j2] * cosines[i][j1].abs();
                // The axis is shorter than 1, so an overlap can only be deeper than it looks here.
                let scaled = apart - own - seen;
                if scaled > to_beat.min(Fx::ZERO) {
                    let gap = scaled * joint_length(&[vector(c1, c2, Fx::ZERO)]).1;
                    if gap > to_beat {
                        (to_beat, best) = (gap, Some((gap, i, j)));
                    }
                }
            }
        }
        best
    }

    /// Cuts the seen block's nearest face to the viewer's `face`, and adds the corners that are left.
    /// `flip` is 1 for normals that leave the viewer, and -1 for ones that enter it.
    fn clip(&self, face: usize, viewer: &Body, flip: Fx, margin: Fx, points: &mut Points) {
        let (outward, mut corners) = (signed(Fx::ONE, self.centre[face]), self.nearest_face(face));
        for side in [TURNS[face][1], TURNS[face][2]] {
            for sign in [Fx::ONE, -Fx::ONE] {
                cut(&mut corners, |corner| signed(corner[side], sign) - self.own_half[side]);
            }
        }
        let gap = |corner: &Triple| signed(corner[face], outward) - self.own_half[face];
        corners.retain(|corner| gap(corner) < margin);

        let deepest = (0..corners.len()).min_by_key(|index| gap(&corners[*index])).unwrap_or(0);
        let (count, kept) = (corners.len(), corners.len().min(MAX_POINTS));
        let normal = viewer.basis.0[face] * (outward * flip);
        for index in 0..kept {
            let corner = &corners[(deepest + index * count / kept) % count];
            let point = viewer.position + viewer.basis.to_world((*corner).into());
            let _ = points.push(Contact { point, normal, gap: gap(corner) });
        }
    }

    /// The corners, in order, of the seen block's face that is most opposed to the viewer's `face`.
    fn nearest_face(&self, face: usize) -> Corners {
        let facing = self.cosines[face];
        let [j, j1, j2] =
            TURNS.into_iter().max_by_key(|[j, ..]| facing[*j].abs()).unwrap_or(TURNS[0]);
        let half_edge = |j: usize| Vector::from(self.seen_axis(j)) * self.seen_half[j];
        let towards_viewer = signed(signed(-Fx::ONE, self.centre[face]), facing[j]);
        let middle = Vector::from(self.centre) + half_edge(j) * towards_viewer;
        let (u, v) = (half_edge(j1), half_edge(j2));
        Corners::from_array(
            [middle + u + v, middle - u + v, middle - u - v, middle + u - v].map(Vector::to_array),
        )
    }
}

/// Each axis, with the two that follow it.
const TURNS: [[usize; 3]; 3] = [[0, 1, 2], [1, 2, 0], [2, 0, 1]];

type Corners = heapless::Vec<Triple, MAX_CORNERS>;

/// Cuts away the part of a convex polygon where `beyond` is above zero.
fn cut(corners: &mut Corners, beyond: impl Fn(&Triple) -> Fx) {
    if corners.iter().all(|corner| beyond(corner) <= Fx::ZERO) {
        return;
    }
    let whole = core::mem::take(corners);
    let mut last = &whole[whole.len() - 1];
    for corner in &whole {
        let (before, after) = (beyond(last), beyond(corner));
        if (before > Fx::ZERO) != (after > Fx::ZERO) {
            let (from, to) = (Vector::from(*last), Vector::from(*corner));
            let _ = corners.push((from + (to - from) * div(before, before - after)).to_array());
        }
        if after <= Fx::ZERO {
            let _ = corners.push(*corner);
        }
        last = corner;
    }
}

/// Adds the point at which an edge of `a` along its axis `i` crosses one of `b` along its axis `j`.
fn cross_edges(a: &Body, i: usize, b: &Body, j: usize, gap: Fx, points: &mut Points) {
    let (u, v) = (a.basis.0[i], b.basis.0[j]);
    let across = split(cross(u, v)).0;
    let normal = across * signed(Fx::ONE, dot(across, a.position - b.position));
    let edge_middle = |body: &Body, axis: usize, towards: Vector| {
        let mut corner = body.form.half.zip(body.basis.to_local(towards), signed).to_array();
        corner[axis] = Fx::ZERO;
        body.position + body.basis.to_world(corner.into())
    };
    let on_a = edge_middle(a, i, -normal);
    let (apart, cosine) = (edge_middle(b, j, normal) - on_a, dot(u, v));
    let along = div(dot(apart, u) - cosine * dot(apart, v), Fx::ONE - cosine * cosine);
    let half = a.form.half.to_array()[i];
    let _ = points.push(Contact { point: on_a + u * along.min(half).max(-half), normal, gap });
}
