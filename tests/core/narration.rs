//! What a screen reader is told.

use kingfall_script::Player;

/// Plays each line, and gives all that is said in the second after each.
fn hear(player: &mut Player, lines: &str) -> String {
    let mut said = Vec::new();
    for line in lines.lines() {
        player.play(line);
        for _ in 0..50 {
            said.extend(player.console_mut().narrate(false));
            player.wait(1);
        }
    }
    said.join("\n")
}

#[track_caller]
fn assert_says(said: &str, wanted: &str) {
    assert!(said.contains(wanted), "`{wanted}` is not in:\n{said}");
}

#[test]
fn a_menu_is_read_once_and_then_only_what_changes() {
    let mut player = Player::new(7);
    assert_says(&hear(&mut player, "device keyboard"), "X: Open");
    assert_eq!(hear(&mut player, "wait 1"), "");
    hear(&mut player, "select Options\ntap a");
    let said = hear(&mut player, "select Motion");
    assert_says(&said, "Motion Full");
    assert!(!said.contains("Sound"), "{said}");
    assert_says(&hear(&mut player, "tap right"), "Motion Reduced");
}

#[test]
fn the_board_says_the_square_the_move_and_blacks_reply() {
    let mut player = Player::new(7);
    player.play("select Clockwork\ntap a\nselect Survival");
    let mut expect = |lines, wanted| assert_says(&hear(&mut player, lines), wanted);
    expect("tap a\nwait 1", "Black has Pawn ");
    expect("select e2", "e2, your Pawn.");
    expect("tap a\nselect e4", "Pawn e2 in hand. e4, empty.");
    expect("tap a", "Proposed: Pawn e2 to e4. Black would reply: Pawn ");
    expect("tap a\nwait 50", "Pawn e2 to e4. Black's reply: Pawn ");
    assert_says(&player.console_mut().narrate(true).concat(), "Pawn e4");
}

#[test]
fn a_lessons_words_and_its_capture_are_read() {
    let mut player = Player::new(7);
    player.play("select Clockwork\ntap a\nselect Tutorial");
    let said = hear(&mut player, "tap a\nwait 1\nwait 1");
    assert_says(&said, &kingfall::chess::LESSONS[0].waves[0].idea.replace('Ⓐ', "A:"));
    assert_says(&hear(&mut player, "tap a\ntap a\ntap a"), " takes Pawn ");
}

#[test]
fn the_first_throw_is_coached_aloud_a_hint_at_a_time() {
    let said = hear(&mut Player::new(7), "device keyboard\ncontrol keys\ntap a\nwait 1");
    assert_says(&said, "Hold Space to wind");
    assert_says(&said, "Walk. Hold Space.");
}
