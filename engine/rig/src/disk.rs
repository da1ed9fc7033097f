//! The system's file calls. Reads and writes are always short, as the real ones may be.

use crankwork_script::Files;
use std::collections::BTreeSet;

const READ_DATA: u32 = 2;
const WRITE: u32 = 4;
/// The most that one read or write moves.
const GULP_BYTES: usize = 509;

#[derive(Default)]
pub struct Disk {
    pub files: Files,
    /// The files that all games share, by their whole paths, and the folders made for them.
    pub shared: Files,
    folders: BTreeSet<String>,
    /// The open file's name, and how much of it has been read.
    open: Option<(String, usize)>,
    pub files_written: u32,
    pub calls: u32,
    /// The call that is to fail, counting from 0.
    pub failing_call: Option<u32>,
    /// Whether every `open` and `stat` fails.
    pub is_jammed: bool,
    pub cannot_list: bool,
}

/// Each call gives `None` for an error.
impl Disk {
    pub fn holding(files: Files) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn stat(&mut self, name: &str) -> Option<()> {
        self.begin().filter(|()| !self.is_jammed)?;
        self.holder(name).0.get(name).map(drop)
    }

    pub fn make_folder(&mut self, path: String) -> Option<()> {
        self.begin().filter(|()| self.has_the_folder_of(&path))?;
        self.folders.insert(path).then_some(())
    }

    pub fn list(&mut self) -> Option<Vec<String>> {
        self.begin().filter(|()| !self.cannot_list)?;
        Some(self.files.0.keys().cloned().collect())
    }

    /// A file that was left open makes this fail, so that a leak is noticed.
    pub fn open(&mut self, name: String, mode: u32) -> Option<()> {
        self.begin().filter(|()| self.open.is_none() && !self.is_jammed)?;
        match mode {
            READ_DATA if self.holder(&name).0.contains_key(&name) => {}
            WRITE if self.has_the_folder_of(&name) => {
                self.holder(&name).0.insert(name.clone(), Vec::new());
                self.files_written += 1;
            }
            _ => return None,
        }
        self.open = Some((name, 0));
        Some(())
    }

    pub fn close(&mut self) -> Option<()> {
        self.open.take().and(self.begin())
    }

    pub fn read(&mut self, most: usize) -> Option<Vec<u8>> {
        self.begin()?;
        let (name, position) = self.open.clone()?;
        let rest = &self.holder(&name).0.get(&name)?[position..];
        let bytes = rest[..rest.len().min(most).min(GULP_BYTES)].to_vec();
        self.open = Some((name, position + bytes.len()));
        Some(bytes)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Option<usize> {
        self.begin()?;
        let taken = &bytes[..bytes.len().min(GULP_BYTES)];
        let (name, _) = self.open.clone()?;
        self.holder(&name).0.get_mut(&name)?.extend(taken);
        Some(taken.len())
    }

    pub fn rename(&mut self, from: &str, to: String) -> Option<()> {
        self.begin()?;
        let bytes = self.files.0.remove(from)?;
        self.files.0.insert(to, bytes);
        Some(())
    }

    /// The disk as the next launch finds it.
    pub fn relaunched(self) -> Self {
        Self { files: self.files, shared: self.shared, folders: self.folders, ..Self::default() }
    }

    fn holder(&mut self, name: &str) -> &mut Files {
        if name.starts_with("/Shared/") { &mut self.shared } else { &mut self.files }
    }

    fn has_the_folder_of(&self, path: &str) -> bool {
        path.rsplit_once('/').is_none_or(|(it, _)| it.is_empty() || self.folders.contains(it))
    }

    fn begin(&mut self) -> Option<()> {
        self.calls += 1;
        (self.failing_call != Some(self.calls - 1)).then_some(())
    }
}
