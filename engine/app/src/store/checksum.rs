//! CRC-32, and joining two of them without reading their bytes again.

use crc::{CRC_32_ISO_HDLC, Crc};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The checksum of any bytes that end in their own checksum, as a section does. So a file's
/// checksum follows from the lengths of its sections, and a large save is sealed as quickly as a small one.
pub(super) const RESIDUE: u32 = !CRC_32_ISO_HDLC.residue;

/// What so many more bytes multiply a checksum by, and so many times 256.
static SHIFTS: [[u32; 256]; 2] = {
    const ONE: u32 = 1 << 31;
    let (mut shifts, mut step, mut nth) = ([[ONE; 256]; 2], ONE >> 8, 0);
    while nth < shifts.len() {
        let mut count = 1;
        while count < 256 {
            shifts[nth][count] = multiply(shifts[nth][count - 1], step);
            count += 1;
        }
        (step, nth) = (multiply(shifts[nth][255], step), nth + 1);
    }
    shifts
};

/// The CRC-32 of some bytes, as zip and PNG compute it.
pub fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// The checksum of two runs of bytes, from that of each. The second has under 65,536.
pub(super) fn combine(first: u32, second: u32, second_length: usize) -> u32 {
    let shifts = SHIFTS.iter().zip((second_length as u16).to_le_bytes());
    shifts.fold(first, |sum, (shifts, count)| multiply(shifts[usize::from(count)], sum)) ^ second
}

/// The product of two polynomials, modulo the CRC's. The top bit is the constant term.
const fn multiply(mut a: u32, mut b: u32) -> u32 {
    let mut product = 0;
    while a != 0 {
        product ^= b * (a >> 31);
        (a, b) = (a << 1, (b >> 1) ^ ((b & 1) * CRC_32_ISO_HDLC.poly.reverse_bits()));
    }
    product
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn a_combined_checksum_is_that_of_the_joined_bytes() {
        for length in [0, 1, 2, 255, 1000, 65_531] {
            let mut second: Vec<u8> = (0..length).map(|it: u32| (it * it + 3) as u8).collect();
            second.extend(checksum(&second).to_le_bytes());
            let joined = checksum(&[b"head", &second[..]].concat());
            assert_eq!(combine(checksum(b"head"), RESIDUE, second.len()), joined);
        }
    }
}
