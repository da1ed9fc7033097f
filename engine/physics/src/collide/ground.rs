//! A body against the ground.

use super::signed;
use crate::Body;
use crate::contact::{Contact, Points};
use crankwork_math::{Fx, Times, Z};

/// Adds the ends of a rod, or the corners of a block's lowest face, that are within `margin`.
#[inline(always)]
pub fn touch(body: &Body, margin: Fx, points: &mut Points) {
    if body.position.z > body.form.reach + margin {
        return;
    }
    let (axes, half, radius) = (&body.basis.0, body.form.half.to_array(), body.form.radius);
    // The points lie either side of a middle, along each of the first so many arms.
    let (middle, arms, count) = if body.form.is_round() {
        (Z.times(-radius), [body.axis().times(half[2] - radius); 2], 1)
    } else {
        let [x, y, z] = body.rises();
        let [face, u, v] = if z >= x.max(y) {
            [2, 0, 1]
        } else if x >= y {
            [0, 1, 2]
        } else {
            [1, 2, 0]
        };
        let middle = axes[face].times(signed(half[face], -axes[face].z));
        let (u, v) = (axes[u].times(half[u]), axes[v].times(half[v]));
        (middle, [u + v, u - v], 2)
    };
    // Opposite corners in turn: their rows are nearly at right angles, so the solver settles sooner.
    for index in 0..2 * count {
        let arm = arms[index / 2];
        let point = body.position + middle + if index % 2 == 0 { arm } else { -arm };
        if point.z < margin {
            let _ = points.push(Contact { point, normal: Z, gap: point.z });
        }
    }
}
