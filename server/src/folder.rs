//! Lists the files of the browser game. The build script uses it too.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each file under `folder` that is not hidden, with its name as a URL has it.
pub fn files(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            files.extend(
                self::files(&path)?
                    .into_iter()
                    .map(|(inner, path)| (format!("{name}/{inner}"), path)),
            );
        } else {
            files.push((name, path));
        }
    }
    Ok(files)
}
