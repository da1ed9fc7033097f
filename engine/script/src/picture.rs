//! Black and white pictures, and their files.

use crankwork_app::{Frame, HEIGHT, WIDTH};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

/// A rectangle of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// Its left edge.
    pub x: usize,
    /// Its top edge.
    pub y: usize,
    /// Its width.
    pub width: usize,
    /// Its height.
    pub height: usize,
}

impl Crop {
    /// The whole screen.
    pub const SCREEN: Self = Self { x: 0, y: 0, width: WIDTH, height: HEIGHT };
}

/// A 1-bit picture of any size.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    /// Rows padded to whole bytes, the high bit leftmost, 1 for white.
    bits: Vec<u8>,
}

impl Picture {
    /// A picture that is white where `is_white(x, y)` says so.
    pub fn from_fn(width: usize, height: usize, is_white: impl Fn(usize, usize) -> bool) -> Self {
        let stride = width.div_ceil(8);
        let mut bits = vec![0; stride * height];
        for y in 0..height {
            for x in 0..width {
                bits[y * stride + x / 8] |= u8::from(is_white(x, y)) << (7 - x % 8);
            }
        }
        Self { width, height, bits }
    }

    /// A part of a frame.
    pub fn cropped(frame: &Frame, crop: Crop) -> Self {
        Self::from_fn(crop.width, crop.height, |x, y| frame.is_white(crop.x + x, crop.y + y))
    }

    /// Pictures of one size in rows, with black rules between them.
    pub fn sheet(pictures: &[Self]) -> Self {
        const RULE: usize = 4;
        let (width, height) = pictures.first().map_or((0, 0), Self::size);
        let (across, down) = (width + RULE, height + RULE);
        let columns = (3 * (WIDTH + RULE) / across).min(pictures.len()).max(1);
        let rows = pictures.len().div_ceil(columns);
        Self::from_fn(columns * across + RULE, rows * down + RULE, |x, y| {
            let picture = pictures.get(y / down * columns + x / across);
            let (x, y) = (x % across, y % down);
            x >= RULE && y >= RULE && picture.is_some_and(|it| it.is_white(x - RULE, y - RULE))
        })
    }

    /// This picture with each pixel made a square `scale` wide.
    pub fn scaled(&self, scale: usize) -> Self {
        let (width, height) = (self.width * scale, self.height * scale);
        Self::from_fn(width, height, |x, y| self.is_white(x / scale, y / scale))
    }

    /// The width and the height.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Whether a pixel is white. Pixels outside the picture are not.
    pub fn is_white(&self, x: usize, y: usize) -> bool {
        x < self.width
            && y < self.height
            && self.bits[y * self.width.div_ceil(8) + x / 8] >> (7 - x % 8) & 1 == 1
    }

    /// Writes a 1-bit PNG, making its folder if need be.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_depth(png::BitDepth::One);
        encoder.write_header()?.write_image_data(&self.bits)?;
        path.as_ref().parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, bytes)
    }

    /// Reads a PNG, taking light pixels as white.
    pub fn load(path: impl AsRef<Path>) -> io::Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let info = reader.next_frame(&mut bytes)?;
        let is_white = |x, y| bytes[y * info.line_size + x * info.color_type.samples()] >= 128;
        Ok(Self::from_fn(info.width as usize, info.height as usize, is_white))
    }
}

impl From<&Frame> for Picture {
    fn from(frame: &Frame) -> Self {
        Self::cropped(frame, Crop::SCREEN)
    }
}
