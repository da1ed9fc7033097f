//! Writes the files that a script asks for.

use crate::{Capture, Console, FRAME_SAMPLES, Medium, Observer, Picture, Speaker, Step, wav};
use crankwork_app::{App, FRAMES_PER_SECOND};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const MAX_ROLLING: usize = 16;

/// An [`Observer`] that saves a script's shots, strips, GIFs and WAVs in a folder.
pub struct Camera {
    folder: PathBuf,
    scale: usize,
    speaker: Speaker,
    rolling: Vec<Film>,
    written: Vec<PathBuf>,
    failed_to_write: bool,
}

struct Film {
    capture: Capture,
    frames: u32,
    pictures: Vec<Picture>,
    samples: Vec<i16>,
}

impl Camera {
    /// A camera that writes into `folder`, with each pixel `scale` wide.
    pub fn new(folder: impl Into<PathBuf>, scale: usize) -> Self {
        Self {
            folder: folder.into(),
            scale,
            speaker: Speaker::default(),
            rolling: Vec::new(),
            written: Vec::new(),
            failed_to_write: false,
        }
    }

    /// The files written so far.
    pub fn written(&self) -> &[PathBuf] {
        &self.written
    }

    /// Whether a file could not be written, which is no fault of the script.
    pub fn failed_to_write(&self) -> bool {
        self.failed_to_write
    }

    fn develop(&mut self, Film { capture, pictures, samples, .. }: Film) -> Result<(), String> {
        if pictures.is_empty() && samples.is_empty() {
            return Err(format!("no frame was played after `{}` was asked for", capture.name));
        }
        let extension = match capture.medium {
            Medium::Shot | Medium::MenuShot | Medium::Strip => "png",
            Medium::Gif => "gif",
            Medium::Wav => "wav",
        };
        let path = self.folder.join(&capture.name).with_extension(extension);
        if self.written.contains(&path) {
            return Err(format!("the script has already written {}", path.display()));
        }
        let written = fs::create_dir_all(&self.folder).and_then(|()| match capture.medium {
            Medium::Shot | Medium::MenuShot => pictures[0].scaled(self.scale).save(&path),
            Medium::Strip => Picture::sheet(&pictures).scaled(self.scale).save(&path),
            Medium::Wav => fs::write(&path, wav(&samples)),
            Medium::Gif => save_gif(&path, &pictures, capture.every, self.scale),
        });
        self.failed_to_write |= written.is_err();
        written.map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        self.written.push(path);
        Ok(())
    }
}

impl<A: App> Observer<A> for Camera {
    fn step(&mut self, step: Step, console: &Console<A>) -> Result<(), String> {
        if let Step::Start(_) = step {
            self.speaker = Speaker::default();
        }
        let Step::Frame(_) = step else { return Ok(()) };
        self.speaker.listen(console.game());
        let sound = self.speaker.play(FRAME_SAMPLES);
        for film in &mut self.rolling {
            if film.capture.medium == Medium::Wav {
                film.samples.extend(&sound);
            } else if film.frames.is_multiple_of(film.capture.every) {
                film.pictures.push(Picture::cropped(console.frame(), film.capture.crop));
            }
            film.frames += 1;
        }
        let is_full =
            |film: &mut Film| film.frames.div_ceil(film.capture.every) == film.capture.count;
        let full: Vec<_> = self.rolling.extract_if(.., is_full).collect();
        full.into_iter().try_for_each(|film| self.develop(film))
    }

    fn capture(&mut self, capture: &Capture, console: &Console<A>) -> Result<(), String> {
        let mut film =
            Film { capture: capture.clone(), frames: 0, pictures: Vec::new(), samples: Vec::new() };
        let still = match capture.medium {
            Medium::Shot => Some(console.frame()),
            Medium::MenuShot => Some(&console.menu_picture()),
            _ => None,
        };
        if let Some(frame) = still {
            film.pictures.push(Picture::cropped(frame, capture.crop));
            return self.develop(film);
        }
        if self.rolling.len() == MAX_ROLLING {
            return Err(format!("at most {MAX_ROLLING} recordings run at once"));
        }
        self.rolling.push(film);
        Ok(())
    }

    fn cut(&mut self) -> Result<(), String> {
        std::mem::take(&mut self.rolling).into_iter().try_for_each(|film| self.develop(film))
    }
}

fn save_gif(path: &Path, pictures: &[Picture], every: u32, scale: usize) -> io::Result<()> {
    const BLACK_THEN_WHITE: [u8; 6] = [0, 0, 0, 255, 255, 255];
    let (width, height) = pictures[0].size();
    let (width, height) = (width * scale, height * scale);
    let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &BLACK_THEN_WHITE)
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    for still in pictures.chunk_by(|a, b| a == b) {
        let pixel = |at: usize| u8::from(still[0].is_white(at % width / scale, at / width / scale));
        let pixels: Vec<_> = (0..width * height).map(pixel).collect();
        let mut frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, pixels, None);
        let hundredths = still.len() as u32 * every * 100 / FRAMES_PER_SECOND;
        frame.delay = hundredths.try_into().unwrap_or(u16::MAX);
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    fs::write(path, encoder.into_inner().map_err(io::Error::other)?)
}
