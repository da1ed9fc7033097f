//! Siege, played with the buttons and the crank. It records `scripts/waves-siege*.txt`.

use crate::arm;
use crate::audience::{assert_comes_to_rest, most_flashes_a_second, settings};
use crate::scripts::keep;
use crate::thumbs::Thumbs;
use kingfall::chess::{Ending, Phase, Run};
use kingfall::kubb::throw::{Aim, Missile};
use kingfall::math::{Fx, Random, Spot};
use kingfall::screens::siege::Lawn;
use kingfall::screens::waves::Entry;
use kingfall::siege::spot_of;
use kingfall::{Buttons, fx};
use kingfall_chess_bots::{Action, Bot, best_lane};
use kingfall_script::{Picture, assert_picture};

impl Thumbs {
    fn lawn(&self) -> &Lawn {
        &self.player.game().screens().siege.lawn
    }

    fn picture(&mut self, name: &str) -> &mut Self {
        assert_picture(&format!("siege/{name}"), self.player.frame());
        self
    }

    /// Walks and turns to an aim, and winds back to the band.
    fn take_aim(&mut self, wanted: Aim) -> &mut Self {
        let player = &mut self.player;
        arm::steer(player, Buttons::B, fx!(0.03), |it| it.aim.from.x - wanted.from.x);
        arm::steer(player, Buttons::NONE, fx!(0.003), |it| it.aim.heading - wanted.heading);
        arm::wind(player, 0.0);
        self
    }

    /// Flicks as the sway next crosses the aim.
    fn flick(&mut self) -> &mut Self {
        arm::await_the_crossing(&mut self.player);
        self.play("crank 162 over 9").expect("siege/flight")
    }

    fn throw_well(&mut self) -> &mut Self {
        let lane = best_lane(&self.lawn().yard).unwrap();
        self.take_aim(lane).flick().play("wait until siege/review\nwait 10")
    }

    /// Starts a run and goes down to its first wave.
    fn at_the_lawn(seed: u32) -> Self {
        let mut thumbs = Self::siege(seed);
        thumbs.open(Entry::Survival).row(0).play("wait until siege/choose\nwait 4");
        thumbs
    }

    /// Plays a Siege, throwing every baton, until `enough`.
    fn besiege(&mut self, enough: impl Fn(&Self) -> bool) -> &mut Self {
        let mut random = Random::new(1);
        while !enough(self) {
            match self.player.game().scene() {
                "siege/choose" => self.play("wait 6\ntap a\nwait 6").throw_well().play("tap a"),
                "siege/swoop" | "siege/finish" => self.play("wait 1"),
                _ if self.table().is_busy() => self.settle(),
                _ => match Bot::Search.decide(self.run(), &mut random).expect("the run is lost") {
                    Action::Land => self.row(0),
                    action => self.act(action),
                },
            };
        }
        self
    }
}

fn straight_at(file: i32, rank: i32) -> Aim {
    let spot = spot_of(file, rank);
    Aim::at(Spot::new(spot.x, fx!(-4)), spot, Missile::Baton)
}

#[test]
fn five_waves() {
    let mut thumbs = Thumbs::at_the_lawn(7);
    thumbs.leisurely = true;
    thumbs
        .picture("choose")
        .besiege(|thumbs| thumbs.run().wave() == 6 && !thumbs.table().is_busy());
    thumbs.expect("waves/play/camp");
    assert!(thumbs.waves().career.feats.toppled >= 5);
    thumbs.play("tap b\nwait 4").select(Entry::BestRuns).play("wait 4").picture("feats");
    keep("siege", "Five Siege waves, with every baton thrown.", &thumbs);
}

#[test]
fn sixteen_standing_pieces() {
    let mut thumbs = Thumbs::siege(1);
    thumbs.open(Entry::Practice).play("wait 10");
    for (number, (side, file, lower)) in
        [(2.0, 5, 6), (0.0, 3, 0), (-2.4, 3, 12), (1.2, 6, 12)].into_iter().enumerate()
    {
        let aim = Aim::at(Spot::new(Fx::from_num(side), fx!(-4)), spot_of(file, 6), Missile::Baton);
        thumbs.play(&"tap down\n".repeat(lower)).take_aim(aim);
        if number == 0 {
            thumbs.picture("aim").player.note("shot siege-aim").note("gif siege-hit 90 every 2");
        }
        thumbs.flick().play("wait until siege/review\nwait 50");
        if number == 0 {
            thumbs.picture("review").play("crank -360 over 20\ncrank 360 over 20");
        }
        thumbs.play("repeat 4\ntap down\nwait 2\nend\ntap a\nwait 10");
    }
    thumbs.play("tap b").expect("waves/menu");
    keep("siege-army", "Four batons into sixteen standing pieces.", &thumbs);
}

