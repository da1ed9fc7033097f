//! Bytes that pass between players: as a text code, a link or a QR code.

mod code;
mod qr;
mod reading;

pub use code::{Code, Kind, MAX_BYTES, letters_for};
pub use qr::QrCode;
pub use reading::{Bytes, CodeError, MAX_TEXT, read};
