//! The model that turns instructions and memory traffic into time.

use std::ops::AddAssign;

const INSTRUCTION_NS: f64 = 12.5;
const MISS_NS: f64 = 1_750.0;
const WRITE_NS: f64 = 900.0;
const LINE_BYTES: u32 = 32;
const CACHE_BYTES: usize = 4_096;
const NO_LINE: u32 = u32::MAX;

/// Counted work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// Instructions executed.
    pub instructions: u64,
    /// Lines of code fetched from external RAM.
    pub code_misses: u64,
    /// Lines of data fetched from external RAM.
    pub data_misses: u64,
    /// Writes to a line of external RAM other than the one last written.
    pub writes: u64,
}

impl Cost {
    /// The time that it would take.
    pub fn milliseconds(&self) -> f64 {
        let misses = (self.code_misses + self.data_misses) as f64;
        (self.instructions as f64 * INSTRUCTION_NS
            + misses * MISS_NS
            + self.writes as f64 * WRITE_NS)
            / 1e6
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.code_misses += other.code_misses;
        self.data_misses += other.data_misses;
        self.writes += other.writes;
    }
}

/// The caches in front of external RAM. Each method returns what one access costs.
pub struct Caches {
    code: Cache<2>,
    data: Cache<4>,
    last_written: u32,
}

impl Caches {
    pub fn cold() -> Self {
        Self { code: Cache::cold(), data: Cache::cold(), last_written: NO_LINE }
    }

    pub fn fetch(&mut self, address: u32, bytes: u32) -> Cost {
        let missed = lines(address, bytes).filter(|&line| self.code.misses(line));
        Cost { code_misses: missed.count() as u64, ..Cost::default() }
    }

    pub fn read(&mut self, address: u32, bytes: u32) -> Cost {
        let missed = lines(address, bytes).filter(|&line| self.data.misses(line));
        Cost { data_misses: missed.count() as u64, ..Cost::default() }
    }

    /// A write brings nothing into the cache.
    pub fn write(&mut self, address: u32, bytes: u32) -> Cost {
        let is_new = |&line: &u32| std::mem::replace(&mut self.last_written, line) != line;
        Cost { writes: lines(address, bytes).filter(is_new).count() as u64, ..Cost::default() }
    }
}

/// The lines of a cache that some bytes lie on.
pub fn lines(address: u32, bytes: u32) -> impl Iterator<Item = u32> {
    address / LINE_BYTES..(address + bytes).div_ceil(LINE_BYTES)
}

/// Each set holds its lines with the most recently used first.
struct Cache<const WAYS: usize>([u32; CACHE_BYTES / LINE_BYTES as usize]);

impl<const WAYS: usize> Cache<WAYS> {
    fn cold() -> Self {
        Self([NO_LINE; _])
    }

    fn misses(&mut self, line: u32) -> bool {
        let sets = self.0.as_chunks_mut::<WAYS>().0;
        let mut displaced = line;
        for way in &mut sets[line as usize % sets.len()] {
            displaced = std::mem::replace(way, displaced);
            if displaced == line {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_charges_add_up() {
        let cost = Cost { instructions: 80_000, code_misses: 100, data_misses: 300, writes: 1_000 };
        assert_eq!(cost.milliseconds(), 2.6); // 1 + 0.175 + 0.525 + 0.9
    }

    #[test]
    fn four_kilobytes_stay_in_each_cache_and_eight_do_not() {
        for (bytes, missed_again) in [(4_096, 0), (8_192, 256)] {
            let mut caches = Caches::cold();
            for expected in [u64::from(bytes) / 32, missed_again] {
                assert_eq!(caches.fetch(0, bytes).code_misses, expected);
                assert_eq!(caches.read(0, bytes).data_misses, expected);
            }
        }
    }

    #[test]
    fn the_least_recently_used_line_of_a_set_goes_first() {
        let mut caches = Caches::cold();
        let fetches = [0, 1, 0, 2, 0, 1].map(|way| caches.fetch(way * 2_048, 2).code_misses);
        assert_eq!(fetches, [1, 1, 0, 1, 0, 1]);
        let reads = [0, 1, 2, 3, 0, 4, 0, 1].map(|way| caches.read(way * 1_024, 4).data_misses);
        assert_eq!(reads, [1, 1, 1, 1, 0, 1, 0, 1]);
    }

    #[test]
    fn a_write_pays_for_each_change_of_line_and_caches_nothing() {
        let mut caches = Caches::cold();
        assert_eq!([0, 28, 32, 0, 30].map(|at| caches.write(at, 4).writes), [1, 0, 1, 1, 1]);
        assert_eq!(caches.read(0, 4).data_misses, 1);
    }
}
