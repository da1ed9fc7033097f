//! Runs the same throws through Kingfall's physics and through rapier3d. See `docs/physics.md`.

mod ours;
mod scenes;
mod theirs;

use scenes::Scene;
use std::time::{Duration, Instant};

/// Each throw is followed until everything sleeps, or for this many frames of 20 ms: with no
/// rolling resistance, which rapier lacks, a baton can roll for ever.
const FRAMES: usize = 75;
/// Our step varies from 2.5 to 20 ms. rapier's is fixed, so it is run at two.
const PEER_STEPS: [f32; 2] = [0.0025, 0.01];
/// The least time of so many runs is kept, to shed the noise of a busy machine.
const RUNS: usize = 5;

/// Which of a scene's bodies ended down, and how long the engine took, less setting up.
type Outcome = (Vec<bool>, Duration);

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn best(mut run: impl FnMut() -> Outcome) -> Outcome {
    (0..RUNS).map(|_| run()).min_by_key(|outcome| outcome.1).expect("there are runs")
}

/// One throw's outcome in our engine, and in rapier at each of its steps.
type Trial = (Outcome, [Outcome; PEER_STEPS.len()]);

fn try_each(scenes: Vec<Scene>) -> Vec<Trial> {
    let mut engine = ours::Engine::default();
    let trial = |scene| {
        (best(|| engine.run(scene)), PEER_STEPS.map(|step| best(|| theirs::run(scene, step))))
    };
    scenes.iter().map(trial).collect()
}

fn report(name: &str, trials: &[Trial]) {
    let mean = |time: &dyn Fn(&Trial) -> Duration| {
        trials.iter().map(time).sum::<Duration>().as_secs_f64() * 1e3 / trials.len() as f64
    };
    let ours = mean(&|(ours, _)| ours.1);
    let felling = trials.iter().filter(|(ours, _)| ours.0.contains(&true)).count();
    print!("{name:16} {:6} {felling:7} {ours:8.3}", trials.len());
    for step in 0..PEER_STEPS.len() {
        let theirs = mean(&|(_, theirs)| theirs[step].1);
        let alike = trials.iter().filter(|(ours, theirs)| ours.0 == theirs[step].0).count();
        print!("  | {theirs:7.3} {:6.1}x {:5}%", theirs / ours, 100 * alike / trials.len());
    }
    println!();
}

fn main() {
    println!("Milliseconds a throw on this machine, and how often the same pieces end down.\n");
    println!("{:40}  | rapier at 2.5 ms        | rapier at 10 ms", "");
    println!(
        "scenes           throws felling     ours  |    time   ratio  alike  |    time   ratio  alike"
    );
    let kinds = [
        ("lone hits", scenes::batons_at(1, 100)),
        ("groups of 4", scenes::batons_at(4, 60)),
        ("kubbs thrown in", scenes::kubbs_thrown_in(40)),
    ];
    let mut all = Vec::new();
    for (name, scenes) in kinds {
        let trials = try_each(scenes);
        report(name, &trials);
        all.extend(trials);
    }
    report("all", &all);
    println!();
    for bodies in [2, 4, 8, 16, 28] {
        report(&format!("{bodies} bodies"), &try_each(scenes::batons_at(bodies - 1, 10)));
    }
}
