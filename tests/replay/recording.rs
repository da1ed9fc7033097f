//! What is played on the screens is what is recorded, across saves.

use crate::qr::scan_all;
use crate::verify;
use kingfall::chess::{MAX_BEST_RUNS, Phase, Role, Run, Variant};
use kingfall::replay::{Kept, Replay, Shelf};
use kingfall::screens::chess::Entry;
use kingfall::store::COPIES;
use kingfall_chess_bots::{Action, Bot};
use kingfall_players::Thumbs;
use kingfall_script::{Files, Player, assert_picture};

/// The mode, the wave and the XP of each replay that the game holds, as verifying finds them.
pub fn verified(player: &Player) -> Vec<(&'static str, u16, u32)> {
    let check = |(kept, _): (Kept, bool)| {
        let outcome = verify(&kept.replay.code().to_string()).unwrap();
        assert_eq!((outcome.wave, outcome.xp), (kept.wave, kept.xp));
        (kept.replay.header.mode(), outcome.wave, outcome.xp)
    };
    player.game().replays().map(check).collect()
}

pub fn result(mode: &'static str, run: &Run) -> (&'static str, u16, u32) {
    (mode, run.wave(), run.score().xp)
}

fn relaunch(thumbs: &mut Thumbs) {
    thumbs.play("relaunch\ntap a").open(Entry::Continue);
}

#[test]
fn a_run_with_second_thoughts_in_camp_is_recorded_across_relaunches() {
    let mut thumbs = Thumbs::new(5);
    thumbs.open(Entry::Survival).autoplay(Bot::Careful, |run| run.can_recruit(Role::Pawn).is_ok());
    let square = thumbs.run().recruit_squares().next().unwrap();
    thumbs
        .act(Action::Recruit(Role::Pawn, square))
        .row(2)
        .point(&square.to_string())
        .play("tap a b");
    assert!(thumbs.run().recruits().is_empty());
    relaunch(&mut thumbs);
    thumbs.autoplay(Bot::Careful, |run| run.phase() == Phase::Camp && run.meets_armour());
    thumbs.play("crank 720 over 40").autoplay(Bot::Careful, |run| run.turns() == 2);
    relaunch(&mut thumbs);
    thumbs.autoplay(Bot::Random, |_| false);
    let played = result("survival", thumbs.run());
    assert_eq!(verified(&thumbs.player), [played]);

    thumbs.play("tap a\nexpect waves/results\nselect \"Replay\"\ntap a\nwait 5");
    assert_picture("replay/menu", thumbs.player.frame());
    thumbs.play("tap b\nexpect waves/results\nrelaunch\ntap a").open(Entry::BestRuns);
    thumbs.play("tap down right\nselect \"QR code\"\ntap a");
    assert_eq!(verify(&scan_all(&mut thumbs.player).concat()).unwrap().xp, played.2);
    thumbs.play("tap b b\nexpect waves/best\ntap right\nselect \"Play\"\ntap a\nexpect waves/code");
}

#[test]
fn a_daily_and_a_survival_run_are_recorded_side_by_side_and_one_that_is_given_up_is_kept() {
    let mut thumbs = Thumbs::new(86_400 * 9000);
    thumbs.open(Entry::Daily).autoplay(Bot::Careful, |run| run.wave() == 2 && run.turns() == 1);
    thumbs
        .play("tap b")
        .open(Entry::Survival)
        .autoplay(Bot::Careful, |run| run.wave() == 3 && run.turns() == 1);
    let given_up = result("survival", thumbs.run());
    thumbs.restart().play("tap b").open(Entry::Daily).autoplay(Bot::Random, |_| false);
    assert_eq!(verified(&thumbs.player), [result("daily", thumbs.run()), given_up]);
}

#[test]
fn a_siege_is_recorded_with_a_baton_left_in_the_air() {
    let mut thumbs = Thumbs::at_the_lawn(7);
    let lane = kingfall_chess_bots::best_lane(&thumbs.lawn().yard).unwrap();
    thumbs.play("tap a\nwait 6").take_aim(lane).flick().play("wait 20\nrelaunch\ntap a a");
    thumbs.play("wait until siege/review\ntap a");
    thumbs.besiege(|thumbs| thumbs.run().wave() == 4 && thumbs.player.is_in("waves/play/choose"));
    let given_up = result("siege", thumbs.run());
    assert_eq!(verified(&thumbs.restart().player), [given_up]);
}

#[test]
fn a_run_from_an_old_save_has_no_replay_and_says_so() {
    let save = std::fs::read("tests/save/samples/1/at-waves-choose.bin").unwrap();
    let mut thumbs = Thumbs::new(0);
    thumbs.player = Player::with_saves(0, Files([(COPIES[0].into(), save)].into()));
    thumbs.play("tap a").open(Entry::Continue).autoplay(Bot::Random, |_| false);
    thumbs.play("tap a\nselect \"Replay\"\ntap a\nwait 5");
    assert!(thumbs.player.words().contains("began before the game recorded"));
    assert_picture("replay/none", thumbs.player.frame());
    assert_eq!(verified(&thumbs.play("tap b\nexpect waves/results").player), []);
}

#[test]
fn the_shelf_keeps_the_best_that_fit() {
    let mut shelf = Shelf::EMPTY;
    let mut add = |wave: u16, length: usize| {
        let mut bytes = crate::header(Variant::Chess, wave.into()).bytes().to_vec();
        bytes.resize(length, 0);
        shelf.add(&Kept { replay: Replay::from_bytes(&bytes).unwrap(), wave, xp: 0 });
        let mut waves: Vec<_> = shelf.iter().map(|it| it.wave).collect();
        waves.sort();
        waves
    };
    let full = [5, 9, 1, 7, 3, 8, 2, 6, 4].map(|wave| add(wave, 500));
    assert_eq!((full[8].len(), &full[8][..]), (MAX_BEST_RUNS, &[2, 3, 4, 5, 6, 7, 8, 9][..]));
    assert_eq!(add(1, 10), full[8]);
    assert_eq!(add(3, 4000), full[8], "nothing gives way to a run that will not fit");
    assert_eq!(add(20, 4000), [6, 7, 8, 9, 20]);
}
