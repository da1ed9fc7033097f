//! A body against the ground.

use super::signed;
use crate::math::{Fx, Vector, Z};
use crate::physics::Body;
use crate::physics::contact::{Contact, Points};

/// Adds the ends of a rod, or the corners of a block's lowest face, that are within `margin`.
#[inline(always)]
pub fn touch(body: &Body, margin: Fx, points: &mut Points) {
    if body.position.z > body.form.reach + margin {
        return;
    }
    let mut add = |offset: Vector| {
        let point = body.position + offset;
        if point.z < margin {
            let _ = points.push(Contact { point, normal: Z, gap: point.z });
        }
    };
    let (axes, half, radius) = (&body.basis.0, body.form.half.to_array(), body.form.radius);
    if body.form.is_round() {
        let (end, down) = (body.axis() * (half[2] - radius), Z * -radius);
        add(down + end);
        add(down - end);
    } else {
        let [x, y, z] = axes.map(|axis| axis.z.abs());
        let [face, u, v] = if z >= x.max(y) {
            [2, 0, 1]
        } else if x >= y {
            [0, 1, 2]
        } else {
            [1, 2, 0]
        };
        let middle = axes[face] * signed(half[face], -axes[face].z);
        let (u, v) = (axes[u] * half[u], axes[v] * half[v]);
        // Opposite corners in turn: their rows are nearly at right angles, so the solver settles sooner.
        for diagonal in [u + v, u - v] {
            add(middle + diagonal);
            add(middle - diagonal);
        }
    }
}
