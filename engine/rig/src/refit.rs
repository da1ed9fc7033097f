//! Fits the prices of drawing and simulation to the rig's times.
//!
//! Each frame's time is taken to be a constant plus what it spent at each price, times a factor for
//! that price. The factors come from non-negative least squares, pulled gently towards 1 so that
//! prices that are always paid together keep their proportions.

use crate::bench;
use crate::figures::Sample;
use crate::pdex::Program;
use anyhow::{Result, ensure};
use crankwork_app::App;
use crankwork_cost::ledger::Spending;
use crankwork_cost::prices;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const PRICES: usize = prices::ALL.len();
/// How hard each factor is pulled towards 1, against the variance of its own spending.
const RIDGE: f64 = 0.02;
const ROUNDS: usize = 2_000;

#[derive(clap::Args)]
pub struct Options {
    /// Script files, or parts of the names of the game's own. All of those if none is given.
    scripts: Vec<String>,
    /// Where to write the new table.
    #[arg(long, value_name = "FILE", default_value = "target/prices.rs")]
    out: PathBuf,
}

pub fn run<A: App>(program: &Program, scripts: &Path, options: &Options) -> Result<()> {
    let mut samples = bench::samples::<A>(program, scripts, &options.scripts)?;
    // Only paced frames are budgeted by the prices. Others may do work that has none.
    if samples.iter().any(|sample| sample.pacing.is_some()) {
        samples.retain(|sample| sample.pacing.is_some());
    }
    ensure!(samples.len() > PRICES, "{} frames are too few to fit {PRICES} prices", samples.len());
    let factors = fit(&samples);
    println!("{:14}  frames  mean µs  factor", "price");
    for (index, (name, ..)) in prices::ALL.iter().enumerate() {
        let frames = samples.iter().filter(|sample| sample.spending[index] > 0.0).count();
        let mean = mean(&samples, |sample| sample.spending[index]);
        println!("{name:14}  {frames:6}  {mean:7.1}  {:6.2}", factors[index]);
    }
    for (which, factors) in [("current", [1.0; PRICES]), ("fitted", factors)] {
        let unpriced = mean(&samples, |sample| residual(sample, &factors));
        let error = mean(&samples, |sample| (residual(sample, &factors) - unpriced).powi(2)).sqrt();
        println!(
            "The {which} prices leave {unpriced:.0} µs a frame, with a deviation of {error:.0}."
        );
    }
    fs::write(&options.out, table(&factors))?;
    let path = options.out.display();
    println!(
        "Over {} frames. To adopt {path}, copy it over crankwork-cost's src/prices.rs.",
        samples.len()
    );
    Ok(())
}

fn mean(samples: &[Sample], value: impl Fn(&Sample) -> f64) -> f64 {
    samples.iter().map(value).sum::<f64>() / samples.len() as f64
}

fn residual(sample: &Sample, factors: &Spending) -> f64 {
    sample.microseconds - sample.spending.iter().zip(factors).map(|(a, b)| a * b).sum::<f64>()
}

/// Coordinate descent on the covariances. A price whose spending never varies keeps a factor of 1.
fn fit(samples: &[Sample]) -> Spending {
    let means: Spending = std::array::from_fn(|i| mean(samples, |sample| sample.spending[i]));
    let centred = |sample: &Sample, i: usize| sample.spending[i] - means[i];
    let with_time: Spending =
        std::array::from_fn(|i| mean(samples, |it| centred(it, i) * it.microseconds));
    let covariances: [Spending; PRICES] = std::array::from_fn(|i| {
        std::array::from_fn(|j| mean(samples, |it| centred(it, i) * centred(it, j)))
    });
    let mut factors = [1.0; PRICES];
    for _ in 0..ROUNDS {
        for (i, row) in covariances.iter().enumerate().filter(|(i, row)| row[*i] > 1e-6) {
            let others: f64 = (0..PRICES).filter(|&j| j != i).map(|j| row[j] * factors[j]).sum();
            factors[i] = ((with_time[i] - others) / row[i] + RIDGE).max(0.0) / (1.0 + RIDGE);
        }
    }
    factors
}

/// The source of `crankwork_cost::prices`, with each price scaled by its factor.
fn table(factors: &Spending) -> String {
    let mut text = String::from(
        "//! Every price. `cargo xtask refit` writes a replacement for this file.\n\n\
         // Microseconds to load the code, for each call, and for each item.\nprices! {\n",
    );
    for ((name, about, price), factor) in prices::ALL.iter().zip(factors) {
        let [load, call, item] =
            [price.load, price.call, price.item].map(|part| f64::from(part) * factor / 100.0);
        let _ = writeln!(text, "    ///{about}\n    {name} = {load:.2}, {call:.2}, {item:.2};");
    }
    text + "}\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_price_is_found_and_an_unused_one_is_kept() {
        let sample = |frame: u32| {
            let mut spending = [0.0; PRICES];
            spending[0] = f64::from(frame % 7) * 100.0;
            spending[1] = f64::from(frame % 11) * 100.0;
            let microseconds = 300.0 + 1.5 * spending[0] + spending[1];
            let place = (String::new(), frame, "");
            Sample { spending, microseconds, pacing: None, used_files: false, place }
        };
        let factors = fit(&Vec::from_iter((0..770).map(sample)));
        assert!((factors[0] - 1.5).abs() < 0.02 && (factors[1] - 1.0).abs() < 0.02, "{factors:?}");
        assert_eq!(factors[2..], [1.0; PRICES - 2]);
    }

    #[test]
    fn the_table_is_written_as_the_prices_are_declared() {
        let doubled = format!("    SPAN = {:.2}, ", f64::from(prices::SPAN.load) / 50.0);
        assert!(table(&[2.0; PRICES]).contains(&doubled));
    }
}
