//! Short strings built from words and numbers, without `core::fmt`, whose code
//! is too large for the device's cache.

/// The most bytes in a label; more than a line of the screen holds.
const CAPACITY: usize = 80;

/// A line of text. Whatever does not fit is dropped.
pub type Label = heapless::String<CAPACITY, u8>;

/// Joins strings, characters and whole numbers into a [`Label`].
///
/// ```
/// # use kingfall::label;
/// assert_eq!(label!("Wave ", 12, ':', " +", 30, " XP"), "Wave 12: +30 XP");
/// assert_eq!(label!(i32::MIN, ' ', 0usize), "-2147483648 0");
/// ```
#[macro_export]
#[doc(hidden)]
macro_rules! label {
    ($($piece:expr),+ $(,)?) => {{
        let mut label = $crate::gfx::Label::new();
        $($crate::gfx::LabelPiece::append_to(&$piece, &mut label);)+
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
        let _ = label.push_str(self);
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
    fn append_to(&self, label: &mut Label) {
        let mut unit = 1;
        while unit <= self / 10 {
            unit *= 10;
        }
        while unit > 0 {
            let _ = label.push(char::from(b'0' + (self / unit % 10) as u8));
            unit /= 10;
        }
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
