//! A camera that looks level along the y axis, and frames its subject by shifting its lens.
//!
//! It never tilts or turns, so uprights stay upright and cross lines stay level: both are
//! crisp at one bit. A point costs one 32-bit division.

use super::{Offset, Pixel, offset};
use crankwork_math::fx;
use crankwork_math::{Fx, Point, Vector};

/// Nothing nearer than this is drawn.
pub const NEAREST: Fx = fx!(0.8);

/// Where the world is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// Where it is. It looks towards positive y.
    pub eye: Point,
    /// How many pixels a metre covers at one metre; at most 4095.
    pub focal: i32,
    /// Where the lines along y meet, which may be off the screen.
    pub vanishing: Pixel,
}

/// How large things look at one depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(i32);

impl Scale {
    /// How many pixels a length covers.
    #[inline(always)]
    pub fn of(self, length: Fx) -> i32 {
        ((i64::from(length.to_bits()) * i64::from(self.0) + (1 << 27)) >> 28) as i32
    }
}

impl Camera {
    /// A camera at `eye` that shows `subject` at the pixel `at`.
    pub fn framing(eye: Point, focal: i32, subject: Point, at: Pixel) -> Self {
        let unshifted = Self { eye, focal, vanishing: Pixel::zero() };
        Self { vanishing: at - unshifted.offset_of(subject), ..unshifted }
    }

    /// Whether a point is far enough ahead to be drawn.
    pub fn faces(&self, point: Point) -> bool {
        point.y - self.eye.y >= NEAREST
    }

    /// The scale of things at `y`. Nearer than [`NEAREST`], it grows no more.
    pub fn scale(&self, y: Fx) -> Scale {
        let depth = (y - self.eye.y).max(NEAREST).to_bits() as u32 >> 8;
        Scale((((self.focal as u32) << 20) / depth) as i32)
    }

    /// Where a point is on the screen.
    pub fn project(&self, point: Point) -> Pixel {
        self.vanishing + self.offset_of(point)
    }

    /// The direction in which a point is seen, scaled so that its y is one.
    pub fn sight(&self, point: Point) -> Vector {
        let per_metre = Self { focal: 1 << 11, ..*self }.scale(point.y);
        let slope = |gap: Fx| {
            Fx::from_bits(((i64::from(gap.to_bits()) * i64::from(per_metre.0)) >> 19) as i32)
        };
        Vector::new(slope(point.x - self.eye.x), Fx::ONE, slope(point.z - self.eye.z))
    }

    fn offset_of(&self, point: Point) -> Offset {
        let scale = self.scale(point.y);
        offset(scale.of(point.x - self.eye.x), scale.of(self.eye.z - point.z))
    }
}
