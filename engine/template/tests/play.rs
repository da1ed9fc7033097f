use crankwork_script::{Player, assert_picture};

#[test]
fn a_catch_scores_and_the_best_is_saved() {
    let mut player = Player::<game::Game>::new(1);
    player.play("crank 60 over 20\nwait 130");
    assert_picture("caught", player.frame());
    assert_eq!(player.play("relaunch\nwait 1").words(), "Score 0   Best 1");
}
