//! Lathe-turned solids: a stack of round parts, black, with white lines cut between them.

use super::hull::{Hull, Tone};
use super::woodcut::Cuboid;
use super::{Canvas, Offset, offset};

/// Parts are measured in this many steps of the solid's length.
const STEPS: i32 = 64;
/// A turned solid's edges are this many times their size in pixels, until each corner is rounded.
pub(super) const FINE: i32 = 8;

/// One round part.
struct Part {
    /// The heights of its ends above the solid's foot.
    heights: [i8; 2],
    /// Its radius at the bottom, in the middle and at the top. It may bulge, but not narrow in the middle.
    radii: [i8; 3],
    /// How far each end is shifted along the solid's own x, for a muzzle or a spike.
    shifts: [i8; 2],
}

const fn round(heights: [i8; 2], radii: [i8; 3]) -> Part {
    Part { heights, radii, shifts: [0, 0] }
}

const fn leaning(heights: [i8; 2], radii: [i8; 3], shifts: [i8; 2]) -> Part {
    Part { heights, radii, shifts }
}

/// The chessmen, from pawn to king. Each is told apart by its head: a ball, a muzzle, a mitre, battlements, spikes, a cross.
#[rustfmt::skip]
static SHAPES: [&[Part]; 6] = [
    &[round([0, 7], [16, 16, 14]), round([9, 38], [11, 7, 5]), round([41, 61], [6, 13, 6])],
    &[
        round([0, 6], [14, 14, 12]),
        leaning([8, 54], [10, 12, 6], [2, 5]),
        leaning([52, 64], [3, 2, 0], [5, 6]),
        leaning([35, 52], [4, 7, 7], [-14, 0]),
    ],
    &[
        round([0, 5], [12, 12, 10]),
        round([7, 31], [8, 5, 3]),
        round([34, 60], [6, 9, 1]),
        round([60, 64], [1, 3, 1]),
    ],
    &[
        round([0, 7], [16, 16, 15]),
        round([9, 42], [12, 11, 10]),
        round([44, 52], [14, 15, 15]),
        leaning([56, 63], [2, 2, 2], [-12, -12]),
        leaning([56, 63], [2, 2, 2], [12, 12]),
        round([53, 61], [3, 3, 3]),
    ],
    &[
        round([0, 5], [11, 11, 10]),
        round([6, 36], [8, 5, 3]),
        leaning([42, 61], [3, 2, 0], [-3, -12]),
        leaning([42, 61], [3, 2, 0], [3, 12]),
        round([42, 64], [4, 3, 0]),
        round([38, 45], [4, 6, 7]),
    ],
    &[
        round([0, 4], [11, 11, 10]),
        round([5, 33], [8, 5, 4]),
        round([35, 46], [5, 8, 9]),
        round([49, 64], [2, 2, 2]),
        round([56, 58], [6, 6, 6]),
    ],
];

/// Paints a shape. `frame` holds its middle, and at its full length its own z, its own x, and
/// the line square to both z and the sight. `open`, out of 256, is how far its rings face the viewer.
#[inline(never)]
pub(super) fn paint(
    canvas: &mut Canvas,
    hull: &mut Hull,
    shape: u8,
    frame: &Cuboid,
    open: u8,
    head_is_near: bool,
) {
    let (parts, [up, sideways, across]) = (SHAPES[usize::from(shape) % SHAPES.len()], frame.edges);
    let bulge = offset(across.y, -across.x) * i32::from(open) / 295;
    let round = |fine: Offset| {
        (fine + offset(1, 1) * (STEPS * FINE / 2)).map(|part| part >> (STEPS * FINE).ilog2())
    };
    for index in 0..parts.len() {
        let Part { heights, radii, shifts } =
            &parts[if head_is_near { index } else { parts.len() - 1 - index }];
        let end = |end: usize| {
            up * (i32::from(heights[end]) - STEPS / 2) + sideways * i32::from(shifts[end])
        };
        let (ends, mut path) = ([end(0), end(1)], [frame.corner; 10]);
        for (half, sign) in [(0, -1), (1, 1)] {
            let (radius, waist) = (i32::from(radii[2 * half]) * sign, i32::from(radii[1]) * sign);
            let (at, wide, deep) = (ends[half], across * radius, bulge * radius);
            let middle = (ends[0] + ends[1]) / 2 + across * waist;
            let corners =
                [at - wide, at - wide / 2 + deep, at + wide / 2 + deep, at + wide, middle];
            for (corner, fine) in path[5 * half..].iter_mut().zip(corners) {
                *corner += round(fine);
            }
        }
        let hull = hull.trace(&path);
        hull.fill(canvas, 1, Tone::WHITE);
        hull.fill(canvas, 0, Tone::BLACK);
    }
}
