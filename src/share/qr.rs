//! A QR encoder (ISO/IEC 18004) that works in steps of about a millisecond.
//!
//! The published `no_std` encoders make a whole code in one call, which would take several frames.
//! This one has only what the screen needs: six sizes, error correction level L and mask 0.

use core::ops::Range;

/// A version whose blocks are all of one length.
#[derive(Clone, Copy)]
struct Version {
    number: i32,
    blocks: usize,
    /// The data and the error correction codewords of each block.
    data: usize,
    correction: usize,
    /// The modules from one alignment pattern to the next.
    spacing: i32,
}

const fn version(number: i32, [blocks, data, correction]: [usize; 3], spacing: i32) -> Version {
    Version { number, blocks, data, correction, spacing }
}

/// The last is the largest that fits the screen at three pixels to a module.
const VERSIONS: [Version; 6] = [
    version(2, [1, 34, 10], 12),
    version(4, [1, 80, 20], 20),
    version(6, [2, 68, 18], 28),
    version(9, [2, 116, 30], 20),
    version(11, [4, 81, 20], 24),
    version(13, [4, 107, 26], 28),
];
const LARGEST: Version = VERSIONS[VERSIONS.len() - 1];
const MOST_CORRECTION: usize = 30;
/// Level L and mask 0, with their own error correction.
const FORMAT: u32 = 0x77C4;
/// The column and the row of the timing pattern.
const TIMING: i32 = 6;

/// The powers of 2 in GF(256), and their logarithms.
static FIELD: ([u8; 255], [u8; 256]) = {
    let (mut powers, mut logarithms) = ([0; 255], [0; 256]);
    let (mut exponent, mut value) = (0, 1_usize);
    while exponent < 255 {
        (powers[exponent], logarithms[value]) = (value as u8, exponent as u8);
        (exponent, value) = (exponent + 1, (value << 1) ^ ((value >> 7) * 0x11D));
    }
    (powers, logarithms)
};

fn multiply(a: u8, b: u8) -> u8 {
    let [x, y] = [a, b].map(|it| usize::from(FIELD.1[usize::from(it)]));
    if a == 0 || b == 0 { 0 } else { FIELD.0[if x + y < 255 { x + y } else { x + y - 255 }] }
}

impl Version {
    /// The widths of the counts of a byte segment and of an alphanumeric one.
    const fn count_bits(&self) -> [usize; 2] {
        if self.number < 10 { [8, 9] } else { [16, 11] }
    }

    /// How many alphanumeric characters fit after a link of so many bytes.
    const fn room(&self, link: usize) -> usize {
        let [bytes, letters] = self.count_bits();
        let taken = 4 + letters + if link > 0 { 4 + bytes + 8 * link } else { 0 };
        (8 * self.blocks * self.data).saturating_sub(taken) * 2 / 11
    }

    const fn size(&self) -> i32 {
        17 + 4 * self.number
    }

    /// Whether a module is dark, if it belongs to a fixed pattern.
    fn fixed_module(&self, x: i32, y: i32) -> Option<bool> {
        let size = self.size();
        let (near, far) = (x.min(y), x.max(y));
        let bit = |bits: u32, index: i32| Some(bits >> index & 1 == 1);
        if near < 8 && (far < 8 || far >= size - 8) {
            let ring = (near - 3).abs().max((far - if far < 8 { 3 } else { size - 4 }).abs());
            return Some(ring != 2 && ring != 4);
        }
        let [across, down] = [near, far].map(|it| (it + self.spacing - 4) % self.spacing - 2);
        if across <= 2 && down <= 2 && (near > 8 || near >= 4 && (9..size - 9).contains(&far)) {
            return Some(across.abs().max(down.abs()) != 1);
        }
        match (x, y) {
            (TIMING, _) | (_, TIMING) => Some((x + y) % 2 == 0),
            (8, ..=8) => bit(FORMAT, y - i32::from(y > TIMING)),
            (..8, 8) => bit(FORMAT, 14 - x + i32::from(x > TIMING)),
            (8, _) if y == size - 8 => Some(true),
            (8, _) if y > size - 8 => bit(FORMAT, y + 15 - size),
            (_, 8) if x >= size - 8 => bit(FORMAT, size - 1 - x),
            _ if self.number >= 7 && near < 6 && far >= size - 11 => {
                let number = self.number as u32;
                let check = (0..12).fold(number, |rest, _| (rest << 1) ^ ((rest >> 11) * 0x1F25));
                bit(number << 12 | check, 3 * near + far + 11 - size)
            }
            _ => None,
        }
    }
}

/// A QR code in the making: [`start`](Self::start) it, then [`step`](Self::step) until it is done.
pub struct QrCode {
    version: Version,
    /// Each block's data, then each block's error correction.
    codewords: [u8; LARGEST.blocks * (LARGEST.data + LARGEST.correction)],
    /// The bits that have been written to the codewords, or later placed from them.
    bits: usize,
    /// The blocks that still lack their error correction.
    blocks: Range<usize>,
    /// The right one of the two columns to place next.
    column: i32,
}

impl QrCode {
    /// A code with nothing to do.
    pub const fn new() -> Self {
        Self { version: VERSIONS[0], codewords: [0; _], bits: 0, blocks: 0..0, column: -1 }
    }

