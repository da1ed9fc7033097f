//! The codes that a shell puts in a link, and takes from one.

use kingfall::{Buttons, Frame, Game, Input, System};
use kingfall_script::Player;

fn codes(game: &Game) -> [Option<String>; 2] {
    [game.run_code(), game.siege_code()].map(|code| code.map(|code| code.to_string()))
}

#[test]
fn only_the_game_on_the_screen_has_a_code() {
    let mut player = Player::new(7);
    let has_code = |player: &mut Player| codes(player.game()).map(|code| code.is_some());
    assert_eq!(
        has_code(player.play("select Clockwork\ntap a down*2 a\nexpect waves/play")),
        [true, false]
    );
    assert_eq!(has_code(player.play("menu title")), [false, false]);
    assert_eq!(has_code(player.play("select Kubb\ntap a\nexpect kubb")), [false, false]);
    player.play("menu title\nselect Siege\ntap a\nmenu title\ntap a\nselect Endless\ntap a\nwait 30\nexpect waves/play");
    assert_eq!(has_code(&mut player), [false, true]);
    assert_eq!(has_code(player.play("tap a\nwait until siege/choose")), [false, true]);
}

#[test]
fn an_offer_stands_while_the_player_is_asked_to_end_a_run_for_it() {
    let mut player = Player::new(7);
    player
        .play("select Clockwork\ntap a\nselect \"Survival\"\ntap a\nwait until waves/play/choose");
    player.play("select d2\ntap a\nselect d4\ntap a a\nwait until waves/play/choose");
    player.console_mut().game_mut().offer_run("00X301");
    assert!(player.play("tap a\nexpect waves/confirm").game().is_offering());
    assert!(!player.play("tap down a\nexpect waves/play").game().is_offering());
}

#[test]
fn an_offer_stands_until_it_is_answered_and_leads_to_its_own_game() {
    let code = || Some("00X301".to_owned());
    type Offer = fn(&mut Game, &str);
    let offers: [(Offer, _); 2] =
        [(Game::offer_run, [code(), None]), (Game::offer_siege, [None, code()])];
    for (offer, expected) in offers {
        let mut game = Box::new(const { Game::new() });
        game.start(System::default());
        offer(&mut game, "00X30");
        assert!(!game.is_offering());
        offer(&mut game, "00X301");
        for pressed in [Buttons::NONE, Buttons::A] {
            assert!(game.is_offering());
            game.update(&Input { pressed, ..Input::default() }, &mut Frame::new());
        }
        assert_eq!((game.is_offering(), codes(&game)), (false, expected));
    }
}
