//! Wooden pieces, and how each one is flattened onto the screen.
//!
//! A piece is small against its distance, so it is drawn without perspective of its own. Its
//! edges are rounded to whole pixels once, and so keep their shape as it moves.

use super::camera::Scale;
use super::sketch::Cuboid;
use super::{Camera, Canvas, Finish, Form, Offset, Pixel, Sketch, TurnedShapes, offset};
use crankwork_cost::prices;
use crankwork_math::fx;
use crankwork_math::{Basis, Fx, Point, Rotation, Times, Vector, cross, dot, split, vector};

/// The way that the light falls, scaled so that it drops one metre.
const LIGHT: Vector = vector(fx!(0.62), fx!(0.2), fx!(-1));
/// Every piece is seen at least this much from its right, so that its black face shows.
const LEAST_SLANT: Fx = fx!(-0.34);
/// A turned solid is drawn as fallen once its axis rises less than this.
const DOWN_BELOW: Fx = fx!(0.55);
/// The most solids in one picture.
const MAX_SOLIDS: usize = 28;

/// A piece to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solid {
    /// Its centre.
    pub at: Point,
    /// Its turn from upright.
    pub rotation: Rotation,
    /// Its thickness.
    pub width: Fx,
    /// Its length.
    pub length: Fx,
    /// Its form.
    pub form: Form,
    /// Its finish.
    pub finish: Finish,
}

impl Solid {
    /// Solids are painted from the deepest. Of two at one y, the higher or the more to the right is in front.
    pub fn depth(&self) -> i16 {
        let depth: Fx = self.at.y - (self.at.z >> 1) - (self.at.x >> 2);
        (depth.to_bits() >> 11) as i16
    }
}

impl Camera {
    /// Where a turned solid at `at` has the point of its `axis` that is `reach` above its centre.
    ///
    /// A fallen one is not drawn where it projects, so its marks are placed by this.
    #[inline(never)]
    pub fn on_turned(&self, at: Point, axis: &Vector, reach: Fx) -> Pixel {
        let lens = Lens { scale: self.scale(at.y), sight: self.sight(at) };
        let along = lens.turned_axis(axis, reach.abs() * Sketch::FINE) / Sketch::FINE;
        self.project(at) + if reach < Fx::ZERO { -along } else { along }
    }
}

impl Canvas<'_> {
    /// Draws up to 28 solids on the ground at z = 0: every shadow, then the solids from far to near.
    ///
    /// All are flattened before any is painted, because the code for both does not fit the device's cache.
    #[inline(never)]
    pub fn solids(
        &mut self,
        camera: &Camera,
        solids: &mut dyn Iterator<Item = Solid>,
        shapes: &TurnedShapes,
    ) {
        let mut sketches = heapless::Vec::<Sketch, MAX_SOLIDS>::new();
        let mut order = [(0, 0); MAX_SOLIDS];
        for solid in solids.filter(|solid| camera.faces(solid.at)).take(MAX_SOLIDS) {
            let (depth, mut place) = (solid.depth(), sketches.len());
            while place > 0 && order[place - 1].0 < depth {
                order[place] = order[place - 1];
                place -= 1;
            }
            order[place] = (depth, sketches.len() as u8);
            let _ = sketches.push(self.sketch(camera, &solid));
        }
        sketches.iter().for_each(|sketch| self.shadow_of(sketch));
        for &(_, index) in &order[..sketches.len()] {
            self.body_of(&sketches[usize::from(index)], shapes);
        }
    }

    /// Flattens a solid that the camera [faces](Camera::faces), and counts the time that this takes.
    #[inline(never)]
    pub fn sketch(&mut self, camera: &Camera, solid: &Solid) -> Sketch {
        self.charge(prices::SOLIDS, 1);
        let basis = &solid.rotation.basis();
        match solid.form {
            Form::Turned(_) => sketch_turned(camera, solid, basis),
            _ => sketch(camera, solid, basis),
        }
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
        let (across, up) =
            (edge.x - edge.y.times(self.sight.x), edge.z - edge.y.times(self.sight.z));
        offset(self.scale.of(across), -self.scale.of(up))
    }

    #[inline(always)]
    fn turned_axis(&self, axis: &Vector, length: Fx) -> Offset {
        let (mut up, size) = (self.flatten(&axis.times(length)), self.scale.of(length));
        if axis.z < DOWN_BELOW {
            // Pointing away it would seem to stand, and end on it could not be named, so it is swung round.
            up.y = up.y.clamp(-size * 3 / 8, size * 3 / 8);
            let wanted = ((size * size * 7 / 8 - up.y * up.y).max(0) as u32).isqrt() as i32;
            up.x = if up.x < 0 { up.x.min(-wanted) } else { up.x.max(wanted) };
        }
        up
    }
}

