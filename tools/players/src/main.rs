//! Fills `target/scripts`, for the benchmark, the soak and the pictures in the docs.

fn main() {
    kingfall_players::scripts_folder();
}