    /// The most characters that can follow a link of so many bytes.
    pub const fn room(link: usize) -> usize {
        LARGEST.room(link)
    }

    /// The modules along a side.
    pub const fn size(&self) -> i32 {
        self.version.size()
    }

    /// Begins the smallest code for a `link`, which may be empty, and then `length` characters.
    /// Those are capitals, digits, hyphens and full stops, and must be within the [`room`](Self::room).
    #[inline(never)]
    pub fn start(&mut self, link: &[&str], length: usize, text: &mut dyn Iterator<Item = u8>) {
        let link_bytes = link.iter().map(|it| it.len()).sum();
        let version =
            VERSIONS.into_iter().find(|it| it.room(link_bytes) >= length).unwrap_or(LARGEST);
        let [byte_count, letter_count] = version.count_bits();
        self.version = version;
        self.codewords.fill(0);
        self.bits = 0;
        if link_bytes > 0 {
            self.put(0b0100 << byte_count | link_bytes, 4 + byte_count);
            link.iter().flat_map(|it| it.bytes()).for_each(|byte| self.put(byte.into(), 8));
        }
        self.put(0b0010 << letter_count | length, 4 + letter_count);
        let mut values = text.map(|letter| match letter {
            b'-' => 41,
            b'.' => 42,
            _ => char::from(letter).to_digit(36).unwrap_or(0) as usize,
        });
        while let Some(first) = values.next() {
            match values.next() {
                Some(second) => self.put(45 * first + second, 11),
                None => self.put(first, 6),
            }
        }
        let data = self.codewords[..version.blocks * version.data].iter_mut();
        let padding = data.skip((self.bits + 4).div_ceil(8));
        padding.zip([0xEC, 0x11].into_iter().cycle()).for_each(|(codeword, pad)| *codeword = pad);
        (self.bits, self.blocks, self.column) = (0, 0..version.blocks, version.size() - 1);
    }

    fn put(&mut self, value: usize, width: usize) {
        let aligned = (value as u32) << (32 - width - self.bits % 8);
        let codewords = self.codewords.iter_mut().skip(self.bits / 8);
        codewords.zip(aligned.to_be_bytes()).for_each(|(codeword, bits)| *codeword |= bits);
        self.bits += width;
    }

    /// Whether every module has been given out.
    pub const fn is_done(&self) -> bool {
        self.column < 0
    }

    /// Does a share of the work, and gives `dark` the x and y of each dark module that it settles.
    #[inline(never)]
    pub fn step(&mut self, dark: &mut dyn FnMut(i32, i32)) {
        match self.blocks.next() {
            Some(block) => self.correct(block),
            None => (0..2).for_each(|_| self.place_columns(dark)),
        }
    }

    /// Works out a block's Reed-Solomon codewords.
    fn correct(&mut self, block: usize) {
        let Version { blocks, data, correction, .. } = self.version;
        // The generator's coefficients after the first, highest power first.
        let (mut generator, mut rest) = ([0; MOST_CORRECTION + 1], [0; MOST_CORRECTION + 1]);
        generator[correction - 1] = 1;
        for &root in &FIELD.0[..correction] {
            for at in 0..correction {
                generator[at] = multiply(generator[at], root) ^ generator[at + 1];
            }
        }
        for &codeword in &self.codewords[block * data..][..data] {
            let factor = codeword ^ rest[0];
            for at in 0..correction {
                rest[at] = rest[at + 1] ^ multiply(generator[at], factor);
            }
        }
        let room = &mut self.codewords[blocks * data + block * correction..];
        room[..correction].copy_from_slice(&rest[..correction]);
    }

    /// The bits zigzag up and down pairs of columns, from the right, stepping over the timing column.
    fn place_columns(&mut self, dark: &mut dyn FnMut(i32, i32)) {
        if self.is_done() {
            return;
        }
        let size = self.size();
        if self.column == TIMING {
            let is_dark = |&y: &i32| self.version.fixed_module(TIMING, y) == Some(true);
            (0..size).filter(is_dark).for_each(|y| dark(TIMING, y));
            self.column -= 1;
        }
        let (right, goes_up) = (self.column, (self.column + 1) & 2 == 0);
        for nth in 0..2 * size {
            let (x, y) = (right - nth % 2, if goes_up { size - 1 - nth / 2 } else { nth / 2 });
            let fixed = self.version.fixed_module(x, y);
            if fixed.unwrap_or_else(|| self.take_bit() != ((x + y) % 2 == 0)) {
                dark(x, y);
            }
        }
        self.column -= 2;
    }

    /// The next bit, with the blocks taking turns by codeword. Those left over are 0.
    fn take_bit(&mut self) -> bool {
        let Version { blocks, data, correction, .. } = self.version;
        let (block, nth, shift) =
            (self.bits / 8 % blocks, self.bits / 8 / blocks, 7 - self.bits % 8);
        self.bits += 1;
        let at = if nth < data {
            block * data + nth
        } else {
            blocks * data + block * correction + nth - data
        };
        nth < data + correction && self.codewords[at] >> shift & 1 == 1
    }
}

impl Default for QrCode {
    fn default() -> Self {
        Self::new()
    }
}
