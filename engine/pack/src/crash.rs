//! Reads the device's crash log. A fault that is not a panic leaves only an address there.

use crate::bundle::{Recipe, read};
use crate::toolchain::run;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

/// Where Rev A and Rev B load a game, and how much memory follows.
const BASES: [u32; 2] = [0x6000_0000, 0x9000_0000];
const MEMORY: u32 = 16 << 20;

/// Prints the function, file and line of the log's last crash, and those of the calls around it.
pub fn explain(log: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&read(log)?).into_owned();
    let addresses = in_the_game(&text).with_context(|| log.display().to_string())?;
    let elf = Recipe::read()?.bundle().with_extension("elf");
    ensure!(elf.exists(), "build the commit that crashed with `cargo xtask pdx` first");
    let mut lookup = Command::new("addr2line");
    lookup.args(["--addresses", "--functions", "--inlines", "--pretty-print", "--demangle"]);
    run(lookup.arg("--exe").arg(elf).args(addresses.iter().map(|it| format!("{it:#x}"))))
}

/// Where the last crash happened and where it would have returned to, as far as they are ours.
fn in_the_game(log: &str) -> Result<Vec<u32>> {
    let register = |name: &str| {
        let digits = log.rsplit_once(name)?.1.split_whitespace().next()?;
        u32::from_str_radix(digits, 16).ok()
    };
    let pc = register("pc:").context("it holds no crash")?;
    // A return address has its lowest bit set, and points just past the call.
    let call = register("lr:").map(|lr| lr.wrapping_sub(3));
    let offset =
        |at: u32| BASES.into_iter().map(|base| at.wrapping_sub(base)).find(|&it| it < MEMORY);
    let ours: Vec<_> = [pc].into_iter().chain(call).filter_map(offset).collect();
    ensure!(!ours.is_empty(), "its last crash, at {pc:#x}, was outside the game's code");
    Ok(ours)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_crash_is_found_on_either_revision() {
        let crash =
            |lr, pc| format!("--- crash ---\r\n r12:00000000  lr:{lr}  pc:{pc}  psr: 0\r\n");
        let (rev_a, rev_b) = (crash("60000105", "60001a2c"), crash("08001001", "90000040"));
        assert_eq!(in_the_game(&(rev_b.clone() + &rev_a)).unwrap(), [0x1a2c, 0x102]);
        assert_eq!(in_the_game(&(rev_a + &rev_b)).unwrap(), [0x40]);
        assert!(in_the_game(&crash("08001001", "08002000")).is_err() && in_the_game("").is_err());
    }
}
