//! What a drill, a trick shot or the lesson is made of. Places are in centimetres from the king's spot.

use crate::fx;
use crate::kubb::pitch::Spot;
use crate::kubb::referee::KUBBS;
use crate::kubb::weather::Ground;
use crate::math::Fx;

/// The rings round a mark, which score three, two and one.
pub const RINGS: [Fx; 3] = [fx!(0.15), fx!(0.3), fx!(0.5)];

/// One thing to practise.
#[derive(Debug)]
pub struct Exercise {
    /// What saves know it by. It never changes.
    pub id: &'static str,
    /// Its name.
    pub name: &'static str,
    /// What to do, in a sentence or two.
    pub brief: &'static str,
    /// What the pitch is made of.
    pub ground: Ground,
    /// What is set out, in turn.
    pub layouts: &'static [Layout],
    /// How it is scored, and when the next layout comes.
    pub scoring: Scoring,
    /// How many throws it has, or 0 for no limit.
    pub throws: u8,
    /// The scores for bronze, silver and gold.
    pub medals: [u8; 3],
}

impl Exercise {
    /// The medal that a score earns: 0 for none, up to 3 for gold.
    pub fn medal(&self, score: u8) -> usize {
        self.medals.iter().filter(|&&needed| score >= needed).count()
    }

    /// The most that so many throws could score.
    pub fn most_points(&self, throws: u8) -> u8 {
        throws.saturating_mul(match self.scoring {
            Scoring::Sweeping | Scoring::Passing => 1,
            Scoring::Placing => RINGS.len() as u8,
            Scoring::Clearing | Scoring::Felling | Scoring::Open => KUBBS as u8 + 1,
        })
    }
}

/// How an exercise is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// A point for each target felled. A layout stays until it is cleared.
    Clearing,
    /// A point for each target felled. Every throw has a fresh layout.
    Felling,
    /// A point for felling every target and nothing else. Every throw has a fresh layout.
    Sweeping,
    /// Three, two or one for a kubb that rests near the mark.
    Placing,
    /// The same layout until it is swept or the mark is hit, then the next, to the last.
    Passing,
    /// Nothing is scored, and kubbs that are thrown in are raised to be thrown at.
    Open,
}

/// What is set out for a throw.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The pieces.
    pub props: &'static [Prop],
    /// Old batons that lie about: the place of each, and the way that it points in degrees.
    pub litter: &'static [[i16; 3]],
    /// How far from the centre line the thrower stands.
    pub line: i16,
    /// The place on the line, if it may not be chosen.
    pub place: Option<i16>,
    /// Whether a kubb is thrown, and not a baton.
    pub throws_kubb: bool,
    /// A mark on the ground to throw to.
    pub mark: Option<[i16; 2]>,
    /// The wind from the left, in m/s.
    pub wind: i8,
}

impl Layout {
    /// These pieces, and a baton from anywhere on the baseline.
    pub const fn of(props: &'static [Prop]) -> Self {
        Self { props, litter: &[], line: 400, place: None, throws_kubb: false, mark: None, wind: 0 }
    }

    /// A kubb to throw to a mark.
    pub const fn mark(x: i16, y: i16) -> Self {
        Self { mark: Some([x, y]), ..Self::of(&[]).with_a_kubb() }
    }

    /// With a kubb to throw.
    pub const fn with_a_kubb(self) -> Self {
        Self { throws_kubb: true, ..self }
    }

    /// With old batons lying about.
    pub const fn among(self, litter: &'static [[i16; 3]]) -> Self {
        Self { litter, ..self }
    }

    /// From an advantage line.
    pub const fn from_line(self, line: i16) -> Self {
        Self { line, ..self }
    }

    /// From one place on the line.
    pub const fn from_place(self, place: i16) -> Self {
        Self { place: Some(place), ..self }
    }

    /// In a crosswind.
    pub const fn in_wind(self, wind: i8) -> Self {
        Self { wind, ..self }
    }
}

/// One standing piece of a layout.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// Whether it is the king.
    pub is_king: bool,
    /// Its place, in millimetres.
    pub at: [i16; 2],
    /// How many kubbs' heights above the ground it stands.
    pub storey: u8,
    /// What is to become of it.
    pub part: Part,
}

/// What is to become of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It is to be felled.
    Target,
    /// It is to be felled by another piece, untouched by the throw.
    Indirect,
    /// It is to be left standing.
    Spared,
}

/// A kubb to fell.
pub const fn kubb(x: i16, y: i16) -> Prop {
    Prop { is_king: false, at: [x * 10, y * 10], storey: 0, part: Part::Target }
}

/// A king to fell.
pub const fn king(x: i16, y: i16) -> Prop {
    Prop { is_king: true, ..kubb(x, y) }
}

impl Prop {
    /// To be left standing.
    pub const fn spared(self) -> Self {
        Self { part: Part::Spared, ..self }
    }

    /// To be felled by another piece.
    pub const fn indirect(self) -> Self {
        Self { part: Part::Indirect, ..self }
    }

    /// Standing on others.
    pub const fn up(self, storey: u8) -> Self {
        Self { storey, ..self }
    }

    /// Moved by so many millimetres.
    pub const fn nudged(self, x: i16, y: i16) -> Self {
        Self { at: [self.at[0] + x, self.at[1] + y], ..self }
    }

    /// Its place.
    pub fn spot(&self) -> Spot {
        Spot::new(metres(self.at[0]) / 10, metres(self.at[1]) / 10)
    }
}

/// Centimetres, as metres.
pub fn metres(centimetres: i16) -> Fx {
    crate::math::ratio(centimetres.into(), 100)
}
