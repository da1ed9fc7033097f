//! The trophies, as the viewers of pd-achievements read them: by its `achievements.schema.json`, v1.0.0.

use crankwork_app::achievements::{self, Json};
use kingfall::App;
use kingfall::trophies::COUNT;
use kingfall_script::Player;
use serde_json::Value;
use std::collections::HashSet;

#[test]
fn the_file_has_what_the_schema_requires_and_only_earned_trophies_are_granted() {
    let mut player = Player::new(1);
    player.console_mut().game_mut().screens_mut().cabinet.collection.award(2);
    let all = || (0..).map_while(|index| player.game().achievement(index));
    let pdxinfo = include_str!("../../Source/pdxinfo").replace("author=", "author = \"A\\\t");
    let mut json = Json::new();
    achievements::write(&mut json, &pdxinfo, all().map(|it| (it, it.is_earned.then_some(99))))
        .unwrap();

    let file: Value = serde_json::from_slice(&json).unwrap();
    let has_text = |object: &Value, keys: &[&str]| {
        keys.iter().all(|key| object[key].as_str().is_some_and(|text| !text.is_empty()))
    };
    assert!(has_text(&file, &["gameID", "name", "author", "description", "version"]));
    assert_eq!(file["specVersion"], "v1.0.0");
    let folder = format!("/Shared/Achievements/{}", file["gameID"].as_str().unwrap());
    assert_eq!(achievements::path(&pdxinfo).as_str(), folder + "/Achievements.json");
    let listed = file["achievements"].as_array().unwrap();
    assert_eq!(listed.len(), COUNT);
    let ids: HashSet<_> = listed.iter().map(|entry| entry["id"].as_str()).collect();
    assert_eq!(ids.len(), COUNT, "an id must tell an achievement from every other");
    for (index, (entry, trophy)) in listed.iter().zip(all()).enumerate() {
        assert!(has_text(entry, &["name", "description", "id"]));
        // Some optional keys need others, such as `progress` and `progressMax`. None is written.
        let is_known = |key: &String| ["name", "description", "id", "grantedAt"].contains(&&**key);
        assert!(entry.as_object().unwrap().keys().all(is_known));
        // The time is an integer, and is left out until then: the schema allows no `false` or `null`.
        let granted = (index == 2).then_some(99);
        assert_eq!(entry.get("grantedAt"), granted.map(Value::from).as_ref());
        assert_eq!(achievements::granted_at(&json, trophy.id), granted);
    }
}
