//! The engine's canvas, with Kingfall's own pictures and shapes.

pub use crankwork_gfx::*;

/// The pictures in `assets/sprites`, a module for each file.
#[allow(missing_docs)]
pub mod sprites {
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

const fn round(heights: [i8; 2], radii: [i8; 3]) -> TurnedPart {
    leaning(heights, radii, [0, 0])
}

const fn leaning(heights: [i8; 2], radii: [i8; 3], shifts: [i8; 2]) -> TurnedPart {
    TurnedPart { heights, radii, shifts }
}

const fn eye(height: i8, aside: i8) -> Inlay {
    const LEFT: &[u16] = &[0b0_0010_0000, 0b0_0011_1000, 0b0_0001_1000];
    const RIGHT: &[u16] = &[0b0_0000_1000, 0b0_0011_1000, 0b0_0011_0000];
    const CROSSED: &[u16] = &[0b0_0010_1000, 0b0_0001_0000, 0b0_0010_1000];
    Inlay { height, shift: 0, aside, rows: [if aside < 0 { LEFT } else { RIGHT }, CROSSED] }
}

#[rustfmt::skip]
const fn gear(height: i8) -> Inlay {
    const ROWS: &[u16] = &[
        0b0_0001_0000,
        0b0_0111_1100,
        0b0_0110_1100,
        0b0_1100_0110,
        0b0_0110_1100,
        0b0_0111_1100,
        0b0_0001_0000,
    ];
    Inlay { height, shift: 0, aside: 0, rows: [ROWS; 2] }
}

#[rustfmt::skip]
const fn large_gear(height: i8) -> Inlay {
    const ROWS: &[u16] = &[
        0b0_0001_0000,
        0b0_1011_1010,
        0b0_0111_1100,
        0b0_1110_1110,
        0b1_1100_0111,
        0b0_1110_1110,
        0b0_0111_1100,
        0b0_1011_1010,
        0b0_0001_0000,
    ];
    Inlay { height, shift: 0, aside: 0, rows: [ROWS; 2] }
}

#[rustfmt::skip]
const fn horn(height: i8, shift: i8) -> Inlay {
    const ROWS: &[u16] = &[
        0b0_0111_1100,
        0b0_1100_0110,
        0b1_1000_0011,
        0b1_0011_1001,
        0b0_0010_0001,
        0b0_0011_0011,
        0b0_0001_1110,
    ];
    Inlay { height, shift, aside: 0, rows: [ROWS; 2] }
}

const fn hole(height: i8, shift: i8) -> Inlay {
    const ROWS: &[u16] = &[0b0_0001_0000, 0b0_0011_1000, 0b0_0011_1000, 0b0_0001_0000];
    Inlay { height, shift, aside: 0, rows: [ROWS; 2] }
}

/// One of White's eyes, which does not scowl.
const fn dot(height: i8, aside: i8) -> Inlay {
    const OPEN: &[u16] = &[0b0_0001_0000; 2];
    const SHUT: &[u16] = &[0b0_0001_1000];
    Inlay { height, shift: 0, aside, rows: [OPEN, SHUT] }
}

const fn pale(shape: &TurnedShape, inlays: &'static [Inlay]) -> TurnedShape {
    TurnedShape { parts: shape.parts, inlays, is_pale: true }
}

const PAWN: TurnedShape = TurnedShape {
    parts: &[
        round([0, 5], [17, 17, 16]),
        round([7, 36], [16, 13, 7]),
        round([41, 61], [10, 15, 9]),
    ],
    inlays: &[eye(49, -6), eye(49, 6), gear(17)],
    is_pale: false,
};

const KNIGHT: TurnedShape = TurnedShape {
    parts: &[
        round([0, 6], [15, 15, 13]),
        leaning([8, 54], [13, 13, 7], [0, 5]),
        leaning([52, 64], [3, 2, 0], [5, 6]),
        leaning([35, 53], [5, 8, 8], [-14, 0]),
    ],
    inlays: &[Inlay { shift: -2, ..eye(48, 0) }, Inlay { shift: 1, ..large_gear(19) }],
    is_pale: false,
};

const BISHOP: TurnedShape = TurnedShape {
    parts: &[
        round([0, 5], [13, 13, 12]),
        round([7, 29], [12, 10, 6]),
        round([33, 59], [8, 11, 2]),
        round([60, 64], [1, 3, 1]),
    ],
    inlays: &[eye(41, -5), eye(41, 5), large_gear(15)],
    is_pale: false,
};

const ROOK: TurnedShape = TurnedShape {
    parts: &[
        round([0, 6], [17, 17, 16]),
        round([8, 44], [14, 14, 13]),
        round([46, 53], [15, 16, 16]),
        leaning([56, 63], [2, 2, 2], [-13, -13]),
        leaning([56, 63], [2, 2, 2], [13, 13]),
        round([54, 61], [3, 3, 3]),
    ],
    inlays: &[eye(33, -6), eye(33, 6), large_gear(16)],
    is_pale: false,
};

const QUEEN: TurnedShape = TurnedShape {
    parts: &[
        round([0, 5], [12, 12, 11]),
        round([6, 30], [11, 9, 5]),
        leaning([44, 61], [3, 2, 0], [-5, -13]),
        leaning([44, 61], [3, 2, 0], [5, 13]),
        round([44, 64], [4, 3, 0]),
        round([32, 45], [6, 9, 9]),
    ],
    inlays: &[eye(38, -4), eye(38, 4), large_gear(14)],
    is_pale: false,
};

const KING: TurnedShape = TurnedShape {
    parts: &[
        round([0, 4], [11, 11, 10]),
        round([5, 29], [10, 8, 5]),
        round([31, 46], [6, 10, 10]),
        round([49, 64], [2, 2, 2]),
        round([56, 58], [6, 6, 6]),
    ],
    inlays: &[eye(38, -4), eye(38, 4), large_gear(13)],
    is_pale: false,
};

const RAM: TurnedShape = TurnedShape {
    parts: &[
        round([0, 7], [19, 19, 18]),
        leaning([9, 34], [17, 16, 12], [0, 4]),
        leaning([32, 56], [4, 8, 7], [-15, -5]),
        leaning([40, 59], [8, 10, 8], [9, 9]),
    ],
    inlays: &[Inlay { shift: -8, ..eye(47, 0) }, horn(50, 9), large_gear(14)],
    is_pale: false,
};

const BOMB: TurnedShape = TurnedShape {
    parts: &[
        round([5, 36], [15, 19, 15]),
        round([41, 46], [6, 6, 6]),
        leaning([49, 58], [2, 2, 2], [0, 6]),
        leaning([54, 62], [4, 7, 4], [12, 12]),
    ],
    inlays: &[eye(30, -7), eye(30, 7), gear(13), hole(58, 12)],
    is_pale: false,
};

const WINDER: TurnedShape = TurnedShape {
    parts: &[
        round([0, 5], [12, 12, 11]),
        round([7, 30], [10, 10, 9]),
        round([33, 54], [2, 2, 2]),
        leaning([48, 60], [6, 8, 6], [-11, -11]),
        leaning([48, 60], [6, 8, 6], [11, 11]),
        round([52, 56], [3, 3, 3]),
    ],
    inlays: &[eye(25, -4), eye(25, 4), gear(12), hole(54, -11), hole(54, 11)],
    is_pale: false,
};

/// Black's pawn to king (0 to 5), its ram, bomb and winder (6 to 8), and White's pawn to king (9 to 14).
///
/// Each is told apart by its head: a ball, a muzzle, a mitre, battlements, spikes, a cross, a horn,
/// a fuse, a key. Black's have the scowl and the gear that they have on the board.
#[rustfmt::skip]
pub static CHESSMEN: [TurnedShape; 15] = [
    PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING,
    RAM, BOMB, WINDER,
    pale(&PAWN, &[dot(50, -4), dot(50, 4)]),
    pale(&KNIGHT, &[Inlay { shift: -2, ..dot(48, 0) }]),
    pale(&BISHOP, &[dot(42, -3), dot(42, 3)]),
    pale(&ROOK, &[dot(33, -5), dot(33, 5)]),
    pale(&QUEEN, &[dot(38, -3), dot(38, 3)]),
    pale(&KING, &[dot(38, -3), dot(38, 3)]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx;
    use crankwork_math::{Fx, Point, Rotation, Z, degrees, vector};

    #[test]
    fn nothing_of_a_solid_is_painted_outside_the_areas_that_its_sketch_names() {
        let mut random = crankwork_math::Random::new(1);
        let blocks = [Form::Block, Form::Capped, Form::Crowned, Form::Rod];
        let forms = || blocks.into_iter().chain((0..CHESSMEN.len() as u8).map(Form::Turned));
        for form in (0..60).flat_map(|_| forms()) {
            let mut some = |least, most| fx!(0.01) * random.between(least, most);
            let at = Point::new(Fx::ZERO, Fx::ZERO, some(3, 20));
            let eye = Point::new(some(-200, 300), some(-900, -300), some(0, 320));
            let camera = Camera::framing(eye, 820, at, pixel(200, 120));
            let tilt = Rotation::about(crankwork_math::X, some(-100, 314).max(Fx::ZERO));
            let rotation = tilt.then(Rotation::about(Z, some(-314, 314)));
            let (length, finish) = (some(14, 30), Finish::Rimmed);
            let width = some(4, if matches!(form, Form::Turned(_)) { 14 } else { 9 });
            let solid = Solid { at, rotation, width, length, form, finish };
            let mut blank = Frame::new();
            Canvas::new(&mut blank).clear(Paint::CHECKER);
            let mut frame = blank.clone();
            let mut canvas = Canvas::new(&mut frame);
            let sketch = canvas.sketch(&camera, &solid);
            canvas.shadow_of(&sketch);
            canvas.fill(sketch.shadow_area().unwrap_or_default(), Paint::CHECKER);
            canvas.body_of(&sketch, &CHESSMEN);
            canvas.fill(sketch.body_area(), Paint::CHECKER);
            assert!(frame == blank, "{solid:?} from {eye:?}");
        }
    }

    #[test]
    fn each_of_whites_chessmen_covers_what_blacks_does_and_is_paler() {
        let (at, length) = (Point::new(Fx::ZERO, Fx::ZERO, fx!(0.1)), fx!(0.2));
        let camera =
            Camera::framing(Point::new(Fx::ZERO, fx!(-3), fx!(2)), 600, at, pixel(200, 120));
        let lying = Rotation::from_upright(vector(Fx::ONE, Fx::ZERO, Fx::ZERO));
        for rotation in [Rotation::about(Z, Fx::ZERO), lying] {
            let whites = |kind, ground| {
                let (form, finish) = (Form::Turned(kind), Finish::Plain);
                let solid = Solid { at, rotation, width: length / 3, length, form, finish };
                let mut frame = Frame::new();
                let mut canvas = Canvas::new(&mut frame);
                canvas.clear(ground);
                canvas.solids(&camera, &mut [solid].into_iter(), &CHESSMEN);
                frame.bytes().map(u8::count_ones).sum::<u32>()
            };
            let bare = |kind| whites(kind, Paint::WHITE) - whites(kind, Paint::BLACK);
            for (black, white) in (0..6).zip(9..) {
                assert!(bare(black).abs_diff(bare(white)) < 8, "{black}");
                assert!(whites(white, Paint::BLACK) > whites(black, Paint::BLACK), "{black}");
            }
        }
    }

    #[test]
    fn a_mark_lands_on_a_fallen_chessman_whichever_way_it_points() {
        let (at, length) = (Point::new(Fx::ZERO, Fx::ZERO, fx!(0.03)), fx!(0.2));
        let camera =
            Camera::framing(Point::new(Fx::ZERO, fx!(-2), fx!(2)), 600, at, pixel(200, 120));
        let lying = Rotation::from_upright(vector(Fx::ONE, Fx::ZERO, Fx::ZERO));
        for heading in (0..360).step_by(15) {
            let rotation = lying.then(Rotation::about(Z, degrees(Fx::from_num(heading))));
            let (form, finish) = (Form::Turned(0), Finish::Plain);
            let pawn = Solid { at, rotation, width: length / 3, length, form, finish };
            let mut frame = Frame::new();
            let mut canvas = Canvas::new(&mut frame);
            canvas.clear(Paint::WHITE);
            let bare = TurnedShape { inlays: &[], ..CHESSMEN[0] };
            canvas.solids(&camera, &mut [pawn].into_iter(), &[bare]);
            for reach in [length / 3, -length / 6] {
                let mark = camera.on_turned(at, &rotation.basis().0[2], reach);
                assert!(!frame.is_white(mark.x as usize, mark.y as usize), "{heading}°, {reach}");
            }
        }
    }
}
