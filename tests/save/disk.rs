//! A disk that fails, and ways to look into and edit the files on it.

use kingfall::store::{COPIES, checksum};
use kingfall::{Storage, StorageError};
use kingfall_script::{Files, Player};
use std::ops::Range;

/// A write that fails leaves its first `torn_at` bytes.
#[derive(Default)]
pub struct Disk {
    pub files: Files,
    pub calls: u32,
    pub failing: Range<u32>,
    pub is_full: bool,
    pub torn_at: usize,
}

impl Disk {
    pub fn holding(files: Files) -> Self {
        Self { files, ..Self::default() }
    }

    fn call(&mut self) -> Result<(), StorageError> {
        self.calls += 1;
        if self.failing.contains(&(self.calls - 1)) { Err(StorageError) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        self.call()?;
        self.files.read(name, into)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let outcome = self.call().and(if self.is_full { Err(StorageError) } else { Ok(()) });
        let length = if outcome.is_ok() { bytes.len() } else { self.torn_at.min(bytes.len()) };
        self.files.write(name, &bytes[..length]).and(outcome)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.call()?;
        self.files.rename(from, to)
    }
}

/// The two copies, or only the first.
pub fn copies<const N: usize>(files: [&[u8]; N]) -> Files {
    Files(COPIES.map(String::from).into_iter().zip(files.map(Vec::from)).collect())
}

/// A version 1 sample.
pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/save/samples/1/{name}.bin")).unwrap()
}

/// The copy that was written last.
pub fn latest(files: &Files) -> Vec<u8> {
    let counter =
        |file: &&Vec<u8>| file[file.len() - 8..].first_chunk().map(|it| u32::from_le_bytes(*it));
    COPIES.iter().filter_map(|name| files.0.get(*name)).max_by_key(counter).unwrap().clone()
}

/// A save as this game writes it. Turning the sound down and up again makes it write.
pub fn rewritten(save: &[u8]) -> Vec<u8> {
    let mut player = Player::with_saves(0, copies([save]));
    let sound = &mut player.console_mut().game_mut().screens_mut().shared.options.sound;
    let before = std::mem::replace(sound, u8::from(*sound == 0));
    player.play("lock\nunlock").console_mut().game_mut().screens_mut().shared.options.sound =
        before;
    latest(&player.play("lock").console().storage)
}

/// Each section's tag, and where it lies from the length of its tag to its checksum.
pub fn sections(file: &[u8]) -> Vec<(String, Range<usize>)> {
    let (mut all, mut at) = (Vec::new(), 14);
    while at < file.len() - 8 {
        let tag_end = at + 1 + usize::from(file[at]);
        let end = tag_end
            + 3
            + usize::from(u16::from_le_bytes([file[tag_end + 1], file[tag_end + 2]]))
            + 4;
        all.push((String::from_utf8(file[at + 1..tag_end].into()).unwrap(), at..end));
        at = end;
    }
    all
}

pub fn section(file: &[u8], tag: &str) -> Range<usize> {
    sections(file).into_iter().find(|it| it.0 == tag).expect(tag).1
}

/// Gives an edited file or section the checksum that it would need.
pub fn reseal(bytes: &mut [u8]) {
    let (body, sum) = bytes.split_last_chunk_mut().unwrap();
    *sum = checksum(body).to_le_bytes();
}

/// A file with a section added, or put in place of the one with its tag.
pub fn with_section(file: &[u8], tag: &str, version: u8, body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u16).to_le_bytes();
    let mut new = [&[tag.len() as u8], tag.as_bytes(), &[version], &length, body, &[0; 4]].concat();
    reseal(&mut new);
    let old = sections(file).into_iter().find(|it| it.0 == tag).map_or(14..14, |it| it.1);
    let mut file = [&file[..old.start], &new, &file[old.end..]].concat();
    reseal(&mut file);
    file
}

pub fn holds(files: &Files, bytes: &[u8]) -> bool {
    files.0.values().any(|file| file == bytes)
}
