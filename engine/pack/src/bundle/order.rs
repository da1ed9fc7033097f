//! Checks a game's `link.ld`, which lays functions side by side for the code cache.
//!
//! Its patterns name mangled symbols, so a rename would otherwise cost speed without a word.

use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSection};

/// Fails if a pattern in `order` matches no section of a static library.
pub fn check(order: &str, library: &[u8]) -> Result<()> {
    if patterns(order).next().is_none() {
        return Ok(());
    }
    let mut sections = Vec::new();
    for member in ArchiveFile::parse(library)?.members() {
        if let Ok(object) = object::File::parse(member?.data(library)?) {
            sections.extend(object.sections().filter_map(|it| it.name().ok().map(String::from)));
        }
    }
    check_names(order, &sections)
}

fn check_names(order: &str, sections: &[String]) -> Result<()> {
    let mut unmatched = Vec::new();
    for pattern in patterns(order) {
        let glob = glob::Pattern::new(pattern)?;
        if !sections.iter().any(|name| glob.matches(name)) {
            unmatched.push(pattern);
        }
    }
    ensure!(
        unmatched.is_empty(),
        "link.ld: no function matches {}. It has been renamed, moved or inlined",
        unmatched.join(" or ")
    );
    Ok(())
}

/// The words inside each `*( )`, outside comments.
fn patterns(order: &str) -> impl Iterator<Item = &str> {
    let code = order.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest));
    let lists = code.flat_map(|part| part.split('(').skip(1)).filter_map(|it| it.split(')').next());
    lists.flat_map(str::split_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_that_matches_nothing_is_named() {
        let sections = [".text._ZN4game4draw17h00E".to_owned()];
        assert!(check_names("/* (not this) */ *(.text.*4game4draw*)", &sections).is_ok());
        let error = check_names("*(.text.*4draw* .text.*5paint*)\n*(.text.*4step*)", &sections);
        assert!(
            error.unwrap_err().to_string().contains("matches .text.*5paint* or .text.*4step*.")
        );
    }
}
