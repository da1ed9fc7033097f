//! The `kingfall` program, run as a user runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn kingfall() -> Command {
    Command::new(env!("CARGO_BIN_EXE_kingfall"))
}

/// Runs a script in a folder of its own.
fn play(name: &str, text: &str) -> (Output, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("program").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("play.txt"), text).unwrap();
    let mut command = kingfall();
    (
        command.current_dir(&folder).args(["script", "play.txt", "--out", "out"]).output().unwrap(),
        folder,
    )
}

fn complaint(output: &Output) -> (Option<i32>, &str) {
    (output.status.code(), str::from_utf8(&output.stderr).unwrap())
}

#[test]
fn a_script_writes_its_pictures_and_lists_them() {
    let (output, folder) = play("good", "wait 2\nshot first");
    assert_eq!(complaint(&output), (Some(0), ""));
    assert!(folder.join(str::from_utf8(&output.stdout).unwrap().trim()).is_file());
}

#[test]
fn a_bad_line_is_named_before_anything_is_played() {
    let (output, folder) = play("bad", "shot first\n\ntap c");
    let (status, message) = complaint(&output);
    assert_eq!(status, Some(2));
    assert!(message.starts_with("kingfall: play.txt: line 3: `c` is not a button"), "{message}");
    assert!(!folder.join("out").exists());
}

#[test]
fn a_failed_expectation_keeps_the_frames_that_led_to_it() {
    let (output, folder) = play("failed", "gif lead-up\nwait 2\nexpect nowhere");
    assert_eq!(output.status.code(), Some(2));
    assert!(folder.join("out/lead-up.gif").is_file());
}

#[test]
fn an_out_that_cannot_be_written_is_no_fault_of_the_script() {
    let (_, folder) = play("unwritable", "shot first");
    let arguments = ["script", "play.txt", "--out", "play.txt/out"];
    let output = kingfall().current_dir(folder).args(arguments).output().unwrap();
    let (status, message) = complaint(&output);
    assert!(status == Some(1) && message.contains("cannot write play.txt"), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_the_script_command() {
    let mut command = kingfall();
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let (status, message) = complaint(&output);
    assert_eq!(status, Some(1));
    assert!(message.contains("kingfall script"), "{message}");
}

#[test]
#[cfg(feature = "window")]
fn a_file_is_neither_taken_for_a_folder_nor_recorded_over() {
    let (_, folder) = play("refused", "wait 1");
    for (arguments, cause) in [
        (["--data", "play.txt"], "play.txt is a file"),
        (["--data", "play.txt/saves"], "play.txt is a file"),
        (["--record", "play.txt"], "play.txt already exists"),
    ] {
        let mut command = kingfall();
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command.current_dir(&folder).args(arguments).output().unwrap();
        let (status, message) = complaint(&output);
        assert!(status == Some(2) && message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.join("play.txt")).unwrap(), "wait 1");
}
