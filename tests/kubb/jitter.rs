//! A jittering crank is a resting one.

use kingfall_script::Player;

#[test]
fn the_jittering_script_plays_as_it_would_with_a_perfect_crank() {
    let script = std::fs::read_to_string("scripts/jitter.txt").unwrap();
    let perfect = script.replace("crank 0.2 -0.2", "wait 2");
    let mut players = [Player::new(0), Player::new(0)];
    // Each part ends at a blank line, where the two are compared.
    for parts in script.split("\n\n").zip(perfect.split("\n\n")) {
        let [jittery, steady] = &mut players;
        assert_ne!(parts.0, parts.1);
        assert!(jittery.play(parts.0).frame() == steady.play(parts.1).frame(), "{}", parts.0);
        assert!(jittery.console().storage == steady.console().storage, "{}", parts.0);
    }
    assert!(players[0].console().storage != Default::default(), "nothing was saved");
}
