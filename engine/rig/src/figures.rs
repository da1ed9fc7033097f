//! What was measured, scene by scene.

use crate::device::Work;
use crate::profile::Profile;
use crankwork_app::Pacing;
use crankwork_cost::ledger::Spending;
use crankwork_script::Step;
use std::collections::{BTreeMap, BTreeSet};

/// The first frame of every scene is listed under this name.
pub const CHANGES: &str = "(every change of screen)";

/// One frame.
#[derive(Clone)]
pub struct Sample {
    pub spending: Spending,
    /// What it took on the rig.
    pub microseconds: f64,
    /// How it was shown, if it was shared between a picture and a simulation.
    pub pacing: Option<Pacing>,
    /// Whether it saved or loaded, which has no price.
    pub used_files: bool,
    /// Its script or session, its number there, and the scene that the game was in.
    pub place: (String, u32, &'static str),
}

impl Sample {
    pub fn of(work: &Work, spending: Spending, place: (String, u32, &'static str)) -> Self {
        Self {
            spending,
            microseconds: 1e3 * work.call.cost.milliseconds(),
            pacing: work.pacing,
            used_files: work.files_written > 0 || work.has_loaded,
            place,
        }
    }
}

/// The figures of some frames.
#[derive(Clone, Default)]
pub struct Scene {
    pub milliseconds: Vec<f64>,
    pub rows: Vec<f64>,
    /// The slowest frame, and where to find it.
    pub worst: (f64, String),
    pub stack_bytes: u32,
    pub allocations: u32,
    pub files_written: u32,
    pub is_a_throw: bool,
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
    pub fn speed(&self) -> Option<f64> {
        self.share_without(&[Pacing::Late])
    }

    /// The share of its throws' frames that had a picture of their own.
    pub fn own_pictures(&self) -> Option<f64> {
        self.share_without(&[Pacing::Held, Pacing::Late])
    }
}

/// Everything measured over some runs.
#[derive(Default)]
pub struct Figures {
    /// Every scene that the game has been in.
    pub seen: BTreeSet<&'static str>,
    /// Each frame.
    pub samples: Vec<Sample>,
    /// The slowest frame, if it was traced.
    pub slowest: Profile,
    /// Whether every script was played.
    pub covers_the_game: bool,
    /// By the name that they are listed under, and the scene that the game was in.
    pub parts: BTreeMap<(String, &'static str), Scene>,
    pub start_ms: f64,
    pub start_stack_bytes: u32,
    pub sound_ms: f64,
    pub sound_stack_bytes: u32,
    pub memory_bytes: u32,
    pub refresh_rate: f32,
    latest: Option<&'static str>,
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
        let scene = self.parts.entry((name.to_owned(), scene)).or_default();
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

    /// These figures all listed under one name.
    pub fn under(mut self, name: &str) -> Self {
        for ((_, scene), part) in std::mem::take(&mut self.parts) {
            self.parts.entry((name.to_owned(), scene)).or_default().absorb(part);
        }
        self
    }

    pub fn absorb(&mut self, other: Self) {
        for (key, theirs) in other.parts {
            self.parts.entry(key).or_default().absorb(theirs);
        }
        if other.slowest.cost.milliseconds() > self.slowest.cost.milliseconds() {
            self.slowest = other.slowest;
        }
        self.seen.extend(other.seen);
        self.samples.extend(other.samples);
        self.start_ms = self.start_ms.max(other.start_ms);
        self.start_stack_bytes = self.start_stack_bytes.max(other.start_stack_bytes);
        self.sound_ms = self.sound_ms.max(other.sound_ms);
        self.sound_stack_bytes = self.sound_stack_bytes.max(other.sound_stack_bytes);
        self.memory_bytes = self.memory_bytes.max(other.memory_bytes);
        self.refresh_rate = other.refresh_rate;
    }

    /// The figures by name. Throws have a budget of their own, so where a name covers other frames
    /// too, they are listed apart.
    pub fn scenes(&self, is_a_throw: impl Fn(&str) -> bool) -> BTreeMap<String, Scene> {
        let mut scenes = BTreeMap::<_, Scene>::new();
        for ((name, scene), part) in &self.parts {
            let is_mixed = || self.parts.keys().any(|key| key.0 == *name && !is_a_throw(key.1));
            let suffix = if is_a_throw(scene) && is_mixed() { " (throws)" } else { "" };
            let row = scenes.entry(format!("{name}{suffix}")).or_default();
            row.absorb(part.clone());
            row.is_a_throw = is_a_throw(scene);
        }
        scenes
    }

    /// The time of every frame, in ms.
    pub fn all_times(&self) -> Vec<f64> {
        self.parts.values().flat_map(|part| &part.milliseconds).copied().collect()
    }
}

/// It is 0 if there are no values.
pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let place = (values.len() * percent / 100).min(last);
    *values.to_vec().select_nth_unstable_by(place, f64::total_cmp).1
}
