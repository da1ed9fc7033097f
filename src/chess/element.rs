//! The five elements.

/// The element of White's army or of a Black elite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Element {
    #[default]
    Neutral,
    Fire,
    Grass,
    Water,
    Light,
    Dark,
}

impl Element {
    /// The five that can be chosen, in the order of the dial.
    pub const FIVE: [Self; 5] = [Self::Fire, Self::Grass, Self::Water, Self::Light, Self::Dark];

    /// The element that this one strikes half as hard again.
    pub const fn prey(self) -> Option<Self> {
        match self {
            Self::Neutral => None,
            Self::Fire => Some(Self::Grass),
            Self::Grass => Some(Self::Water),
            Self::Water => Some(Self::Fire),
            Self::Light => Some(Self::Dark),
            Self::Dark => Some(Self::Light),
        }
    }

    /// Whether this element has the advantage over `other`.
    pub fn beats(self, other: Self) -> bool {
        self.prey() == Some(other)
    }

    /// The element's name.
    pub const fn name(self) -> &'static str {
        ["Neutral", "Fire", "Grass", "Water", "Light", "Dark"][self as usize]
    }

    /// The one of the five with this name, in any case.
    pub fn parse(name: &str) -> Option<Self> {
        Self::FIVE.into_iter().find(|element| element.name().eq_ignore_ascii_case(name))
    }
}
