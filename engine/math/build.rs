//! Function tables. libm gives the same digits on every machine, which `std` does not promise.

use std::f64::consts::FRAC_PI_2;

fn main() {
    let folder = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let path = std::path::Path::new(&folder).join("trig.rs");
    std::fs::write(path, trig()).expect("OUT_DIR is writable");
}

/// The sine over a quarter turn and the arctangent from 0 to 1, with 20 fraction bits.
fn trig() -> String {
    table("QUARTER_SINE", |x| libm::sin(x * FRAC_PI_2)) + &table("ARCTANGENT", libm::atan)
}

fn table(name: &str, function: impl Fn(f64) -> f64) -> String {
    let entry =
        |step: i32| libm::round(function(f64::from(step) / 256.0) * f64::from(1 << 20)) as i32;
    format!("static {name}: [i32; 257] = {:?};\n", (0..=256).map(entry).collect::<Vec<_>>())
}
