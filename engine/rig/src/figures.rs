//! What was measured, and whether it keeps the budgets.

use crate::device::Work;
use crate::profile::Profile;
use crate::refit::Sample;
use crankwork_app::Pacing;
use crankwork_script::Step;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// The first frame of every scene is listed under this name.
const CHANGES: &str = "(every change of screen)";
/// Scripts mark a screen that is waiting under reduced Motion with a name that begins so.
const STILL: &str = "still/";

/// How long the device is reported to take over writing a file.
const WRITE_MS: f64 = 75.0;

/// The `[budgets]` table of Crankstart.toml.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budgets {
    frames_per_second: f32,
    frame_ms: f64,
    changed_rows: f64,
    throw_speed: f64,
    still_ms: f64,
    sound_ms: f64,
    stack_bytes: f64,
    sound_stack_bytes: f64,
    allocations_after_start: f64,
    start_ms: f64,
    memory_bytes: f64,
}

impl Budgets {
    pub fn parse(text: &str) -> Result<Self, toml::de::Error> {
        #[derive(Deserialize)]
        struct File {
            budgets: Budgets,
        }
        toml::from_str(text).map(|file: File| file.budgets)
    }
}

#[derive(Default)]
struct Scene {
    milliseconds: Vec<f64>,
    rows: Vec<f64>,
    /// The slowest frame, and where to find it.
    worst: (f64, String),
    stack_bytes: u32,
    allocations: u32,
    files_written: u32,
    /// How each frame of a throw was shown.
    pacings: Vec<Pacing>,
}

impl Scene {
    fn absorb(&mut self, other: Self) {
        self.milliseconds.extend(other.milliseconds);
        self.rows.extend(other.rows);
        if other.worst.0 > self.worst.0 {
            self.worst = other.worst;
        }
        self.stack_bytes = self.stack_bytes.max(other.stack_bytes);
        self.allocations += other.allocations;
        self.files_written += other.files_written;
        self.pacings.extend(other.pacings);
    }

    /// The share of its throws' frames that were none of `these`.
    fn share_without(&self, these: &[Pacing]) -> Option<f64> {
        let others = self.pacings.iter().filter(|pacing| !these.contains(pacing)).count();
        (!self.pacings.is_empty()).then(|| others as f64 / self.pacings.len() as f64)
    }

    /// The share of real speed that its throws kept.
    fn speed(&self) -> Option<f64> {
        self.share_without(&[Pacing::Late])
    }
}

/// Everything measured over some runs.
#[derive(Default)]
pub struct Figures {
    /// Every scene that the game has been in.
    pub seen: BTreeSet<&'static str>,
    /// Each frame of one script, for refitting.
    pub samples: Vec<Sample>,
    /// The slowest frame, if it was traced.
    pub slowest: Profile,
    latest: Option<&'static str>,
    scenes: BTreeMap<String, Scene>,
    start_ms: f64,
    start_stack_bytes: u32,
    sound_ms: f64,
    sound_stack_bytes: u32,
    memory_bytes: u32,
    refresh_rate: f32,
}

