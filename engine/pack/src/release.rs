//! Builds all that a release holds into one folder, under one version number.

use crate::bundle::{self, Entry, Recipe, read, read_folder, write_folder};
use crate::toolchain::{self, workspace_cargo};
use crate::web;
use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;

const FOLDER: &str = "target/dist";

pub fn build() -> Result<()> {
    let recipe = Recipe::read()?;
    let (info, manifest) = (recipe.info()?, recipe.desktop.join("Cargo.toml"));
    let version = info.get("version").unwrap_or_default();
    let id = workspace_cargo().args(["pkgid", "--manifest-path"]).arg(&manifest).output()?;
    ensure!(id.status.success(), "cargo pkgid: {}", String::from_utf8_lossy(&id.stderr));
    check_version(version, str::from_utf8(&id.stdout)?)?;

    let stem = format!("{}-{version}", recipe.name);
    let archive = read(bundle::build(false, None)?.with_extension("pdx.zip"))?;
    let mut files = vec![(format!("{stem}.pdx.zip"), archive)];
    let page = read_folder(web::build()?)?;
    files.extend(page.into_iter().map(|(name, bytes)| (format!("{stem}-web/{name}"), bytes)));
    let mut cargo = workspace_cargo();
    let built =
        toolchain::build(cargo.args(["build", "--release", "--manifest-path"]).arg(manifest))?;
    let program =
        built.into_iter().rev().find_map(|it| it.executable).context("no program was built")?;
    let name = format!("{stem}-{OS}-{ARCH}{EXE_SUFFIX}");
    files.push((name.clone(), read(&program)?));
    for licence in glob::glob("LICENSE*")? {
        let licence = licence?;
        files.push((licence.display().to_string(), read(licence)?));
    }
    files.push(("SHA256SUMS".into(), checksums(&files).into_bytes()));

    let folder = Path::new(FOLDER);
    write_folder(folder, &files)?;
    fs::set_permissions(folder.join(name), fs::metadata(program)?.permissions())?;
    eprintln!("Built {stem} into {FOLDER}");
    Ok(())
}

/// Compares pdxinfo's version with the one that ends a Cargo package id.
fn check_version(version: &str, package_id: &str) -> Result<()> {
    let of_crate = package_id.trim().rsplit(['@', '#']).next().unwrap_or_default();
    ensure!(
        version == of_crate,
        "pdxinfo says version {version}, and the desktop program's Cargo.toml says {of_crate}"
    );
    Ok(())
}

/// In the form that `sha256sum --check` reads.
fn checksums(files: &[Entry]) -> String {
    files.iter().map(|(name, bytes)| format!("{:x}  {name}\n", Sha256::digest(bytes))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_version_numbers_are_refused() {
        assert!(check_version("1.2.0", "path+file:///game/desktop#game-desktop@1.2.0\n").is_ok());
        assert!(check_version("1.2.0", "path+file:///game#1.2.0").is_ok());
        assert!(check_version("1.2.0", "path+file:///game#11.2.0").is_err());
    }

    #[test]
    fn checksums_are_listed_as_sha256sum_lists_them() {
        let known = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  web/a\n";
        assert_eq!(checksums(&[("web/a".into(), b"abc".into())]), known);
    }
}
