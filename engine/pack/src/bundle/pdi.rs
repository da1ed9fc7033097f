//! The Playdate's picture format.

use super::compress;
use anyhow::{Context, Result, ensure};
use std::io::Cursor;

#[derive(Clone, Copy)]
struct Pixel {
    white: bool,
    opaque: bool,
}

/// A picture of black, white and clear pixels.
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Pixel>,
}

impl Bitmap {
    /// Reads a PNG, taking each pixel as the nearest of black, white and clear.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        ensure!(width <= 4096 && height <= 4096, "it is over 4096 pixels wide or tall");
        let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
        let channels = reader.next_frame(&mut samples)?.color_type.samples();
        let pixel = |samples: &[u8]| {
            let (colour, alpha) = samples.split_at(channels - 1);
            let light: usize = colour.iter().copied().map(usize::from).sum();
            Pixel { white: light >= 128 * colour.len(), opaque: alpha[0] >= 128 }
        };
        let pixels = samples.chunks(channels).map(pixel).collect();
        Ok(Self { width: width as usize, height: height as usize, pixels })
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel.opaque)
    }

    /// A PNG of it stretched to a square, with hard edges. Clear pixels are black.
    pub fn to_square_png(&self, size: usize) -> Result<Vec<u8>> {
        let level = |index: usize| {
            let (x, y) = (index % size * self.width / size, index / size * self.height / size);
            let Pixel { white, opaque } = self.pixels[y * self.width + x];
            u8::MAX * u8::from(white && opaque)
        };
        let (mut file, levels) = (Vec::new(), Vec::from_iter((0..size * size).map(level)));
        let encoder = png::Encoder::new(&mut file, size as u32, size as u32);
        encoder.write_header()?.write_image_data(&levels)?;
        Ok(file)
    }

    /// The content of a `.pdi` file.
    pub fn to_pdi(&self) -> Vec<u8> {
        const COMPRESSED: usize = 0x8000_0000;
        let flags = if self.is_opaque() { 4 } else { 7 };
        let cell = [self.width, self.height, self.width.div_ceil(8), 0, 0, 0, 0, flags];
        let mut raw = cell.map(|field| (field as u16).to_le_bytes()).concat();
        raw.extend(self.plane(|pixel| pixel.white));
        if !self.is_opaque() {
            raw.extend(self.plane(|pixel| pixel.opaque));
        }
        let header = [COMPRESSED, raw.len(), self.width, self.height, 0];
        let mut file = b"Playdate IMG".to_vec();
        file.extend(header.map(|field| (field as u32).to_le_bytes()).as_flattened());
        file.extend(compress(&raw));
        file
    }

    fn plane(&self, is_set: fn(Pixel) -> bool) -> impl Iterator<Item = u8> {
        let byte = move |pixels: &[Pixel]| {
            (0..).zip(pixels).map(|(x, &pixel)| u8::from(is_set(pixel)) << (7 - x)).sum()
        };
        self.pixels.chunks(self.width).flat_map(move |row| row.chunks(8).map(byte))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{env, fs, path::PathBuf};

    /// The header, and the data inflated: two compressors need not agree byte for byte.
    fn unpack(pdi: &[u8]) -> (Vec<u8>, Vec<u8>) {
        (pdi[..32].to_vec(), miniz_oxide::inflate::decompress_to_vec_zlib(&pdi[32..]).unwrap())
    }

    #[test]
    fn a_clear_pixel_brings_a_mask() {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, 3, 1);
        encoder.set_color(png::ColorType::GrayscaleAlpha);
        encoder.write_header().unwrap().write_image_data(&[255, 255, 0, 0, 0, 255]).unwrap();
        let (header, raw) = unpack(&Bitmap::from_png(&png).unwrap().to_pdi());
        assert_eq!(header[12..], [0x8000_0000_u32, 18, 3, 1, 0].map(u32::to_le_bytes).concat());
        assert_eq!(raw, [3, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0b1000_0000, 0b1010_0000]);
    }

    /// The sample is a PNG and what Panic's `pdc` made of it. It is not ours to keep in the project.
    #[test]
    #[ignore = "needs PDC_SAMPLE, a folder with card.png and pdc's card.pdi"]
    fn the_writer_agrees_with_pdc() {
        let sample = PathBuf::from(env::var_os("PDC_SAMPLE").expect("PDC_SAMPLE is not set"));
        let [png, theirs] = ["card.png", "card.pdi"].map(|it| fs::read(sample.join(it)).unwrap());
        assert!(unpack(&Bitmap::from_png(&png).unwrap().to_pdi()) == unpack(&theirs));
    }
}
