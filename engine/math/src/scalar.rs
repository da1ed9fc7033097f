//! The fixed-point number, and the division and root that a 32-bit CPU does quickly.

/// A number from -2048 to 2048 in steps of about a millionth: metres, seconds, radians.
///
/// Its `/` by another `Fx` is a slow 64-bit division on the device: use [`div`].
pub type Fx = fixed::types::I12F20;

pub(super) const FRACTION: u32 = Fx::FRAC_NBITS;

/// An [`Fx`] constant, worked out at compile time from a float expression.
///
/// ```
/// assert_eq!(crankwork_math::fx!(0.25) * 4, 1);
/// ```
#[macro_export]
macro_rules! fx {
    ($value:expr) => {
        const {
            let scaled = ($value) as f64 * $crate::Fx::ONE.to_bits() as f64;
            assert!(scaled.abs() < i32::MAX as f64, "out of Fx's range");
            $crate::Fx::from_bits((scaled + 0.5f64.copysign(scaled)) as i32)
        }
    };
}

/// `a ÷ b`. It saturates where the answer is too large, as when `b` is zero.
#[inline]
pub fn div(a: Fx, b: Fx) -> Fx {
    ratio(a.to_bits(), b.to_bits())
}

/// `a ÷ b` for two whole numbers, saturating as [`div`] does.
pub fn ratio(a: i32, b: i32) -> Fx {
    let divisor = b.unsigned_abs().max(1);
    let zeros = divisor.leading_zeros();
    let normal = divisor << zeros;
    // The hardware's 32-bit division gives 15 bits of 2^62 / normal; a Newton step doubles them.
    let rough = (u32::MAX / ((normal >> 16) + 1)) << 14;
    let error = high(normal, rough).wrapping_neg() & ((1 << 30) - 1);
    let inverse = rough + high(rough, error << 2);
    let twice = (u64::from(a.unsigned_abs()) * u64::from(inverse)) >> (61 - FRACTION - zeros);
    let size =
        if b == 0 && a != 0 { i32::MAX } else { twice.div_ceil(2).min(i32::MAX as u64) as i32 };
    Fx::from_bits(if (a < 0) != (b < 0) { -size } else { size })
}

/// `part ÷ whole`, for a part from zero to the whole. It is quicker than [`div`], and good to 1 in 30,000.
#[inline(always)]
pub fn share(part: Fx, whole: Fx) -> Fx {
    let whole = whole.to_bits().unsigned_abs() | 1;
    let zeros = whole.leading_zeros();
    let fraction = (part.to_bits().unsigned_abs() << zeros) / (whole << zeros >> 16);
    Fx::from_bits((fraction << (FRACTION - 16)) as i32)
}

/// The square root, or zero for a negative number.
pub fn sqrt(x: Fx) -> Fx {
    Root::of((x.to_bits().max(0) as u64) << FRACTION).value()
}

/// The square root of a sum of unrounded products, kept in a form that can also divide by it.
#[derive(Clone, Copy)]
pub(super) struct Root {
    /// The square's top 32 bits, after it is shifted left by twice `shift`.
    square: u32,
    /// One over the root of `square`, from 1 to 2, with 30 fraction bits.
    inverse: u32,
    shift: u32,
}

impl Root {
    pub fn of(square: u64) -> Self {
        Self::refined(square, 3)
    }

    /// With two `steps`, the inverse is up to 1 in 4000 too small; with three it is exact.
    #[inline(always)]
    pub fn refined(square: u64, steps: u32) -> Self {
        let shift = (square | 1).leading_zeros() / 2;
        let square = ((square << (shift * 2)) >> 32) as u32;
        if square == 0 {
            return Self { square, inverse: 0, shift };
        }
        // A straight line is within 9% of the answer, and each Newton step squares the error.
        let mut inverse = 0x8880_0000 - high(square, 0x4E00_0000);
        for _ in 0..steps {
            let near_one = high(high(square, inverse), inverse);
            inverse = high(inverse, ((3 << 28) - near_one) << 2) << 1;
        }
        Self { square, inverse, shift }
    }

    #[inline(always)]
    pub fn value(self) -> Fx {
        let twice = (u64::from(self.square) * u64::from(self.inverse)) >> (29 + self.shift);
        Fx::from_bits(twice.div_ceil(2).min(i32::MAX as u64) as i32)
    }

    /// One over the root, for a root above a thousandth.
    #[inline(always)]
    pub fn inverse(self) -> Fx {
        Fx::from_bits(
            (self.inverse >> (62 - 2 * FRACTION).saturating_sub(self.shift).max(1)) as i32,
        )
    }

    /// `x` ÷ the root, for an `x` that is no larger than it.
    #[inline(always)]
    pub fn divide(self, x: Fx) -> Fx {
        let scaled = (i64::from(x.to_bits()) << self.shift) >> 2;
        let twice =
            (i64::from(scaled as i32) * i64::from((self.inverse >> 2) as i32)) >> (57 - FRACTION);
        Fx::from_bits((twice as i32 + 1) >> 1)
    }
}

#[inline(always)]
fn high(a: u32, b: u32) -> u32 {
    ((u64::from(a) * u64::from(b)) >> 32) as u32
}
