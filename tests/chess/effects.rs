//! Effects never change a game, never hold up the player, and never flash too often.

use crate::thumbs::Thumbs;
use kingfall::chess::*;
use kingfall::math::Random;
use kingfall::options::{CutIns, Options, Pace};
use kingfall::screens::waves::{Entry, Step};
use kingfall::{FRAMES_PER_SECOND, Frame};
use kingfall_chess_bots::{Action, Bot};
use kingfall_script::{Crop, Picture};
use std::collections::HashSet;

const MOTION: usize = 2;
const PACE: usize = 3;
const CUT_INS: usize = 4;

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

    fn begin_best(&mut self) -> &mut Self {
        let action = Bot::Search.decide(self.run(), &mut Random::new(0)).unwrap();
        self.begin(action)
    }
}

#[test]
fn a_game_ends_in_the_same_state_under_every_setting() {
    let (mut runs, mut settings) = (Vec::new(), HashSet::new());
    for case in 0..36 {
        let mut thumbs = Thumbs::new(5);
        thumbs.set(&[(MOTION, case % 2), (PACE, case / 2 % 3), (CUT_INS, case / 6 % 3)]);
        if case >= 18 {
            thumbs.play("reduce-flashing on\nlock\nunlock");
        }
        thumbs.leisurely = true;
        settings.insert(format!("{:?}", thumbs.options()));
        thumbs.open(Entry::Survival).autoplay(Bot::Greedy, |run| run.wave() == 2);
        runs.push(thumbs.run().clone());
        assert_eq!(thumbs.table().faults(), 0, "case {case}");
    }
    assert_eq!(settings.len(), 18);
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
        let is_showing = |it: &Thumbs| it.table().is_busy() && it.table().step() != Step::Camp;
        skipper.begin(action);
        let mut presses = 0;
        for _ in 0..100 {
            if !is_showing(&skipper) {
                break;
            }
            // Listing White's moves is work, not an effect.
            let thinks = skipper.table().step() == Step::Settling
                && skipper.run().phase() == Phase::Thinking;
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
    assert_eq!(thumbs.table().cursor().y, before.y + 1);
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
        thumbs.play("menu restart").settle().follow("c4d3").begin(Action::parse("d3e2").unwrap());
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
fn the_watchdog_lands_a_piece_that_is_overdue_and_rests_while_the_crank_drives() {
    // Slowing the pace in mid-reply leaves the overlapping moves far too long to run.
    let faults = |meanwhile: &str| {
        let mut thumbs = Thumbs::lesson(16);
        let mut quiet = thumbs
            .run()
            .moves()
            .iter()
            .filter(|&(from, to)| thumbs.run().position().blow(from, to).is_none());
        let (from, to) = quiet.next().unwrap();
        drop(quiet);
        thumbs.begin(Action::Play(Move::new(from, to))).set(&[(PACE, 2)]);
        assert_eq!(thumbs.options().pace, Pace::Clockwork);
        while thumbs.table().step() == Step::Playing {
            thumbs.play(meanwhile);
        }
        thumbs.table().faults()
    };
    assert!(faults("wait 1") > 0);
    assert_eq!(faults("crank 0.02"), 0);
}

/// Films the left panel's slot as a strip of frames.
fn film(thumbs: &mut Thumbs, name: &str, after: usize) {
    thumbs.play(&"wait 1\n".repeat(after));
    let frames = [2, 4, 6, 10, 14, 26].map(|frames| {
        let frame = thumbs.play(&format!("wait {frames}")).player.frame();
        Picture::cropped(frame, Crop { x: 0, y: 94, width: 104, height: 146 })
    });
    let strip = Picture::from_fn(6 * 104, 146, |x, y| frames[x / 104].is_white(x % 104, y));
    kingfall_script::assert_picture(&format!("feedback/{name}"), strip);
}

#[test]
fn showpieces() {
    let commit = |lesson, mv| {
        let mut thumbs = Thumbs::lesson(lesson);
        thumbs.begin(Action::parse(mv).unwrap());
        thumbs
    };
    film(&mut Thumbs::lesson(10), "pulse", 0);
    film(&mut commit(13, "d1d8"), "x-ray", 6);
    film(&mut commit(12, "a4e4"), "case-closed", 36);
    film(&mut commit(12, "a4e4"), "level-card", 97);
    film(Thumbs::lesson(12).follow("a4e4").begin(Action::parse("+Nb2").unwrap()), "card-seat", 0);
    film(Thumbs::lesson(12).follow("a4e4 +Nb2").row(1).play("tap a a"), "clang", 0);
    let mut thumbs = Thumbs::lesson(9);
    film(thumbs.follow("d3d5 b5b6 b6b7").begin(Action::parse("b7b8N").unwrap()), "weld", 8);

    let mut thumbs = Thumbs::new(7);
    thumbs.open(Entry::Survival).autoplay(Bot::Search, |run| run.wave() == 4);
    film(&mut thumbs, "filed", 0);
    thumbs.autoplay(Bot::Random, |run| run.phase() == Phase::Forfeit);
    film(&mut thumbs, "forfeit-due", 0);
    film(thumbs.begin_best(), "part-drop", 0);
    film(thumbs.autoplay(Bot::Random, |_| false), "filament", 0);

    let rages =
        |run: &Run| run.position().enemies().iter().any(|it| it.frenzy && it.role < Role::Queen);
    let mut runs = (0..40).map(|seed| {
        let mut thumbs = Thumbs::new(seed);
        thumbs.open(Entry::Survival).autoplay(Bot::Random, rages);
        thumbs
    });
    let calm = |it: &Thumbs| it.run().phase() == Phase::Move && !it.run().in_check();
    film(&mut runs.find(calm).unwrap(), "geiger", 0);

    let cornered =
        |run: &Run| run.phase() == Phase::Move && run.in_check() && run.moves().count() <= 2;
    let mut runs = (0..40).map(|seed| {
        let mut thumbs = Thumbs::new(seed);
        thumbs.open(Entry::Survival).autoplay(Bot::Random, cornered);
        thumbs
    });
    film(&mut runs.find(|it| cornered(it.run())).unwrap(), "flatline", 0);
}
