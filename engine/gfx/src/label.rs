//! Short strings built from words and numbers, without `core::fmt`, whose code
//! is too large for the device's cache.

/// The most bytes in a label; more than a line of the screen holds.
const CAPACITY: usize = 80;

/// Ends a label that has overflowed. No face has it, so it shows as `?` and fails the tests.
const CUT_SHORT: char = char::REPLACEMENT_CHARACTER;

/// A line of text. What does not fit is cut off, and marked.
pub type Label = heapless::String<CAPACITY, u8>;

/// Joins strings, characters and whole numbers into a [`Label`].
///
/// ```
/// # use crankwork_gfx::label;
/// assert_eq!(label!("Wave ", 12, ':', " +", 30, " XP"), "Wave 12: +30 XP");
/// assert_eq!(label!(i32::MIN, ' ', 0usize), "-2147483648 0");
/// assert_eq!(label!("x".repeat(81).as_str()).as_str(), "x".repeat(77) + "\u{FFFD}");
/// ```
#[macro_export]
macro_rules! label {
    ($($piece:expr),+ $(,)?) => {{
        let mut label = $crate::Label::new();
        $($crate::LabelPiece::append_to(&$piece, &mut label);)+
        label
    }};
}

/// Something that [`label!`](crate::label) can write.
pub trait Piece {
    /// Adds this to the end of a label.
    fn append_to(&self, label: &mut Label);
}

impl Piece for str {
    fn append_to(&self, label: &mut Label) {
        if label.push_str(self).is_err() {
            cut_short(label, self);
        }
    }
}

#[cold]
fn cut_short(label: &mut Label, text: &str) {
    let _ = text.chars().try_for_each(|letter| label.push(letter));
    while label.push(CUT_SHORT).is_err() {
        label.pop();
    }
}

impl<T: Piece + ?Sized> Piece for &T {
    fn append_to(&self, label: &mut Label) {
        (**self).append_to(label);
    }
}

impl<const N: usize, L: heapless::LenType> Piece for heapless::String<N, L> {
    fn append_to(&self, label: &mut Label) {
        self.as_str().append_to(label);
    }
}

impl Piece for char {
    fn append_to(&self, label: &mut Label) {
        self.encode_utf8(&mut [0; 4]).append_to(label);
    }
}

impl Piece for u32 {
    // Keeps its buffer off its callers' stacks.
    #[inline(never)]
    fn append_to(&self, label: &mut Label) {
        itoa::Buffer::new().format(*self).append_to(label);
    }
}

impl Piece for i32 {
    fn append_to(&self, label: &mut Label) {
        if *self < 0 {
            "-".append_to(label);
        }
        self.unsigned_abs().append_to(label);
    }
}

macro_rules! widened {
    ($($narrow:ty => $wide:ty),+) => {$(
        impl Piece for $narrow {
            fn append_to(&self, label: &mut Label) {
                (*self as $wide).append_to(label);
            }
        }
    )+};
}

widened!(u8 => u32, u16 => u32, usize => u32, i8 => i32, i16 => i32);
