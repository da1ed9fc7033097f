//! The game's only source of chance.

/// A small seeded generator: a 32-bit counter passed through an integer hash.
///
/// Shared codes and Daily runs rest on its exact output, so it must never change.
///
/// ```
/// # use crankwork_math::Random;
/// let mut random = Random::new(7);
/// assert_eq!([(); 8].map(|()| random.between(1, 6)), [6, 4, 1, 1, 1, 4, 6, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Random(pub u32);

impl Random {
    /// A generator for this seed. Neighbouring seeds give unrelated streams.
    pub const fn new(seed: u32) -> Self {
        Self(scramble(seed))
    }

    /// The next 32 random bits.
    pub const fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        scramble(self.0)
    }

    /// A number from 0 up to, and not including, `bound`. A bound of 0 gives 0.
    pub const fn below(&mut self, bound: u32) -> u32 {
        ((self.bits() as u64 * bound as u64) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub const fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }
}

const fn scramble(mut x: u32) -> u32 {
    x = (x ^ (x >> 16)).wrapping_mul(0x21F0_AAAD);
    x = (x ^ (x >> 15)).wrapping_mul(0x735A_2D97);
    x ^ (x >> 15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_die_is_fair() {
        let (mut random, mut seen) = (Random::new(1), [0; 6]);
        for _ in 0..60_000 {
            seen[(random.between(1, 6) - 1) as usize] += 1;
        }
        assert!(seen.iter().all(|count| (9_700..10_300).contains(count)), "{seen:?}");
    }
}
