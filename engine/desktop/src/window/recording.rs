//! `--record`: what is played, written to a file as a script.

use crate::Failure;
use crankwork_script::{Recorder, Step};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A script that reaches its file line by line, so that a game that is killed leaves one too.
pub struct Recording {
    recorder: Recorder,
    file: File,
    path: PathBuf,
    /// The first write that failed. Nothing is written after it, since a gap would change the play.
    written: io::Result<()>,
}

impl Recording {
    /// Refuses a file that has something in it.
    pub fn check(path: &Path) -> Result<(), Failure> {
        if fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
            let advice = "--record never replaces a file, so remove it or give another name";
            return Err(Failure::input(format!("{} already exists; {advice}", path.display())));
        }
        Ok(())
    }

    /// Makes the file now, so that a bad path does not cost a whole game.
    pub fn start(path: PathBuf) -> Result<Self, Failure> {
        let file = File::options().append(true).create(true).open(&path);
        let file = file.map_err(|error| cannot_write(&path, &error))?;
        Ok(Self { recorder: Recorder::default(), file, path, written: Ok(()) })
    }

    pub fn push(&mut self, step: Step) {
        self.recorder.push(step);
        let lines = self.recorder.take_lines();
        self.write(&lines);
    }

    /// Writes the rest, and says whether all of it was written.
    pub fn finish(&mut self) -> Result<(), Failure> {
        let rest = std::mem::take(&mut self.recorder).script();
        self.write(&rest);
        self.written.as_ref().copied().map_err(|error| cannot_write(&self.path, error))
    }

    fn write(&mut self, text: &str) {
        if self.written.is_ok() {
            self.written = self.file.write_all(text.as_bytes());
        }
    }
}

/// The script of a panic must reach the frame that caused it.
impl Drop for Recording {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::other(format!("cannot write {}: {error}", path.display()))
}
