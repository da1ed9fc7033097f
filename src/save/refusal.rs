//! Why a save is not taken as it is.

/// Why a section, or a value in it, was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Play could not have led to it.
    Impossible,
    /// It names something that only a newer game has.
    Newer,
}

/// Refuses a section unless `condition` holds.
pub fn require(condition: bool) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::Impossible) }
}
