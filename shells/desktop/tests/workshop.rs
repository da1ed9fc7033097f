//! `kingfall workshop`.

mod common;

use kingfall_script::Player;

const CODE: &str = "KINGFALL-W1-008D41GC789FMD3GJVW7";

fn json() -> String {
    format!(r#"{{"name":"Crooked Ambush","kind":"wave","score":3,"code":"{CODE}"}}"#) + "\n"
}

#[test]
fn a_code_is_read_from_an_argument_or_a_file_and_a_bad_one_gets_its_cause() {
    let good = (Some(0), json(), String::new());
    assert_eq!(common::run("workshop", &format!("check {}", CODE.to_lowercase()), ""), good);
    assert_eq!(common::run("workshop", "check -", &format!("\u{feff}\r\n{CODE}\r\n")), good);
    let (status, _, complaint) = common::run("workshop", &format!("check {}", &CODE[..30]), "");
    assert!(status == Some(2) && complaint.contains("cut short by 2 letters"), "{complaint}");
}

#[test]
fn the_codes_in_a_save_are_exported() {
    let mut player = Player::new(1);
    player.console_mut().game_mut().open_code(CODE).unwrap();
    let folder = format!("{}/workshop-export", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(&folder).unwrap();
    let save = player.console_mut().game_mut().export().unwrap();
    std::fs::write(format!("{folder}/save-a.bin"), save).unwrap();
    assert_eq!(common::run("workshop", &format!("export {folder}"), "").1, json());
}
