//! `kingfall save`, run as other programs run it.

mod common;

use serde_json::{Value, json};
use std::fs;

#[test]
fn show_prints_a_save_and_changes_nothing() {
    let folder = format!("{}/save-show", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_dir_all(&folder);
    let show = || common::run("save", &format!("show {folder}"), "");
    assert_eq!(show().0, Some(2));
    fs::create_dir_all(&folder).unwrap();
    assert!(matches!(show(), (Some(2), _, complaint) if complaint.contains("no save here")));

    fs::copy("../../tests/save/samples/1/everything.bin", format!("{folder}/save-b.bin")).unwrap();
    fs::write(format!("{folder}/save-a.bin"), "damaged").unwrap();
    let shown: Value = serde_json::from_str(&show().1).unwrap();
    let counts = ["version", "stars", "lessons"].map(|key| shown[key].as_u64().unwrap());
    assert_eq!(counts, [1, 180, 16]);
    assert_eq!(
        (&shown["players"][2], shown["troubles"].as_array().unwrap().len()),
        (&json!("Cecilia-Jo"), 1)
    );
    assert_eq!(
        shown["best_runs"][0],
        json!({"name": "Cecilia-Jo", "wave": 25, "xp": 4820, "code": "0083PG"})
    );
    assert_eq!(shown["siege_best_runs"][7]["code"], "RJG68Q");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read(format!("{folder}/save-a.bin")).unwrap(), b"damaged");
}

#[test]
#[cfg(feature = "window")]
fn import_refuses_what_is_no_save_before_it_touches_the_folder() {
    let folder = format!("{}/save-import", env!("CARGO_TARGET_TMPDIR"));
    for (file, cause) in [("Cargo.toml", "not a save of this game"), ("missing.bin", "missing.bin")]
    {
        let (status, _, complaint) =
            common::run("save", &format!("import {file} --data {folder}"), "");
        assert!(status == Some(2) && complaint.contains(cause), "{complaint}");
    }
    assert!(!fs::exists(folder).unwrap());
}
