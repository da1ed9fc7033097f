//! Just enough of the Thumb encoding to find what Rev A's floating-point unit lacks.

/// The offset of the first instruction that computes in double precision.
///
/// Loads, stores and moves of the 64-bit registers are not such: every unit has them.
pub fn find_double_precision(code: &[u8]) -> Option<usize> {
    let mut halves = code.as_chunks().0.iter().map(|&half| u16::from_le_bytes(half)).enumerate();
    while let Some((index, first)) = halves.next() {
        let is_wide = first >> 11 >= 0b11101;
        if is_wide {
            let (_, second) = halves.next()?;
            let computes = first & 0xEF00 == 0xEE00 && second & 0x0F10 == 0x0B00;
            let widens = first & 0xFFBF == 0xEEB7 && second & 0x0FD0 == 0x0AC0;
            if computes || widens {
                return Some(index * 2);
            }
        }
    }
    None
}
