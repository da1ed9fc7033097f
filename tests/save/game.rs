//! Saving as a player meets it.

use crate::disk::{Disk, copies, latest, with_section};
use kingfall::{Input, System};
use kingfall_script::{Console, Files, Picture, Player, Step, assert_picture};

/// Turns the sound down a notch from the System Menu, in the middle of a lesson.
const CHANGE_AN_OPTION: &str = "wait 5\nselect Clockwork\ntap a\nwait 5\nmenu options\ntap left";

fn volume(player: &Player) -> u8 {
    player.game().screens().shared.options.sound
}

fn saved(player: &Player) -> Files {
    player.console().storage.clone()
}

#[test]
fn quitting_and_locking_save_at_once_and_a_lull_saves_unasked() {
    let usual = volume(&Player::new(1));
    for (ending, expected) in
        [("", usual), ("relaunch", usual - 1), ("lock", usual - 1), ("wait 30", usual - 1)]
    {
        let mut player = Player::new(1);
        player.play(CHANGE_AN_OPTION).play(ending);
        assert_eq!(volume(&Player::with_saves(2, saved(&player))), expected, "{ending}");
    }
}

#[test]
fn a_player_who_never_pauses_is_saved_within_seconds_and_not_at_every_press() {
    let (mut player, mut writes) = (Player::new(1), Vec::new());
    let turned_down = volume(player.play(CHANGE_AN_OPTION));
    for _ in 0..30 {
        writes.push(saved(player.play("tap down\nwait 8")));
    }
    assert_eq!(writes[0], Files::default());
    assert_eq!(volume(&Player::with_saves(2, writes[12].clone())), turned_down);
    writes.dedup();
    assert_eq!(writes.len(), 2);
}

/// Plays some frames, and returns the top of the screen.
fn top_after(console: &mut Console<Disk>, frames: u32) -> Picture {
    (0..frames).for_each(|_| console.apply(Step::Frame(Input::default())));
    Picture::from_fn(400, 22, |x, y| console.frame().is_white(x, y))
}

fn launch(files: Files, full: bool) -> Console<Disk> {
    let mut console = Console::new(Disk { is_full: full, ..Disk::holding(files) });
    console.apply(Step::Start(System::default()));
    console
}

#[test]
fn the_player_is_told_of_each_trouble_in_a_line() {
    let good = latest(&saved(Player::new(1).play("lock")));
    let mut newer = good.clone();
    newer[8] += 1;
    let lost = ["chess/story/capablanca", "kubb/records"]
        .into_iter()
        .fold(good.clone(), |file, tag| with_section(&file, tag, 1, b"?"));
    let mut lines: Vec<_> = [[&good[..], b"x"], [b"x", b"x"], [&newer, &good]]
        .map(|files| top_after(&mut launch(copies(files), false), 1))
        .into();
    let mut console = launch(copies([&lost]), false);
    lines.extend([1, 250].map(|frames| top_after(&mut console, frames)));
    let mut console = Console::new(Disk { failing: 0..u32::MAX, ..Disk::default() });
    console.apply(Step::Start(System::default()));
    lines.push(top_after(&mut console, 1));
    let mut console = launch(Files::default(), true);
    console.apply(Step::Lock);
    lines.push(top_after(&mut console, 1));
    assert_picture("save/troubles", Picture::sheet(&lines));
}

#[test]
fn with_a_full_disk_play_goes_on_and_the_next_save_tries_again() {
    let [mut full, mut roomy] = [true, false].map(|full| launch(Files::default(), full));
    for console in [&mut full, &mut roomy] {
        console.apply(Step::Lock);
        console.apply(Step::Unlock(System::default()));
    }
    assert!(top_after(&mut full, 100) != top_after(&mut roomy, 100));
    assert!(top_after(&mut full, 200) == top_after(&mut roomy, 200), "the line should go away");
    full.storage.is_full = false;
    full.apply(Step::Lock);
    assert_eq!(full.storage.files, roomy.storage.files);
}
