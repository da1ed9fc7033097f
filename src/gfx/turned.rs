//! Lathe-turned solids: a stack of round parts, black, with white lines cut between them.

use super::hull::{Hull, Tone};
use super::sprite::Strip;
use super::woodcut::{Cuboid, Sketch};
use super::{Canvas, Offset, Pixel, offset};

/// Parts are measured in this many steps of the solid's length.
const STEPS: i32 = 64;
/// A turned solid's edges are this many times their size in pixels, until each corner is rounded.
pub(super) const FINE: i32 = 8;

/// Beyond this many pixels long, a part may not fit a strip of one word.
const LARGEST_UPRIGHT: i16 = 70;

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

/// Paints a shape, and returns the work as [`Pen::work`](super::woodcut::Pen::work) counts it.
///
/// `frame` holds its middle, and at its full length its own z, its own x, and the line square
/// to both z and the sight.
#[inline(never)]
pub(super) fn paint(
    canvas: &mut Canvas,
    hull: &mut Hull,
    shape: u8,
    frame: &Cuboid,
    sketch: &Sketch,
) -> i32 {
    let (parts, [up, sideways, across]) = (SHAPES[usize::from(shape) % SHAPES.len()], frame.edges);
    let bulge = offset(across.y, -across.x) * i32::from(sketch.dark) / 295;
    let upright = up.x.abs() * 5 < -up.y && sketch.size <= LARGEST_UPRIGHT;
    for index in 0..parts.len() {
        let Part { heights, radii, shifts } =
            &parts[if sketch.head_is_near { index } else { parts.len() - 1 - index }];
        let end = |end: usize| {
            up * (i32::from(heights[end]) - STEPS / 2) + sideways * i32::from(shifts[end])
        };
        let (ends, radii) = ([end(0), end(1)], radii.map(i32::from));
        if upright {
            by_rows(canvas, frame.corner, ends, radii, across.x, -bulge.y);
        } else {
            by_hull(canvas, hull, frame.corner, ends, radii, [across, bulge]);
        }
    }
    i32::from(sketch.size) * if upright { 1 } else { 3 } / 2
}

/// A part at any angle.
#[inline(never)]
fn by_hull(
    canvas: &mut Canvas,
    hull: &mut Hull,
    centre: Pixel,
    ends: [Offset; 2],
    radii: [i32; 3],
    [across, bulge]: [Offset; 2],
) {
    let mut path = [centre; 10];
    for (half, sign) in [(0, -1), (1, 1)] {
        let (at, wide, deep) =
            (ends[half], across * radii[2 * half] * sign, bulge * radii[2 * half] * sign);
        let middle = (ends[0] + ends[1]) / 2 + across * radii[1] * sign;
        let corners = [at - wide, at - wide / 2 + deep, at + wide / 2 + deep, at + wide, middle];
        for (corner, fine) in path[5 * half..].iter_mut().zip(corners) {
            *corner += fine.map(whole);
        }
    }
    let hull = hull.trace(&path);
    hull.fill(canvas, 1, Tone::WHITE);
    hull.fill(canvas, 0, Tone::BLACK);
}

/// A part that stands nearly upright, as most do: each row and its rim are one word, at a fifth of the cost.
#[inline(never)]
fn by_rows(
    canvas: &mut Canvas,
    centre: Pixel,
    [foot, head]: [Offset; 2],
    radii: [i32; 3],
    wide: i32,
    deep: i32,
) {
    let middle = (foot + head) / 2;
    let corner = centre + canvas.origin + offset(whole(middle.x) - 16, 0);
    if corner.x >= canvas.clip.max.x || corner.x + 32 <= canvas.clip.min.x {
        return;
    }
    // From the top down: each ring's row, and its middle and radius within the strip.
    let ring = |at: Offset, down: i32, radius: i32| {
        [corner.y + whole(at.y + down), at.x - (whole(middle.x) - 16) * STEPS * FINE, radius]
    };
    let rings = [
        ring(head, -deep * radii[2], wide * radii[2] / 2),
        ring(head, 0, wide * radii[2]),
        ring(middle, 0, wide * radii[1]),
        ring(foot, 0, wide * radii[0]),
        ring(foot, deep * radii[0], wide * radii[0] / 2),
    ];
    let (strip, clip) = (Strip::new(corner.x, canvas.clip), canvas.clip);
    // A row is written once the one below it is known, since its rim depends on both neighbours.
    let (mut y, mut above, mut here) = (rings[0][0] - 1, 0u32, 0u32);
    let mut write = |below: u32| {
        if (clip.min.y..clip.max.y).contains(&y) {
            strip.write(
                &mut canvas.frame.rows[y as usize],
                above | below | here | here << 1 | here >> 1,
                !here,
            );
        }
        (y, above, here) = (y + 1, here, below);
    };
    let row = |x: i32, radius: i32| {
        let (left, right) = (whole(x - radius).clamp(0, 31), whole(x + radius).clamp(0, 31));
        u32::MAX >> left & u32::MAX << (31 - right)
    };
    for [[top, mut x, mut radius], [bottom, next_x, next_radius]] in rings.array_windows().copied()
    {
        let rows = (bottom - top).max(1);
        let (drift, growth) = ((next_x - x) / rows, (next_radius - radius) / rows);
        for _ in top..bottom {
            write(row(x, radius));
            (x, radius) = (x + drift, radius + growth);
        }
    }
    for below in [row(rings[4][1], rings[4][2]), 0, 0] {
        write(below);
    }
}

/// The nearest whole pixels to a length in 64ths of a fine one.
#[inline(always)]
fn whole(fine: i32) -> i32 {
    (fine + STEPS * FINE / 2) >> (STEPS * FINE).ilog2()
}
