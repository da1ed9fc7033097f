//! Angles, in radians, from tables made at build time.

use super::{Fx, div};
use crate::fx;

include!(concat!(env!("OUT_DIR"), "/trig.rs"));

/// An angle in degrees, as radians.
pub fn degrees(angle: Fx) -> Fx {
    const RADIANS_PER_DEGREE: i64 = (core::f64::consts::PI / 180.0 * (1u64 << 32) as f64) as i64;
    Fx::from_bits(((i64::from(angle.to_bits()) * RADIANS_PER_DEGREE + (1 << 31)) >> 32) as i32)
}

/// An angle in radians, as degrees. It saturates beyond five turns.
pub fn to_degrees(angle: Fx) -> Fx {
    angle.saturating_mul(fx!(180.0 / core::f64::consts::PI))
}

/// The sine of an angle of any size.
pub fn sin(angle: Fx) -> Fx {
    sine_of_turn(as_turn(angle))
}

/// The cosine of an angle of any size.
pub fn cos(angle: Fx) -> Fx {
    sine_of_turn(as_turn(angle).wrapping_add(1 << 30))
}

/// The angle from the x axis to the point (`x`, `y`), from -π to π.
pub fn atan2(y: Fx, x: Fx) -> Fx {
    let (across, along) = (y.saturating_abs(), x.saturating_abs());
    let slope = div(across.min(along), across.max(along)).min(Fx::ONE);
    let small = look_up(&ARCTANGENT, (slope.to_bits() as u32) << (30 - Fx::FRAC_NBITS));
    let acute = if across > along { Fx::FRAC_PI_2 - small } else { small };
    let size = if x < 0 { Fx::PI - acute } else { acute };
    if y < 0 { -size } else { size }
}

/// The angle as a fraction of a turn, where 2^32 is a whole one.
fn as_turn(angle: Fx) -> u32 {
    const TURNS_PER_RADIAN: i64 = ((1u64 << 32) as f64 / core::f64::consts::TAU) as i64;
    ((i64::from(angle.to_bits()) * TURNS_PER_RADIAN) >> Fx::FRAC_NBITS) as u32
}

fn sine_of_turn(turn: u32) -> Fx {
    let within = turn & ((1 << 30) - 1);
    let size =
        look_up(&QUARTER_SINE, if turn >> 30 & 1 == 0 { within } else { (1 << 30) - within });
    if turn >> 31 == 0 { size } else { -size }
}

/// Interpolates a table of 256 steps at `place`, which runs from 0 to 2^30.
fn look_up(table: &[i32; 257], place: u32) -> Fx {
    let index = (place >> 22).min(255) as usize;
    let between = ((place - ((index as u32) << 22)) >> 6) as i32;
    Fx::from_bits(table[index] + (((table[index + 1] - table[index]) * between + (1 << 15)) >> 16))
}
