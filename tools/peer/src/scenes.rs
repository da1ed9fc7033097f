//! Seeded throws, each taken up just before it arrives.

use kingfall::fx;
use kingfall::kubb::piece::{KUBB, PieceKind};
use kingfall::math::{Fx, Point, Random, Rotation, Spot, X, Z, vector};
use kingfall::physics::{Motion, Pose};

/// Kubbs at rest, and one piece in flight.
pub struct Scene {
    pub resting: Vec<Pose>,
    pub thrown: (PieceKind, Motion),
}

fn within(random: &mut Random, most: Fx) -> Fx {
    Fx::from_bits(random.between(-most.to_bits(), most.to_bits()))
}

/// Standing kubbs in rows 3 cm apart, the middle of the front row at the origin.
fn group(count: i32) -> Vec<Pose> {
    let across = count.isqrt();
    let spot =
        |at: i32| Spot::new(fx!(0.05) * (2 * (at % across) + 1 - across), fx!(0.1) * (at / across));
    (0..count).map(|at| Pose::standing(&KUBB, spot(at))).collect()
}

/// Batons as they come in from 8 m, end over end, from dead on to a near miss.
pub fn batons_at(kubbs: i32, throws: u32) -> Vec<Scene> {
    let scene = |seed| {
        let random = &mut Random::new(seed);
        let position =
            Point::new(within(random, fx!(0.09)), fx!(-0.5), fx!(0.36) + within(random, fx!(0.06)));
        let rotation = Rotation::about(X, within(random, Fx::FRAC_PI_2))
            .then(Rotation::about(Z, within(random, fx!(0.3))));
        let velocity = vector(Fx::ZERO, fx!(8.5) + within(random, fx!(1)), fx!(-4));
        let motion = Motion { pose: Pose { position, rotation }, velocity, spin: X * fx!(3.5) };
        Scene { resting: group(kubbs), thrown: (PieceKind::Baton, motion) }
    };
    (0..throws).map(scene).collect()
}

/// Kubbs lobbed with backspin at the foot of three others.
pub fn kubbs_thrown_in(throws: u32) -> Vec<Scene> {
    let scene = |seed| {
        let random = &mut Random::new(seed);
        let position =
            Point::new(within(random, fx!(0.1)), fx!(-0.6) + within(random, fx!(0.2)), fx!(0.5));
        let pose = Pose { position, rotation: Rotation::about(X, within(random, Fx::FRAC_PI_2)) };
        let motion =
            Motion { pose, velocity: vector(Fx::ZERO, fx!(4), fx!(-5)), spin: X * fx!(12) };
        Scene { resting: group(3), thrown: (PieceKind::Kubb, motion) }
    };
    (0..throws).map(scene).collect()
}
