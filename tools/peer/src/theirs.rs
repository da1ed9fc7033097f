//! The same scene in rapier3d, with its default solver.

use crate::{FRAMES, Outcome, Scene, timed};
use kingfall::kubb::piece::{KUBB, Kind};
use kingfall::math::Fx;
use kingfall::physics::{self, Form, GRAVITY, Surface};
use rapier3d::prelude::*;

/// As in our engine, a body sleeps once it has been this slow, in m/s, for this long.
const STILL_SPEED: f32 = 0.04;
const SECONDS_TO_SLEEP: f32 = 0.08;
/// As in our engine, a kubb whose long axis rises less than this has lain flat.
const FLAT: f32 = 0.15;

fn real(value: Fx) -> f32 {
    value.to_num()
}

fn vector(parts: [Fx; 3]) -> Vector {
    Vector::from_array(parts.map(real))
}

fn body(pose: physics::Pose) -> RigidBodyBuilder {
    let turn =
        Rotation::from_vec4(vector(pose.rotation.v.to_array()).extend(real(pose.rotation.w)));
    RigidBodyBuilder::dynamic()
        .pose(Pose::from_parts(vector(pose.position.to_array()), turn.normalize()))
}

fn wood(form: &Form) -> ColliderBuilder {
    let (half, radius) = (vector(form.half.to_array()), real(form.radius));
    let shape = if form.is_round() {
        let inertia = MassProperties::from_cylinder(1.0, half.z, radius);
        let [across, along, _] =
            (inertia.principal_inertia() * real(form.mass) / inertia.mass()).to_array();
        let rod =
            MassProperties::new(Vector::ZERO, real(form.mass), Vector::new(across, across, along));
        ColliderBuilder::capsule_z(half.z - radius, radius).mass_properties(rod)
    } else {
        ColliderBuilder::cuboid(half.x, half.y, half.z).mass(real(form.mass))
    };
    shape.friction(real(Surface::WOOD.friction)).restitution(real(Surface::WOOD.bounce))
}

pub fn run(Scene { resting, thrown: (kind, motion) }: &Scene, step: f32) -> Outcome {
    let mut world = PhysicsWorld::new();
    (world.gravity, world.integration_parameters.dt) = (-Vector::Z * real(GRAVITY), step);
    // Grass grips more than wood and bounces less, so these rules give its own figures.
    let grass = ColliderBuilder::cuboid(50.0, 50.0, 1.0)
        .translation(-Vector::Z)
        .friction(real(Surface::GRASS.friction))
        .friction_combine_rule(CoefficientCombineRule::Max)
        .restitution(real(Surface::GRASS.bounce))
        .restitution_combine_rule(CoefficientCombineRule::Min);
    world.insert(RigidBodyBuilder::fixed(), grass);
    let kubbs: Vec<_> = resting
        .iter()
        .map(|&pose| world.insert(body(pose).sleeping(true), wood(&KUBB)).0)
        .collect();
    let flying = body(motion.pose)
        .linvel(vector(motion.velocity.to_array()))
        .angvel(vector(motion.spin.to_array()));
    world.insert(flying.ccd_enabled(true), wood(Kind::form(*kind)));
    for (_, body) in world.bodies.iter_mut() {
        body.activation_mut().time_until_sleep = SECONDS_TO_SLEEP;
        body.activation_mut().normalized_linear_threshold = STILL_SPEED;
    }

    let rise = |world: &PhysicsWorld, kubb: RigidBodyHandle| {
        (world.bodies[kubb].position().rotation * Vector::Z).z.abs()
    };
    let mut lay_flat = vec![false; kubbs.len()];
    let time = timed(|| {
        for _ in 0..(FRAMES as f32 * 0.02 / step).round() as usize {
            world.step();
            lay_flat
                .iter_mut()
                .zip(&kubbs)
                .for_each(|(flat, &kubb)| *flat |= rise(&world, kubb) < FLAT);
            if world.bodies.iter().all(|(_, body)| body.is_fixed() || body.is_sleeping()) {
                break;
            }
        }
    });
    let balance = real(KUBB.half.x).atan2(real(KUBB.half.z)).cos();
    (
        kubbs
            .iter()
            .zip(lay_flat)
            .map(|(&kubb, flat)| flat || rise(&world, kubb) < balance)
            .collect(),
        time,
    )
}