#[test]
fn dented_armour_that_still_stands_wears_one_shield_in_the_close_shot() {
    let mut thumbs = Thumbs::siege(1);
    let mut beside = spot_of(7, 6);
    beside.x -= fx!(0.01) * 6;
    let aim = Aim::at(Spot::new(fx!(2), fx!(-4)), beside, Missile::Baton);
    thumbs.open(Entry::Practice).play("wait 10").take_aim(aim).flick();
    thumbs.play("wait until siege/review\nwait 200\ntap down*2\nwait 60").picture("dented");
}

/// Only what moved is drawn, and a piece's marks reach beyond it.
#[test]
fn a_replay_leaves_no_stale_mark_from_any_camera() {
    // At the boss, and at the armoured rook, whose shield rides overhead.
    [5, 7].into_iter().for_each(replay_kept_and_redrawn);
}

fn replay_kept_and_redrawn(file: i32) {
    let mut pair = [Thumbs::siege(1), Thumbs::siege(1)];
    for thumbs in &mut pair {
        let aim = Aim::at(Spot::new(fx!(2), fx!(-4)), spot_of(file, 6), Missile::Baton);
        thumbs.open(Entry::Practice).play("wait 10\ntap down*6").take_aim(aim).flick();
        thumbs.play("wait until siege/review\nwait 200");
    }
    let [kept, redrawn] = &mut pair;
    for camera in 0..4 {
        for turn in [-18; 30].into_iter().chain([18; 31]) {
            kept.play(&format!("crank {turn}\nwait 4"));
            redrawn.play(&format!("crank {turn}\nwait 2\nmenu\nwait 2"));
            let view = |thumbs: &Thumbs| {
                Picture::from_fn(400, 204, |x, y| thumbs.player.frame().is_white(x, y + 16))
            };
            assert!(view(kept) == view(redrawn), "file {file}, camera {camera}");
        }
        kept.play("tap down\nwait 2");
        redrawn.play("tap down\nwait 2");
    }
}

#[test]
fn the_lesson_has_two_steps_and_forgives_a_toppled_king() {
    let mut thumbs = Thumbs::siege(1);
    thumbs
        .play("wait 4")
        .picture("menu")
        .play("tap a\nwait 10")
        .picture("lesson")
        .throw_well()
        .play("tap a\nwait 10\nrelaunch\ntap a a\nwait 10");
    assert_eq!(thumbs.lawn().yard.pieces().count(), 3, "a relaunch should keep the second step");
    thumbs
        .play("tap down*12")
        .take_aim(straight_at(4, 7))
        .play("tap b\nwait 9")
        .picture("lesson-warning");
    assert!(thumbs.lawn().stage.throwing.note().is_some_and(|words| words.contains("to walk")));
    thumbs.take_aim(straight_at(4, 7)).flick().play("wait until siege/review");
    assert!(thumbs.lawn().yard.king_fell());
    thumbs
        .play("tap a\nwait 10\ntap up*5")
        .expect("siege/aim")
        .take_aim(Aim::at(Spot::new(fx!(2), fx!(-4)), spot_of(4, 7), Missile::Baton))
        .flick()
        .play("wait until siege/review\ntap a\nwait 30")
        .expect("siege/finish");
    thumbs.play("tap a").expect("waves/menu");
    assert_eq!(thumbs.waves().entry(), Entry::Survival);
    keep("siege-lesson", "Siege's lesson, with a mistake.", &thumbs);
}

#[test]
fn toppling_ones_own_king_ends_the_run() {
    let mut thumbs = Thumbs::at_the_lawn(7);
    thumbs.play("tap a down*12").take_aim(straight_at(4, 6)).flick();
    assert_eq!(
        thumbs.play("wait until siege/review").lawn().stage.throwing.stamp(),
        Some("OWN KING")
    );
    thumbs.play("tap a\nwait 20").picture("regicide").play("tap a").expect("waves/results");
    assert_eq!(thumbs.run().phase(), Phase::Over(Ending::Toppled));
    assert_eq!(thumbs.waves().career.records.best_wave(), 1);
    assert_eq!(thumbs.player.game().screens().waves.career.records.best_wave(), 0);
}

#[test]
fn from_the_default_aim_no_timing_topples_ones_own_king_and_a_good_one_scores() {
    for wait in (0..72).step_by(6) {
        let mut thumbs = Thumbs::at_the_lawn(7);
        arm::wind(&mut thumbs.play("tap a").player, 0.0);
        thumbs.play(&format!("wait {wait}\ncrank 162 over 9\nwait until siege/review"));
        assert!(!thumbs.lawn().yard.king_fell(), "after {wait} frames");
    }
    let mut thumbs = Thumbs::at_the_lawn(7);
    arm::wind(&mut thumbs.play("tap a").player, 0.0);
    thumbs.flick().play("wait until siege/review");
    assert_eq!(thumbs.lawn().stage.throwing.stamp(), Some("SPOT ON"));
}

