//! The Timing option.

use kingfall::{Buttons, Frame, Game, Input, MenuItem, System};
use kingfall_script::assert_picture;

#[test]
fn it_shows_the_mean_and_the_worst_of_each_second() {
    let (mut game, mut frame) = (Box::new(const { Game::new() }), Frame::new());
    game.start(System::default());
    let mut press =
        |game: &mut Game, pressed| game.update(&Input { pressed, ..Input::default() }, &mut frame);
    press(&mut game, Buttons::A);
    game.choose(MenuItem::Options);
    assert!(!game.wants_frame_time());
    press(&mut game, Buttons::UP);
    press(&mut game, Buttons::A);
    assert!(game.wants_frame_time());
    // 49 frames of 3 ms and one of 12.96 have a mean of 3.2.
    (0..50).for_each(|at| game.note_frame_time(if at == 7 { 12_960 } else { 3_000 }));
    press(&mut game, Buttons::NONE);
    assert_picture("timing", &frame);
}
