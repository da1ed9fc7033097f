//! Says where the time went, by function and by line.

use crate::cost::Cost;
use crate::meter::{Trace, instructions};
use anyhow::{Result, anyhow};
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// The work of some frames.
#[derive(Default)]
pub struct Profile {
    pub trace: Trace,
    pub cost: Cost,
    pub frames: u32,
}

/// A line of a table.
#[derive(Default)]
struct Row {
    cost: Cost,
    /// The code misses that a better order of functions might spare.
    reloads: u64,
}

impl Profile {
    pub fn absorb(&mut self, other: &Self) {
        self.trace.absorb(&other.trace);
        self.cost += other.cost;
        self.frames += other.frames;
    }

    /// Prints the `top` dearest entries of three tables, as the mean of the frames.
    pub fn print(&self, code: &[u8], elf: &Path, top: usize) -> Result<()> {
        let symbols =
            addr2line::Loader::new(elf).map_err(|it| anyhow!("{}: {it}", elf.display()))?;
        let mut by_instruction = self.trace.stalls.clone();
        for (&(offset, bytes), times) in &self.trace.blocks {
            for at in instructions(code, offset, bytes) {
                by_instruction.entry(at).or_default().instructions += times;
            }
        }
        let mut tables: [HashMap<String, Row>; 3] = Default::default();
        for (offset, cost) in by_instruction {
            let Source { compiled, inlined, line } = Source::at(&symbols, offset)?;
            let reloads = self.trace.reloads.get(&offset).copied().unwrap_or(0);
            let inlined = inlined.into_iter().map(|function| (1, function));
            for (table, name) in [(0, compiled), (2, line)].into_iter().chain(inlined) {
                let row = tables[table].entry(name).or_default();
                row.cost += cost;
                row.reloads += reloads;
            }
        }
        let titles =
            ["compiled function", "the game's function, with what is inlined in it", "line"];
        for (title, table) in titles.into_iter().zip(tables) {
            let mut rows = Vec::from_iter(table);
            rows.sort_by(|a, b| {
                b.1.cost.milliseconds().total_cmp(&a.1.cost.milliseconds()).then(a.0.cmp(&b.0))
            });
            println!("\n     ms  instructions  code misses  reloads  data misses  writes  {title}");
            let all = Row { cost: self.cost, reloads: self.trace.reloads.values().sum() };
            rows.insert(0, ("(all)".into(), all));
            for (name, Row { cost, reloads }) in rows.into_iter().take(1 + top) {
                let mean = |count: u64| count as f64 / f64::from(self.frames);
                println!(
                    "{:7.3}  {:12.0}  {:11.0}  {:7.0}  {:11.0}  {:6.0}  {name:.110}",
                    cost.milliseconds() / f64::from(self.frames),
                    mean(cost.instructions),
                    mean(cost.code_misses),
                    mean(reloads),
                    mean(cost.data_misses),
                    mean(cost.writes),
                );
            }
        }
        Ok(())
    }
}

/// Whether a file is Rust's own or a registry's, and not the game's or the engine's.
fn is_library(file: &str) -> bool {
    let file = file.replace('\\', "/");
    let is_engine = file.contains("/crankwork-");
    file.contains("/rust/library/") || file.contains("/registry/src/") && !is_engine
}

/// Where an instruction came from.
struct Source {
    /// The function that holds it in the binary.
    compiled: String,
    /// Each of the game's functions that it was inlined through.
    inlined: HashSet<String>,
    /// The innermost line of the game's own.
    line: String,
}

impl Source {
    fn at(symbols: &addr2line::Loader, offset: u32) -> Result<Self> {
        // A Thumb function's symbol is one more than its address.
        let symbol = symbols.find_symbol(u64::from(offset) + 1).unwrap_or("(unknown)");
        let compiled = addr2line::demangle_auto(symbol.into(), None).into_owned();
        let (mut inlined, mut line) = (HashSet::new(), None);
        let mut frames = symbols.find_frames(offset.into()).map_err(|error| anyhow!("{error}"))?;
        while let Some(frame) = frames.next()? {
            let (Some(function), Some(location)) = (frame.function, frame.location) else {
                continue;
            };
            let (name, file) = (function.demangle()?, location.file.unwrap_or_default());
            if !is_library(file) {
                let file = file.rsplit_once("src/").map_or(file, |(_, inside)| inside);
                line.get_or_insert_with(|| format!("{file}:{}", location.line.unwrap_or(0)));
                inlined.insert(name.into_owned());
            }
        }
        Ok(Self { line: line.unwrap_or_else(|| compiled.clone()), compiled, inlined })
    }
}
