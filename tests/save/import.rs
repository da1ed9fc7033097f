//! Saves that travel between devices.

use crate::disk::sample;
use kingfall::{App, ImportError};
use kingfall_script::{Files, Player};

fn import(player: &mut Player, file: &[u8]) -> Result<(), ImportError> {
    let console = player.console_mut();
    let mut files = console.storage.clone();
    let outcome = console.game_mut().import(file, &mut files);
    console.storage = files;
    outcome
}

fn stars_and_lessons(player: &Player) -> (u32, u32) {
    let summary = player.game().screens().summary();
    (summary.stars(), summary.lessons())
}

/// A player who has passed the first lesson.
fn beginner() -> Player {
    let mut player = Player::new(7);
    player.play("select Clockwork\ntap a\nselect Tutorial\ntap a");
    assert!(!player.game().has_progress());
    for _ in 0..20 {
        if !player.game().has_progress() {
            player.play("wait 100\ntap a");
        }
    }
    assert_eq!(stars_and_lessons(&player), (0, 1));
    player
}

#[test]
fn an_export_is_a_save_that_any_shell_loads() {
    let file = beginner().console_mut().game_mut().export().unwrap().to_vec();
    let loaded = Player::with_saves(1, Files([("save-a.bin".into(), file)].into()));
    assert_eq!((stars_and_lessons(&loaded), loaded.game().load_trouble()), ((0, 1), None));
}

#[test]
fn an_import_is_shown_first_and_switching_keeps_the_old_save() {
    let (mut player, file) = (beginner(), sample("everything"));
    // Declining it once does not stop it from being offered again.
    for answer in ["Keep", "Switch"] {
        assert_eq!(import(&mut player, &file), Ok(()));
        assert!(player.play("wait 5\nexpect title/saves").words().contains("The other"));
        assert_eq!(stars_and_lessons(&player), (0, 1));
        player.play(&format!("select {answer}\ntap a\nwait 5\nexpect title"));
    }
    assert_eq!(stars_and_lessons(player.play("relaunch\nexpect title")).0, 180);
    player.play("menu saves\nwait 5\nselect Switch\ntap a\nwait 5");
    assert_eq!(stars_and_lessons(&player), (0, 1));
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let (mut player, good) = (beginner(), sample("everything"));
    let empty = Player::new(1).console_mut().game_mut().export().unwrap().to_vec();
    let before = player.play("lock\nunlock").console().storage.clone();
    for (file, cause) in [
        (&b""[..], ImportError::NotASave),
        (b"a shopping list", ImportError::NotASave),
        (&good[..good.len() / 2], ImportError::NotASave),
        (&vec![0; 1 << 20], ImportError::NotASave),
        (&empty, ImportError::Empty),
    ] {
        assert_eq!(import(&mut player, file), Err(cause));
        assert_eq!(stars_and_lessons(player.play("wait 2\nexpect title")), (0, 1));
        assert!(player.console().storage == before);
    }
}
