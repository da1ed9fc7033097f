//! Imports run one way.

use std::fs;
use std::path::Path;

/// A part may use those in the rows above its own, and no other.
const LAYERS: &[&[&str]] = &[
    &["math", "input", "frame", "menu", "name", "options", "tracked"],
    &["changed_rows", "jitter"],
    &["physics", "gfx", "audio", "store"],
    &["chess", "kubb", "ui::effects"],
    &["siege"],
    &["trophies"],
    &["ui"],
    &["views"],
    &["screens::screen"],
    &["screens::waves", "screens::kubb"],
    &["screens::siege", "screens::cabinet"],
    &["screens"],
    &["save"],
    &["game"],
];

/// The row and the name of the part that holds a module.
fn part_of(module: &[String]) -> Option<(usize, &'static str)> {
    let parts =
        LAYERS.iter().enumerate().flat_map(|(row, all)| all.iter().map(move |&it| (row, it)));
    let path = module.join("::") + "::";
    parts.filter(|(_, part)| path.starts_with(&format!("{part}::"))).max_by_key(|it| it.1.len())
}

/// Every path in some source that starts from `crate` or `super`, with its braces multiplied out.
fn paths_in(source: &str) -> Vec<Vec<String>> {
    let code: String = source.lines().filter_map(|line| line.split("//").next()).collect();
    let (mut paths, mut stems, mut path) = (Vec::new(), Vec::new(), String::new());
    for letter in code.chars() {
        if letter.is_alphanumeric() || "_:".contains(letter) {
            path.push(letter);
        } else if letter == '{' && path.ends_with("::") {
            stems.push(std::mem::take(&mut path));
        } else {
            let whole = stems.concat() + &std::mem::take(&mut path);
            if !whole.ends_with(':')
                && ["crate::", "super::"].iter().any(|root| whole.starts_with(root))
            {
                paths.push(whole.split("::").map(String::from).collect());
            }
            stems.truncate(stems.len().saturating_sub(usize::from(letter == '}')));
        }
    }
    paths
}

/// The paths in one module's source that lead the wrong way.
fn faults(module: &[String], source: &str) -> Vec<String> {
    let (row, part) = part_of(module).unwrap_or_else(|| panic!("{module:?} is not in LAYERS"));
    let is_wrong = |path: &Vec<String>| {
        let ups = path.iter().take_while(|step| *step == "super").count();
        let base = if ups == 0 { &[] } else { &module[..module.len().saturating_sub(ups)] };
        let target = [base, &path[ups.max(1)..]].concat();
        // What a folder's mod.rs offers by name, such as `Controls`, is for all that it holds.
        let is_shared = target.len() == 2
            && part.starts_with("screens")
            && target[0] == "screens"
            && target[1].starts_with(char::is_uppercase)
            && target[1] != "Screens";
        let is_above = |(other, name)| name != part && other >= row;
        // On its own, `fx` is the macro for fixed-point constants.
        let is_macro = target == ["fx"];
        target == ["Game"] && part != "game"
            || !is_shared && !is_macro && part_of(&target).is_some_and(is_above)
    };
    paths_in(source).into_iter().filter(is_wrong).map(|path| path.join("::")).collect()
}

fn check(folder: &Path, parent: &[String], wrong: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module =
            [parent, if name == "mod" { &[] } else { std::slice::from_ref(&name) }].concat();
        if path.is_dir() {
            check(&path, &module, wrong);
        } else if name != "lib" {
            let source = fs::read_to_string(&path).unwrap();
            let found = faults(&module, source.split("#[cfg(test)]\nmod tests").next().unwrap());
            wrong.extend(found.iter().map(|used| format!("{} uses {used}", path.display())));
        }
    }
}

#[test]
fn no_part_uses_one_beside_or_below_it() {
    let mut wrong = Vec::new();
    check(Path::new("src"), &[], &mut wrong);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wrong_import_is_seen_however_it_is_written() {
    let source =
        "use crate::{math::Fx, kubb::{Lawn}};\nuse super::super::screens::Shared; // crate::game";
    assert_eq!(
        faults(&["chess".into(), "run".into()], source),
        ["crate::kubb::Lawn", "super::super::screens::Shared"]
    );
}
