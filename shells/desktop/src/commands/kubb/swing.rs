//! `kingfall kubb swing`: recorded swings in, and what the game makes of each out.

use crate::{Failure, lines};
use kingfall::Input;
use kingfall::jitter::JitterFilter;
use kingfall::kubb::arm::{Arm, Motion, sway_random};
use kingfall::kubb::feel::Difficulty;
use kingfall::kubb::throw::Swing;
use kingfall::math::Random;
use serde::Serialize;

const METRES_TO_THE_KUBB: f64 = 8.0;
const MAX_DEGREES_A_FRAME: f64 = 360.0;
/// The hand rests this long after a line's last reading, which ends a flick that stopped there.
const RESTING_FRAMES: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// Seeds the sway, as `seed` does in a script.
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Serialize)]
struct Outcome {
    throws: usize,
    /// Of the first throw, if there was one.
    sideways: Option<f64>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut random = sway_random(arguments.seed);
    lines::answer_each(|line| {
        let swings = play(&read(line)?, &mut random);
        let sideways = swings.first().map(|swing| {
            let metres = METRES_TO_THE_KUBB * swing.sway.to_num::<f64>().tan();
            // To the millimetre, and never a negative zero.
            (metres * 1e3).round() / 1e3 + 0.0
        });
        Ok::<_, String>(Outcome { throws: swings.len(), sideways })
    })
}

/// The readings in hundredths of a degree. Spaces or commas part them, so a JSON list serves too.
fn read(line: &str) -> Result<Vec<i32>, String> {
    let list = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(line);
    let words = list.split(|letter: char| letter == ',' || letter.is_whitespace());
    let reading = |word: &str| match word.parse::<f64>() {
        Ok(degrees) if degrees.abs() <= MAX_DEGREES_A_FRAME => Ok((degrees * 100.0).round() as i32),
        Ok(degrees) if degrees.is_finite() => {
            Err(format!("the crank turns at most {MAX_DEGREES_A_FRAME} degrees a frame"))
        }
        _ => {
            let shown: String = word.chars().take(40).flat_map(char::escape_debug).collect();
            Err(format!("expected an angle in degrees, found `{shown}`"))
        }
    };
    words.filter(|word| !word.is_empty()).map(reading).collect()
}

/// The swings that an arm at rest makes of these readings.
fn play(readings: &[i32], random: &mut Random) -> Vec<Swing> {
    let (mut jitter, mut arm) = (JitterFilter::new(), Arm::new());
    let released = |&crank: &i32| {
        let input = jitter.filter(&Input { crank, ..Input::default() });
        match arm.crank(input.crank, Difficulty::Normal, random) {
            Motion::Released(swing) => Some(swing),
            Motion::None | Motion::Cancelled => None,
        }
    };
    readings.iter().chain(&[0; RESTING_FRAMES]).filter_map(released).collect()
}
