//! A solid that has been flattened onto the screen, and can be painted any number of times.

use super::{Area, Offset, Pixel, offset, pixel};

/// The form of a solid, with its length along its own z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A square block.
    Block,
    /// A block whose one black face is its head, so that a group can be counted by its heads.
    Capped,
    /// A block with a crown carved into its top.
    Crowned,
    /// A round rod.
    Rod,
    /// The one of the [`TurnedShapes`](crate::TurnedShapes) with this index.
    Turned(u8),
}

/// How a solid stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Bare wood.
    Plain,
    /// Greyed, with no shadow.
    Dim,
    /// With a white rim where it has no heavy outline, to read against scenery.
    Rimmed,
}

/// A [`Solid`](crate::Solid) as it lies on the screen. [`Canvas::sketch`](crate::Canvas::sketch) makes one.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub(super) shadow: Packed,
    pub(super) body: Packed,
    /// Its length in pixels, were it seen square on.
    pub(super) size: i16,
    /// The edge that leaves the black face; for a turned solid, how far its rings face the viewer.
    pub(super) dark: u8,
    /// Whether the third edge leads from its top to its foot.
    pub(super) head_is_near: bool,
    pub(super) is_down: bool,
    pub(super) form: Form,
    pub(super) finish: Finish,
}

impl Sketch {
    /// A dot at the origin, to fill an array with.
    pub const BLANK: Self = Self {
        shadow: Packed([[0; 2]; 4]),
        body: Packed([[0; 2]; 4]),
        size: 0,
        dark: 0,
        head_is_near: false,
        is_down: false,
        form: Form::Block,
        finish: Finish::Plain,
    };

    /// A turned solid's edges are this many times their size in pixels, until each corner is rounded.
    pub(super) const FINE: i32 = 8;

    /// All that its body can cover.
    #[inline(never)]
    pub fn body_area(&self) -> Area {
        let mut body = Cuboid::unpacked(&self.body);
        let [a, b, c] = body.edges;
        let margin = match self.form {
            Form::Block | Form::Capped => offset(3, 3),
            Form::Crowned => {
                // The crown's points rise beyond its head.
                body.corner -= if self.head_is_near { c / 8 } else { Offset::zero() };
                body.edges[2] += c / 8;
                offset(3, 3)
            }
            Form::Rod => {
                body.edges = [Offset::zero(), Offset::zero(), c];
                offset(4, 4) + (a.abs() + b.abs()) / 2
            }
            Form::Turned(_) => {
                body.edges = [Offset::zero(); 3];
                // No part reaches further from the axis than three tenths of these edges.
                let (width, depth) = (b.abs().max(c.abs()) * 3 / 10, offset(c.y, c.x).abs() / 8);
                (a.abs() / 2 + width + depth) / Self::FINE + offset(3, 3)
            }
        };
        body.bounds().inflate(margin.x, margin.y)
    }

    /// All that its shadow can cover, if it casts one.
    pub fn shadow_area(&self) -> Option<Area> {
        self.casts_a_shadow().then(|| Cuboid::unpacked(&self.shadow).bounds().inflate(1, 1))
    }

    /// A turned solid casts none: a black one would run into it.
    pub(super) fn casts_a_shadow(&self) -> bool {
        !matches!(self.form, Form::Turned(_)) && self.finish != Finish::Dim
    }
}

/// A [`Cuboid`] in half the room, so that more fit a cache line.
#[derive(Clone, Copy)]
pub(super) struct Packed([[i16; 2]; 4]);

/// A box on the screen: its nearest corner, and the three edges that leave it.
#[derive(Clone, Copy)]
pub(super) struct Cuboid {
    pub corner: Pixel,
    pub edges: [Offset; 3],
}

impl Cuboid {
    #[inline(never)]
    pub fn around(centre: Pixel, edges: [Offset; 3]) -> Self {
        Self { corner: centre - (edges[0] + edges[1] + edges[2]) / 2, edges }
    }

    #[inline(always)]
    pub fn packed(&self) -> Packed {
        let (pack, [a, b, c]) = (|x, y| [x as i16, y as i16], self.edges);
        Packed([pack(self.corner.x, self.corner.y), pack(a.x, a.y), pack(b.x, b.y), pack(c.x, c.y)])
    }

    #[inline(never)]
    pub fn unpacked(Packed([corner, a, b, c]): &Packed) -> Self {
        let unpack = |[x, y]: &[i16; 2]| offset((*x).into(), (*y).into());
        Self { corner: pixel(0, 0) + unpack(corner), edges: [unpack(a), unpack(b), unpack(c)] }
    }

    /// The rectangle that holds all its corners.
    #[inline(never)]
    pub fn bounds(&self) -> Area {
        let mut bounds = Area::new(self.corner, self.corner + offset(1, 1));
        for edge in self.edges {
            bounds.min += edge.min(Offset::zero());
            bounds.max += edge.max(Offset::zero());
        }
        bounds
    }

    /// The part between two heights, in sixteenths of the third edge.
    #[inline(never)]
    pub fn slice(&self, from: i32, to: i32) -> Self {
        let [a, b, length] = self.edges;
        let start = length * from / 16;
        Self { corner: self.corner + start, edges: [a, b, length * to / 16 - start] }
    }
}
