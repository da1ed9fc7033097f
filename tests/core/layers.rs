//! Imports run one way.

use crate::imports::{self, Imports, Module};
use std::collections::{BTreeMap, BTreeSet};

/// A part may use those in the rows above its own, and no other.
const LAYERS: &[&[&str]] = &[
    &["menu", "name", "options", "tracked"],
    &["gfx", "audio"],
    &["ui::layout"],
    &["chess", "kubb", "ui::effects"],
    &["siege", "share"],
    &["trophies", "replay"],
    &["workshop"],
    &["ui"],
    &["views"],
    &["screens::screen"],
    &["screens::chess", "screens::kubb"],
    &["screens::siege", "screens::cabinet"],
    &["screens::replay", "screens::workshop"],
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

/// The imports that lead to a part beside or below their own.
fn wrong_way(imports: &Imports) -> Vec<String> {
    let part =
        |module: &Module| part_of(module).unwrap_or_else(|| panic!("{module:?} is not in LAYERS"));
    let all = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let wrong = all.filter(|(from, to)| part(from).1 != part(to).1 && part(from).0 <= part(to).0);
    wrong.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::"))).collect()
}

/// Each group of modules in one folder that import each other. A subfolder counts as one module.
fn circles(imports: &Imports) -> Vec<String> {
    let mut reaches: BTreeMap<&[String], BTreeSet<&[String]>> = BTreeMap::new();
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        if let Some(depth) = from.iter().zip(to).position(|(a, b)| a != b) {
            reaches.entry(&from[..=depth]).or_default().insert(&to[..=depth]);
        }
    }
    for (via, _) in reaches.clone() {
        let onward = reaches[via].clone();
        reaches.values_mut().filter(|it| it.contains(via)).for_each(|it| it.extend(&onward));
    }
    let circle = |(from, all): (&&[String], &BTreeSet<&[String]>)| {
        let members =
            all.iter().filter(|to| reaches.get(**to).is_some_and(|back| back.contains(from)));
        members.map(|it| it.join("::")).collect::<Vec<_>>().join(" ")
    };
    BTreeSet::from_iter(reaches.iter().map(circle))
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn no_part_uses_one_beside_or_below_it() {
    let wrong = wrong_way(&imports::of_folder("src".as_ref()));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_modules_import_each_other() {
    let engine = std::fs::read_dir("engine").unwrap().map(|it| it.unwrap().path().join("src"));
    let found = engine.chain(["src".into()]).map(|it| (circles(&imports::of_folder(&it)), it));
    let found: Vec<_> = found.filter(|(circles, _)| !circles.is_empty()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_wrong_import_and_a_circle_are_seen_however_they_are_written() {
    let files = [
        ("chess", "mod a; mod b; pub use a::A; pub use b::B;"),
        ("chess a", "use crate::{chess::{B as Other}}; // crate::game"),
        ("chess b", "fn f() { label!(super::A, super::super::game::Game); }"),
        ("game", "pub struct Game;"),
    ];
    let imports = imports::of(
        files.map(|(path, source)| (path.split(' ').map(String::from).collect(), source.into())),
    );
    assert_eq!(wrong_way(&imports), ["chess::b uses game"]);
    assert_eq!(circles(&imports), ["chess::a chess::b"]);
}
