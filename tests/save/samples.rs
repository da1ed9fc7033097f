//! Saves from every released version, which every later version must open.
//!
//! `UPDATE_SAVES=1` writes any sample that the current version lacks, from the stored scripts.

use kingfall::chess::{Course, Phase, Run};
use kingfall::save::{COPIES, VERSION};
use kingfall_script::{Files, Player};
use std::fs;

/// Locks the device, and returns the newer copy.
pub fn latest_save(player: &mut Player) -> Vec<u8> {
    let counter =
        |file: &&Vec<u8>| file[file.len() - 8..].first_chunk().map(|it| u32::from_le_bytes(*it));
    player.play("lock").console().storage.0.values().max_by_key(counter).unwrap().clone()
}

/// Every sample of this version.
pub fn current() -> impl Iterator<Item = Vec<u8>> {
    let folder = fs::read_dir(format!("tests/save/samples/{VERSION}")).unwrap();
    folder.map(|entry| fs::read(entry.unwrap().path()).unwrap())
}

/// Launches with each version's sample of what a script leaves saved.
fn open(script: &str, check: impl Fn(&mut Player)) {
    let path = |version| format!("tests/save/samples/{version}/{script}.bin");
    // A sample that exists stands for saves that players have, so it is never written again.
    if std::env::var_os("UPDATE_SAVES").is_some() && !fs::exists(path(VERSION)).unwrap() {
        let mut player = Player::new(0);
        player.play(&fs::read_to_string(format!("scripts/{script}.txt")).unwrap());
        fs::create_dir_all(format!("tests/save/samples/{VERSION}")).unwrap();
        fs::write(path(VERSION), latest_save(&mut player)).unwrap();
    }
    for version in 1..=VERSION {
        let files = Files([(COPIES[0].into(), fs::read(path(version)).unwrap())].into());
        let mut player = Player::with_saves(0, files.clone());
        assert!(
            player.console().storage == files,
            "{} no longer opens: see docs/saves.md",
            path(version)
        );
        check(&mut player);
    }
}

#[test]
fn a_story_under_way() {
    open("waves-story", |player| {
        assert!(player.game().screens().waves.career.records.chapter_won(0));
    });
}

#[test]
fn a_table_of_best_runs() {
    open("waves-survival", |player| {
        let waves = &player.game().screens().waves;
        assert!(waves.career.records.best_wave() > 3);
        assert!(waves.career.records.best_runs()[0].xp > 0);
    });
}

#[test]
fn players_with_a_finished_match() {
    open("kubb-match", |player| {
        let players = &player.game().screens().kubb.club.players;
        assert_eq!((players[0].matches, players[0].wins + players[1].wins), (1, 1));
    });
}

#[test]
fn a_throw_in_the_air() {
    open("saves", |player| {
        let kept = &player.game().screens().kubb.contest.kept;
        assert_eq!(
            kept.matches().map(|it| it.bookmark.throw.is_some()).collect::<Vec<_>>(),
            [true, false]
        );
        player.play(
            "tap a a a\nwait until kubb/review\nmenu title\ntap a a up a\nwait until kubb/review",
        );
    });
}

#[test]
fn a_siege_in_camp() {
    open("waves-siege", |player| {
        player.play("tap a a\nwait until waves/play/camp");
        let waves = &player.game().screens().siege.waves;
        let run = waves.table.run();
        assert!(matches!(run.course(), Course::Siege(_)) && waves.career.feats.toppled >= 5);
        assert_eq!((run.wave(), run.phase()), (6, Phase::Camp));
    });
}

#[test]
fn a_run_of_each_kind_and_a_baton_in_the_air() {
    open("saves-runs", |player| {
        let waves = &player.game().screens().waves;
        let aside = waves.career.set_aside.iter().map(|it| &it.run);
        assert!(aside.chain([waves.table.run()]).all(Run::is_live));
        player.play("tap a a\nwait until siege/review");
    });
}
