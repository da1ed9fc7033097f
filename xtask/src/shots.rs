//! Draws the pictures that the scripts ask for, and refreshes those that the documents show.

use anyhow::{Result, bail};
use crankwork_pack::toolchain::{run, workspace_cargo};
use crankwork_pack::{read_folder, write_folder};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SHOTS: &str = "target/shots";
const SHOWN: &str = "docs/pictures";

pub fn draw() -> Result<()> {
    run(workspace_cargo().args(["run", "--quiet", "--package", "kingfall-players"]))?;
    write_folder(Path::new(SHOTS), &[])?;
    for (name, _) in read_folder(Path::new("target/scripts"))? {
        let Some(stem) = name.strip_suffix(".txt") else { continue };
        let mut cargo = workspace_cargo();
        cargo.args(["run", "--quiet", "--package", "kingfall-desktop", "--no-default-features"]);
        run(cargo.args([
            "script",
            &format!("target/scripts/{name}"),
            "--out",
            &format!("{SHOTS}/{stem}"),
        ]))?;
    }

    let mut cargo = workspace_cargo();
    cargo.args(["run", "--quiet", "--package", "kingfall-script", "--example", "style"]);
    run(cargo.arg(format!("{SHOTS}/style")))?;

    let (shots, shown) = (read_folder(Path::new(SHOTS))?, shown_in_documents()?);
    let mut sheets = shots.iter().filter_map(|(path, _)| path.strip_prefix("style/"));
    if let Some(name) = sheets.find(|name| !shown.contains(*name)) {
        bail!("no document shows {SHOWN}/{name}: add it to docs/style.md");
    }
    fs::create_dir_all(SHOWN)?;
    for name in shown {
        let drawn = shots.iter().filter(|(path, _)| path.ends_with(&format!("/{name}")));
        match drawn.collect::<Vec<_>>()[..] {
            [(_, bytes)] => fs::write(Path::new(SHOWN).join(name), bytes)?,
            [] => bail!("a document shows {SHOWN}/{name}, which no script draws"),
            [(first, _), (second, _), ..] => bail!("{name} could be {first} or {second}"),
        }
    }
    Ok(())
}

/// The file name in each link to the pictures' folder.
fn shown_in_documents() -> Result<BTreeSet<String>> {
    let mut documents = read_folder(Path::new("docs"))?;
    documents.extend(fs::read("README.md").map(|bytes| ("README.md".into(), bytes)));
    let mut names = BTreeSet::new();
    for (_, bytes) in documents.iter().filter(|(name, _)| name.ends_with(".md")) {
        for link in str::from_utf8(bytes)?.split(['(', ')', '"']) {
            let name = link.strip_prefix("docs/").unwrap_or(link).strip_prefix("pictures/");
            names.extend(name.map(str::to_owned));
        }
    }
    Ok(names)
}
