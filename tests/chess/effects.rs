//! Effects never change a game, never hold up the player, and never flash too often.

use crate::audience::{assert_comes_to_rest, most_flashes_a_second, settings};
use kingfall::chess::*;
use kingfall::math::Random;
use kingfall::options::{CutIns, Options, Pace};
use kingfall::screens::chess::Entry;
use kingfall::views::board::Activity;
use kingfall::{FRAMES_PER_SECOND, Frame};
use kingfall_chess_bots::{Action, Bot, WINNING_LINES};
use kingfall_players::Thumbs;

use std::collections::HashSet;

const MOTION: usize = 2;
const PACE: usize = 3;
const CUT_INS: usize = 4;

#[easy_ext::ext]
impl Thumbs {
    /// Nudges each of these rows of the options so many times.
    fn set(&mut self, nudges: &[(usize, usize)]) -> &mut Self {
        self.play("menu options");
        for &(row, times) in nudges {
            let [down, right, up] = [("down", row), ("right", times), ("up", row)]
                .map(|(button, times)| format!("tap {button}\n").repeat(times));
            self.play(&down).play(&right).play(&up);
        }
        self.play("tap b")
    }

    fn options(&self) -> Options {
        self.player.game().screens().shared.options
    }
}

#[test]
fn a_game_ends_in_the_same_state_under_every_setting() {
    let (mut runs, mut seen) = (Vec::new(), HashSet::new());
    for case in 0..36 {
        let mut thumbs = Thumbs::new(5);
        thumbs.play(&settings(case)).leisurely = true;
        seen.insert(format!("{:?}", thumbs.options()));
        thumbs.open(Entry::Survival).autoplay(Bot::Greedy, |run| run.wave() == 2);
        runs.push(thumbs.run().clone());
        assert_eq!(thumbs.table().faults(), 0, "case {case}");
    }
    assert_eq!(seen.len(), 18);
    assert!(runs[0].score().xp > 0 && runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn skipping_is_prompt_and_leaves_the_frame_that_watching_does() {
    let [mut watcher, mut skipper] = [(); 2].map(|()| Thumbs::new(5));
    for thumbs in [&mut watcher, &mut skipper] {
        // Without breathing, the picture does not depend on the time.
        thumbs.set(&[(MOTION, 1), (CUT_INS, 2)]).open(Entry::Survival);
    }
    assert_eq!(watcher.options().cut_ins, CutIns::All);
    watcher.leisurely = true;
    let mut random = Random::new(0);
    for _ in 0..40 {
        let action = Bot::Search.decide(watcher.run(), &mut random).unwrap();
        watcher.begin(action).settle().play("wait 300");
        let is_showing = |it: &Thumbs| {
            it.table().is_busy() && !matches!(it.table().activity(), Activity::Camp(_))
        };
        skipper.begin(action);
        let (mut presses, mut was_listing) = (0, false);
        for _ in 0..100 {
            if !is_showing(&skipper) {
                break;
            }
            // Listing White's moves is work, not an effect. The list is taken up in the frame after.
            let is_listing = skipper.run().phase() == Phase::Thinking;
            let thinks = (std::mem::replace(&mut was_listing, is_listing) || is_listing)
                && skipper.table().activity() == Activity::Settling;
            skipper.play(if thinks { "wait 1" } else { "blip a\nwait 1" });
            presses += u32::from(!thinks);
        }
        // The turn, the clear, a level and the scroll, and a frame to hand over after two of them.
        assert!(presses <= 6 && !is_showing(&skipper), "{presses} presses");
        assert!(skipper.play("wait 300").player.frame() == watcher.player.frame());
    }
    assert!(watcher.run().wave() >= 3, "{}", watcher.run().wave());
}

#[test]
fn the_cursor_moves_under_a_cut_in() {
    let mut thumbs = Thumbs::lesson(15);
    let before = thumbs.begin(Action::parse("a4c4").unwrap()).table().cursor();
    assert!(thumbs.play("tap up").table().is_covered());
    assert_ne!(thumbs.table().cursor(), before);
}

#[test]
fn the_hardest_blows_in_quick_succession_flash_three_times_a_second_at_most() {
    // A flash turns the board, which is mostly white, mostly black.
    let is_dark = |frame: &Frame| {
        let samples = (0..64 * 64).map(|at| (104 + at % 64 * 3, 48 + at / 64 * 3));
        samples.filter(|&(x, y)| frame.is_white(x, y)).count() < 64 * 64 * 2 / 5
    };
    let mut thumbs = Thumbs::lesson(10);
    thumbs.set(&[(PACE, 1), (CUT_INS, 1)]);
    let mut dark = Vec::new();
    // Restarting and skipping brings the King's blow round faster than any game does.
    for _ in 0..8 {
        thumbs.restart().follow("c4d3").begin(Action::parse("d3e2").unwrap());
        thumbs.play("blip a\nwait 6");
    }
    let script = thumbs.player.script();
    let mut replay = kingfall_script::Player::new(0);
    for line in script.lines() {
        let (waits, line) = match line.strip_prefix("wait ").map(str::parse) {
            Some(Ok(frames)) => (frames, "wait 1"),
            _ => (1, line),
        };
        for _ in 0..waits {
            let is_dark = is_dark(replay.play(line).frame()) && replay.is_in("waves/play");
            dark.push((replay.game().screens().shared.frames, is_dark));
        }
    }
    let flashes: Vec<_> =
        dark.windows(2).filter(|it| !it[0].1 && it[1].1).map(|it| it[1].0).collect();
    assert!(flashes.len() >= 4, "{flashes:?}");
    assert!(flashes.windows(4).all(|four| four[3] - four[0] >= FRAMES_PER_SECOND), "{flashes:?}");
}

#[test]
fn no_pace_and_no_change_of_pace_in_mid_reply_stamps_a_fault() {
    // Rooks, which take longest, move after other pieces here.
    let mut thumbs = Thumbs::lesson(16);
    for (before, during) in (0..3).flat_map(|before| (0..3).map(move |during| (before, during))) {
        thumbs.restart().set(&[(PACE, before)]);
        thumbs.begin(Action::parse("a3a4").unwrap()).play("wait 3").set(&[(PACE, during)]);
        thumbs.play("wait until waves/play/choose");
        assert_eq!((thumbs.run().turns(), thumbs.table().faults()), (1, 0));
    }
}

#[test]
fn the_sixth_wave_of_the_story_plays_at_clockwork_pace_without_a_fault() {
    let mut thumbs = Thumbs::new(1);
    thumbs.set(&[(PACE, 2)]).open(Entry::Story).play("tap a a").settle();
    assert_eq!(thumbs.options().pace, Pace::Clockwork);
    let waves: Vec<_> = WINNING_LINES[0].lines().collect();
    waves[..5].iter().for_each(|wave| _ = thumbs.follow(wave));
    thumbs.leisurely = true;
    assert_eq!(thumbs.follow(waves[5]).table().faults(), 0);
}

#[test]
fn with_reduced_motion_whatever_waits_for_the_player_is_still() {
    let mut thumbs = Thumbs::new(7);
    let rest = |thumbs: &mut Thumbs, scene| assert_comes_to_rest(&mut thumbs.expect(scene).player);
    rest(thumbs.play(&settings(1)), "waves/menu");
    rest(thumbs.open(Entry::Story), "waves/map");
    rest(thumbs.play("tap b").open(Entry::Survival), "waves/play/choose");
    rest(thumbs.play("tap a"), "waves/play/hold");
    rest(
        thumbs.play("tap b").autoplay(Bot::Search, |run| run.phase() == Phase::Camp),
        "waves/play/camp",
    );
    rest(thumbs.autoplay(Bot::Random, |_| false), "waves/play/fallen");
    rest(thumbs.play("tap a"), "waves/results");
    rest(thumbs.play("menu title"), "title");
}

#[test]
fn a_touch_ends_the_waking_picture_and_is_not_lost() {
    let mut thumbs = Thumbs::lesson(2);
    let before = thumbs.play("wait 300\nlock\nunlock after 600\nwait 5").table().cursor();
    assert!(!thumbs.player.frame().is_white(110, 54));
    assert_ne!(thumbs.play("tap up\nwait 4").table().cursor(), before);
    assert!(thumbs.player.frame().is_white(110, 54));
}

#[test]
fn reduce_flashing_removes_the_flash() {
    let flashes = [6, 24].map(|case| {
        let mut thumbs = Thumbs::lesson(10);
        thumbs.play(&settings(case)).follow("c4d3").leisurely = true;
        let script = thumbs.follow("d3e2").player.script();
        most_flashes_a_second(&script, &["waves/play/turn"])
    });
    assert_eq!(flashes, [1, 0]);
}

#[test]
fn a_cut_in_leaves_nothing_of_itself_in_the_panels() {
    let mut thumbs = Thumbs::lesson(15);
    thumbs.begin(Action::parse("a4c4").unwrap());
    while thumbs.table().is_covered() {
        thumbs.play("wait 1");
    }
    // The banner's rule ran right across, and no panel has white in these columns.
    assert!((0..240).all(|y| [97, 399].iter().all(|&x| !thumbs.player.frame().is_white(x, y))));
}
