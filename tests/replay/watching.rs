//! The viewer shows the run that was played, forwards and backwards.

use crate::{played_by, verify};
use kingfall::chess::{Events, Position, Variant};
use kingfall::options::Pace;
use kingfall::physics::Work;
use kingfall::replay::{Decision, Next, Playback, Replay};
use kingfall::screens::Screen;
use kingfall::screens::replay::ReplayScreen;
use kingfall::share::Bytes;
use kingfall::siege::Yard;
use kingfall::{Buttons, Input};
use kingfall_chess_bots::Bot;
use kingfall_script::{Monkey, Player, Step, assert_picture};

pub fn watching(text: &str) -> Player {
    let mut player = Player::new(0);
    player.console_mut().game_mut().open_code(text).unwrap();
    player
}

pub fn viewer(player: &Player) -> &ReplayScreen {
    &player.game().screens().replay
}

#[track_caller]
pub fn until(player: &mut Player, crank: i32, done: impl Fn(&Player) -> bool) {
    assert!((0..100_000).any(|_| done(player.crank(crank))), "stuck in {}", player.game().scene());
}

/// The position before each decision, and after the last.
fn positions(text: &str) -> Vec<Position> {
    let (bytes, yard, events) =
        (&mut Bytes::new(), &mut Box::<Yard>::default(), &mut Events::new());
    let (replay, mut playback, mut all) =
        (Replay::read(text, bytes).unwrap(), Playback::NONE, Vec::new());
    playback.start(&replay);
    loop {
        let next = playback.next(&replay, u32::MAX, events).unwrap();
        all.push(playback.run.position().clone());
        let Next::Decision(decision, bytes) = next else { return all };
        if let Decision::Throw(throw) = &decision {
            playback.set_yard(yard);
            yard.throw(throw);
            yard.advance(Work::MAX);
        }
        playback.play(&decision, bytes, yard, events).unwrap();
    }
}

#[test]
fn left_alone_it_plays_to_the_end_at_any_pace_and_a_starts_it_again() {
    for (variant, seed, pace) in [
        (Variant::Chess, 2, Pace::Brisk),
        (Variant::Siege, 3, Pace::Instant),
        (Variant::Chess, 5, Pace::Clockwork),
    ] {
        let text = played_by(
            if pace == Pace::Clockwork { Bot::Random } else { Bot::Greedy },
            variant,
            seed,
        );
        let (mut player, outcome) = (watching(&text), verify(&text).unwrap());
        player.console_mut().game_mut().screens_mut().shared.options.pace = pace;
        until(&mut player, 0, |it| viewer(it).has_ended());
        let run = viewer(&player).run();
        assert_eq!((run.wave(), run.score().xp, run.is_live()), (outcome.wave, outcome.xp, false));
        assert!(player.wait(60).words().contains("Again"));
        assert_eq!(viewer(player.play("tap a\nwait 9")).played(), 0);
        assert_eq!(player.game().replays().count(), 0, "watching enters no record");
    }
}

#[test]
fn the_crank_winds_through_every_position_both_ways() {
    for variant in [Variant::Chess, Variant::Siege] {
        let text = played_by(Bot::Greedy, variant, 3);
        let (mut player, positions) = (watching(&text), positions(&text));
        let last = positions.len() - 1;
        for (crank, stops) in
            [(3000, Vec::from_iter(1..=last)), (-3000, Vec::from_iter((0..last).rev()))]
        {
            for stop in stops {
                let is_there = |it: &Player| usize::from(viewer(it).played()) == stop;
                until(&mut player, crank, |it| {
                    is_there(it) && viewer(it).run().position() == &positions[stop]
                });
            }
        }
    }
}

#[test]
fn up_and_down_jump_by_waves_and_a_docked_crank_is_replaced_by_left_and_right() {
    let mut player = watching(&played_by(Bot::Careful, Variant::Siege, 4));
    player.play("dock\nwait 5\ntap a");
    for (taps, wave) in
        [("up", 2), ("up", 3), ("up", 4), ("up", 5), ("down", 4), ("down*9", 1), ("up", 2)]
    {
        until(player.play(&format!("tap {taps}")), 0, |it| viewer(it).is_still());
        assert_eq!(viewer(&player).run().wave(), wave);
    }
    let played = viewer(&player).played();
    assert!(viewer(player.play("hold left\nwait 45\nrelease\nwait 20")).played() < played);
    assert_picture("replay/watch", player.frame());
    player.play("hold right\nwait until replay/throw\nrelease\nwait until replay/review\nwait 20");
    assert_picture("replay/review", player.frame());
    player.play("tap b\nexpect replay/menu\ntap b\nexpect title");
}

#[test]
fn a_sloppy_hand_breaks_nothing() {
    for seed in 0..4 {
        let text =
            played_by(Bot::Greedy, [Variant::Chess, Variant::Siege][seed as usize % 2], seed);
        let (mut player, mut monkey) = (watching(&text), Monkey::new(seed));
        for _ in 0..4000 {
            if let Step::Frame(Input { held, pressed, crank, docked }) = monkey.step(player.game())
            {
                let [held, pressed] = [held, pressed].map(|it| it.without(Buttons::B));
                player.input(Input { held, pressed, crank, docked });
            }
        }
        assert!(player.is_in("replay"));
    }
}

#[test]
fn a_bad_code_leaves_the_game_where_it_was_and_names_the_cause() {
    let mut player = Player::new(0);
    let text = played_by(Bot::Random, Variant::Chess, 1);
    let cause = player.console_mut().game_mut().open_code(&text[..text.len() - 2]).unwrap_err();
    assert_eq!(
        (cause.as_str(), player.wait(1).game().scene()),
        ("the code is cut short by 2 letters", "title")
    );
}
