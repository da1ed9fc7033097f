//! The cabinet, and the picture beside the System Menu.

use kingfall::chess::{CHAPTERS, Clear, LessonList, Records, RunCode};
use kingfall::gfx::{DISPLAY, TEXT};
use kingfall::kubb::club::Club;
use kingfall::siege::Feats;
use kingfall::trophies::{COUNT, Collection, Deeds, TROPHIES};
use kingfall_script::{Player, assert_picture};

const OPEN_CABINET: &str = "menu title\nwait 12\nselect Trophies\ntap a\nexpect trophies";

/// The script that wins the first chapter, up to its visit to the cabinet.
fn first_chapter() -> String {
    let script = kingfall_players::recordings::chess::story();
    script.rsplit_once("menu title").unwrap().0.into()
}

fn collection(player: &Player) -> Collection {
    player.game().screens().cabinet.collection
}

#[test]
fn a_new_player_has_no_trophy_and_one_who_has_done_everything_keeps_them_all() {
    let judge = |held: &mut Collection, records: &Records, club: &Club, feats: &Feats| {
        let deeds = Deeds { waves: records, club, siege: records, feats };
        (0..COUNT).filter(|&trophy| held.judge(trophy, &deeds)).count()
    };
    let (mut held, mut records, mut club) = (Collection::EMPTY, Records::new(), Club::new());
    club.open();
    assert_eq!(judge(&mut held, &records, &club, &Feats::NONE), 0);

    records.enter_run(RunCode::new(1, 0), 5, 0);
    assert_eq!(judge(&mut held, &records, &club, &Feats::NONE), 0, "one wave short");
    let daily = records.begin_daily(9000);
    records.enter_run(daily, 16, 0);
    LessonList::Tutorial.lessons().iter().for_each(|&lesson| records.finish_lesson(lesson));
    for (chapter, wave) in (0..12).flat_map(|chapter| (1..=10).map(move |wave| (chapter, wave))) {
        let clear = Clear { wave, turns: 1, par: 9, losses: 0 };
        records.clear_wave(chapter, &clear, &CHAPTERS[0].camp);
    }
    (club.taught, club.rungs_won, club.players[1].wins) = (true, 8, 1);
    (club.players[0].tally.doubles, club.players[0].tally.base.hits) = (1, 25);
    club.bests.fill(Some(19));
    club.tricks.fill(Some(1));
    let feats = Feats { toppled: 100, best_throw: 3, sweeps: 1, regicides: 1, schooled: true };
    assert_eq!(judge(&mut held, &records, &club, &feats), COUNT);

    assert_eq!(judge(&mut held, &Records::new(), &Club::new(), &Feats::NONE), 0);
    assert_eq!(held.count() as usize, COUNT);
}

#[test]
fn a_trophy_won_in_play_is_exhibited_once_and_outlasts_a_relaunch() {
    let mut player = Player::new(0);
    player.play(&first_chapter());
    let usurper = TROPHIES.iter().position(|trophy| trophy.name == "Usurper").unwrap();
    assert!(collection(player.wait(300)).is_new(usurper));
    assert!(collection(player.play("relaunch\nwait 5\ntap a")).is_new(usurper));
    player.play(OPEN_CABINET).wait(19);
    assert_picture("trophies/exhibit", player.frame());
    let skipped = player.play("tap a").frame().clone();
    assert!(&skipped == player.play("tap a\nwait 80").frame());
    assert_picture("trophies/cabinet", player.play("tap down right*2").frame());
    let held = collection(player.play("tap b\nexpect title\nrelaunch\nwait 5"));
    assert!(held.has(usurper) && !held.is_new(usurper));
}

#[test]
fn a_trophy_is_announced_while_the_buttons_still_work_and_leaves_no_trace() {
    let script = first_chapter();
    let mut player = Player::new(0);
    let mut lines = script.lines();
    while collection(&player).count() == 0 {
        player.play(lines.next().unwrap_or("wait 1"));
    }
    assert_picture("trophies/earned", player.wait(108).frame());
    player.play("menu title\nwait 2\ntap a\nexpect waves/menu\ntap b\nexpect title\nwait 600");
    let left = player.frame().clone();
    assert!(&left == player.play("menu\nwait 2").frame());
}

#[test]
fn every_plaque_has_room_for_its_words() {
    for trophy in &TROPHIES {
        assert!(
            DISPLAY.width(trophy.name) <= 188 && TEXT.width(trophy.name) <= 92,
            "{}",
            trophy.name
        );
        assert!(TEXT.width(trophy.condition) <= 242, "{}", trophy.condition);
        assert!(TEXT.wrap(trophy.condition, 180).count() <= 2, "{}", trophy.condition);
    }
}

#[test]
fn the_system_menus_picture_shows_how_the_game_stands() {
    let picture = |name: &str, player: &Player| {
        assert_picture(&format!("pause/{name}"), &player.console().menu_picture());
    };
    picture("new-player", Player::new(1).wait(5));
    picture(
        "waves",
        Player::new(1).play(
            "wait 5\nselect \"Clockwork Waves\"\ntap a down*2 a\nwait until waves/play/choose",
        ),
    );
    picture("kubb", Player::new(1).play("wait 5\ntap down a*4\nwait 300"));
}
