//! Wooden pieces, drawn as a woodcut would: white faces, one black face and a solid shadow.
//!
//! A piece is small against its distance, so it is drawn without perspective of its own. Its
//! edges are rounded to whole pixels once, and so keep their shape as it moves.

use super::camera::Scale;
use super::hull::Hull;
use super::{Camera, Canvas, Offset, Paint, Pixel, area, offset};
use crate::fx;
use crate::math::{Basis, Fx, Point, Vector, cross, dot, split, vector};

/// The way that the light falls, scaled so that it drops one metre.
const LIGHT: Vector = vector(fx!(0.62), fx!(0.2), fx!(-1));
/// Every piece is seen at least this much from its right, so that its black face shows.
const LEAST_SLANT: Fx = fx!(-0.34);
/// From this many pixels long, a piece has a heavy outline.
const HEAVY_FROM: i32 = 14;
/// From this many, it shows its grain.
const GRAIN_FROM: i32 = 17;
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
}

/// How a solid stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Bare wood.
    Plain,
    /// Greyed.
    Dim,
    /// With a white rim, to read against scenery.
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

impl Canvas<'_> {
    /// Draws solids on the ground at z = 0: every shadow, then the solids from far to near.
    pub fn solids(&mut self, camera: &Camera, solids: &[Solid]) {
        let mut pen = Pen { canvas: self, hull: Hull::new() };
        let mut order = heapless::Vec::<(Fx, u8), MAX_SOLIDS>::new();
        for (index, solid) in (0..).zip(solids).filter(|(_, solid)| camera.faces(solid.at)) {
            pen.shadow(camera, solid);
            // Of two pieces at one depth, the higher or the more to the right is in front.
            let depth = solid.at.y - solid.at.z / 2 - solid.at.x / 4;
            let place = order.iter().take_while(|(other, _)| *other >= depth).count();
            let _ = order.insert(place, (depth, index));
        }
        for (_, index) in order {
            pen.solid(camera, &solids[usize::from(index)]);
        }
    }
}

/// The flat projection that stands in for the camera around one point.
struct Lens {
    centre: Pixel,
    scale: Scale,
    sight: Vector,
}

impl Lens {
    /// The lens at `at`, unless nothing within `reach` of it shows.
    #[inline(never)]
    fn at(camera: &Camera, at: Point, reach: Fx, canvas: &Canvas) -> Option<Self> {
        let (centre, scale) = (camera.project(at), camera.scale(at.y));
        let reach = scale.of(reach) + 2;
        canvas.shows(area(centre.x, centre.y, 1, 1).inflate(reach, reach)).then(|| {
            let sight = camera.sight(at);
            let sight = vector(sight.x.clamp(-Fx::ONE, LEAST_SLANT), sight.y, sight.z);
            Self { centre, scale, sight }
        })
    }

    #[inline(never)]
    fn flatten(&self, edge: Vector) -> Offset {
        let (across, up) = (edge.x - edge.y * self.sight.x, edge.z - edge.y * self.sight.z);
        offset(self.scale.of(across), -self.scale.of(up))
    }
}

/// A box on the screen: its nearest corner, and the three edges that leave it.
#[derive(Clone, Copy)]
struct Cuboid {
    corner: Pixel,
    edges: [Offset; 3],
}

impl Cuboid {
    fn around(centre: Pixel, edges: [Offset; 3]) -> Self {
        Self { corner: centre - (edges[0] + edges[1] + edges[2]) / 2, edges }
    }

    fn outline(&self) -> [Pixel; 6] {
        let (at, [a, b, c]) = (self.corner, self.edges);
        [at + a, at + a + b, at + b, at + b + c, at + c, at + c + a]
    }

    /// The part between two heights, in sixteenths of the third edge.
    fn slice(&self, from: i32, to: i32) -> Self {
        let [a, b, length] = self.edges;
        let start = length * from / 16;
        Self { corner: self.corner + start, edges: [a, b, length * to / 16 - start] }
    }
}

