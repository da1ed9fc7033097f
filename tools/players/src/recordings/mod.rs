//! The long scripts, which bots record afresh so that they follow every change to the game.
//!
//! Each bot checks what it meant to show, and panics if it did not.

pub mod campaign;
pub mod chess;
pub mod kubb;
pub mod replay;
pub mod siege;
pub mod workshop;

use std::path::Path;
use std::sync::Once;
use std::{fs, process, thread};

const WRITTEN: &str = "scripts";
const ALL: &str = "target/scripts";

/// A script's name, and the bot that records it.
type Recording = (&'static str, fn() -> String);

const RECORDINGS: [Recording; 26] = [
    ("kubb-computer", || kubb::computer().player.script()),
    ("kubb-eight", kubb::eight_metres),
    ("kubb-heap", kubb::heap),
    ("kubb-match", kubb::two_players),
    ("kubb-party", || kubb::party(5).player.script()),
    ("kubb-ten", kubb::ten_kubbs),
    ("kubb-tour", kubb::tour),
    ("replay-campaign", replay::campaign),
    ("replay-siege", replay::siege),
    ("replay-survival", replay::survival),
    ("siege-actions", || campaign::actions().player.script()),
    ("siege-campaign", || campaign::whole().player.script()),
    ("waves-last-stand", chess::last_stand),
    ("waves-lessons", chess::lessons),
    ("waves-pass", chess::pass),
    ("waves-questions", chess::questions),
    ("waves-siege", || siege::five_waves().player.script()),
    ("waves-siege-army", || siege::army().player.script()),
    ("waves-siege-lesson", || siege::lesson().player.script()),
    ("waves-siege-sweep", || siege::sweep().player.script()),
    ("waves-stack", chess::heaviest_stack),
    ("waves-story", chess::story),
    ("waves-style", chess::style),
    ("waves-survival", chess::survival),
    ("workshop-heaviest", workshop::heaviest),
    ("workshop-making", workshop::making),
];

/// A folder of every script: those in `scripts/`, and the recordings. The first call fills it.
pub fn scripts_folder() -> &'static Path {
    static FILL: Once = Once::new();
    FILL.call_once(|| {
        let mut scripts = thread::scope(|scope| {
            let bots = RECORDINGS.map(|(name, record)| (name, scope.spawn(record)));
            Vec::from(bots.map(|(name, bot)| (format!("{name}.txt"), bot.join().expect(name))))
        });
        for name in names_in(WRITTEN) {
            let script = fs::read_to_string(Path::new(WRITTEN).join(&name)).unwrap();
            scripts.push((name, script));
        }
        fs::create_dir_all(ALL).unwrap();
        // Another process may be reading the folder, so each file arrives whole.
        let partial = format!("{ALL}.{}", process::id());
        for (name, script) in &scripts {
            fs::write(&partial, script).unwrap();
            fs::rename(&partial, Path::new(ALL).join(name)).unwrap();
        }
        for stale in names_in(ALL).filter(|name| scripts.iter().all(|it| it.0 != *name)) {
            let _ = fs::remove_file(Path::new(ALL).join(stale));
        }
    });
    Path::new(ALL)
}

fn names_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).expect("run this from the top of the project");
    let names = entries.map(|entry| entry.unwrap().file_name().display().to_string());
    names.filter(|name| name.ends_with(".txt"))
}
