use kingfall::System;
use kingfall::options::{Options, Pace};
use kingfall_script::{Console, Picture, Player, Step, assert_picture};

#[test]
fn the_launch_image_hands_over_to_the_title_without_a_jump() {
    let mut player = Player::new(1);
    player.wait(1);
    assert!(Picture::from(player.frame()) == Picture::load("launcher/launchImage.png").unwrap());
    player.wait(20);
    assert_picture("title", player.frame());
}

#[test]
fn options_open_over_a_game_and_lead_back_to_it() {
    let mut player = Player::new(1);
    player.play("tap down*2 a\nmenu options\nexpect options\ntap left down*3 right");
    assert_picture("options", player.frame());
    player.play("tap b\nexpect waves");
    let expected = Options { sound: 3, pace: Pace::Instant, ..Options::DEFAULT };
    assert_eq!(player.game().screens().shared.options, expected);
}

#[test]
fn the_first_move_or_throw_is_a_few_presses_of_a_from_launch() {
    // Kubb passes through the tour's map and the first house rule.
    for (presses, scene) in
        [("a", "siege/aim"), ("down*2 a a", "waves/play/choose"), ("down a*4", "kubb/aim")]
    {
        let mut player = Player::new(1);
        player.play(&format!("tap {presses}\nwait until {scene} within 100"));
        // Whichever game was played last is two presses away.
        player.play(&format!("relaunch\ntap a a\nwait until {scene} within 100"));
    }
}

#[test]
fn the_systems_wish_for_less_motion_gives_way_to_the_players_choice() {
    let is_reduced_after = |taps: &str| {
        let mut player = Player::new(1);
        player.play(&format!("tap up a\ntap {taps}\nlock"));
        let (mut console, mut system) =
            (Console::new(player.console().storage.clone()), System::default());
        system.reduce_motion = true;
        console.apply(Step::Start(system));
        console.game().screens().shared.options.reduced_motion
    };
    assert_eq!(["a", "down*2 a", "down*2 a a"].map(is_reduced_after), [true, true, false]);
}
