//! Counts what the emulated CPU does during one call.

use crate::cost::{Caches, Cost, lines};
use std::collections::{HashMap, HashSet};

/// Where the work was done, by offset into the program.
#[derive(Clone, Default)]
pub struct Trace {
    /// How often each straight run of code, as its offset and its bytes, was entered.
    pub blocks: HashMap<(u32, u32), u64>,
    /// The misses and writes of each instruction.
    pub stalls: HashMap<u32, Cost>,
    /// How many of each run's misses were of lines that the same call had loaded before.
    pub reloads: HashMap<u32, u64>,
}

impl Trace {
    pub fn absorb(&mut self, other: &Self) {
        for (block, times) in &other.blocks {
            *self.blocks.entry(*block).or_default() += times;
        }
        for (offset, cost) in &other.stalls {
            *self.stalls.entry(*offset).or_default() += *cost;
        }
        for (offset, count) in &other.reloads {
            *self.reloads.entry(*offset).or_default() += count;
        }
    }
}

/// The offset of each Thumb instruction in a run of code.
pub fn instructions(code: &[u8], offset: u32, bytes: u32) -> impl Iterator<Item = u32> {
    let next = |&at: &u32| Some(at + if *code.get(at as usize + 1)? >= 0xE8 { 4 } else { 2 });
    std::iter::successors(Some(offset), next).take_while(move |&at| at < offset + bytes)
}

pub struct Meter {
    code: Vec<u8>,
    /// The bytes and instructions of the block last seen at each half-word.
    blocks: Vec<(u32, u32)>,
    caches: Caches,
    /// The lines of code that a traced call has loaded.
    loaded: HashSet<u32>,
    pub cost: Cost,
    pub trace: Option<Trace>,
}

impl Meter {
    pub fn new(code: &[u8], traced: bool) -> Self {
        Self {
            code: code.to_vec(),
            blocks: vec![(0, 0); code.len().div_ceil(2)],
            caches: Caches::cold(),
            loaded: HashSet::new(),
            cost: Cost::default(),
            trace: traced.then(Trace::default),
        }
    }

    /// Starts a call, with the caches cold.
    pub fn reset(&mut self) {
        (self.caches, self.cost) = (Caches::cold(), Cost::default());
        self.loaded.clear();
    }

    /// Charges for a run of code with no branch in it. As on the chip, an instruction that
    /// an `it` skips still counts.
    pub fn execute(&mut self, offset: u32, bytes: u32) {
        let Some(block) = self.blocks.get_mut(offset as usize / 2) else { return };
        if block.0 != bytes {
            *block = (bytes, instructions(&self.code, offset, bytes).count() as u32);
        }
        self.cost.instructions += u64::from(block.1);
        let fetched = self.caches.fetch(offset, bytes);
        self.charge(fetched, offset);
        if let Some(trace) = &mut self.trace {
            *trace.blocks.entry((offset, bytes)).or_default() += 1;
            if fetched.code_misses > 0 {
                let new = lines(offset, bytes).filter(|&line| self.loaded.insert(line)).count();
                *trace.reloads.entry(offset).or_default() += fetched.code_misses - new as u64;
            }
        }
    }

    /// Charges for a read or a write of external RAM, by the instruction at offset `by`.
    pub fn access(&mut self, offset: u32, bytes: u32, is_write: bool, by: u32) {
        let access = if is_write { Caches::write } else { Caches::read };
        let cost = access(&mut self.caches, offset, bytes);
        self.charge(cost, by);
    }

    fn charge(&mut self, cost: Cost, by: u32) {
        self.cost += cost;
        if let Some(trace) = &mut self.trace
            && cost != Cost::default()
        {
            *trace.stalls.entry(by).or_default() += cost;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_was_pushed_out_counts_as_reloaded() {
        let mut meter = Meter::new(&[0; 8_192], true);
        // All three share a set, which holds two.
        for offset in [0, 2_048, 0, 4_096, 2_048] {
            meter.execute(offset, 2);
        }
        assert_eq!(meter.cost.code_misses, 4);
        assert_eq!(meter.trace.unwrap().reloads, [(0, 0), (2_048, 1), (4_096, 0)].into());
    }
}
