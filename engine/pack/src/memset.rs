//! Checks the code that the Simulator's library is given on macOS, from any host.
//!
//! There crankstart defines `memset` and its kin as loops over bytes. An optimiser that recognises
//! such a loop replaces it with a call to `memset`, which is then a call to itself.

use crate::bundle::{Recipe, read};
use crate::simulator::PROFILE;
use crate::toolchain::{self, run};
use anyhow::{Context, Result, ensure};

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
/// As Mach-O spells them.
const ROUTINES: [&str; 6] = ["_memset", "___bzero", "_memcpy", "_memmove", "_memcmp", "_bcmp"];

/// Compiles the library to assembly for each kind of Mac, and fails if a routine can reach itself.
pub fn check() -> Result<()> {
    let shell = Recipe::read()?.shell;
    for target in TARGETS {
        let listing = std::path::absolute(toolchain::build_folder(&shell).join(target))?;
        let listing = listing.with_extension("s");
        let mut cargo = toolchain::cargo("rustc", &shell);
        cargo.args(["--profile", PROFILE, "--crate-type", "staticlib", "--target", target]);
        toolchain::rebuild_std(&mut cargo, "core,alloc", &[])?;
        run(cargo.arg("--").arg(format!("--emit=asm={}", listing.display())))?;
        check_assembly(&String::from_utf8(read(listing)?)?).context(target)?;
        eprintln!("No memory routine calls itself on {target}.");
    }
    Ok(())
}

fn check_assembly(assembly: &str) -> Result<()> {
    for routine in ROUTINES {
        let mut reached = callees(assembly, routine).context(format!("{routine} is missing"))?;
        let mut next = 0;
        while let Some(&callee) = reached.get(next) {
            ensure!(callee != routine, "{routine} calls itself, so the library would hang");
            let mut more = callees(assembly, callee).unwrap_or_default();
            more.retain(|it| !reached.contains(it));
            reached.extend(more);
            next += 1;
        }
    }
    Ok(())
}

/// The symbols that a function's instructions name. Local labels begin with `L`, and these with `_`.
fn callees<'a>(assembly: &'a str, function: &str) -> Option<Vec<&'a str>> {
    let (_, rest) = assembly.split_once(&format!("\n{function}:\n"))?;
    let body = rest.lines().take_while(|line| !line.starts_with('_')).map(str::trim);
    let instructions = body.filter(|line| !line.starts_with('.'));
    let words = instructions.flat_map(|line| line.split([' ', '\t', ',', '*', '@', '(']));
    Some(words.filter(|word| word.starts_with('_')).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_memset(body: &str) -> Result<(), String> {
        let others = ROUTINES[1..].iter().map(|name| format!("\n\t.globl\t{name}\n{name}:\n\tret"));
        let assembly = format!("\n_memset:\n{body}{}", others.collect::<String>());
        check_assembly(&assembly).map_err(|error| error.to_string())
    }

    #[test]
    fn a_loop_passes_and_a_call_to_itself_fails_however_it_gets_there() {
        assert_eq!(with_memset("LBB0_1:\n\tstrb\tw1, [x8], #1\n\tb\tLBB0_1"), Ok(()));
        assert_eq!(with_memset("\tb\t_memcpy"), Ok(()));
        for body in ["\tb\t_memset", "\tjmp\t_memset", "\tbl\t_inner\n_inner:\n\tcallq\t_memset"] {
            assert!(with_memset(body).unwrap_err().starts_with("_memset calls itself"), "{body}");
        }
        assert!(check_assembly("").is_err());
    }
}
