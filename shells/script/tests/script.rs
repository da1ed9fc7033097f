//! The script language: what it plays, what it refuses, and what it writes.

use kingfall::{Buttons, Input, System};
use kingfall_script::{Camera, Console, Files, Observer, Picture, Player, Recorder, Script, Step};
use proptest::prelude::*;
use std::io::{BufReader, Read};
use std::path::Path;

#[derive(Default)]
struct Steps(Vec<Step>);

impl Observer<kingfall::Game> for Steps {
    fn step(&mut self, step: Step, _: &Console) -> Result<(), String> {
        self.0.push(step);
        Ok(())
    }
}

fn run(text: &str, observer: &mut dyn Observer<kingfall::Game>) -> Result<(), String> {
    let played = Script::parse(text.as_bytes()).and_then(|it| Player::new(0).run(&it, observer));
    played.map_err(|error| error.to_string())
}

fn steps(text: &str) -> Vec<Step> {
    let mut steps = Steps::default();
    run(text, &mut steps).unwrap();
    steps.0
}

fn inputs(text: &str) -> Vec<Input> {
    let input = |step| if let Step::Frame(input) = step { Some(input) } else { None };
    steps(text).into_iter().filter_map(input).collect()
}

#[test]
fn buttons_are_pressed_once_and_held_until_released() {
    let (none, up, left) = (Buttons::NONE, Buttons::UP, Buttons::LEFT);
    let played = inputs("hold up\nwait 1\ntap left\nrelease\nblip left\nwait 2");
    let played: Vec<_> = played.iter().map(|input| (input.held, input.pressed)).collect();
    assert_eq!(played, [(up, up), (up | left, left), (up, none), (none, left), (none, none)]);
}

#[test]
fn a_turn_is_shared_out_with_nothing_lost() {
    let turns: Vec<_> =
        inputs("crank -1 over 3\ncrank 2.5 0.07").iter().map(|it| it.crank).collect();
    assert_eq!(turns, [-33, -33, -34, 250, 7]);
}

#[test]
fn repeats_nest() {
    assert_eq!(inputs("repeat 3\n repeat 2\n tap up*2\n end\n wait 1\nend").len(), 27);
}

#[test]
fn the_clock_runs_with_the_frames_and_through_sleep() {
    let played = steps("seed 100\nwait 100\nlock\nreduce-flashing on\nunlock after 60");
    assert_eq!(played.last(), Some(&Step::Unlock(System::new(162, true))));
}

#[test]
fn a_power_cut_gives_no_warning() {
    let start = Step::Start(System::default());
    assert_eq!(steps("relaunch\npower-cut"), [Step::Quit, start, start]);
}

#[test]
fn load_launches_with_the_file_as_the_only_save() {
    struct Launches(Vec<Files>);
    impl Observer<kingfall::Game> for Launches {
        fn launching(&mut self, files: &Files) {
            self.0.push(files.clone());
        }
    }
    let (path, mut launches) = ("../../tests/save/samples/1/saves.bin", Launches(Vec::new()));
    run(&format!("tap up a right\nrelaunch\nload {path}"), &mut launches).unwrap();
    let only = Files([("save-a.bin".into(), std::fs::read(path).unwrap())].into());
    assert_eq!(launches.0.last(), Some(&only));
}

#[test]
fn a_script_is_refused_as_soon_as_it_passes_a_limit() {
    for (line, lines, expected) in [
        (format!("tap{}\n", " a".repeat(30_000)), 17, "a script plays at most 1000000 frames"),
        (format!("mark {}\n", "m".repeat(59_995)), 267, "a script has at most 16000000 bytes"),
        ("\n".into(), 200_001, "a script has at most 200000 lines"),
    ] {
        let text = line.repeat(lines);
        let mut rest = &b"wait 1\n"[..];
        let error = Script::parse(BufReader::new(text.as_bytes().chain(&mut rest))).unwrap_err();
        assert!(error.line == lines && error.cause.starts_with(expected), "{error}");
        assert_eq!(rest, b"wait 1\n", "it read on");
    }
}

