//! Playing with a mouse or a finger, and typing.

use kingfall::chess::Square;
use kingfall::math::Random;
use kingfall::views::board::grid;
use kingfall::{Input, Pointer, PointerPhase};
use kingfall_chess_bots::Bot;
use kingfall_players::Thumbs;
use kingfall_script::{Player, Step, assert_picture};

/// A new player who has tapped these words in turn.
fn after(taps: &[&str]) -> Player {
    let mut player = Player::new(7);
    player.wait(20);
    tap(&mut player, taps);
    player
}

fn tap(player: &mut Player, taps: &[&str]) {
    for words in taps {
        player.play(&format!("click \"{words}\"\nwait 20"));
    }
}

fn place(square: &str) -> String {
    let at = grid::centre(Square::parse(square).unwrap());
    format!("{} {}", at.x, at.y)
}

fn touch(player: &mut Player, squares: &[&str]) {
    for square in squares {
        player.play(&format!("click {}\nwait 5", place(square)));
    }
}

fn survival() -> Player {
    let mut player = after(&["Clockwork Waves", "Survival"]);
    player.play("wait until waves/play/choose\nwait 60");
    player
}

fn selected(player: &Player) -> String {
    player.game().screens().selected().unwrap().to_string()
}

fn has_white_on(player: &Player, square: &str) -> bool {
    let army = &player.game().screens().waves.run().position().army;
    army.squares().has(Square::parse(square).unwrap())
}

#[test]
fn a_row_opens_when_tapped_and_a_hint_is_a_button() {
    let mut player = after(&["Kubb", "Friends"]);
    player.play("expect kubb/friends");
    tap(&mut player, &["Back", "Title"]);
    player.play("expect title");
}

#[test]
fn a_menus_large_picture_opens_its_row_but_its_heading_does_not() {
    let mut player = after(&["Clockwork Waves"]);
    player.play("click 275 45\nwait 20\nexpect waves/menu");
    player.play("click 275 130\nwait until waves/play/choose within 200");
}

#[test]
fn hovering_or_sliding_off_a_row_only_moves_the_cursor() {
    let mut player = after(&["Clockwork Waves"]);
    player.play("pointer move 60 104\nwait 2");
    assert_eq!(selected(&player), "Survival");
    player.play("drag 60 82 to 250 82 over 5\nexpect waves/menu");
    assert_eq!(selected(&player), "Story");
    player.play("pointer down 60 104\nwait 1\npointer cancel 60 104\nwait 5\nexpect waves/menu");
}

#[test]
fn a_double_click_does_not_choose_on_the_next_page() {
    let mut player = after(&["Kubb", "Friends"]);
    player.play("click \"Back\"\nwait 20\nclick \"Friends\"\nwait 3\nclick \"Friendly match\"");
    player.play("expect kubb/friends");
}

#[test]
fn a_setting_steps_either_way_by_its_arrows() {
    let mut player = after(&["Options", "Music"]);
    let music = |player: &Player| player.game().screens().shared.options.music;
    let before = music(&player);
    tap(&mut player, &["◀"]);
    assert_eq!(music(&player), before - 1);
    tap(&mut player, &["▶"]);
    assert_eq!(music(&player), before);
}

#[test]
fn a_move_is_tapped_or_dragged_and_committed_by_a_second_tap() {
    let (mut tapped, mut dragged) = (survival(), survival());
    touch(&mut tapped, &["e2", "e4"]);
    dragged.play(&format!("drag {} to {} over 6", place("e2"), place("e4")));
    for player in [&mut tapped, &mut dragged] {
        player.play("expect waves/play/propose");
        touch(player, &["e4"]);
        player.play("wait until waves/play/choose");
        assert!(has_white_on(player, "e4") && !has_white_on(player, "e2"));
    }
}

#[test]
fn a_tap_elsewhere_changes_the_move_the_piece_or_puts_it_down() {
    let mut player = survival();
    touch(&mut player, &["e2", "e4", "e3"]);
    assert!(player.wait(10).words().contains("Pawn → e3"));
    touch(&mut player, &["d2"]);
    player.play("expect waves/play/hold");
    assert_eq!(selected(&player), "d2");
    touch(&mut player, &["h5"]);
    player.play("expect waves/play/choose");
    touch(&mut player, &["e2", "e2"]);
    player.play("expect waves/play/choose");
    player.play(&format!("drag {} to {} over 6\nexpect waves/play/hold", place("e2"), place("a6")));
    assert!(has_white_on(&player, "e2") && has_white_on(&player, "d2"));
}

