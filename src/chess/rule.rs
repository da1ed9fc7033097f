//! The rules that champions change.

/// One change to the rules, which any [`Position`](super::Position) can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// An ordinary piece that moves onto a centre square gains armour of that square's colour.
    Centre,
    /// Each capture sends the nearest calm knight, bishop or rook into Frenzy.
    Fightback,
    /// Pawns become queens on rank 4.
    Endgame,
    /// A White piece that is taken joins Black, on the square that its captor left.
    Club,
    /// Rooks and queens capture at any distance down their file.
    Gun,
    /// The White piece that has just moved rests for a turn. The King never does.
    NoRepeats,
    /// A captured piece that did not land as a pawn comes back as one.
    Rebuild,
    /// A piece skips the beats that end in White's lines of fire, unless all of them do.
    Harmony,
    /// A captured piece destroys the White pieces round it, but not the King.
    Sacrifice,
    /// A piece in another's reach survives a blow with 1 HP, unless the King deals it.
    Guard,
    /// After each move a knight becomes a bishop, a bishop a rook, and a rook a knight.
    Universal,
    /// The idle clock is short.
    Clock,
}

/// What a [`Rule`] did in a Black piece's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleEffect {
    /// It gained armour.
    Fortified,
    /// The piece that it took has joined Black.
    Converted,
    /// It skipped a beat that would have ended in a line of fire.
    Sidestepped,
    /// It became another kind of piece.
    Transformed,
}

impl Rule {
    /// What the screen calls it.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// The rule in a sentence.
    pub const fn line(self) -> &'static str {
        self.words().1
    }

    #[rustfmt::skip]
    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Centre => ("The Centre", "A Black piece that stops on a centre square gains armour."),
            Self::Fightback => ("Fightback", "Take a piece, and the nearest officer enters Frenzy."),
            Self::Endgame => ("Endgame", "Black's pawns become queens on rank 4."),
            Self::Club => ("The Club", "A piece that Black takes from you changes sides."),
            Self::Gun => ("The Gun", "Rooks and queens strike all the way down their file."),
            Self::NoRepeats => ("No Repeats", "Only your King may move two turns running."),
            Self::Rebuild => ("Rebuild", "Each officer that you take is rebuilt as a pawn."),
            Self::Harmony => ("Harmony", "Unless in Frenzy, officers avoid your lines of fire."),
            Self::Sacrifice => ("Sacrifice", "What you take blows up your pieces next to it, but not the King."),
            Self::Guard => ("The Guard", "A guarded piece survives one blow, unless your King deals it."),
            Self::Universal => ("Universal", "With each move, knight turns bishop, bishop rook, rook knight."),
            Self::Clock => ("The Clock", "Strike at least every third turn, or give up a piece."),
        }
    }
}
