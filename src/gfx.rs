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

/// The chessmen, from pawn to king. Each is told apart by its head: a ball, a muzzle, a mitre, battlements, spikes, a cross.
#[rustfmt::skip]
pub static CHESSMEN: [&[TurnedPart]; 6] = [
    &[round([0, 7], [16, 16, 14]), round([9, 38], [11, 7, 5]), round([42, 60], [8, 13, 8])],
    &[
        round([0, 6], [14, 14, 12]),
        leaning([8, 54], [10, 12, 6], [2, 5]),
        leaning([52, 64], [3, 2, 0], [5, 6]),
        leaning([35, 52], [4, 7, 7], [-14, 0]),
    ],
    &[
        round([0, 5], [12, 12, 10]),
        round([7, 31], [8, 5, 3]),
        round([34, 60], [6, 9, 1]),
        round([60, 64], [1, 3, 1]),
    ],
    &[
        round([0, 7], [16, 16, 15]),
        round([9, 42], [12, 11, 10]),
        round([44, 52], [14, 15, 15]),
        leaning([56, 63], [2, 2, 2], [-12, -12]),
        leaning([56, 63], [2, 2, 2], [12, 12]),
        round([53, 61], [3, 3, 3]),
    ],
    &[
        round([0, 5], [11, 11, 10]),
        round([6, 36], [8, 5, 3]),
        leaning([42, 61], [3, 2, 0], [-3, -12]),
        leaning([42, 61], [3, 2, 0], [3, 12]),
        round([42, 64], [4, 3, 0]),
        round([38, 45], [4, 6, 7]),
    ],
    &[
        round([0, 4], [11, 11, 10]),
        round([5, 33], [8, 5, 4]),
        round([35, 46], [5, 8, 9]),
        round([49, 64], [2, 2, 2]),
        round([56, 58], [6, 6, 6]),
    ],
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx;
    use crankwork_math::{Fx, Point, Rotation, Z, degrees, vector};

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
            canvas.solids(&camera, &Solids::from_iter([pawn]), &CHESSMEN);
            for reach in [length / 3, -length / 6] {
                let mark = camera.on_turned(at, &rotation.basis().0[2], reach);
                assert!(!frame.is_white(mark.x as usize, mark.y as usize), "{heading}°, {reach}");
            }
        }
    }
}
