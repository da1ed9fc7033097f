//! `kingfall replay`, and the replays that the bots record.

mod common;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("replay").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The output of a command that is run in a folder, and succeeds.
#[track_caller]
fn run_in(folder: &Path, words: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kingfall"));
    let output = command.current_dir(folder).args(words.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn sample() -> String {
    fs::read_to_string("../../tests/replay/samples/survival-wave-21-xp-3550.txt").unwrap()
}

#[test]
fn a_recorded_run_verifies_to_the_wave_that_the_bot_reported() {
    for (mode, words) in [
        ("survival", "chess autoplay"),
        ("siege", "chess autoplay --mode siege"),
        ("campaign", "siege autoplay --handicap 2"),
    ] {
        let folder = folder(mode);
        let played =
            json(&run_in(&folder, &format!("{words} --bot greedy --runs 1 --record runs")));
        let file = fs::read_dir(folder.join("runs")).unwrap().next().unwrap().unwrap().file_name();
        let verified = json(&run_in(&folder, &format!("replay verify runs/{}", file.display())));
        assert_eq!((&verified["mode"], &verified["wave"]), (&mode.into(), &played["median_wave"]));
    }
}

#[test]
fn a_replay_is_read_from_standard_input_or_utf_16_and_a_bad_one_names_its_cause() {
    let (status, output, _) = common::run("replay", "verify -", &sample());
    assert_eq!((status, &json(&output)["xp"]), (Some(0), &3550.into()));

    let folder = folder("utf-16");
    let wide = format!("\u{feff}{}", sample());
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.join("wide.txt"), wide).unwrap();
    assert_eq!(run_in(&folder, "replay verify wide.txt"), output);

    for (text, cause) in
        [(&sample()[..99], "cut short"), (&sample().replace("-R1-", "-R9-"), "checksum")]
    {
        let (status, output, complaint) = common::run("replay", "verify -", text);
        assert_eq!((status, output.as_str()), (Some(2), ""));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn some_waves_are_written_as_a_gif() {
    let folder = folder("gif");
    fs::write(folder.join("run.txt"), sample()).unwrap();
    run_in(&folder, "replay gif run.txt run.gif --from 2 --to 2 --scale 2");
    let decoder = gif::Decoder::new(fs::File::open(folder.join("run.gif")).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (800, 480));
    assert!(decoder.into_iter().map(Result::unwrap).count() > 20);
}
