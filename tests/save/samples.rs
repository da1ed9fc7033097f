//! Saves from every released version, which every later version must open.
//!
//! Beside each is what the version that wrote it found there, and where playing on led. Where
//! a throw has since come to fall otherwise, or play goes on into story waves that have been
//! rewritten, `thrown-on.txt` has where it leads today.

use crate::disk::{copies, rewritten, sample};
use crate::facts;
use kingfall::chess::{CHAPTERS, Camp, Champion, Clear, Course, Phase, Rule};
use kingfall::math::Random;
use kingfall::save::FORMAT;
use kingfall::store::COPIES;
use kingfall_chess_bots::Bot;
use kingfall_script::{Console, Files, Player};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn samples(version: u16) -> Vec<PathBuf> {
    let folder = fs::read_dir(format!("tests/save/samples/{version}")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "bin")).collect()
}

/// Each line is a sample and one of its results. `UPDATE_SAVES=1` writes it afresh.
const THROWN_ON: &str = "tests/save/samples/thrown-on.txt";

/// Whether a line says where play led, and a throw was simulated on the way.
fn follows_a_throw(line: &str, line_before: &str) -> bool {
    let is_kubb = line.starts_with("match ") || line.starts_with("practice ");
    line.contains(" and then: ") && (is_kubb || line_before.contains(" in the air: "))
}

/// Whether a line says where a story run led, which had waves still to land.
fn follows_new_waves(line: &str, facts: &str) -> bool {
    let Some((run, _)) = line.split_once(" and then: ") else { return false };
    CHAPTERS.iter().any(|chapter| facts.contains(&format!("{run}: {},", chapter.title)))
        && facts
            .lines()
            .any(|it| it.starts_with(&format!("{run} next wave: ")) && it.ends_with(')'))
}

/// Checks every fact, and returns the results of throws that differ from the sample's own.
#[track_caller]
fn assert_holds(save: &[u8], path: &Path) -> Vec<String> {
    let player = Player::with_saves(0, copies([save]));
    assert_eq!(player.game().troubles().next(), None, "{}", path.display());
    let (found, written) =
        (facts::of(player.game()), fs::read_to_string(path.with_extension("txt")).unwrap());
    assert_eq!(found.len(), written.lines().count(), "{}", path.display());
    let (mut changed, mut before) = (Vec::new(), "");
    let facts = &written;
    for (found, written) in found.iter().zip(written.lines()) {
        let may_differ = follows_a_throw(written, before) || follows_new_waves(written, facts);
        if may_differ && found.trim() != written.trim() {
            changed.push(found.trim().into());
        } else {
            assert_eq!(found.trim(), written.trim(), "{}", path.display());
        }
        before = written;
    }
    changed
}

#[test]
fn every_fact_outlasts_loading_and_saving_again_and_play_goes_on_to_the_same_result() {
    assert!(samples(1).len() >= 35);
    let mut changed = BTreeMap::new();
    for path in (1..=FORMAT.version).flat_map(samples) {
        let save = fs::read(&path).unwrap();
        let results = assert_holds(&save, &path);
        let again = rewritten(&save);
        assert_eq!(again[8..10], FORMAT.version.to_le_bytes());
        assert_eq!(assert_holds(&again, &path), results, "{}", path.display());
        changed.insert(path.file_stem().unwrap().display().to_string(), results);
    }
    let lines =
        changed.iter().flat_map(|(name, all)| all.iter().map(move |it| format!("{name}: {it}")));
    let found = Vec::from_iter(lines);
    if std::env::var_os("UPDATE_SAVES").is_some() {
        fs::write(THROWN_ON, found.join("\n") + "\n").unwrap();
    }
    let stored = fs::read_to_string(THROWN_ON).unwrap();
    found.iter().zip(stored.lines()).for_each(|(found, stored)| assert_eq!(found, stored));
    assert_eq!(found.len(), stored.lines().count(), "results in {THROWN_ON}");
}

/// A save from the middle of a fight in a campaign's second act.
fn in_a_campaign() -> Vec<u8> {
    let mut thumbs = kingfall_players::Thumbs::first_throw(1);
    thumbs.march(kingfall_chess_bots::Bot::Search, |it| {
        it.run().wave() == 7 && it.run().turns() == 2 && !it.run().position().enemies().is_empty()
    });
    let mut files = kingfall_script::Files::default();
    thumbs.player.console_mut().game_mut().save(&mut files);
    files.0.into_values().next().unwrap()
}

