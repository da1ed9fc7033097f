//! Kubb, from its rules to its screens.

#[path = "../common/arm.rs"]
mod arm;
mod bot;
mod captions;
mod contest;
mod crank;
mod default_aim;
mod effects;
mod hands;
mod jitter;
mod pictures;
mod practice;
mod real_play;
mod rules;
mod screens;
mod throws;
mod worst;

#[path = "../common/audience.rs"]
mod audience;

use kingfall::math::{Fx, Random, Spot};

fn spot(x: f64, y: f64) -> Spot {
    Spot::new(Fx::from_num(x), Fx::from_num(y))
}

/// A draw from the bell curve whose standard deviation is one.
fn bell(random: &mut Random) -> f64 {
    (0..12).map(|_| f64::from(random.bits()) / f64::from(u32::MAX)).sum::<f64>() - 6.0
}