#[inline(never)]
fn sketch(camera: &Camera, solid: &Solid, basis: &Basis) -> Sketch {
    let (centre, scale, sight) =
        (camera.project(solid.at), camera.scale(solid.at.y), camera.sight(solid.at));
    let sight = vector(sight.x.clamp(-Fx::ONE, LEAST_SLANT), sight.y, sight.z);
    let lens = Lens { scale, sight };

    // A piece in the air has its shadow straight below, where it tells how far it has come.
    let below = Point::new(solid.at.x, solid.at.y, Fx::ZERO);
    let ground = Lens { scale, sight: vector(sight.x, sight.y, camera.sight(below).z) };
    let cast = |edge: &Vector| ground.flatten(&(*edge + LIGHT.times(edge.z)));
    let lift = vector(Fx::ZERO, Fx::ZERO, solid.at.z.min(solid.length >> 1));
    let [a, b, c] = &edges(solid, basis, &LIGHT);
    let shadow = Cuboid::around(
        centre + offset(0, scale.of(solid.at.z)) + cast(&lift),
        [cast(a), cast(b), cast(c)],
    );

    let [a, b, length] = &edges(solid, basis, &sight);
    let along = lens.flatten(length);
    let mut dark = u8::from(b.x < a.x);
    let body = if solid.form == Form::Rod {
        rod(&lens, solid.width, basis, centre - along / 2, along)
    } else {
        // The edge that leads furthest from the right-hand side leaves the black face.
        if solid.form == Form::Capped
            || length.x.times(solid.width) < a.x.min(b.x).times(solid.length)
        {
            dark = 2;
        }
        Cuboid::around(centre, [lens.flatten(a), lens.flatten(b), along])
    };
    Sketch {
        shadow: shadow.packed(),
        body: body.packed(),
        size: scale.of(solid.length) as i16,
        dark,
        head_is_near: dot(*length, basis.0[2]) < Fx::ZERO,
        is_down: false,
        form: solid.form,
        finish: solid.finish,
    }
}

/// A rod's near end, its width, the depth of its end and its length.
#[inline(never)]
fn rod(lens: &Lens, width: Fx, basis: &Basis, near: Pixel, along: Offset) -> Cuboid {
    let axis = basis.0[2];
    let (side, sine) = split(cross(axis, lens.sight));
    let side = if sine == Fx::ZERO { basis.0[0] } else { side }.times(width);
    Cuboid { corner: near, edges: [lens.flatten(&side), lens.flatten(&cross(side, axis)), along] }
}

/// A turned solid has its middle, and its own z, its own x and the line square to z and the sight.
#[inline(never)]
fn sketch_turned(camera: &Camera, solid: &Solid, basis: &Basis) -> Sketch {
    let lens = Lens { scale: camera.scale(solid.at.y), sight: camera.sight(solid.at) };
    let ([sideways, _, axis], length) = (basis.0, solid.length * Sketch::FINE);
    let (up, size) = (lens.turned_axis(&axis, length), lens.scale.of(length));
    let is_down = axis.z < DOWN_BELOW;
    let girth = length.max(solid.width * (5 * Sketch::FINE) / 3);
    let wide = if girth == length { size } else { lens.scale.of(girth) };
    let across = match (up.square_length() as u32).isqrt() as i32 {
        0 => offset(wide, 0),
        seen => offset(-up.y, up.x) * wide / seen,
    };
    let sideways = match is_down {
        true => across * up.x.signum(),
        false => lens.flatten(&sideways.times(girth)),
    };
    let frame = Cuboid { corner: camera.project(solid.at), edges: [up, sideways, across] };
    let towards = dot(axis, lens.sight);
    Sketch {
        shadow: frame.packed(),
        body: frame.packed(),
        size: (size / Sketch::FINE) as i16,
        dark: (towards.abs().to_bits() >> (Fx::FRAC_NBITS - 8)).min(if is_down { 80 } else { 112 })
            as u8,
        head_is_near: towards < Fx::ZERO,
        is_down,
        form: solid.form,
        finish: solid.finish,
    }
}

/// A solid's three edges, each turned to lead away from someone looking along `sight`.
#[inline(never)]
fn edges(solid: &Solid, basis: &Basis, sight: &Vector) -> [Vector; 3] {
    let mut edges = basis.0;
    for (index, edge) in edges.iter_mut().enumerate() {
        let size = if index == 2 { solid.length } else { solid.width };
        *edge = edge.times(if dot(*edge, *sight) < Fx::ZERO { -size } else { size });
    }
    edges
}
