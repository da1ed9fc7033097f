//! Lathe-turned solids: a stack of round parts, black with white lines between them, or the reverse.

use super::convex::Tone;
use super::sketch::Cuboid;
use super::strip::Strip;
use super::{Canvas, Offset, Pixel, Sketch, offset};
use crankwork_cost::{Price, prices};

/// Parts are measured in this many steps of the solid's length.
const STEPS: i32 = 64;
/// One pixel, in a part's measures.
const ONE: i32 = STEPS * Sketch::FINE;
/// A solid that is shorter than this, in pixels, has no room for its inlays.
const INLAID_FROM: i16 = 22;

/// The shapes that [`Form::Turned`](crate::Form::Turned) counts through.
pub type TurnedShapes = [TurnedShape];

/// The look of one turned solid. No part may reach more than 19 steps from its axis.
///
/// A solid that is wider than three fifths of its length has longer steps across, so that 19 still reach its side.
pub struct TurnedShape {
    /// Its parts, from the foot up.
    pub parts: &'static [TurnedPart],
    /// What is set into them.
    pub inlays: &'static [Inlay],
    /// Whether it is white with a bold black outline, rather than black with a white rim.
    pub is_pale: bool,
}

/// A small figure in the other colour, such as an eye. It keeps its size and faces the viewer.
pub struct Inlay {
    /// Its middle's height above the foot, in 64ths of the solid's length.
    pub height: i8,
    /// How far it is shifted along the solid's own x.
    pub shift: i8,
    /// How far it is to the viewer's right of that, when the solid stands.
    pub aside: i8,
    /// Its rows while the solid stands, and once it is down. Bit 4 is the middle column.
    pub rows: [&'static [u16]; 2],
}

/// One round part of a turned solid, measured in 64ths of the solid's length.
pub struct TurnedPart {
    /// The heights of its ends above the solid's foot.
    pub heights: [i8; 2],
    /// Its radius at the bottom, in the middle and at the top. It may bulge, but not narrow in the middle.
    pub radii: [i8; 3],
    /// How far each end is shifted along the solid's own x.
    pub shifts: [i8; 2],
}

/// Paints a shape. Each colour has its own copy of the code, so that no row has to ask which it is.
///
/// `frame` holds its middle, and at its full length its own z, its own x, and the line square
/// to both z and the sight.
#[inline(never)]
pub(super) fn paint<const PALE: bool>(
    canvas: &mut Canvas,
    shape: &TurnedShape,
    frame: &Cuboid,
    sketch: &Sketch,
) {
    let TurnedShape { parts, inlays, .. } = *shape;
    let [up, sideways, across] = frame.edges;
    let bulge = offset(across.y, -across.x) * i32::from(sketch.dark) / 295;
    let upright = up.x.abs() * 5 < -up.y;
    for index in 0..parts.len() {
        let TurnedPart { heights, radii, shifts } =
            &parts[if sketch.head_is_near { index } else { parts.len() - 1 - index }];
        let end = |end: usize| {
            up * (i32::from(heights[end]) - STEPS / 2) + sideways * i32::from(shifts[end])
        };
        let (ends, radii) = ([end(0), end(1)], radii.map(i32::from));
        if upright {
            by_rows::<PALE>(canvas, frame.corner, ends, radii, across.x, -bulge.y);
        } else {
            by_corners::<PALE>(canvas, frame.corner, ends, radii, [across, bulge]);
        }
    }
    for inlay in inlays.iter().filter(|_| sketch.size >= INLAID_FROM) {
        let [height, shift, aside] = [inlay.height, inlay.shift, inlay.aside].map(i32::from);
        let place = up * (height - STEPS / 2) + sideways * shift + across * aside;
        set_in::<PALE>(
            canvas,
            frame.corner + place.map(whole),
            inlay.rows[usize::from(sketch.is_down)],
        );
    }
}

/// Inks the set bits of a few rows round `middle`.
#[inline(never)]
fn set_in<const PALE: bool>(canvas: &mut Canvas, middle: Pixel, bits: &[u16]) {
    let (middle, clip, height) = (middle + canvas.origin, canvas.clip, bits.len() as i32);
    let (strip, top) = (Strip::new(middle.x - 4, clip), middle.y - height / 2);
    let first = top.max(clip.min.y);
    let rows = canvas.rows(first, (top + height).min(clip.max.y), price(PALE), height);
    for (row, &bits) in rows.iter_mut().zip(bits.iter().skip((first - top) as usize)) {
        strip.ink(row, u32::from(bits) << 23, if PALE { 0 } else { u32::MAX });
    }
}

/// A part at any angle.
#[inline(never)]
fn by_corners<const PALE: bool>(
    canvas: &mut Canvas,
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
    let (rim, inset, wood) =
        if PALE { (Tone::BLACK, -1, Tone::WHITE) } else { (Tone::WHITE, 0, Tone::BLACK) };
    canvas.convex_in(&path, 1, rim);
    canvas.convex_in(&path, inset, wood);
}

/// A part that stands nearly upright, as most do: each row and its rim are one write.
#[inline(never)]
fn by_rows<const PALE: bool>(
    canvas: &mut Canvas,
    centre: Pixel,
    [foot, head]: [Offset; 2],
    radii: [i32; 3],
    wide: i32,
    deep: i32,
) {
    let (centre, clip) = (centre + canvas.origin, canvas.clip);
    // From the top down: each ring's row, and its two ends.
    let ring = |at: Offset, down: i32, radius: i32| {
        [centre.y + whole(at.y + down), at.x - radius, at.x + radius]
    };
    let rings = [
        ring(head, -deep * radii[2], wide * radii[2] / 2),
        ring(head, 0, wide * radii[2]),
        ring((foot + head) / 2, 0, wide * radii[1]),
        ring(foot, 0, wide * radii[0]),
        ring(foot, deep * radii[0], wide * radii[0] / 2),
    ];
    let (top, end) = (rings[0][0] - 1, rings[4][0] + 2);
    let rows = canvas.rows(top.max(clip.min.y), end.min(clip.max.y), price(PALE), end - top);
    let left = centre.x + whole(rings[1][1].min(rings[2][1]).min(rings[3][1])) - 1;
    let right = centre.x + whole(rings[1][2].max(rings[2][2]).max(rings[3][2])) + 2;
    let mut x = left.max(clip.min.x);
    while x < right.min(clip.max.x) && !rows.is_empty() {
        // A row's bits begin a pixel before the strip, since its rim depends on what lies beyond.
        let (strip, from) = (Strip::new(x, clip), (x - 1 - centre.x) * ONE - ONE / 2);
        // It also depends on both neighbours, so a row is written once the one below it is known.
        let (mut y, mut above, mut here) = ((top - clip.min.y).min(0), 0_u32, 0_u32);
        let mut write = |below: u32| {
            if let Some(row) = rows.get_mut(y as usize) {
                // A pale part's outline takes a pixel from each side as well as its rim.
                let white = if PALE { here & here << 1 & here >> 1 } else { !here };
                strip.write(row, (above | below | here | here << 1 | here >> 1) << 1, white << 1);
            }
            (y, above, here) = (y + 1, here, below);
        };
        for (index, &[top, left, right]) in rings.iter().enumerate() {
            let [bottom, next_left, next_right] =
                *rings.get(index + 1).unwrap_or(&[top + 1, left, right]);
            let count = (bottom - top).max(1);
            let slopes = [(next_left - left) / count, (next_right - right) / count];
            let mut ends = [left - from, right - from + ONE];
            for _ in top..bottom {
                let beyond = |end: i32| u32::MAX >> (end >> ONE.ilog2()).clamp(0, 31);
                write(beyond(ends[0]) & !beyond(ends[1]));
                ends = [ends[0] + slopes[0], ends[1] + slopes[1]];
            }
        }
        (0..2).for_each(|_| write(0));
        x += Strip::WIDTH;
    }
}

/// Each colour pays to load its own code.
#[inline(always)]
const fn price(is_pale: bool) -> Price {
    if is_pale { prices::PALE } else { prices::TURNED }
}

/// The nearest whole pixels to a part's measure.
#[inline(always)]
fn whole(fine: i32) -> i32 {
    (fine + ONE / 2) >> ONE.ilog2()
}
