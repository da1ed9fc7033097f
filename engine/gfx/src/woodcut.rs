//! Painting a flattened piece as a woodcut would: white faces, one black face and a solid shadow.

use super::convex::Tone;
use super::sketch::Cuboid;
use super::{Canvas, Finish, Form, Offset, Pixel, Sketch, TurnedShapes, turned};

/// From this many pixels long, a block has a heavy outline.
const HEAVY_FROM: i16 = 14;
/// From this many, it shows its grain.
const GRAIN_FROM: i16 = 17;
/// From this many, a white rim parts it from its shadow and its neighbours.
const RIM_FROM: i16 = 24;

impl Canvas<'_> {
    /// Paints a sketch's shadow. Paint every shadow before any body.
    #[inline(never)]
    pub fn shadow_of(&mut self, sketch: &Sketch) {
        if sketch.casts_a_shadow() {
            Pen { canvas: self }.outline(&Cuboid::unpacked(&sketch.shadow), 0, Tone::BLACK);
        }
    }

    /// Paints a sketch's body, over whatever is there.
    pub fn body_of(&mut self, sketch: &Sketch, shapes: &TurnedShapes) {
        Pen { canvas: self }.body(sketch, shapes);
    }
}

/// Paints sketches.
struct Pen<'a, 'frame> {
    canvas: &'a mut Canvas<'frame>,
}

impl Pen<'_, '_> {
    #[inline(never)]
    fn body(&mut self, sketch: &Sketch, shapes: &TurnedShapes) {
        let (block, dark) = (Cuboid::unpacked(&sketch.body), usize::from(sketch.dark));
        match sketch.form {
            Form::Rod => return self.rod(&block, sketch),
            Form::Crowned => return self.crowned(&block, sketch),
            Form::Turned(shape) => {
                let Some(shape) = shapes.get(usize::from(shape)) else { return };
                return match shape.is_pale {
                    true => turned::paint::<true>(self.canvas, shape, &block, sketch),
                    false => turned::paint::<false>(self.canvas, shape, &block, sketch),
                };
            }
            Form::Block | Form::Capped => {}
        }
        // Capped blocks stand and fall in groups, where heavy outlines would run together.
        let is_grouped = sketch.form == Form::Capped || sketch.finish == Finish::Dim;
        let heavy = sketch.size >= HEAVY_FROM && !is_grouped;
        if is_grouped || sketch.size >= RIM_FROM || sketch.finish == Finish::Rimmed && !heavy {
            self.outline(&block, 1 + i32::from(heavy), Tone::WHITE);
        }
        self.block(&block, dark, heavy, sketch.finish);
        if sketch.form == Form::Capped {
            // Far off, a thin cap would pass for the outline.
            let cap = if sketch.size < RIM_FROM { 4 } else { 2 };
            let head =
                if sketch.head_is_near { block.slice(0, cap) } else { block.slice(16 - cap, 16) };
            self.outline(&head, 0, Tone::BLACK);
        } else if sketch.size >= GRAIN_FROM && sketch.finish != Finish::Dim {
            self.grain(&block, dark);
        }
    }

    #[inline(always)]
    fn shape(&mut self, path: &[Pixel], grow: i32, tone: Tone) {
        self.canvas.convex_in(path, grow, tone);
    }

    #[inline(never)]
    fn face(&mut self, at: Pixel, a: Offset, b: Offset, grow: i32, tone: Tone) {
        self.shape(&[at, at + a, at + a + b, at + b], grow, tone);
    }

    #[inline(never)]
    fn outline(
        &mut self,
        &Cuboid { corner: at, edges: [a, b, c] }: &Cuboid,
        grow: i32,
        tone: Tone,
    ) {
        self.shape(&[at + a, at + a + b, at + b, at + b + c, at + c, at + c + a], grow, tone);
    }

    #[inline(never)]
    fn block(&mut self, block: &Cuboid, dark: usize, heavy: bool, finish: Finish) {
        self.outline(block, heavy.into(), Tone::BLACK);
        let tone = if finish == Finish::Dim { Tone::GREY } else { Tone::WHITE };
        for lit in 1..3 {
            self.face(block.corner, block.edges[dark % 3], block.edges[(dark + lit) % 3], -1, tone);
        }
    }

