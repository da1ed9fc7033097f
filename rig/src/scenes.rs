//! The names of all the game's scenes, to show that a run reached every one.

use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Fails unless those `seen` are all that the screens name.
pub fn expect_all(seen: &BTreeSet<&str>) -> Result<()> {
    let mut missed = scenes_named_in(Path::new("src/screens"))?;
    let unnamed: Vec<_> = seen.iter().filter(|&&scene| !missed.contains(scene)).collect();
    ensure!(unnamed.is_empty(), "the list of scenes has not found {unnamed:?}");
    missed.retain(|scene| !seen.contains(scene.as_str()));
    ensure!(missed.is_empty(), "no player reached {missed:?}");
    Ok(())
}

/// Every string in a function called `scene`, in the screens' source.
fn scenes_named_in(folder: &Path) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            names.extend(scenes_named_in(&path)?);
            continue;
        }
        for function in fs::read_to_string(path)?.split("fn scene(").skip(1) {
            let body = function.split("\n    }").next().unwrap_or_default();
            names.extend(body.split('"').skip(1).step_by(2).map(str::to_owned));
        }
    }
    Ok(names)
}
