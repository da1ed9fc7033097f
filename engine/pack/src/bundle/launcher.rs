//! The pictures that the Playdate's launcher shows.

use super::pdi::Bitmap;
use super::{Entry, read_folder};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Each kind of picture, by how its name or its folder's begins, and its size.
const SIZES: [(&str, (usize, usize)); 3] =
    [("card", (350, 155)), ("icon", (32, 32)), ("launchImage", (400, 240))];

/// The one kind that a game may do without.
const WRAPPING: (&str, (usize, usize)) = ("wrapping-pattern", (400, 240));

/// The folder's files, named as they will be under `image_path` in the bundle.
pub fn read(folder: &Path, image_path: &str) -> Result<Vec<Entry>> {
    let entries = read_folder(folder)?;
    for (kind, _) in SIZES {
        let name = format!("{kind}.png");
        ensure!(entries.iter().any(|entry| entry.0 == name), "{} lacks {name}", folder.display());
    }
    for (name, bytes) in entries.iter().filter(|(name, _)| name.ends_with(".png")) {
        check(name, bytes).with_context(|| folder.join(name).display().to_string())?;
    }
    Ok(entries.into_iter().map(|(name, bytes)| (format!("{image_path}/{name}"), bytes)).collect())
}

/// Turns a PNG into a `.pdi`, and leaves any other file as it is.
pub fn compile((name, bytes): &Entry) -> Result<Entry> {
    Ok(match name.strip_suffix(".png") {
        Some(stem) => (format!("{stem}.pdi"), Bitmap::from_png(bytes)?.to_pdi()),
        None => (name.clone(), bytes.clone()),
    })
}

fn check(name: &str, png: &[u8]) -> Result<()> {
    let bitmap = Bitmap::from_png(png)?;
    let mut sizes = SIZES.iter().chain([&WRAPPING]);
    if let Some(&(_, (width, height))) = sizes.find(|(kind, _)| name.starts_with(kind)) {
        let size = (bitmap.width, bitmap.height);
        ensure!(size == (width, height), "it is {} x {}, not {width} x {height}", size.0, size.1);
    }
    ensure!(name != "launchImage.png" || bitmap.is_opaque(), "it has clear pixels");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_of_the_wrong_size_is_refused() {
        let icon = &mut Vec::new();
        png::Encoder::new(&mut *icon, 32, 32)
            .write_header()
            .unwrap()
            .write_image_data(&[0; 1024])
            .unwrap();
        assert!(check("icon-pressed.png", icon).is_ok());
        let error = check("card-highlighted/1.png", icon).unwrap_err();
        assert_eq!(error.to_string(), "it is 32 x 32, not 350 x 155");
    }
}
