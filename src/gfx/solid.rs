//! Wooden pieces, and how each one is flattened onto the screen.
//!
//! A piece is small against its distance, so it is drawn without perspective of its own. Its
//! edges are rounded to whole pixels once, and so keep their shape as it moves.

use super::camera::Scale;
use super::turned;
use super::woodcut::{Cuboid, Pen, Sketch};
use super::{Area, Camera, Canvas, Offset, Pixel, area, offset};
use crate::fx;
use crate::math::{Basis, Fx, Point, Vector, cross, dot, split, vector};

/// The way that the light falls, scaled so that it drops one metre.
const LIGHT: Vector = vector(fx!(0.62), fx!(0.2), fx!(-1));
/// Every piece is seen at least this much from its right, so that its black face shows.
const LEAST_SLANT: Fx = fx!(-0.34);
/// However small a solid is, it is as much work as this many pixels of length.
const OVERHEAD: i32 = 12;
/// The most solids in one picture.
pub const MAX_SOLIDS: usize = 32;

/// The form of a solid, with its length along its own z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A square block.
    Block,
    /// A block with a black band round its waist.
    Banded,
    /// A block with a crown carved into its top.
    Crowned,
    /// A round rod.
    Rod,
    /// The chessman with this number, from pawn to king, turned from dark wood.
    Turned(u8),
}

/// How a solid stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Bare wood.
    Plain,
    /// Greyed.
    Dim,
    /// With a white rim where it has no heavy outline, to read against scenery.
    Rimmed,
}

/// A piece to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solid {
    /// Its centre.
    pub at: Point,
    /// Its axes.
    pub basis: Basis,
    /// Its thickness.
    pub width: Fx,
    /// Its length.
    pub length: Fx,
    /// Its form.
    pub form: Form,
    /// Its finish.
    pub finish: Finish,
}

impl Camera {
    /// All that a solid of this length at `at` could cover, with its shadow.
    pub fn cover(&self, at: Point, length: Fx) -> Area {
        if !self.faces(at) {
            return Area::zero();
        }
        let (centre, scale) = (self.project(at), self.scale(at.y));
        let (size, drop) = (scale.of(length), scale.of(at.z));
        let reach = size * 7 / 8 + 4;
        area(
            centre.x - reach,
            centre.y - reach,
            2 * reach + size / 2,
            reach + reach.max(drop + size / 2 + 4),
        )
    }
}

impl Canvas<'_> {
    /// Draws solids on the ground at z = 0: every shadow, then the solids from far to near.
    /// Returns a measure of the work: the sum of their lengths in pixels, and a little for each.
    ///
    /// All are flattened before any is painted, because the code for both does not fit the device's cache.
    #[inline(never)]
    pub fn solids(&mut self, camera: &Camera, solids: &mut dyn Iterator<Item = Solid>) -> i32 {
        let mut sketches = heapless::Vec::<Sketch, MAX_SOLIDS>::new();
        let mut order = [(Fx::ZERO, 0); MAX_SOLIDS];
        for solid in solids.filter(|solid| camera.faces(solid.at)).take(MAX_SOLIDS) {
            // Of two pieces at one depth, the higher or the more to the right is in front.
            let depth = solid.at.y - (solid.at.z >> 1) - (solid.at.x >> 2);
            let mut place = sketches.len();
            while place > 0 && order[place - 1].0 < depth {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = (depth, sketches.len());
            let _ = sketches.push(match solid.form {
                Form::Turned(_) => sketch_turned(camera, &solid),
                _ => sketch(camera, &solid),
            });
        }
        let mut pen = Pen::new(self);
        sketches.iter().for_each(|sketch| pen.shadow(sketch));
        order[..sketches.len()].iter().for_each(|&(_, index)| pen.body(&sketches[index]));
        pen.work() + sketches.len() as i32 * OVERHEAD
    }
}

/// The flat projection that stands in for the camera around one point.
struct Lens {
    scale: Scale,
    sight: Vector,
}

impl Lens {
    #[inline(never)]
    fn flatten(&self, edge: &Vector) -> Offset {
        let (across, up) = (edge.x - edge.y * self.sight.x, edge.z - edge.y * self.sight.z);
        offset(self.scale.of(across), -self.scale.of(up))
    }
}

