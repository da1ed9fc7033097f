//! The same scene in rapier3d, with its default solver.

use crate::{FRAMES, Outcome, Scene, timed};
use kingfall::kubb::piece::{KUBB, PieceKind};
use kingfall::math::Fx;
use kingfall::physics::{self, EDGE_ROUNDING, Form, GRAVITY, Surface};
use rapier3d::prelude::*;

/// As in our engine, a body sleeps once it has been this slow, in m/s, for this long.
const STILL_SPEED: f32 = 0.04;
const SECONDS_TO_SLEEP: f32 = 0.08;
/// As in our engine, a kubb whose long axis rises less than this has lain flat.
const FLAT: f32 = 0.15;
/// The collision group of batons. All else is in the next.
const BATONS: Group = Group::GROUP_1;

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
    let group = if form.is_round() { BATONS } else { Group::GROUP_2 };
    let shape = shape.collision_groups(InteractionGroups::all().with_memberships(group));
    shape.friction(real(Surface::WOOD.friction)).restitution(real(Surface::WOOD.bounce))
}

/// Gives a kubb the second shape that a baton meets in our engine, with rounded edges.
fn round_off(world: &mut PhysicsWorld, (kubb, sharp): (RigidBodyHandle, ColliderHandle)) {
    let groups = |filter| InteractionGroups::new(Group::GROUP_2, filter, InteractionTestMode::And);
    world.colliders[sharp].set_collision_groups(groups(!BATONS));
    let rounding = real(EDGE_ROUNDING);
    let [x, y, z] = KUBB.half.to_array().map(|half| real(half) - rounding);
    let mut rounded = wood(&KUBB).mass(0.0).collision_groups(groups(BATONS));
    rounded.shape = SharedShape::round_cuboid(x, y, z, rounding);
    world.insert_collider(rounded, Some(kubb));
}

/// Follows a throw. Having its kubbs `rounded` makes the shapes the same as ours, and rapier slower.
pub fn run(Scene { resting, thrown: (kind, motion) }: &Scene, step: f32, rounded: bool) -> Outcome {
    let mut world = PhysicsWorld::new();
    (world.gravity, world.integration_parameters.dt) = (-Vector::Z * real(GRAVITY), step);
    // Grass grips more than wood and bounces less, so these rules give its own figures.
    let grass = ColliderBuilder::cuboid(50.0, 50.0, 1.0)
        .translation(-Vector::Z)
        .friction(real(Surface::GRASS.friction))
        .friction_combine_rule(CoefficientCombineRule::Max)
        .restitution(real(Surface::GRASS.bounce))
        .restitution_combine_rule(CoefficientCombineRule::Min);
    let ground = InteractionGroups::all().with_memberships(Group::GROUP_2);
    world.insert(RigidBodyBuilder::fixed(), grass.collision_groups(ground));
    let mut kubbs = Vec::new();
    for &pose in resting {
        let handles = world.insert(body(pose).sleeping(true), wood(&KUBB));
        if rounded {
            round_off(&mut world, handles);
        }
        kubbs.push(handles.0);
    }
    let flying = body(motion.pose)
        .linvel(vector(motion.velocity.to_array()))
        .angvel(vector(motion.spin.to_array()));
    world.insert(flying.ccd_enabled(true), wood(PieceKind::form(*kind)));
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
