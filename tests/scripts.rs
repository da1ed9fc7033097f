//! Every stored script still plays to its end, meeting what it expects on the way.

use kingfall_script::{Player, Script};
use std::fs;

#[test]
fn every_stored_script_plays() {
    let paths = fs::read_dir("scripts").unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "txt")).collect();
    assert!(!scripts.is_empty());
    for path in scripts {
        let script = Script::parse(&fs::read(&path).unwrap()[..]);
        if let Err(error) = script.and_then(|script| Player::new(0).run(&script, &mut ())) {
            panic!("{}: {error}", path.display());
        }
    }
}
