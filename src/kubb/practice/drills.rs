//! The open pitch, the lesson and the drills.

use super::exercise::{Exercise, Layout, Prop, Scoring, king, kubb};
use crate::kubb::weather::Ground;

const BASE: &[Prop] =
    &[kubb(-200, 400), kubb(-100, 400), kubb(0, 400), kubb(100, 400), kubb(200, 400)];
const KING: Layout = Layout::of(&[king(0, 0)]);

/// A kubb in a heap whose neighbours touch it.
const fn packed(column: i16, row: i16) -> Prop {
    kubb(90, 40).nudged(column * 70 / 2, row * 70)
}

const HEAP: &[Prop] = &[
    packed(0, 0),
    packed(-1, 1),
    packed(1, 1),
    packed(-2, 2),
    packed(0, 2),
    packed(2, 2),
    packed(-3, 3),
    packed(-1, 3),
    packed(1, 3),
    packed(3, 3),
    king(0, 0).spared(),
];
/// In three arcs behind the heap. With these and the baton in hand, the lawn holds all that it can.
#[rustfmt::skip]
const LITTER: &[[i16; 3]] = &[
    [129, 59, 90], [108, 88, 144], [73, 88, 22], [51, 59, 88],
    [143, 40, 70], [138, 77, 112], [110, 102, 148], [72, 103, 31], [42, 76, 72], [38, 38, 97],
    [158, 52, 93], [144, 93, 136], [109, 117, 153], [69, 117, 23], [35, 92, 45], [22, 53, 79],
];

/// Throwing for its own sake.
pub static OPEN_PITCH: Exercise = Exercise {
    id: "open-pitch",
    name: "Open pitch",
    brief: "No score and no end. Throw kubbs in to build a group, then knock it down.",
    ground: Ground::Grass,
    layouts: &[Layout::of(&[
        kubb(-200, 400),
        kubb(-100, 400),
        kubb(0, 400),
        kubb(100, 400),
        kubb(200, 400),
        king(0, 0),
    ])],
    scoring: Scoring::Open,
    throws: 0,
    medals: [u8::MAX; 3],
};

/// Learning the throw: a near kubb, a far one, two in a line, and a kubb thrown in.
pub static LESSON: Exercise = Exercise {
    id: "lesson",
    name: "Lesson",
    brief: "Learn the throw in four short steps.",
    ground: Ground::Grass,
    layouts: &[
        Layout::of(&[kubb(60, 30)]).from_place(0),
        Layout::of(&[kubb(-50, 220)]).from_place(0),
        Layout::of(&[kubb(120, 40), kubb(120, 52)]),
        Layout::mark(110, 70),
    ],
    scoring: Scoring::Passing,
    throws: 0,
    medals: [4; 3],
};

/// The drills.
pub static DRILLS: [Exercise; 9] = [
    Exercise {
        id: "eight-metres",
        name: "Eight metres",
        brief: "Ten batons at the base kubbs. A point for each.",
        ground: Ground::Grass,
        layouts: &[Layout::of(BASE)],
        scoring: Scoring::Clearing,
        throws: 10,
        medals: [3, 5, 7],
    },
    Exercise {
        id: "the-group",
        name: "The group",
        brief: "Six batons at groups four metres off. A point a kubb.",
        ground: Ground::Grass,
        layouts: &[
            Layout::of(&[
                kubb(150, 20),
                kubb(160, 27),
                kubb(149, 35),
                kubb(170, 40),
                kubb(158, 47),
            ]),
            Layout::of(&[
                kubb(-120, 25),
                kubb(-131, 31),
                kubb(-118, 38),
                kubb(-140, 46),
                kubb(-126, 55),
            ]),
        ],
        scoring: Scoring::Clearing,
        throws: 6,
        medals: [5, 8, 11],
    },
    Exercise {
        id: "doubles",
        name: "Doubles",
        brief: "Walk until the pair lines up, then fell both with one baton.",
        ground: Ground::Grass,
        layouts: &[
            Layout::of(&[kubb(100, 30), kubb(100, 41)]),
            Layout::of(&[kubb(-80, 30), kubb(-83, 43)]),
            Layout::of(&[kubb(60, 70), kubb(56, 86)]),
            Layout::of(&[kubb(-150, 40), kubb(-142, 40)]),
        ],
        scoring: Scoring::Sweeping,
        throws: 8,
        medals: [2, 4, 6],
    },
    Exercise {
        id: "king-shots",
        name: "King shots",
        brief: "Eight batons at the king, from all along the baseline.",
        ground: Ground::Grass,
        layouts: &[
            KING.from_place(0),
            KING.from_place(-120),
            KING.from_place(230),
            KING.from_place(-230),
        ],
        scoring: Scoring::Felling,
        throws: 8,
        medals: [4, 6, 8],
    },
    Exercise {
        id: "to-the-mark",
        name: "To the mark",
        brief: "Throw eight kubbs to rest on the mark: 3, 2 or 1 by the ring.",
        ground: Ground::Grass,
        layouts: &[
            Layout::mark(120, 50),
            Layout::mark(-180, 60),
            Layout::mark(40, 180),
            Layout::mark(-90, 300),
        ],
        scoring: Scoring::Placing,
        throws: 8,
        medals: [9, 14, 19],
    },
    Exercise {
        id: "round-the-pitch",
        name: "Round the pitch",
        brief: "Twelve batons. Each hit moves the kubb on round the far half.",
        ground: Ground::Sand,
        layouts: &[
            Layout::of(&[kubb(-200, 30)]).from_place(0),
            Layout::of(&[kubb(-220, 200)]).from_place(0),
            Layout::of(&[kubb(-190, 380)]).from_place(0),
            Layout::of(&[kubb(0, 400)]).from_place(0),
            Layout::of(&[kubb(190, 380)]).from_place(0),
            Layout::of(&[kubb(220, 200)]).from_place(0),
            Layout::of(&[kubb(200, 30)]).from_place(0),
            Layout::of(&[kubb(0, 60)]).from_place(0),
        ],
        scoring: Scoring::Clearing,
        throws: 12,
        medals: [4, 6, 9],
    },
    Exercise {
        id: "advantage-line",
        name: "Advantage line",
        brief: "Ten batons at the base kubbs, from well up the pitch.",
        ground: Ground::Snow,
        layouts: &[Layout::of(BASE).from_line(40), Layout::of(BASE).from_line(160)],
        scoring: Scoring::Clearing,
        throws: 10,
        medals: [5, 7, 9],
    },
    Exercise {
        id: "crosswind",
        name: "Crosswind",
        brief: "Watch the flag and aim into the wind. Eight batons.",
        ground: Ground::Sand,
        layouts: &[
            Layout::of(&[kubb(0, 150)]).in_wind(3),
            Layout::of(&[kubb(90, 200)]).in_wind(-4),
            Layout::of(&[kubb(-110, 250)]).in_wind(6),
            Layout::of(&[kubb(40, 300)]).in_wind(-7),
        ],
        scoring: Scoring::Felling,
        throws: 8,
        medals: [2, 4, 6],
    },
    Exercise {
        id: "the-heap",
        name: "The heap",
        brief: "Three batons at ten touching kubbs. Throw low, and off their point.",
        ground: Ground::Grass,
        layouts: &[
            Layout::of(HEAP),
            Layout::of(HEAP).among(LITTER.split_at(4).0),
            Layout::of(HEAP).among(LITTER),
        ],
        scoring: Scoring::Felling,
        throws: 3,
        medals: [3, 5, 7],
    },
];
