//! What a player is called, in any of the games.

/// The most letters in a name.
pub const MAX_NAME: usize = 10;

/// A player's name, in ASCII.
pub type Name = heapless::String<MAX_NAME, u8>;

/// Whether a name could have been spelled on the letter drums.
pub fn is_a_name(name: &str) -> bool {
    let is_letter = |letter: u8| letter.is_ascii_alphanumeric() || b" -".contains(&letter);
    !name.is_empty() && name.bytes().all(is_letter)
}
