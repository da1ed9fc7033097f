//! Saves that could not be read at a launch, and those that an earlier version set aside.

use crate::disk::{Disk, copies, rewritten, sample};
use kingfall::store::Trouble;
use kingfall::{Buttons, Input, MenuItem, System};
use kingfall_script::{Console, Files, Player, Step, assert_picture};

const SET_ASIDE: &str = "load tests/save/samples/set-aside\nwait 2";

fn stars<S: kingfall::Storage>(console: &Console<S>) -> u32 {
    console.game().screens().summary().stars()
}

fn play(console: &mut Console<Disk>, pressed: Buttons, frames: u32) {
    console.apply(Step::Frame(Input { pressed, ..Input::default() }));
    (1..frames).for_each(|_| console.apply(Step::Frame(Input::default())));
}

fn full_records() -> Files {
    let save = rewritten(&sample("everything"));
    copies([&save, &save])
}

#[test]
fn reads_that_fail_at_launch_cost_nothing_and_move_no_file() {
    for count in (1..40).chain([u32::MAX]) {
        let mut console = Console::new(Disk { failing: 0..count, ..Disk::holding(full_records()) });
        console.apply(Step::Start(System::default()));
        assert!(
            stars(&console) == 180 || console.game().troubles().any(|it| it == Trouble::Unreadable)
        );
        console.storage.failing = 0..0;
        play(&mut console, Buttons::NONE, 1);
        assert_eq!((stars(&console), console.game().troubles().next()), (180, None), "{count}");
        play(&mut console, Buttons::DOWN, 200);
        console.apply(Step::Quit);
        assert_eq!(console.storage.files, full_records(), "{count}");
    }
}

#[test]
fn the_systems_wish_for_less_motion_outlasts_a_late_load() {
    let mut console = Console::new(Disk { failing: 0..u32::MAX, ..Disk::holding(full_records()) });
    let mut system = System::default();
    system.reduce_motion = true;
    console.apply(Step::Start(system));
    console.storage.failing = 0..0;
    play(&mut console, Buttons::NONE, 1);
    assert!(stars(&console) == 180 && console.game().screens().shared.options.reduced_motion);
}

#[test]
fn what_is_played_while_the_save_is_unreadable_is_kept_beside_it() {
    let mut console = Console::new(Disk { failing: 0..u32::MAX, ..Disk::holding(full_records()) });
    console.apply(Step::Start(System::default()));
    console.storage.failing = 0..u32::MAX;
    play(&mut console, Buttons::DOWN, 2);
    play(&mut console, Buttons::DOWN, 2);
    play(&mut console, Buttons::A, 60);
    console.storage.failing = 0..0;
    play(&mut console, Buttons::A, 200);
    assert_eq!((console.game().scene(), stars(&console)), ("waves/play/choose", 0));
    console.apply(Step::Menu(Some(MenuItem::Title.label()), System::default()));
    play(&mut console, Buttons::NONE, 60);
    assert_eq!((console.game().scene(), stars(&console)), ("title/saves", 180));
    assert!(full_records().0.iter().all(|(name, file)| console.storage.files.0[name] == *file));
    [Buttons::DOWN, Buttons::A].into_iter().for_each(|button| play(&mut console, button, 2));
    assert!(console.game().screens().waves.run().is_live() && stars(&console) == 0);
}

#[test]
fn a_save_that_was_set_aside_is_offered_once_and_stays_within_reach() {
    let mut player = Player::new(0);
    assert_picture(
        "save/spare",
        player.play(SET_ASIDE).play("expect title/saves\ntap right").frame(),
    );
    player.play("tap a\nrelaunch\nwait 2");
    assert_eq!((player.game().scene(), stars(player.console())), ("title", 0));
    player.play("menu saves\ntap right down a\nwait 2");
    assert_eq!((player.game().scene(), stars(player.console())), ("title", 180));
    player.play("power-cut\nwait 2");
    assert_eq!((player.game().scene(), stars(player.console())), ("title", 180));
}

#[test]
fn switching_keeps_the_save_that_was_in_use() {
    let mut files = copies([&sample("waves-story")]);
    files.0.insert("kept-003.bin".into(), sample("everything"));
    files.0.insert("kept-001.bin".into(), Vec::new());
    let mut player = Player::with_saves(0, files);
    let before = crate::facts::of(player.game());
    assert_eq!(stars(player.play("tap down a").console()), 180);
    // Either copy alone is of the new save.
    for file in kingfall::store::COPIES.map(|name| player.console().storage.0[name].clone()) {
        assert_eq!(stars(Player::with_saves(0, copies([&file])).console()), 180);
    }
    player.play("relaunch\nmenu saves\ntap down a");
    assert_eq!(crate::facts::of(player.game()), before);
}

#[test]
fn two_copies_set_aside_together_are_one_offer_and_damaged_ones_are_none() {
    let mut player = Player::with_saves(0, copies([&sample("waves-story")]));
    let pair = player.play("tap down a\nlock").console().storage.0.clone();
    let kept = ["kept-001.bin", "kept-002.bin"].map(String::from);
    let mut player =
        Player::with_saves(0, Files(kept.clone().into_iter().zip(pair.into_values()).collect()));
    let first = player.play("wait 2\nexpect title/saves").frame().clone();
    assert!(*player.play("tap right").frame() == first);
    player.play("tap down a\nwait 2");
    assert!(stars(player.console()) > 0 && !player.game().menu().contains(&MenuItem::Saves));

    let mut damaged = sample("everything");
    damaged[99] ^= 1;
    let player = Player::with_saves(0, Files([(kept[0].clone(), damaged)].into()));
    assert_eq!((player.game().scene(), player.game().menu().len()), ("title", 1));
}

#[test]
fn switching_on_a_full_disk_changes_nothing() {
    let files = Player::new(0).play(SET_ASIDE).console().storage.clone();
    let mut console = Console::new(Disk { is_full: true, ..Disk::holding(files.clone()) });
    console.apply(Step::Start(System::default()));
    [Buttons::DOWN, Buttons::A].into_iter().for_each(|button| play(&mut console, button, 2));
    assert_eq!(stars(&console), 0);
    assert!(files.0.iter().all(|(name, file)| console.storage.files.0[name] == *file));
}
