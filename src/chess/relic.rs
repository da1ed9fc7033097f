//! The relics of Siege's campaign. Each changes one rule.

/// A rule that the player carries through a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "`line` says what each does")]
pub enum Relic {
    Lance,
    Spur,
    Broadside,
    Pike,
    Ladder,
    Saddle,
    Bell,
    Brambles,
    Buckler,
    Stilts,
    Mask,
    Acorn,
    Hammer,
    Powder,
    SpareKey,
    Pawl,
    Snap,
    IronBaton,
    Whirl,
    Boomerang,
    Sandbag,
    Gong,
    Drum,
    Lasso,
    Flywheel,
    Gilding,
    Lathe,
    Notch,
    Bugle,
    Bandolier,
}

use Relic::*;

/// In the order of the enum.
#[rustfmt::skip]
const TABLE: [(Relic, &str, &str); 30] = [
    (Lance, "Lance", "A bishop's capture pierces on to the next piece in line."),
    (Spur, "Spur", "A knight that captures moves again, unless you are in check."),
    (Broadside, "Broadside", "A rook's capture also strikes left and right."),
    (Pike, "Pike", "Your pawns also capture straight ahead, at any distance."),
    (Ladder, "Ladder", "Your pawns promote two ranks sooner, on rank 6."),
    (Saddle, "Saddle", "Your King can also jump as a knight."),
    (Bell, "Bell", "A capture stuns the pieces left and right of it for a beat."),
    (Brambles, "Brambles", "Whatever takes a pawn of yours falls too, but for a boss."),
    (Buckler, "Buckler", "Blocks the first blow at one of your officers in each wave."),
    (Stilts, "Stilts", "Bishops, rooks and queens stride over your own pieces."),
    (Mask, "Mask", "Your piece turns into any better one it captures, except a boss."),
    (Acorn, "Acorn", "A queen that captures leaves a new pawn where she stood."),
    (Hammer, "Hammer", "Your blows on the board go straight through armour."),
    (Powder, "Powder", "A captured pawn takes the pawns round it. No burst harms you."),
    (SpareKey, "Spare Key", "Each knight that you capture gives a winding charge."),
    (Pawl, "Pawl", "A piece that you wind back also misses a beat."),
    (Snap, "Snap", "A pawn or a machine breaks when you wind it back."),
    (IronBaton, "Iron Baton", "Batons ignore armour, and the shelter of a piece in front."),
    (Whirl, "Whirl", "Batons at a wave spin flat, and sweep a wide path."),
    (Boomerang, "Boomerang", "A baton that puts out three pieces comes back."),
    (Sandbag, "Sandbag", "No throw of yours can harm your King or your pieces."),
    (Gong, "Gong", "When a baton puts a piece out, the rest miss a beat."),
    (Drum, "Drum", "Two captures in a row, not three, earn a baton for the fight."),
    (Lasso, "Lasso", "Lob back two toppled pieces, not one. Queens count too."),
    (Flywheel, "Flywheel", "Each piece that a baton puts out gives a winding charge."),
    (Gilding, "Gilding", "Lobbed pawns stand up as knights, and officers as better ones."),
    (Lathe, "Lathe", "Each rook or queen that you capture is turned into a baton."),
    (Notch, "Notch", "Pieces that a baton puts out count as captures in a row."),
    (Bugle, "Bugle", "A baton that puts out a pawn brings one over, on rank 5."),
    (Bandolier, "Bandolier", "Every fight begins with its baton ready."),
];

/// Two relics that together do what neither does alone, and what that is.
#[rustfmt::skip]
pub const PAIRS: [(Relic, Relic, &str); 11] = [
    (Lance, Powder, "a pierced pawn bursts too"),
    (Pike, Mask, "a pawn becomes what blocks it"),
    (Spur, Saddle, "a King who jumps to capture moves again"),
    (Acorn, Ladder, "a pawn left on rank 6 is a queen"),
    (Bell, Broadside, "the bell rings beside all that falls"),
    (Bell, Pawl, "winding back stuns those beside it"),
    (Spur, Drum, "a knight earns a baton before Black stirs"),
    (Flywheel, Snap, "each piece toppled pays for a broken one"),
    (Gong, Notch, "topple three, and throw again unanswered"),
    (Powder, IronBaton, "toppled pawns burst as bombs do"),
    (Bugle, Gilding, "the pawn comes over as a knight"),
];

impl Relic {
    /// All of them, in the order of their pictures.
    pub const ALL: [Self; TABLE.len()] = {
        let (mut all, mut index) = ([Lance; TABLE.len()], 0);
        while index < all.len() {
            all[index] = TABLE[index].0;
            assert!(all[index] as usize == index);
            index += 1;
        }
        all
    };

    /// What the screen calls it.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Its rule in a sentence.
    pub const fn line(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// One of `held` that it pairs with, and what they do together.
    pub fn pair_in(self, held: Relics) -> Option<(Self, &'static str)> {
        PAIRS.iter().find_map(|&(first, second, words)| {
            let other = if self == first { second } else { first };
            ((self == first || self == second) && held.has(other)).then_some((other, words))
        })
    }
}

/// A set of relics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Relics(u32);

impl Relics {
    /// No relic.
    pub const NONE: Self = Self(0);

    /// Whether `relic` is in the set.
    pub const fn has(self, relic: Relic) -> bool {
        self.0 >> relic as u32 & 1 == 1
    }

    /// The set with one more.
    pub const fn with(self, relic: Relic) -> Self {
        Self(self.0 | 1 << relic as u32)
    }

    /// The set with one less.
    pub const fn without(self, relic: Relic) -> Self {
        Self(self.0 & !(1 << relic as u32))
    }

    /// The relics that are in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each of them, in the order of [`Relic::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Relic> {
        let mut left = self;
        core::iter::from_fn(move || {
            let relic = *Relic::ALL.get(left.0.trailing_zeros() as usize)?;
            left = left.without(relic);
            Some(relic)
        })
    }
}

impl FromIterator<Relic> for Relics {
    fn from_iter<I: IntoIterator<Item = Relic>>(relics: I) -> Self {
        relics.into_iter().fold(Self::NONE, Self::with)
    }
}