struct Pen<'a, 'frame> {
    canvas: &'a mut Canvas<'frame>,
    hull: Hull,
}

impl Pen<'_, '_> {
    fn shape(&mut self, path: &[Pixel], grow: i32, paint: &Paint) {
        self.hull.trace(path).fill(self.canvas, grow, paint);
    }

    fn face(&mut self, at: Pixel, a: Offset, b: Offset, grow: i32, paint: &Paint) {
        self.shape(&[at, at + a, at + a + b, at + b], grow, paint);
    }

    /// Paints a shape in black, with its outline and any white rim.
    fn silhouette(&mut self, path: &[Pixel], heavy: bool, finish: Finish) {
        let hull = self.hull.trace(path);
        if finish == Finish::Rimmed {
            hull.fill(self.canvas, 2, Paint::WHITE);
        }
        hull.fill(self.canvas, heavy.into(), Paint::BLACK);
    }

    #[inline(never)]
    fn shadow(&mut self, camera: &Camera, solid: &Solid) {
        let cast = |v: Vector| v + LIGHT * v.z;
        // A piece in the air has its shadow straight below, where it tells how far it has come.
        let lift = solid.at.z.min(solid.length / 2);
        let below = cast(vector(solid.at.x, solid.at.y, lift)).to_point();
        if let Some(lens) = Lens::at(camera, below, solid.length, self.canvas) {
            let edges = edges(solid, LIGHT).map(|edge| lens.flatten(cast(edge)));
            self.shape(&Cuboid::around(lens.centre, edges).outline(), 0, Paint::BLACK);
        }
    }

    #[inline(never)]
    fn solid(&mut self, camera: &Camera, solid: &Solid) {
        let Some(lens) = Lens::at(camera, solid.at, solid.length, self.canvas) else { return };
        if solid.form == Form::Rod {
            return self.rod(&lens, solid);
        }
        let edges = edges(solid, lens.sight);
        let block = Cuboid::around(lens.centre, edges.map(|edge| lens.flatten(edge)));
        // The edge that leads furthest from the right-hand side leaves the black face.
        let mut dark = usize::from(edges[1].x < edges[0].x);
        if edges[2].x * solid.width < edges[dark].x * solid.length {
            dark = 2;
        }
        let size = lens.scale.of(solid.length);
        if solid.form == Form::Crowned {
            let head_is_near = dot(edges[2], solid.basis.0[2]) < 0;
            return self.king(block, dark, size, head_is_near);
        }
        self.block(block, dark, size >= HEAVY_FROM, solid.finish);
        if solid.form == Form::Banded {
            let band = block.slice(6, 10);
            for side in 0..2 {
                self.face(band.corner, band.edges[side], band.edges[2], 0, Paint::BLACK);
            }
        } else if size >= GRAIN_FROM && solid.finish != Finish::Dim {
            self.grain(block, dark);
        }
    }

    #[inline(never)]
    fn block(&mut self, block: Cuboid, dark: usize, heavy: bool, finish: Finish) {
        self.silhouette(&block.outline(), heavy, finish);
        let paint = if finish == Finish::Dim { Paint::CHECKER } else { Paint::WHITE };
        for lit in (0..3).filter(|&edge| edge != dark) {
            self.face(block.corner, block.edges[dark], block.edges[3 - dark - lit], -1, paint);
        }
    }

    /// Two short strokes along a lit side.
    fn grain(&mut self, block: Cuboid, dark: usize) {
        let [across, along] = [block.edges[dark % 2], block.edges[2]];
        for (third, from, to) in [(1, 3, 8), (2, 7, 13)] {
            let at = block.corner + across * third / 3;
            self.shape(&[at + along * from / 16, at + along * to / 16], 0, Paint::BLACK);
        }
    }

