//! Builds the `.pdx` folder and its zip.

mod device;
mod image;
mod launcher;
mod order;
mod pdi;
mod pdxinfo;
mod thumb;

use crate::toolchain::run;
use anyhow::{Context, Result};
pub use pdi::Bitmap;
use pdxinfo::PdxInfo;
use serde::Deserialize;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The `[bundle]` table of Crankstart.toml.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    pub shell: PathBuf,
    source: PathBuf,
    pub launcher: PathBuf,
    pub web: PathBuf,
    #[serde(default = "usual_desktop")]
    pub desktop: PathBuf,
    pub rig: PathBuf,
}

fn usual_desktop() -> PathBuf {
    "shells/desktop".into()
}

/// A file's path inside the bundle, with forward slashes, and its content.
pub type Entry = (String, Vec<u8>);

impl Recipe {
    pub fn read() -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            bundle: Recipe,
        }
        let file: File = toml::from_slice(&read("Crankstart.toml")?).context("Crankstart.toml")?;
        let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        anyhow::ensure!(
            !file.bundle.name.is_empty() && file.bundle.name.chars().all(plain),
            "Crankstart.toml: the bundle's name may hold only letters, digits, - and _"
        );
        Ok(file.bundle)
    }

    /// The game's pdxinfo.
    pub fn info(&self) -> Result<PdxInfo> {
        let path = self.source.join("pdxinfo");
        PdxInfo::parse(&read(&path)?).context(path.display().to_string())
    }

    /// Where the bundle goes.
    pub fn bundle(&self) -> PathBuf {
        Path::new("target").join(&self.name).with_extension("pdx")
    }
}

/// Builds the bundle, perhaps with the Simulator's library in it, and returns its folder.
pub fn build(with_pdc: bool, simulator_library: Option<Entry>) -> Result<PathBuf> {
    let pdc = with_pdc.then(|| sdk().map(|sdk| sdk.join("bin/pdc"))).transpose()?;
    let recipe = Recipe::read()?;
    let info = recipe.info()?;
    let art = launcher::read(&recipe.launcher, info.image_path())?;
    let compiled_art = art.iter().map(launcher::compile).collect::<Result<Vec<_>>>()?;

    let bundle = recipe.bundle();
    let elf = bundle.with_extension("elf");
    let order = recipe.shell.join("link.ld");
    let order = if order.exists() { String::from_utf8(read(order)?)? } else { String::new() };
    let image = device::link(&device::compile(&recipe.shell)?, &order, &elf)?;

    let mut entries = Vec::from_iter(simulator_library);
    if let Some(pdc) = pdc {
        entries.extend([("pdxinfo".into(), info.source()), ("pdex.elf".into(), read(&elf)?)]);
        entries.extend(art);
        let source = Path::new("target/Source");
        write_folder(source, &entries)?;
        write_folder(&bundle, &[])?;
        run(Command::new(pdc).arg(source).arg(&bundle))?;
    } else {
        entries.extend([
            ("pdxinfo".into(), info.packed(build_time()?)),
            ("pdex.bin".into(), image.pack()),
        ]);
        entries.extend(compiled_art);
        write_folder(&bundle, &entries)?;
    }
    let archive = bundle.with_extension("pdx.zip");
    fs::write(&archive, zip(&format!("{}.pdx", recipe.name), &read_folder(&bundle)?)?)?;
    eprintln!("Packed {} and {}: {image}", bundle.display(), archive.display());
    Ok(bundle)
}

/// In seconds since 1970: `SOURCE_DATE_EPOCH`, or else the time of the last commit, or else now.
fn build_time() -> Result<u64> {
    if let Ok(given) = env::var("SOURCE_DATE_EPOCH") {
        return given.parse().context("SOURCE_DATE_EPOCH is not a number of seconds");
    }
    let log =
        Command::new("git").args(["log", "-1", "--no-show-signature", "--format=%ct"]).output();
    match log.ok().and_then(|log| String::from_utf8(log.stdout).ok()?.trim().parse().ok()) {
        Some(committed) => Ok(committed),
        None => Ok(std::time::UNIX_EPOCH.elapsed()?.as_secs()),
    }
}

/// The folder of Panic's SDK.
pub fn sdk() -> Result<PathBuf> {
    let path = env::var_os("PLAYDATE_SDK_PATH").filter(|path| !path.is_empty());
    path.map(PathBuf::from).context("PLAYDATE_SDK_PATH is not set to the folder of Panic's SDK")
}

/// Reads a file, naming it in any error.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// Every file under a folder but the hidden ones, in order of name.
pub fn read_folder(folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for child in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let child = child?;
        let (name, path) = (child.file_name().display().to_string(), child.path());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            let within = |(inner, bytes)| (format!("{name}/{inner}"), bytes);
            entries.extend(read_folder(&path)?.into_iter().map(within));
        } else {
            entries.push((name, read(path)?));
        }
    }
    entries.sort();
    Ok(entries)
}

/// Replaces a folder with one that holds just these files.
pub fn write_folder(folder: &Path, entries: &[Entry]) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in entries {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Sideloading wants an entry for each folder. The files are compressed already.
fn zip(root: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    let mut folders = std::collections::BTreeSet::new();
    for (name, bytes) in entries {
        let path = format!("{root}/{name}");
        for (slash, _) in path.match_indices('/') {
            if folders.insert(path[..slash].to_owned()) {
                archive.add_directory(&path[..slash], options)?;
            }
        }
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A zlib stream.
pub fn compress(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_lists_each_folder_before_its_files() {
        let entries = ["art/a.pdi", "art/b/1.pdi", "pdxinfo"].map(|name| (name.into(), vec![1]));
        let archive = zip::ZipArchive::new(Cursor::new(zip("K.pdx", &entries).unwrap())).unwrap();
        let expected = ["", "art/", "art/a.pdi", "art/b/", "art/b/1.pdi", "pdxinfo"];
        let names: Vec<_> = archive.file_names().collect();
        assert_eq!(names, expected.map(|name| format!("K.pdx/{name}")));
    }
}