/// `UPDATE_SAVES=1` writes those that are missing. One that exists stands for players' saves.
#[test]
fn each_section_as_it_is_now_written_has_a_sample() {
    let folder = PathBuf::from(format!("tests/save/samples/{}", FORMAT.version));
    let versions = |file: &[u8]| -> Vec<_> {
        let sections = crate::disk::sections(file).into_iter();
        sections.map(|(tag, place)| (file[place.start + 1 + tag.len()], tag)).collect()
    };
    let of_version_1 = ["everything", "waves-story-boss"].map(|it| (it, rewritten(&sample(it))));
    for (name, save) in of_version_1.into_iter().chain([("campaign", in_a_campaign())]) {
        let path = folder.join(format!(
            "{name}-{:08x}.bin",
            kingfall::store::checksum(format!("{:?}", sorted(versions(&save))).as_bytes())
        ));
        if std::env::var_os("UPDATE_SAVES").is_some() && !path.exists() {
            fs::create_dir_all(&folder).unwrap();
            fs::write(&path, &save).unwrap();
            let player = Player::with_saves(0, copies([&save]));
            fs::write(path.with_extension("txt"), facts::of(player.game()).join("\n") + "\n")
                .unwrap();
        }
        assert!(path.exists(), "a section is new or has a new version: see docs/saves.md");
    }
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

#[test]
fn continue_leads_to_where_each_was_left() {
    for (name, scene) in [
        ("at-waves-choose", "waves/play/choose"),
        ("at-waves-propose", "waves/play/choose"),
        ("at-waves-pass", "waves/play/pass"),
        ("at-waves-forfeit", "waves/play/forfeit"),
        ("at-waves-recruit", "waves/play/camp"),
        ("waves-story-boss", "waves/play/choose"),
        ("waves-siege", "waves/play/camp"),
        ("at-siege-choose", "siege/choose"),
        ("at-siege-flight", "siege/review"),
        ("at-kubb-toss", "kubb/toss"),
        ("at-kubb-flight", "kubb/review"),
        ("at-kubb-raise-by-hand", "kubb/raise/by-hand"),
        ("at-kubb-punish", "kubb/punish"),
        ("kubb-lesson", "kubb/review"),
        ("kubb-trick", "kubb/review"),
        ("kubb-open-pitch", "kubb/review"),
    ] {
        println!("{name}");
        Player::with_saves(0, copies([&sample(name)]))
            .play(&format!("tap a a\nwait until {scene} within 900"));
    }
}

#[test]
fn what_six_chapters_opened_stays_open_and_no_more() {
    let open = |save: &[u8]| -> Vec<_> {
        let player = Player::with_saves(0, copies([save]));
        let records = &player.game().screens().waves.career.records;
        let open = Champion::ALL.into_iter().filter(|&it| records.camp(it as u8, 1).is_some());
        open.map(Champion::name).collect()
    };
    let all_six = sample("everything");
    let expected = "Steinitz Lasker Capablanca Menchik Alekhine Euwe Tal Petrosian Fischer";
    assert_eq!(open(&all_six).join(" "), expected);
    assert_eq!(open(&rewritten(&all_six)).join(" "), expected);

    // Beating Capablanca today leads only to Menchik.
    let (mut console, mut files) = (Console::default(), Files::default());
    console.game_mut().load(&mut files);
    let records = &mut console.game_mut().screens_mut().waves.career.records;
    for (chapter, wave) in (0..3).flat_map(|chapter| (1..=10).map(move |wave| (chapter, wave))) {
        let camp = Camp { wave: wave + 1, ..CHAPTERS[0].camp };
        records.clear_wave(chapter, &Clear { wave, turns: 5, par: 7, losses: 0 }, &camp);
    }
    console.game_mut().save(&mut files);
    let save = crate::disk::latest(&files);
    assert_eq!(open(&save).join(" "), "Steinitz Lasker Capablanca Menchik");
}

#[test]
fn a_wave_from_before_the_rules_ends_without_one_and_the_next_lands_under_it() {
    let player = Player::with_saves(0, copies([&rewritten(&sample("everything"))]));
    let mut runs = player.game().screens().waves.career.live().map(|it| it.run.clone());
    let mut run = runs.find(|it| it.course() == Course::Story(0)).unwrap();
    run.think(u32::MAX, &mut Default::default());
    let mut random = Random::new(1);
    while (run.wave(), run.phase()) != (2, Phase::Move) {
        assert_eq!(run.position().rule.is_none(), run.wave() == 1);
        let action = Bot::Search.decide(&run, &mut random);
        action.unwrap().apply(&mut run).unwrap();
    }
    assert_eq!(run.position().rule, Some(Rule::Centre));
}

#[test]
fn a_version_1_save_is_not_rewritten_until_something_changes() {
    let save = sample("options");
    let mut player = Player::with_saves(0, copies([&save]));
    assert_eq!(player.play("tap down\nwait 60\nlock").console().storage, copies([&save]));
    player.play("unlock\ntap a\nlock");
    assert_eq!(
        player.console().storage.0[COPIES[0]],
        save,
        "it is the other copy until the next save"
    );
}