#[test]
fn the_hint_between_two_buttons_presses_neither() {
    let mut player = survival();
    touch(&mut player, &["e2"]);
    player.play(&format!("pointer move {}\nwait 15", place("e4")));
    tap(&mut player, &["Next square"]);
    player.play("expect waves/play/hold");
    tap(&mut player, &["Go here", "See reply", "See reply"]);
    player.play("expect waves/play/propose");
}

#[test]
fn a_hint_for_the_crank_turns_it_the_way_of_its_arrow() {
    let [mut tapped, mut cranked] = [survival(), survival()];
    for player in [&mut tapped, &mut cranked] {
        touch(player, &["e2", "e4"]);
    }
    tapped.play("wait 20\nclick \"See reply\"\nwait 40");
    cranked.play("wait 22\ncrank 90 over 15\nwait 26");
    assert!(tapped.frame() == cranked.frame());

    let mut player = after(&["Workshop", "New wave", "Add a piece"]);
    assert_eq!(selected(&player), "Black Pawn");
    tap(&mut player, &["Choose"]);
    assert_eq!(selected(&player), "Black Knight");
}

#[test]
fn a_notch_of_the_wheel_is_a_row_in_the_same_direction() {
    let mut player = after(&["Options"]);
    assert_eq!(selected(player.play("control wheel\ncrank -6\nwait 1\ncrank -6")), "Motion");
    assert_eq!(selected(player.play("crank 6")), "Music");
}

#[test]
fn lessons_name_a_button_by_its_sign_so_that_a_key_can_take_its_place() {
    for idea in kingfall::chess::LESSONS.iter().flat_map(|it| it.waves).map(|it| it.idea) {
        // At the start of a sentence, A is the article.
        let words =
            idea.split(['.', '?']).flat_map(|it| it.trim().trim_start_matches('A').split(' '));
        assert_eq!(words.filter(|&word| word == "A" || word == "B").count(), 0, "{idea}");
    }
}

#[test]
fn every_cell_can_be_pointed_at() {
    let mut player = survival();
    for cell in (0..80).map(|index| grid::Cell::new(index % 8, index / 8)) {
        let at = grid::cell_area(cell).center();
        player.play(&format!("pointer move {} {}\nwait 1", at.x, at.y));
        assert_eq!(selected(&player), grid::name(cell).as_str());
    }
}

#[test]
fn a_recruit_is_bought_and_placed_by_taps() {
    let mut player = after(&["Clockwork Waves", "▶", "▶", "▶", "Tutorial"]);
    player.play("wait until waves/play/choose\nwait 60");
    tap(&mut player, &["Pick up", "Go here", "Commit"]);
    player.play("wait until waves/play/camp\nwait 30");
    tap(&mut player, &["Recruit", "Pawn"]);
    touch(&mut player, &["a2"]);
    assert!(has_white_on(&player, "a2"));
    player.play("wait until waves/play/camp\nwait 30");
    tap(&mut player, &["Fight"]);
    player.play("wait until waves/play/choose");
}

#[test]
fn a_charge_is_spent_only_by_a_second_tap_on_the_same_piece() {
    let mut thumbs = Thumbs::first_throw(2);
    thumbs.march(Bot::Careful, |it| {
        it.player.is_in("waves/play/choose") && !it.run().moves().windings().is_empty()
    });
    let (run, square) = (thumbs.run().clone(), thumbs.run().moves().windings().next().unwrap());
    let [piece, king] = [square, run.position().army.king()].map(|it| it.to_string());
    touch(thumbs.player.wait(60), &[&piece]);
    touch(thumbs.player.play("expect waves/play/wind"), &[&king]);
    touch(&mut thumbs.player, &[&piece]);
    tap(&mut thumbs.player, &["Crank back", "Crank back"]);
    assert_eq!(thumbs.run(), &run);
    touch(&mut thumbs.player, &[&piece]);
    assert!(!thumbs.run().position().black().has(square));
}

