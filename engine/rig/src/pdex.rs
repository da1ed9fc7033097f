//! Reads `pdex.bin` as the Playdate's loader does. It shares no code with the packer.

use anyhow::{Context, Result, anyhow, ensure};
use md5::{Digest, Md5};

/// A program that can be placed at any address.
pub struct Program {
    pub segment: Vec<u8>,
    pub memory_bytes: u32,
    /// From the start of the segment, with the Thumb bit.
    pub entry: u32,
    pub relocations: Vec<u32>,
}

impl Program {
    pub fn unpack(file: &[u8]) -> Result<Self> {
        let (header, stream) = file.split_at_checked(0x30).context("the header is cut short")?;
        ensure!(header.starts_with(b"Playdate PDX\0\0\0\0"), "it is not a Playdate program");
        let &[file_bytes, memory_bytes, entry, count] = &words(&header[0x20..])[..] else {
            unreachable!("sixteen bytes make four words");
        };
        let mut segment = miniz_oxide::inflate::decompress_to_vec_zlib(stream)
            .map_err(|error| anyhow!("it does not inflate: {error}"))?;
        ensure!(segment.len() == file_bytes as usize + 4 * count as usize, "its sizes are wrong");
        let relocations = words(&segment.split_off(file_bytes as usize));
        ensure!(Md5::digest(&segment)[..] == header[0x10..0x20], "its checksum is wrong");
        ensure!(file_bytes <= memory_bytes && entry < file_bytes, "its header is impossible");
        let is_word = |offset: &u32| offset.is_multiple_of(4) && *offset < file_bytes / 4 * 4;
        ensure!(relocations.iter().all(is_word), "a relocation is not of a word in the segment");
        Ok(Self { segment, memory_bytes, entry, relocations })
    }

    /// The segment as it lies in memory at `base`.
    pub fn placed_at(&self, base: u32) -> Vec<u8> {
        let mut segment = self.segment.clone();
        for offset in &self.relocations {
            let word = &mut segment.as_chunks_mut().0[*offset as usize / 4];
            *word = u32::from_le_bytes(*word).wrapping_add(base).to_le_bytes();
        }
        segment
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}