#[test]
fn a_windows_editor_changes_nothing() {
    assert_eq!(
        steps("\u{feff}# note\r\n\r\n\tTAP\tUp  # why\r\nwait 1"),
        steps("tap up\nwait 1\n")
    );
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = "\u{feff}tap up # \u{0a0d}\r\nwait 1\r\n";
        let wide: Vec<_> = text.encode_utf16().flat_map(bytes).collect();
        assert_eq!(Script::parse(&wide[..]), Script::parse(&b"tap up\nwait 1"[..]));
        let cut = Script::parse(&wide[..wide.len() - 1]).unwrap_err();
        assert_eq!(cut.cause, "the text is neither UTF-8 nor UTF-16");
    }
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (text, expected) in [
        ("wait 1\njump", "line 2: unknown command `jump`"),
        ("tap c", "line 1: `c` is not a button"),
        ("tap", "line 1: expected a button"),
        ("wait -1", "line 1: expected a number of frames from 0 to 1000000, found `-1`"),
        ("wait 1 2", "line 1: unexpected `2`"),
        ("crank nan", "line 1: expected an angle in degrees"),
        ("crank 361", "line 1: the crank turns at most 360 degrees a frame"),
        ("crank 9 over 0", "line 1: expected a number after `over` from 1"),
        ("\nrepeat 2\nwait 1", "line 2: `repeat` has no `end`"),
        ("end", "line 1: `end` has no `repeat`"),
        ("shot ../up", "line 1: `../up` is not a name"),
        ("shot a crop 390 0 11 5", "line 1: expected a width from 1 to 10"),
        ("expect tit", "line 1: the scene is `title"),
        ("wait until nowhere within 3", "line 1: after 3 frames, the scene is `title"),
        ("menu quit", "line 1: the System Menu has no `quit`"),
        ("lock\nwait 1", "line 2: the device is locked"),
        ("load", "line 1: expected a save file"),
        ("wait 1\nload no such.bin", "line 2: cannot load no such.bin: "),
        ("unlock", "line 1: the device is not locked"),
        ("repeat 1000000\nrepeat 1000000\nend\nend", "line 2: a script runs at most"),
        ("expect x\nrepeat 1000\ntap a*501\nend", "line 2: a script plays at most 1000000 frames"),
        ("# note\rwait 1\r\n\njump", "line 4: unknown command `jump`"),
        (&"repeat 1\n".repeat(17), "line 17: `repeat` nests at most 16 deep"),
        (&"a".repeat(70_000), "line 1: the line is longer than 65536 bytes"),
    ] {
        let error = run(text, &mut ()).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_camera_writes_what_is_asked_for() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("camera");
    let text = "strip row 2 every 2 crop 0 0 20 10\ngif film\nwav tune 3\nwait 5\nshot still";
    run(text, &mut Camera::new(&folder, 2)).unwrap();
    let screen = Picture::from(Player::new(0).wait(5).frame());
    assert!(Picture::load(folder.join("still.png")).unwrap() == screen.scaled(2));
    assert_eq!(Picture::load(folder.join("row.png")).unwrap().size(), (104, 36));
    assert!(std::fs::read(folder.join("film.gif")).unwrap().starts_with(b"GIF89a\x20\x03\xE0\x01"));
    assert_eq!(std::fs::read(folder.join("tune.wav")).unwrap().len(), 44 + 3 * 882 * 2);
    let twice = run("shot still\nshot still", &mut Camera::new(&folder, 1)).unwrap_err();
    assert!(twice.starts_with("line 2: the script has already written"), "{twice}");
}

fn any_input() -> impl Strategy<Value = (Input, usize)> {
    let buttons =
        || prop_oneof![3 => Just(0), 2 => 0..4_u8, 1 => 0..64_u8].prop_map(Buttons::from_bits);
    let crank = prop_oneof![3 => Just(0), 1 => -36_000..=36_000];
    let input = (buttons(), buttons(), crank, prop::bool::weighted(0.1))
        .prop_map(|(held, pressed, crank, docked)| Input { held, pressed, crank, docked });
    (input, prop_oneof![4 => Just(1), 1 => 1..6_usize])
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_recording_plays_the_same_inputs(runs in prop::collection::vec(any_input(), 0..30)) {
        let (mut player, mut expected, mut held) = (Player::new(5), Vec::new(), Buttons::NONE);
        for input in runs.into_iter().flat_map(|(input, times)| std::iter::repeat_n(input, times)) {
            player.input(input);
            expected.push(Input { pressed: input.pressed | input.held.without(held), ..input });
            held = input.held;
        }
        let (mut recorder, mut piecemeal) = (Recorder::default(), String::new());
        for step in steps(&player.script()) {
            recorder.push(step);
            piecemeal += &recorder.take_lines();
        }
        prop_assert_eq!(piecemeal + &recorder.script(), player.script());
        prop_assert_eq!(inputs(&player.script()), expected);
    }
}

#[test]
fn a_recording_is_as_short_as_a_written_script() {
    let text = "seed 9\ntap up*2 down\nwait 60\ncrank -120 over 30\ncrank 1.5 2\nmenu\nlock\nunlock after 5\nrelaunch\npower-cut\nload Cargo.toml\nseed 3\n";
    assert_eq!(Player::new(0).play(text).script(), text);
}

#[test]
fn select_finds_a_row_by_its_first_words_however_they_are_typed() {
    for label in ["\"Clockwork\"", "clockwork", "“CLOCKWORK”", " ' Clockwork ' "] {
        assert_eq!(steps(&format!("select {label}")), steps("tap down*2"), "{label}");
    }
    assert_eq!(steps("select \"Siege\""), []);
    assert_eq!(run("select Options\ntap a\nselect Pace\nexpect options", &mut ()), Ok(()));
    assert_eq!(
        run("\nselect \"Clock\"", &mut ()).unwrap_err(),
        "line 2: the menu has no `Clock`; it has [Siege, Kubb, Clockwork Waves, Trophies, Workshop, Options]"
    );
    assert!(run("tap a\nselect Siege", &mut ()).unwrap_err().ends_with("shows no menu"));
    assert!(run("select \"\"", &mut ()).unwrap_err().ends_with("expected a label"));
}

#[test]
fn select_steers_to_a_square_and_names_one_that_the_cursor_skips() {
    let board = "select Clockwork\ntap a\nselect Survival\ntap a\nwait until waves/play/choose";
    let play = |lines: &str| run(&format!("{board}\n{lines}"), &mut ());
    assert_eq!(play("select E2\ntap a\nselect \"e4\"\ntap a\nexpect waves/play/propose"), Ok(()));
    for square in ["e4", "z99"] {
        let complaint = play(&format!("select {square}")).unwrap_err();
        assert!(complaint.contains(&format!("`{square}`: the cursor does not stop there")));
    }
}