    /// Two short strokes along a lit side.
    #[inline(never)]
    fn grain(&mut self, block: &Cuboid, dark: usize) {
        for third in 1..3 {
            let stroke = block.slice(4 * third - 1, 4 * third + 4);
            let at = stroke.corner + block.edges[dark % 2] * third / 3;
            self.canvas.stroke(at, stroke.edges[2]);
        }
    }

    #[inline(never)]
    fn rod(&mut self, &Cuboid { corner, edges: [wide, deep, along] }: &Cuboid, sketch: &Sketch) {
        // The shaded side is the lower right, and an end is a hexagon that bulges to both sides.
        let wide = if wide.x + wide.y < 0 { -wide } else { wide };
        let bulge = if deep.dot(along) < 0 { -deep } else { deep } / 2;
        let (start, quarter) = (corner - wide / 2, wide / 4);
        let (far, near, flat) = (start + bulge, start - bulge, wide - quarter);
        let end = [
            start,
            far + quarter,
            far + flat,
            start + wide,
            start + wide,
            near + flat,
            near + quarter,
            start,
        ];
        let mut whole = end;
        whole[..4].iter_mut().for_each(|corner| *corner += along);
        let heavy = sketch.size >= 4 * HEAVY_FROM;
        let weight = i32::from(heavy && sketch.finish != Finish::Rimmed);
        if heavy || sketch.finish == Finish::Rimmed {
            self.shape(&whole, 1 + weight, Tone::WHITE);
        }
        self.shape(&whole, weight, Tone::BLACK);
        self.face(far, wide * 2 / 3, along - bulge, -1, Tone::WHITE);
        if bulge != Offset::zero() {
            self.shape(&end, 0, Tone::BLACK);
            self.shape(&end, -1, Tone::WHITE);
        }
    }

    /// A body, a waisted neck, and a crown of eight points.
    #[inline(never)]
    fn crowned(&mut self, whole: &Cuboid, sketch: &Sketch) {
        let (dark, heavy) = (usize::from(sketch.dark), sketch.size >= 2 * HEAVY_FROM);
        let head_is_near = sketch.head_is_near;
        let part = |from: i32, to: i32| {
            if head_is_near { whole.slice(16 - to, 16 - from) } else { whole.slice(from, to) }
        };
        let [a, b, length] = whole.edges;
        let (body, mut neck, band) = (part(0, 10), part(10, 12), part(12, 14));
        neck.corner += (a + b) / 5;
        neck.edges = [a - a * 2 / 5, b - b * 2 / 5, neck.edges[2]];
        let rise = if head_is_near { -length } else { length } * 3 / 16;
        let rim = if head_is_near { band.corner } else { band.corner + band.edges[2] };

        if sketch.size >= 2 * RIM_FROM {
            self.outline(whole, 2, Tone::WHITE);
        }
        for step in 0..4 {
            match if head_is_near { step } else { 3 - step } {
                0 => {
                    self.block(&body, dark, heavy, Finish::Plain);
                    self.grain(&body, dark);
                }
                1 => self.outline(&neck, 0, Tone::BLACK),
                2 => self.block(&band, dark, heavy, Finish::Plain),
                _ => {
                    self.face(rim, a, b, 0, Tone::BLACK);
                    self.points(rim, a, rise, heavy && dark != 1);
                    self.points(rim, b, rise, heavy && dark != 0);
                }
            }
        }
    }

    /// The points along one side of a crown.
    #[inline(never)]
    fn points(&mut self, from: Pixel, side: Offset, rise: Offset, lit: bool) {
        let at = |quarters: u8| from + side * i32::from(quarters) / 4;
        // Seen nearly edge on, three points would be hairs.
        let narrow = side.x.abs().max(side.y.abs()) < rise.x.abs().max(rise.y.abs());
        let points: &[_] =
            if narrow { &[(0, 0, 4), (0, 3, 4)] } else { &[(0, 0, 1), (1, 2, 3), (3, 4, 4)] };
        for &(left, tip, right) in points {
            let point = [at(left), at(tip) + rise, at(right)];
            self.shape(&point, lit.into(), Tone::BLACK);
            if lit {
                self.shape(&point, -1, Tone::WHITE);
            }
        }
    }
}