#[test]
fn a_kept_baton_is_still_in_hand_when_the_wave_lands() {
    let mut thumbs = Thumbs::at_the_lawn(7);
    let wave = thumbs.run().preview().len();
    thumbs.play("tap a b\nexpect siege/choose\ntap b\nwait until waves/play/camp").settle();
    thumbs.row(0).play("wait until siege/choose\ntap down a\nwait until waves/play/choose");
    assert_eq!((thumbs.run().batons(), thumbs.run().position().enemies().len()), (1, wave));
}

#[test]
fn quitting_does_not_call_a_baton_back() {
    let finish = |interruption: &str| -> Run {
        let mut thumbs = Thumbs::at_the_lawn(7);
        let lane = best_lane(&thumbs.lawn().yard).unwrap();
        thumbs.play("tap a").take_aim(lane).flick().play(interruption);
        thumbs.play("wait until siege/review\ntap a\nwait until waves/play/choose").run().clone()
    };
    let undisturbed = finish("");
    assert!(undisturbed.score().xp > 0);
    assert_eq!(finish("relaunch\ntap a a"), undisturbed);
    assert_eq!(finish("menu title\ntap a a"), undisturbed);
}

#[test]
fn toppling_a_whole_wave_is_celebrated_and_leads_to_the_next_camp() {
    let swept = (1..30).find_map(|seed| {
        let mut thumbs = Thumbs::at_the_lawn(seed);
        // The first baton is kept, so that the second wave meets three.
        thumbs.play("tap down a\nwait until waves/play/choose");
        thumbs.besiege(|thumbs| thumbs.player.is_in("siege/finish") || thumbs.run().wave() > 2);
        thumbs.player.is_in("siege/finish").then_some(thumbs)
    });
    let mut thumbs = swept.expect("no wave was swept");
    thumbs.play("wait 44").picture("swept").play("wait until waves/play/camp");
    assert_eq!(
        (thumbs.run().wave(), thumbs.run().batons(), thumbs.waves().career.feats.sweeps),
        (3, 1, 1)
    );
    keep("siege-sweep", "A Siege wave cleared on the lawn.", &thumbs);
}

#[test]
fn a_siege_ends_in_the_same_state_under_every_setting() {
    let runs: Vec<Run> = (0..36)
        .map(|case| {
            let mut thumbs = Thumbs::siege(7);
            thumbs.play(&settings(case)).leisurely = true;
            thumbs
                .open(Entry::Survival)
                .besiege(|it| it.run().wave() == 2 && !it.table().is_busy())
                .run()
                .clone()
        })
        .collect();
    assert!(runs[0].score().xp > 0 && runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn skipping_the_swoop_and_the_throw_is_prompt_and_leaves_the_frame_that_watching_does() {
    let frames = |[swoop, flight]: [&str; 2]| {
        let mut thumbs = Thumbs::siege(7);
        let landed =
            thumbs.open(Entry::Survival).row(0).play(swoop).play("wait 400").player.frame().clone();
        let lane = best_lane(&thumbs.lawn().yard).unwrap();
        thumbs.play("tap a").take_aim(lane).flick().play(flight).play("wait 400");
        [landed, thumbs.player.frame().clone()]
    };
    let skipped = frames([
        "blip a\nwait until siege/choose within 2",
        "wait 60\nexpect siege/flight\nblip a\nwait until siege/review within 2",
    ]);
    assert!(skipped == frames(["wait until siege/choose", "wait until siege/review"]));
}

#[test]
fn the_recorded_sieges_flash_three_times_a_second_at_most() {
    let flashes = ["siege", "siege-sweep", "siege-army"].map(|name| {
        let script = std::fs::read_to_string(format!("scripts/waves-{name}.txt")).unwrap();
        most_flashes_a_second(&script, &["siege", "waves/play"])
    });
    assert!((1..=3).contains(flashes.iter().max().unwrap()), "{flashes:?}");
}

#[test]
fn with_reduced_motion_the_lawn_is_still() {
    let mut thumbs = Thumbs::at_the_lawn(7);
    assert_comes_to_rest(&mut thumbs.play(&settings(1)).expect("siege/choose").player);
    assert_comes_to_rest(&mut thumbs.play("tap a").expect("siege/aim").player);
    assert_comes_to_rest(&mut thumbs.throw_well().expect("siege/review").player);
}
