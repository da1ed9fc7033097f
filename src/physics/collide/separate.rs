//! The widest gap between two blocks, over their fifteen separating axes.
//! With only the six faces, crossed blocks would fall through each other.

use crate::fx;
use crate::math::{Fx, dot, inverse_length, vector};
use crate::physics::Body;

/// A face gives a steadier patch than crossed edges, so it wins a near tie.
const FACE_BIAS: Fx = fx!(0.0005);
/// Edges whose cosine is above this are too near parallel to give an axis.
const PARALLEL: Fx = fx!(0.995);

/// Edges that cross with a normal this near a face's are taken as that face: on their
/// one point, a block lying across another would see-saw and sink in.
const ALIGNED: Fx = fx!(0.96);

/// The axis along which two blocks are furthest apart.
#[derive(Clone, Copy, Debug)]
pub struct Parting {
    /// Negative where they overlap.
    pub gap: Fx,
    /// Whether `axis` is the first block's and not the second's.
    pub on_first: bool,
    /// The axis of the face, or of the edge.
    pub axis: u8,
    /// The axis of the other block's edge, if edges cross.
    pub crossing: Option<u8>,
}

/// The two axes that follow one.
#[inline(always)]
pub fn following(axis: usize) -> (usize, usize) {
    match axis {
        0 => (1, 2),
        1 => (2, 0),
        _ => (0, 1),
    }
}

/// How two blocks are parted, or `None` if it is by more than `margin`.
#[inline(never)]
pub fn widest_gap(a: &Body, b: &Body, margin: Fx) -> Option<Parting> {
    let apart = b.position - a.position;
    let (a_half, b_half) = (a.form.half.to_array(), b.form.half.to_array());
    let mut best = Parting { gap: Fx::MIN, on_first: true, axis: 0, crossing: None };
    // Along the axes of `a`: where `b` is, and its own axes.
    let (mut centre, mut cosines) = ([Fx::ZERO; 3], [[Fx::ZERO; 3]; 3]);
    for (i, axis) in a.basis.0.iter().enumerate() {
        let row = b.basis.to_local(*axis);
        (centre[i], cosines[i]) = (dot(*axis, apart), row.to_array());
        let gap = centre[i].abs() - a_half[i] - dot(row.map(Fx::abs), b.form.half);
        if gap > margin {
            return None;
        }
        if gap > best.gap {
            (best.gap, best.axis) = (gap, i as u8);
        }
    }
    for (j, axis) in b.basis.0.iter().enumerate() {
        let column = vector(cosines[0][j], cosines[1][j], cosines[2][j]);
        let gap = dot(*axis, apart).abs() - b_half[j] - dot(column.map(Fx::abs), a.form.half);
        if gap > best.gap {
            best = Parting { gap, on_first: false, axis: j as u8, crossing: None };
        }
    }

    let mut to_beat = best.gap + FACE_BIAS;
    for pair in 0..9 {
        if best.gap > margin {
            break;
        }
        let (i, j) = (pair / 3, pair % 3);
        if cosines[i][j].abs() > PARALLEL {
            continue;
        }
        let ((i1, i2), (j1, j2)) = (following(i), following(j));
        let (c1, c2) = (cosines[i1][j], cosines[i2][j]);
        let spread = a_half[i1] * c2.abs()
            + a_half[i2] * c1.abs()
            + b_half[j1] * cosines[i][j2].abs()
            + b_half[j2] * cosines[i][j1].abs();
        // The axis is shorter than 1, so an overlap can only be deeper than it looks here.
        let scaled = (centre[i2] * c1 - centre[i1] * c2).abs() - spread;
        if scaled > to_beat.min(Fx::ZERO) {
            let length = inverse_length(&[vector(c1, c2, Fx::ZERO)]);
            let gap = scaled * length.inverse;
            if gap > to_beat {
                to_beat = gap;
                best = Parting { gap, on_first: true, axis: i as u8, crossing: Some(j as u8) };
                let mut to_match = length.value * ALIGNED;
                for (cosine, on_first, axis) in [
                    (c2, true, i1),
                    (c1, true, i2),
                    (cosines[i][j2], false, j1),
                    (cosines[i][j1], false, j2),
                ] {
                    if cosine.abs() > to_match {
                        to_match = cosine.abs();
                        best = Parting { gap, on_first, axis: axis as u8, crossing: None };
                    }
                }
            }
        }
    }
    (best.gap <= margin).then_some(best)
}