    #[inline(never)]
    fn rod(&mut self, lens: &Lens, solid: &Solid) {
        let axis = edges(solid, lens.sight)[2];
        let along = lens.flatten(axis);
        let near = lens.centre - along / 2;
        let side = match split(cross(axis, lens.sight)) {
            (_, length) if length == 0 => solid.basis.0[0],
            (side, _) => side,
        };
        let wide = lens.flatten(side * solid.width);
        let deep = lens.flatten(cross(side, solid.basis.0[2]) * solid.width);
        // The shaded side is the lower right, and an end is a hexagon that bulges to both sides.
        let wide = if wide.x + wide.y < 0 { -wide } else { wide };
        let bulge = if deep.dot(along) < 0 { -deep } else { deep } / 2;
        let (start, quarter) = (near - wide / 2, wide / 4);
        let end = |shift: Offset| {
            let (far, flat) = (start + shift, wide - quarter);
            let (near_side, far_side) = (start - bulge, far + bulge);
            [
                far,
                far_side + quarter,
                far_side + flat,
                far + wide,
                start + wide,
                near_side + flat,
                near_side + quarter,
                start,
            ]
        };
        let heavy = lens.scale.of(solid.width) >= 8;
        self.silhouette(&end(along), heavy, solid.finish);
        self.face(start + bulge, wide * 2 / 3, along - bulge, -1, Paint::WHITE);
        if bulge != Offset::zero() {
            self.silhouette(&end(Offset::zero()), false, Finish::Plain);
            self.hull.fill(self.canvas, -1, Paint::WHITE);
        }
    }

    /// A body, a waisted neck, and a crown of eight points.
    #[inline(never)]
    fn king(&mut self, whole: Cuboid, dark: usize, size: i32, head_is_near: bool) {
        let part = |from: i32, to: i32| {
            if head_is_near { whole.slice(16 - to, 16 - from) } else { whole.slice(from, to) }
        };
        let heavy = size >= 2 * HEAVY_FROM;
        let [a, b, length] = whole.edges;
        let (body, mut neck, band) = (part(0, 10), part(10, 12), part(12, 14));
        neck.corner += (a + b) / 5;
        neck.edges = [a - a * 2 / 5, b - b * 2 / 5, neck.edges[2]];
        let rise = if head_is_near { -length } else { length } * 3 / 16;
        let rim = if head_is_near { band.corner } else { band.corner + band.edges[2] };

        for step in 0..4 {
            match if head_is_near { step } else { 3 - step } {
                0 => {
                    self.block(body, dark, heavy, Finish::Plain);
                    self.grain(body, dark);
                }
                1 => self.shape(&neck.outline(), 0, Paint::BLACK),
                2 => self.block(band, dark, heavy, Finish::Plain),
                _ => {
                    self.face(rim, a, b, 0, Paint::BLACK);
                    for (side, edge) in [a, b].into_iter().enumerate() {
                        let lit = side == dark || dark == 2;
                        self.points(rim, edge, rise, lit && heavy);
                    }
                }
            }
        }
    }

    /// The points along one side of a crown.
    fn points(&mut self, from: Pixel, side: Offset, rise: Offset, lit: bool) {
        let at = |quarters: i32| from + side * quarters / 4;
        // Seen nearly edge on, three points would be hairs.
        let narrow = side.x.abs().max(side.y.abs()) * 3 < rise.x.abs().max(rise.y.abs()) * 2;
        let points: &[_] =
            if narrow { &[(0, 0, 4), (0, 4, 4)] } else { &[(0, 0, 1), (1, 2, 3), (3, 4, 4)] };
        for &(left, tip, right) in points {
            let path = [at(left), at(tip) + rise, at(right)];
            self.shape(&path, lit.into(), Paint::BLACK);
            if lit {
                self.hull.fill(self.canvas, -1, Paint::WHITE);
            }
        }
    }
}

/// A solid's three edges, each turned to lead away from someone looking along `sight`.
#[inline(never)]
fn edges(solid: &Solid, sight: Vector) -> [Vector; 3] {
    let mut edges = solid.basis.0;
    for (edge, size) in edges.iter_mut().zip([solid.width, solid.width, solid.length]) {
        *edge *= if dot(*edge, sight) < 0 { -size } else { size };
    }
    edges
}
