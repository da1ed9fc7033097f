//! Fills `target/scripts`, for the pictures in the docs.

fn main() {
    kingfall_players::scripts_folder();
}
