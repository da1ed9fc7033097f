//! The bundle's name, version and so on.

use anyhow::{Context, Result, ensure};

const REQUIRED: [&str; 7] =
    ["name", "author", "description", "bundleID", "version", "buildNumber", "imagePath"];
/// The packer writes these.
const ADDED: [&str; 2] = ["pdxversion", "buildtime"];
const UNIX_TIME_OF_2000: u64 = 946_684_800;

/// The `key=value` lines of a pdxinfo file.
pub struct PdxInfo(Vec<(String, String)>);

impl PdxInfo {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = str::from_utf8(bytes).context("the text is not UTF-8")?;
        let mut info = Self(Vec::new());
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim))
        {
            if !line.is_empty() && !line.starts_with('#') {
                info.add(line).with_context(|| format!("line {number}"))?;
            }
        }
        for key in REQUIRED {
            ensure!(info.get(key).is_some_and(|value| !value.is_empty()), "`{key}` is missing");
        }
        Ok(info)
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let (key, value) = line.split_once('=').context("expected key=value")?;
        let (key, value) = (key.trim(), value.trim());
        ensure!(self.get(key).is_none(), "`{key}` is given twice");
        ensure!(!ADDED.contains(&key), "`{key}` is for the packer to write");
        ensure!(key != "buildNumber" || value.parse::<u32>().is_ok(), "`{key}` is not a number");
        let is_inside = value.split(['/', '\\']).all(|part| !part.is_empty() && part != "..");
        ensure!(key != "imagePath" || is_inside, "`{key}` is not a folder inside the bundle");
        self.0.push((key.into(), value.into()));
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// The bundle's folder for the launcher's pictures.
    pub fn image_path(&self) -> &str {
        self.get("imagePath").unwrap_or_default()
    }

    /// The file as `pdc` takes it.
    pub fn source(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(key, value)| format!("{key}={value}\n").into_bytes()).collect()
    }

    /// The file as the bundle holds it, if built at this Unix time.
    pub fn packed(&self, time: u64) -> Vec<u8> {
        let built = time.saturating_sub(UNIX_TIME_OF_2000);
        [self.source(), format!("pdxversion=20000\nbuildtime={built}\n").into_bytes()].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "name=K\nauthor=A\ndescription=a=b\nbundleID=x.y\nversion=1\nbuildNumber=2\nimagePath=art\n";

    #[test]
    fn a_file_from_a_windows_editor_is_packed_clean() {
        let edited =
            format!("\u{feff}# note\n\n{}", CLEAN.replace("=K", " =\tK ")).replace('\n', "\r\n");
        let packed = PdxInfo::parse(edited.as_bytes()).unwrap().packed(UNIX_TIME_OF_2000 + 7);
        assert_eq!(packed, format!("{CLEAN}pdxversion=20000\nbuildtime=7\n").as_bytes());
    }

    #[test]
    fn mistakes_are_named() {
        for (from, to, expected) in [
            ("author=A\n", "", "`author` is missing"),
            ("author=A", "author", "line 2: expected key=value"),
            ("author", "name", "line 2: `name` is given twice"),
            ("=2", "=two", "line 6: `buildNumber` is not a number"),
            ("=art", "=../art", "line 7: `imagePath` is not a folder inside the bundle"),
        ] {
            let error = PdxInfo::parse(CLEAN.replace(from, to).as_bytes()).err().unwrap();
            assert_eq!(format!("{error:#}"), expected);
        }
    }
}
