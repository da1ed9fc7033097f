//! Kingfall on the rig. See `docs/performance.md`.

use crankwork_rig::SaveTrials;
use kingfall::{Buttons, Game};

fn main() -> std::process::ExitCode {
    let trials = SaveTrials::<Game> {
        // From the title, this changes the volume and stays in the options.
        change: &[Buttons::NONE, Buttons::UP, Buttons::A, Buttons::RIGHT],
        saving_script: "tap up a right\nrelaunch\ntap up a right\nlock",
        full_save: "tests/save/samples/1/everything.bin",
        has_progress: |game| game.screens().summary().stars() > 0,
    };
    crankwork_rig::main(kingfall_players::scripts_folder(), Some(trials))
}