impl Figures {
    /// Adds a step. A frame goes under the script's `mark` or else its `scene`, and `place` says
    /// where it was played.
    pub fn add(
        &mut self,
        step: Step,
        (scene, mark): (&'static str, Option<&str>),
        work: &Work,
        place: impl Fn() -> String,
    ) {
        let milliseconds = work.call.cost.milliseconds();
        self.sound_ms = self.sound_ms.max(work.sound.milliseconds);
        self.sound_stack_bytes = self.sound_stack_bytes.max(work.sound.stack_bytes);
        self.memory_bytes = self.memory_bytes.max(work.memory_bytes);
        self.refresh_rate = work.refresh_rate;
        let name = match step {
            // Switching to a spare save loads it, as a launch does.
            _ if matches!(step, Step::Start(_)) || work.has_loaded => {
                self.start_ms = self.start_ms.max(milliseconds);
                self.start_stack_bytes = self.start_stack_bytes.max(work.call.stack_bytes);
                return;
            }
            Step::Frame(_) if self.latest.replace(scene) != Some(scene) => {
                self.seen.insert(scene);
                CHANGES
            }
            Step::Frame(_) => mark.unwrap_or(scene),
            _ => "(system events)",
        };
        if let Some(trace) = &work.call.trace
            && milliseconds > self.slowest.cost.milliseconds()
        {
            self.slowest = Profile { trace: trace.clone(), cost: work.call.cost, frames: 1 };
        }
        let scene = self.scenes.entry(name.to_owned()).or_default();
        scene.milliseconds.push(milliseconds);
        scene.rows.push(work.rows as f64);
        if milliseconds > scene.worst.0 {
            scene.worst = (milliseconds, place());
        }
        scene.stack_bytes = scene.stack_bytes.max(work.call.stack_bytes);
        scene.allocations += work.allocations;
        scene.files_written += work.files_written;
        scene.pacings.extend(work.pacing);
    }

    /// These figures with all their scenes taken as one.
    pub fn under(mut self, name: &str) -> Self {
        for scene in std::mem::take(&mut self.scenes).into_values() {
            self.scenes.entry(name.to_owned()).or_default().absorb(scene);
        }
        self
    }

    pub fn absorb(&mut self, other: Self) {
        for (name, theirs) in other.scenes {
            self.scenes.entry(name).or_default().absorb(theirs);
        }
        if other.slowest.cost.milliseconds() > self.slowest.cost.milliseconds() {
            self.slowest = other.slowest;
        }
        self.seen.extend(other.seen);
        self.start_ms = self.start_ms.max(other.start_ms);
        self.start_stack_bytes = self.start_stack_bytes.max(other.start_stack_bytes);
        self.sound_ms = self.sound_ms.max(other.sound_ms);
        self.sound_stack_bytes = self.sound_stack_bytes.max(other.sound_stack_bytes);
        self.memory_bytes = self.memory_bytes.max(other.memory_bytes);
        self.refresh_rate = other.refresh_rate;
    }

    pub fn print(&self, budgets: &Budgets) {
        let width = self.scenes.keys().map(String::len).max().unwrap_or(0).max(6);
        println!("Modelled times in ms, stack in bytes, median rows sent to the display.");
        println!(
            "For throws, the share of real speed kept, and of frames with a picture of their own."
        );
        println!("Writes are the files written, whose time is in no other column.\n");
        println!(
            "{:width$}  frames  median     99%   worst  stack  allocs  rows  speed  drawn  writes  worst at",
            "scene"
        );
        for (name, scene) in &self.scenes {
            let Scene {
                milliseconds, rows, worst: (worst, place), stack_bytes, allocations, ..
            } = scene;
            let [median, high] = [50, 99].map(|percent| percentile(milliseconds, percent));
            let [speed, drawn] =
                [scene.speed(), scene.share_without(&[Pacing::Held, Pacing::Late])]
                    .map(|share| share.map(|share| format!("{share:.3}")).unwrap_or_default());
            println!(
                "{name:width$}  {:6}  {median:6.2}  {high:6.2}  {worst:6.2}  {stack_bytes:5}  \
                 {allocations:6}  {:4}  {speed:5}  {drawn:5}  {:6}  {place}",
                milliseconds.len(),
                percentile(rows, 50),
                scene.files_written,
            );
        }
        let Budgets {
            frame_ms,
            stack_bytes,
            allocations_after_start,
            changed_rows,
            throw_speed,
            ..
        } = budgets;
        println!(
            "{:width$}  {frame_ms:30.2}  {stack_bytes:5}  {allocations_after_start:6}  {changed_rows:4}  {throw_speed:5.3}\n",
            "budget"
        );
        let all: Vec<_> = self.scenes.values().flat_map(|it| &it.milliseconds).copied().collect();
        let [median, high, worst] = [50, 99, 100].map(|percent| percentile(&all, percent));
        println!(
            "Over all {} frames: median {median:.2}, 99% {high:.2}, worst {worst:.2}.\n",
            all.len()
        );
        for (what, value, limit) in self.totals(budgets) {
            println!("{what:28} {:8} of {limit}", rounded(value));
        }
        println!("{:28} {:8}", "frames a second requested", self.refresh_rate);
        let writes: u32 = self.scenes.values().map(|scene| scene.files_written).sum();
        println!(
            "{:28} {:8}, in {writes} writes of about {WRITE_MS} ms, apart from the frame budget",
            "file time, ms",
            f64::from(writes) * WRITE_MS
        );
    }

    /// A line for each budget that is broken.
    pub fn broken(&self, budgets: &Budgets) -> Vec<String> {
        let mut checks =
            Vec::from(self.totals(budgets).map(|(what, a, b)| (what.to_owned(), a, b)));
        for (name, scene) in &self.scenes {
            // First frames are drawn whole, and so may be most of a scene that is only passed through.
            let lasts =
                scene.rows.len() >= crankwork_app::FRAMES_PER_SECOND as usize && name != CHANGES;
            let rows = if lasts { percentile(&scene.rows, 50) } else { 0.0 };
            let is_still = name.starts_with(STILL);
            let most_rows = if is_still { percentile(&scene.rows, 100) } else { 0.0 };
            let slowing = 1.0 - scene.speed().unwrap_or(1.0);
            let of_scene = [
                (
                    "worst frame, ms",
                    scene.worst.0,
                    if is_still { budgets.still_ms } else { budgets.frame_ms },
                ),
                ("stack, bytes", scene.stack_bytes.into(), budgets.stack_bytes),
                ("allocations", scene.allocations.into(), budgets.allocations_after_start),
                ("median rows", rows, budgets.changed_rows),
                ("rows sent while still", most_rows, 0.0),
                ("share of real speed lost", slowing, rounded(1.0 - budgets.throw_speed)),
            ];
            checks.extend(of_scene.map(|(what, a, b)| (format!("{name}: {what}"), a, b)));
        }
        let over = checks.into_iter().filter(|(_, value, limit)| value > limit);
        let mut broken: Vec<_> = over
            .map(|(what, value, limit)| format!("{what}: {} is over {limit}", rounded(value)))
            .collect();
        if self.refresh_rate != budgets.frames_per_second {
            broken.push(format!("the game asks for {} frames a second", self.refresh_rate));
        }
        broken
    }

    fn totals(&self, budgets: &Budgets) -> [(&'static str, f64, f64); 5] {
        [
            ("start-up, ms", self.start_ms, budgets.start_ms),
            ("start-up stack, bytes", self.start_stack_bytes.into(), budgets.stack_bytes),
            ("worst 20 ms of sound, ms", self.sound_ms, budgets.sound_ms),
            ("sound stack, bytes", self.sound_stack_bytes.into(), budgets.sound_stack_bytes),
            ("memory, bytes", self.memory_bytes.into(), budgets.memory_bytes),
        ]
    }
}

fn percentile(values: &[f64], percent: usize) -> f64 {
    let place = (values.len() * percent / 100).min(values.len() - 1);
    *values.to_vec().select_nth_unstable_by(place, f64::total_cmp).1
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crankwork_app::{Input, System};

    const BUDGETS: &str = "[budgets]
        frames_per_second = 50
        frame_ms = 8.0
        changed_rows = 220
        throw_speed = 0.95
        still_ms = 0.5
        sound_ms = 1.5
        stack_bytes = 6144
        sound_stack_bytes = 512
        allocations_after_start = 0
        start_ms = 1000.0
        memory_bytes = 2_097_152";

    fn broken_by(step: Step, change: fn(&mut Work)) -> Vec<String> {
        broken_in("aim", step, change)
    }

    fn broken_in(scene: &'static str, step: Step, change: fn(&mut Work)) -> Vec<String> {
        let (mut figures, mut work) =
            (Figures::default(), Work { refresh_rate: 50.0, ..Work::default() });
        change(&mut work);
        figures.latest = Some(scene);
        (0..50).for_each(|_| figures.add(step, (scene, None), &work, String::new));
        figures.broken(&Budgets::parse(BUDGETS).unwrap())
    }

    #[test]
    fn each_budget_can_be_broken() {
        let (frame, start) = (Step::Frame(Input::default()), Step::Start(System::default()));
        assert!(broken_by(frame, |work| work.call.cost.instructions = 640_000).is_empty());
        let slow = broken_by(frame, |work| work.call.cost.instructions = 648_000);
        assert_eq!(slow, ["aim: worst frame, ms: 8.1 is over 8"]);
        let deep = broken_by(frame, |work| work.call.stack_bytes = 6_148);
        assert_eq!(deep, ["aim: stack, bytes: 6148 is over 6144"]);
        assert_eq!(broken_by(frame, |work| work.rows = 221), ["aim: median rows: 221 is over 220"]);
        assert_eq!(
            broken_by(frame, |work| work.allocations = 1),
            ["aim: allocations: 50 is over 0"]
        );
        assert!(broken_by(frame, |work| work.pacing = Some(Pacing::Held)).is_empty());
        let slowed = broken_by(frame, |work| work.pacing = Some(Pacing::Late));
        assert_eq!(slowed, ["aim: share of real speed lost: 1 is over 0.05"]);
        let restless = broken_in("still/aim", frame, |work| {
            (work.rows, work.call.cost.instructions) = (1, 48_000);
        });
        assert_eq!(
            restless,
            [
                "still/aim: worst frame, ms: 0.6 is over 0.5",
                "still/aim: rows sent while still: 1 is over 0"
            ]
        );
        assert!(broken_by(start, |work| work.allocations = 1).is_empty());
        let late = broken_by(start, |work| work.call.cost.instructions = 88_000_000);
        assert_eq!(late, ["start-up, ms: 1100 is over 1000"]);
    }
}
