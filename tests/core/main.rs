//! Tests of the parts that know no game: maths, graphics, physics and sound.

mod achievements;
mod canvas;
mod imports;
mod layers;
mod legibility;
mod math;
mod meter;
mod music;
mod narration;
mod physics;
mod pointing;
mod scenes;
mod sharing;
mod sleep;
mod sound;
mod soundtrack;
mod stress;
mod title;
mod trophies;

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
