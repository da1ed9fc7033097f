//! Saving as a player meets it.

use kingfall::save::COPIES;
use kingfall::{Input, Storage, StorageError, System};
use kingfall_script::{Console, Files, Picture, Player, Step, assert_picture};

/// Turns the sound down a notch from the System Menu, in the middle of a lesson.
const CHANGE_AN_OPTION: &str = "wait 5\ntap a\nwait 5\nmenu options\ntap left";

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
fn nothing_is_written_while_the_player_is_busy() {
    let mut player = Player::new(1);
    player.play(CHANGE_AN_OPTION).play("repeat 30\ntap right left\nwait 15\nend");
    assert_eq!(saved(&player), Files::default());
}

/// Refuses every write while it is full.
#[derive(Default)]
struct Disk {
    files: Files,
    full: bool,
}

impl Storage for Disk {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        self.files.read(name, into)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        if self.full { Err(StorageError) } else { self.files.write(name, bytes) }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.files.rename(from, to)
    }
}

/// Plays some frames, and returns the top of the screen.
fn top_after(console: &mut Console<Disk>, frames: u32) -> Picture {
    (0..frames).for_each(|_| console.apply(Step::Frame(Input::default())));
    Picture::from_fn(400, 22, |x, y| console.frame().is_white(x, y))
}

fn launch(files: Files, full: bool) -> Console<Disk> {
    let mut console = Console::new(Disk { files, full });
    console.apply(Step::Start(System::default()));
    console
}

#[test]
fn the_player_is_told_of_each_trouble_in_a_line() {
    let good = saved(Player::new(1).play("lock")).0.remove(COPIES[0]).unwrap();
    let mut newer = good.clone();
    newer[8] += 1;
    crate::store::reseal(&mut newer);
    let mut lines: Vec<_> = [[&good[..], b"x"], [b"x", b"x"], [&newer, &good]]
        .map(|copies| {
            Files(COPIES.map(String::from).into_iter().zip(copies.map(Vec::from)).collect())
        })
        .map(|files| top_after(&mut launch(files, false), 1))
        .into();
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
    full.storage.full = false;
    full.apply(Step::Lock);
    assert_eq!(full.storage.files, roomy.storage.files);
}