#[inline(never)]
fn sketch(camera: &Camera, solid: &Solid) -> Sketch {
    let (centre, scale, sight) =
        (camera.project(solid.at), camera.scale(solid.at.y), camera.sight(solid.at));
    let sight = vector(sight.x.clamp(-Fx::ONE, LEAST_SLANT), sight.y, sight.z);
    let lens = Lens { scale, sight };

    // A piece in the air has its shadow straight below, where it tells how far it has come.
    let below = Point::new(solid.at.x, solid.at.y, Fx::ZERO);
    let ground = Lens { scale, sight: vector(sight.x, sight.y, camera.sight(below).z) };
    let cast = |edge: &Vector| ground.flatten(&(*edge + LIGHT * edge.z));
    let lift = vector(Fx::ZERO, Fx::ZERO, solid.at.z.min(solid.length >> 1));
    let [a, b, c] = &edges(solid, &LIGHT);
    let shadow = Cuboid::around(
        centre + offset(0, scale.of(solid.at.z)) + cast(&lift),
        [cast(a), cast(b), cast(c)],
    );

    let [a, b, length] = &edges(solid, &sight);
    let along = lens.flatten(length);
    let mut dark = u8::from(b.x < a.x);
    let body = if solid.form == Form::Rod {
        rod(&lens, solid, centre - along / 2, along)
    } else {
        // The edge that leads furthest from the right-hand side leaves the black face.
        if length.x * solid.width < a.x.min(b.x) * solid.length {
            dark = 2;
        }
        Cuboid::around(centre, [lens.flatten(a), lens.flatten(b), along])
    };
    Sketch {
        shadow: shadow.packed(),
        body: body.packed(),
        size: scale.of(solid.length) as i16,
        dark,
        head_is_near: dot(*length, solid.basis.0[2]) < 0,
        form: solid.form,
        finish: solid.finish,
    }
}

/// A rod's near end, its width, the depth of its end and its length.
#[inline(never)]
fn rod(lens: &Lens, solid: &Solid, near: Pixel, along: Offset) -> Cuboid {
    let axis = solid.basis.0[2];
    let (side, sine) = split(cross(axis, lens.sight));
    let side = if sine == 0 { solid.basis.0[0] } else { side } * solid.width;
    Cuboid { corner: near, edges: [lens.flatten(&side), lens.flatten(&cross(side, axis)), along] }
}

/// A turned solid has the frame that [`turned::paint`] takes, and no shadow: being black, it would run into it.
#[inline(never)]
fn sketch_turned(camera: &Camera, solid: &Solid) -> Sketch {
    let lens = Lens { scale: camera.scale(solid.at.y), sight: camera.sight(solid.at) };
    let ([sideways, _, axis], length) = (solid.basis.0, solid.length * turned::FINE);
    let (up, size) = (lens.flatten(&(axis * length)), lens.scale.of(length));
    let across = match (up.square_length() as u32).isqrt() as i32 {
        0 => offset(size, 0),
        seen => offset(-up.y, up.x) * size / seen,
    };
    let frame = Cuboid {
        corner: camera.project(solid.at),
        edges: [up, lens.flatten(&(sideways * length)), across],
    };
    let towards = dot(axis, lens.sight);
    Sketch {
        shadow: frame.packed(),
        body: frame.packed(),
        size: (size / turned::FINE) as i16,
        dark: (towards.abs().to_bits() >> (Fx::FRAC_NBITS - 8)).min(255) as u8,
        head_is_near: towards < Fx::ZERO,
        form: solid.form,
        finish: solid.finish,
    }
}

/// A solid's three edges, each turned to lead away from someone looking along `sight`.
#[inline(never)]
fn edges(solid: &Solid, sight: &Vector) -> [Vector; 3] {
    let mut edges = solid.basis.0;
    for (index, edge) in edges.iter_mut().enumerate() {
        let size = if index == 2 { solid.length } else { solid.width };
        *edge *= if dot(*edge, *sight) < 0 { -size } else { size };
    }
    edges
}
