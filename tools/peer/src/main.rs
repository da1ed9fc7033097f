//! Runs the same throws through Kingfall's physics and through rapier3d. See `docs/physics.md`.

mod ours;
mod scenes;
mod theirs;

use kingfall::physics::Span;
use scenes::Scene;
use std::time::{Duration, Instant};

/// Each throw is followed until everything sleeps, or for this many frames of 20 ms: with no
/// rolling resistance, which rapier lacks, a baton can roll for ever.
const FRAMES: usize = 75;
/// Both engines take each of these steps, throughout a throw.
const STEPS: [Span; 3] = [Span::SHORTEST, Span::SHORT, Span::USUAL];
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

/// One throw's outcomes.
struct Trial {
    /// At each step: in our engine, and in rapier.
    alongside: [[Outcome; 2]; STEPS.len()],
    /// In our engine as the game runs it, choosing each step.
    in_play: Outcome,
}

fn try_each(scenes: Vec<Scene>) -> Vec<Trial> {
    let mut engine = ours::Engine::default();
    let trial = |scene| Trial {
        alongside: STEPS.map(|step| {
            let seconds = step.seconds().to_num();
            let (down, time) = (
                theirs::run(scene, seconds, true).0,
                best(|| theirs::run(scene, seconds, false)).1,
            );
            [best(|| engine.run(scene, Some(step))), (down, time)]
        }),
        in_play: best(|| engine.run(scene, None)),
    };
    scenes.iter().map(trial).collect()
}

fn report(name: &str, trials: &[Trial]) {
    let mean = |outcome: &dyn Fn(&Trial) -> &Outcome| {
        let all: Duration = trials.iter().map(|trial| outcome(trial).1).sum();
        all.as_secs_f64() * 1e3 / trials.len() as f64
    };
    let percent = |test: &dyn Fn(&Trial) -> bool| {
        100 * trials.iter().filter(|trial| test(trial)).count() / trials.len()
    };
    print!("{name:16} {:6} {:6}%", trials.len(), percent(&|it| it.in_play.0.contains(&true)));
    for step in 0..STEPS.len() {
        let [ours, theirs] = [0, 1].map(|side| mean(&|it| &it.alongside[step][side]));
        let alike = percent(&|it| it.alongside[step][0].0 == it.alongside[step][1].0);
        print!(" | {ours:5.2} {theirs:6.2} {:5.1}x {alike:4}%", theirs / ours);
    }
    let alike = percent(&|it| it.in_play.0 == it.alongside[0][1].0);
    println!(" | {:5.2} {alike:4}%", mean(&|it| &it.in_play));
}

fn main() {
    println!("Milliseconds a throw on this machine, and how often the same pieces end down.");
    println!(
        "In play our step varies, and the pieces are compared with rapier's at its shortest.\n"
    );
    let steps = STEPS.map(|step| format!("both at {:4.1} ms          ", step.seconds() * 1000));
    println!("{:31} | {} | in play", "", steps.join(" | "));
    println!(
        "scenes           throws felling{} |  ours alike",
        " |  ours rapier  ratio alike".repeat(STEPS.len())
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
