//! `kingfall kubb sim`: scenes in, and the same scenes at rest out.

use crate::{Failure, lines};
use kingfall::FRAMES_PER_SECOND;
use kingfall::kubb::piece::{self, PieceKind};
use kingfall::math::{Fx, Rotation, Vector, split};
use kingfall::physics::{MAX_BODIES, Motion, Pose, Simulation, World};
use serde::{Deserialize, Serialize};

/// Far beyond any throw, and well inside the range of the fixed-point numbers.
const MAX_METRES: f64 = 100.0;
const MAX_SPEED: f64 = 40.0;
const MAX_SPIN: f64 = 200.0;

type Triple = [f64; 3];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    bodies: Vec<Start>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    #[serde(with = "KindName")]
    kind: PieceKind,
    at: Triple,
    #[serde(default = "upright")]
    axis: Triple,
    #[serde(default)]
    velocity: Triple,
    #[serde(default)]
    spin: Triple,
}

#[derive(Deserialize)]
#[serde(remote = "PieceKind", rename_all = "lowercase")]
enum KindName {
    Kubb,
    King,
    Baton,
}

fn upright() -> Triple {
    [0.0, 0.0, 1.0]
}

#[derive(Serialize)]
struct Outcome {
    seconds: f64,
    /// False if the time ran out, so that the bodies are only where they had got to.
    settled: bool,
    bodies: Vec<End>,
}

#[derive(Serialize)]
struct End {
    at: Triple,
    axis: Triple,
    toppled: bool,
}

pub fn run() -> Result<(), Failure> {
    let mut simulation = Box::<Simulation>::default();
    lines::answer_each(|line| {
        let mut world = read(line)?;
        simulation.start(&world);
        simulation.run(&mut world);
        let record = simulation.record();
        let ends = world.bodies().map(|id| End {
            at: rounded(world.body(id).position().to_vector()),
            axis: rounded(world.body(id).axis()),
            toppled: piece::is_down(id, &world, record),
        });
        let seconds = (record.frames() - 1) as f64 / f64::from(FRAMES_PER_SECOND);
        Ok::<_, String>(Outcome {
            seconds,
            settled: !simulation.timed_out(),
            bodies: ends.collect(),
        })
    })
}

fn read(line: &str) -> Result<World, String> {
    // The caller names the line, so the parser's own "line 1" would mislead.
    let scene: Scene = serde_json::from_str(line).map_err(|error| {
        let advice =
            if error.is_data() { "" } else { "; each line must be one whole scene in JSON" };
        error.to_string().replace("line 1 ", "") + advice
    })?;
    let mut world = World::new();
    for (start, number) in scene.bodies.iter().zip(1..) {
        let motion = start.motion().map_err(|cause| format!("body {number}: {cause}"))?;
        let id = world.add(start.kind.form(), motion.pose);
        world.launch(id.ok_or(format!("a scene holds at most {MAX_BODIES} bodies"))?, motion);
    }
    Ok(world)
}

impl Start {
    fn motion(&self) -> Result<Motion, String> {
        if self.at[2] < 0.0 {
            return Err("`at` is under the ground".into());
        }
        let largest = self.axis.iter().fold(0.0, |largest, part| part.abs().max(largest));
        if largest == 0.0 {
            return Err("`axis` has no length".into());
        }
        let axis = split(self.axis.map(|part| Fx::from_num(part / largest)).into()).0;
        Ok(Motion {
            pose: Pose {
                position: limited("at", self.at, MAX_METRES, "m from the origin")?.to_point(),
                rotation: Rotation::from_upright(axis),
            },
            velocity: limited("velocity", self.velocity, MAX_SPEED, "m/s")?,
            spin: limited("spin", self.spin, MAX_SPIN, "rad/s")?,
        })
    }
}

fn limited(name: &str, [x, y, z]: Triple, limit: f64, unit: &str) -> Result<Vector, String> {
    if x.hypot(y).hypot(z) > limit {
        return Err(format!("`{name}` is more than {limit} {unit}"));
    }
    Ok([x, y, z].map(Fx::from_num).into())
}

/// To five decimals, and never a negative zero.
fn rounded(vector: Vector) -> Triple {
    vector.to_array().map(|part| (part.to_num::<f64>() * 1e5).round() / 1e5 + 0.0)
}
