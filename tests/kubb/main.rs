//! Kubb, from its rules to its screens.

mod crank;
mod rules;

use kingfall::math::{Fx, Spot};

fn spot(x: f64, y: f64) -> Spot {
    Spot::new(Fx::from_num(x), Fx::from_num(y))
}
