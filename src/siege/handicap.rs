//! The handicaps that wins unlock.

/// One way in which a campaign is harder. Each handicap includes all those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`line` says what each does")]
pub enum Handicap {
    None,
    Reserves,
    NoPardon,
    Plate,
    Gale,
    SlackSpring,
    FourSlots,
    ThinPurse,
    Horde,
}

impl Handicap {
    /// All of them, by number.
    pub const ALL: [Self; 9] = [
        Self::None,
        Self::Reserves,
        Self::NoPardon,
        Self::Plate,
        Self::Gale,
        Self::SlackSpring,
        Self::FourSlots,
        Self::ThinPurse,
        Self::Horde,
    ];

    /// The one after it, or the last.
    pub fn next(self) -> Self {
        *Self::ALL.get(self as usize + 1).unwrap_or(&self)
    }

    /// What the screen calls it.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// What it adds, in a sentence.
    pub const fn line(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("No handicap", "Win to unlock the first of eight."),
            Self::Reserves => ("Reserves", "Every wave is larger."),
            Self::NoPardon => ("No Pardon", "Topple your King once, and you lose."),
            Self::Plate => ("Plate", "More officers wear armour."),
            Self::Gale => ("Gale", "A strong wind blows on every ground."),
            Self::SlackSpring => ("Slack Spring", "A charge each act, not each wave."),
            Self::FourSlots => ("Four Slots", "You can hold only four relics."),
            Self::ThinPurse => ("Thin Purse", "Each wave costs a point."),
            Self::Horde => ("The Horde", "Waves grow faster."),
        }
    }
}
