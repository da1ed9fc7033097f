//! Reading a save a section at a time, each from whichever copy has a good one.

use super::file::Image;

/// What the player knows a section as, in two pieces that are joined.
pub type PartName = [&'static str; 2];

/// What came of reading one section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// All of it was read.
    Read,
    /// It was read, but for entries that only a newer game knows.
    ReadInPart,
    /// Only a newer game could read it.
    Newer,
    /// Play could not have led to it.
    Impossible,
}

/// The sections of both copies, and what has been learnt in reading them.
pub struct Sections<'a> {
    /// The later copy first. A section is taken out once it has been asked for.
    pub(super) copies: [&'a mut Image; 2],
    /// Whether a section that neither copy has may have been destroyed, rather than never written.
    pub(super) may_have_gaps: bool,
    pub(super) findings: &'a mut Findings,
}

/// What was wrong.
pub(super) struct Findings {
    /// Which of the two copies held something impossible.
    pub impossible: [bool; 2],
    pub newer: bool,
    pub any_read: bool,
    /// The names of what neither copy could give.
    pub lost: heapless::Vec<PartName, MAX_LOST>,
}

const MAX_LOST: usize = 24;

impl Findings {
    pub const fn new() -> Self {
        Self { impossible: [false; 2], newer: false, any_read: false, lost: heapless::Vec::new() }
    }
}

impl Sections<'_> {
    /// Offers `read` a section's version and body from each copy in turn, until it accepts one.
    /// False if it accepted none. `name` is what the player is told has been lost.
    pub fn read(
        &mut self,
        tag: &str,
        name: PartName,
        read: &mut dyn FnMut(u8, &[u8]) -> Outcome,
    ) -> bool {
        let (mut is_read, mut is_lost) = (false, self.may_have_gaps);
        for (copy, image) in self.copies.iter_mut().enumerate() {
            if let Some((_, section)) = image.find(tag.as_bytes()).filter(|_| !is_read) {
                let outcome = read(section.version, section.body);
                is_read = matches!(outcome, Outcome::Read | Outcome::ReadInPart);
                is_lost |= outcome == Outcome::Impossible;
                self.findings.impossible[copy] |= outcome == Outcome::Impossible;
                self.findings.newer |= matches!(outcome, Outcome::Newer | Outcome::ReadInPart);
            }
            image.remove(tag.as_bytes());
        }
        self.findings.any_read |= is_read;
        if is_lost && !is_read && !self.findings.lost.contains(&name) {
            let _ = self.findings.lost.push(name);
        }
        is_read
    }
}