#[test]
fn a_tap_aims_and_a_pull_and_a_flick_throw() {
    let mut player = after(&["Kubb", "Practice", "Drills", "Throw"]);
    player.play("expect kubb/aim\nwait 30");
    let heading = |player: &Player| player.game().screens().stage().throwing.aiming.aim.heading;
    let before = heading(&player);
    player.play("drag 200 150 to 260 152 over 6");
    assert!(heading(&player) > before);

    let stage = player.wait(60).game().screens().stage();
    let camera = stage.view.camera();
    let on_screen = |spot: &kingfall::math::Spot| camera.project(spot.extend(kingfall::fx!(0.08)));
    let mut targets = stage.throwing.aiming.situation.targets.iter().map(on_screen);
    let at = targets.find(|at| (140..390).contains(&at.x)).unwrap();
    player.play(&format!("click {} {}", at.x + 9, at.y));
    assert!(player.game().screens().stage().throwing.aiming.is_lined_up());

    let mut y = 60;
    player.play("pointer down 200 60\nwait 1");
    while !player.game().arm().unwrap().in_band {
        y += 4;
        assert!(y < 240, "the band is out of reach");
        player.play(&format!("pointer move 201 {y}\nwait 1"));
    }
    for step in 1..=6 {
        player.play(&format!("pointer move 201 {}\nwait 1", y - 15 * step));
    }
    player
        .play("pointer up 201 60\nwait until kubb/review\nwait 20\nclick 200 100\nexpect kubb/aim");
}

#[test]
fn a_code_is_typed_as_people_write_it() {
    for typed in ["type 00X301", "type \"oox 3-Ol\"", "type 00Xz\nerase 1\ntype 301999"] {
        let mut player = after(&["Clockwork Waves", "Code"]);
        assert!(player.game().wants_text());
        player.play(&format!("{typed}\ntap a\nexpect waves/play"));
        assert_eq!(player.game().run_code().unwrap(), "00X301");
        assert!(!player.game().wants_text());
    }
}

#[test]
fn typing_replaces_a_name_and_erasing_shortens_it() {
    let mut player = after(&["Clockwork Waves", "Best runs", "Your name"]);
    let name = |player: &Player| player.game().screens().waves.career.records.name.to_string();
    player.play("device keyboard\ntype \"åsa ☃zx\"\nwait 5");
    assert_picture("typing", player.frame());
    assert_eq!(name(player.play("tap a")), "Asa Zx");
    assert_eq!(name(player.play("tap a\nwait 5\nerase 1\ntap a")), "Asa Z");
}

#[test]
fn hints_show_the_keys_of_the_device_in_use() {
    let mut player = survival();
    for (device, hints) in
        [("keyboard", "Ⓧ Pick up Ⓠ Look ahead Ⓩ Menu"), ("gamepad", "Ⓐ Pick up Ⓡ Look")]
    {
        player.play(&format!("wait 100\ndevice {device}\nwait 15"));
        assert!(player.words().contains(hints), "{}", player.words());
    }
    assert_picture("hints-keyboard", player.play("device keyboard\nwait 15").frame());
}

#[test]
fn a_recording_plays_pointing_and_typing_again() {
    let mut player = after(&["Clockwork Waves", "Code"]);
    player.play("device keyboard\ntype \"00X 3x\"\nerase 1\ntype 01\ntap a\nwait 200");
    player.play(&format!("drag {} to {} over 3\nwait 9", place("e2"), place("e4")));
    assert!(Player::new(0).play(&player.script()).frame() == player.frame());
}

#[test]
fn a_wild_pointer_breaks_nothing() {
    use PointerPhase::{Cancel, Down, Move, Up};
    let ways: [&[&str]; 5] = [
        &["Clockwork Waves", "Survival"],
        &["Clockwork Waves", "Story"],
        &["Kubb", "Friends"],
        &["Kubb", "Practice", "Drills", "Throw"],
        &["Siege"],
    ];
    for (seed, taps) in (0..).zip(ways) {
        let (mut player, mut random) = (after(taps), Random::new(seed));
        let (console, mut at) = (player.console_mut(), [0, 0]);
        for _ in 0..6_000 {
            match random.below(200) {
                0 => at = [random.bits() as i32, random.bits() as i32],
                1..60 => at = [random.between(0, 400), random.between(0, 240)],
                _ => {}
            }
            let phase = *random.pick(&[Down, Down, Down, Move, Move, Up, Up, Up, Cancel]).unwrap();
            console.apply(Step::Point(Pointer { phase, x: at[0], y: at[1] }));
            console.apply(Step::Type(char::from(random.bits() as u8)));
            console.apply(Step::Frame(Input::default()));
        }
        console.check().unwrap();
    }
}
