//! The trick shots. Each has a stored throw that makes it.

use super::exercise::{Exercise, Layout, Scoring, king, kubb, metres};
use super::proofs::PROOFS;
use crate::kubb::situation::Situation;
use crate::kubb::throw::{Missile, Spin, Throw};
use crate::kubb::weather::Ground::{self, Grass, Sand, Snow};
use crate::math::{Fx, degrees};

/// How many trick shots there are.
pub const TRICK_COUNT: usize = 12;

const fn trick(
    [id, name]: [&'static str; 2],
    brief: &'static str,
    ground: Ground,
    layouts: &'static [Layout],
) -> Exercise {
    Exercise {
        id,
        name,
        brief,
        ground,
        layouts,
        scoring: Scoring::Passing,
        throws: 0,
        medals: [1; 3],
    }
}

/// The trick shots, easiest first.
pub static TRICKS: [Exercise; TRICK_COUNT] = [
    trick(
        ["dominoes", "Dominoes"],
        "Fell all five in the row.",
        Grass,
        &[Layout::of(&[kubb(80, 20), kubb(80, 32), kubb(80, 44), kubb(80, 56), kubb(80, 68)])],
    ),
    trick(
        ["the-split", "The split"],
        "One baton between two kubbs. Fell both.",
        Grass,
        &[Layout::of(&[kubb(-65, 40), kubb(-56, 40)])],
    ),
    trick(
        ["kubb-on-kubb", "Kubb on kubb"],
        "Fell the kubb with another kubb.",
        Sand,
        &[Layout::of(&[kubb(50, 330)]).with_a_kubb()],
    ),
    trick(
        ["the-apple", "The apple"],
        "Knock the kubb off the king's head. He must stay up.",
        Grass,
        &[Layout::of(&[kubb(0, 0).up(2), king(0, 0).spared()])],
    ),
    trick(
        ["the-needle", "The needle"],
        "Fell the far kubb and spare the gateposts.",
        Grass,
        &[Layout::of(&[kubb(100, 130), kubb(92, 112).spared(), kubb(108, 112).spared()])],
    ),
    trick(
        ["pyramid", "Pyramid"],
        "Bring down all three, from six metres.",
        Snow,
        &[Layout::of(&[kubb(-4, 200), kubb(4, 200), kubb(0, 200).up(1)])],
    ),
    trick(
        ["over-the-wall", "Over the wall"],
        "Lob the wall to fell the kubb behind. Spare the wall.",
        Sand,
        &[Layout::of(&[
            kubb(0, 125),
            kubb(-8, 70).spared(),
            kubb(0, 70).spared(),
            kubb(8, 70).spared(),
            kubb(-4, 70).up(1).spared(),
            kubb(4, 70).up(1).spared(),
        ])
        .from_place(0)],
    ),
    trick(
        ["the-gale", "The gale"],
        "Eight metres, in a wind of nine metres a second.",
        Sand,
        &[Layout::of(&[kubb(0, 400)]).in_wind(9)],
    ),
    trick(
        ["the-long-slide", "The long slide"],
        "Fell the kubb a metre and a half beyond the baseline.",
        Snow,
        &[Layout::of(&[kubb(60, 550)])],
    ),
    trick(
        ["regicide", "Regicide"],
        "Drive the kubb into the king. The baton may not touch him.",
        Grass,
        &[Layout::of(&[kubb(0, 20), king(0, 42).indirect()])],
    ),
    trick(
        ["bodyguards", "Bodyguards"],
        "Topple the king and leave all four guards standing.",
        Snow,
        &[Layout::of(&[
            king(0, 150),
            kubb(0, 132).spared(),
            kubb(-14, 150).spared(),
            kubb(14, 150).spared(),
            kubb(9, 134).spared(),
        ])],
    ),
    trick(
        ["strike", "Strike"],
        "Six kubbs, one baton.",
        Grass,
        &[Layout::of(&[
            kubb(0, 60),
            kubb(-4, 70),
            kubb(4, 70),
            kubb(-8, 80),
            kubb(0, 80),
            kubb(8, 80),
        ])],
    ),
];

/// A throw that a player can make: a place in centimetres, a heading in hundredths of a
/// degree, a loft in degrees, and how many degrees the backswing is beyond the band's middle.
pub type Proof = [i16; 4];

/// The throw that a proof describes.
pub fn throw_of([place, heading, loft, beyond]: Proof, situation: &Situation) -> Throw {
    let missile = if situation.throws_kubb { Missile::Kubb(Spin::Back) } else { Missile::Baton };
    let heading = degrees(metres(heading));
    let loft = degrees(Fx::from_num(loft));
    let mut throw = Throw::perfect(situation.aim(metres(place), heading, loft, missile).0);
    throw.swing.backswing += Fx::from_num(beyond);
    throw
}

/// The stored throw that makes a trick shot.
pub fn proof(trick: usize, situation: &Situation) -> Throw {
    throw_of(PROOFS[trick], situation)
}
