//! Chess runs and Sieges, put down and taken up again.

use crate::soak::SOAK;
use kingfall::Game;
use kingfall::chess::{Course, Phase, Run};
use kingfall::screens::chess::{Entry, Waves};
use kingfall_script::{Player, Step, assert_picture};

/// Siege's board if it has a run, and otherwise that of Clockwork Waves.
fn in_play(game: &Game) -> &Waves {
    let screens = game.screens();
    if screens.siege.waves.run().is_live() { &screens.siege.waves } else { &screens.waves }
}

fn choose(player: &mut Player, entry: Entry) -> &mut Player {
    for _ in 0..12 {
        if player.game().screens().waves.entry() != entry {
            player.play("tap down");
        }
    }
    player.play("tap a")
}

fn run(player: &Player) -> Run {
    in_play(player.game()).run().clone()
}

#[test]
fn continue_returns_to_the_same_chess_decision() {
    let mut phases = Vec::new();
    for session in 0..3 * SOAK.scenes() {
        let Some(mut console) = SOAK.prepare_in(session, "waves/play") else { continue };
        let before = in_play(console.game()).run().clone();
        if matches!(before.phase(), Phase::Over(_) | Phase::Thinking) || before.awaits_wave() {
            continue;
        }
        console.apply(Step::Quit);
        let mut player = Player::with_saves(9, console.storage.clone());
        player.play("wait 2\ntap a\nexpect waves/menu\ntap a\nwait 30\nexpect waves/play");
        let waves = in_play(player.game());
        let after = waves.run();
        assert_eq!(
            (after.phase(), after.position(), after.preview()),
            (before.phase(), before.position(), before.preview())
        );
        assert_eq!(
            (after.camp(), after.turns(), after.idle_left()),
            (before.camp(), before.turns(), before.idle_left())
        );
        assert!(before.phase() != Phase::Move || *after == before);
        assert_eq!(waves.career.records, in_play(console.game()).career.records);
        phases.push(before.phase());
    }
    assert!(
        [Phase::Move, Phase::Camp, Phase::Forfeit].iter().all(|phase| phases.contains(phase)),
        "{phases:?}"
    );
}

/// A player at the menu with a run of each kind in progress, and those runs.
pub fn with_a_run_of_each_kind() -> (Player, Vec<Run>) {
    const A_TURN: &str = "wait until waves/play/choose\ntap a\ncrank 40 over 2\ntap a a\nwait 200";
    let mut player = Player::new(5);
    player.play("select Clockwork\ntap a");
    let ways = [
        (Entry::Survival, A_TURN),
        (Entry::Daily, A_TURN),
        (Entry::Story, "tap a a\nwait 20\ntap a\nwait 100"),
        (Entry::Tutorial, "wait 100"),
    ];
    let runs = ways.map(|(entry, way)| {
        let run = run(choose(&mut player, entry).play(way));
        player.play("menu title\ntap a");
        run
    });
    assert!(runs.iter().all(|run| run.phase() == Phase::Move));
    (player, runs.into())
}

/// The runs that Continue offers, each as it is found on a fresh launch.
fn waiting(player: &mut Player) -> Vec<Run> {
    let files = player.play("relaunch\ntap a").console().storage.clone();
    let mut runs = Vec::new();
    loop {
        let way = format!("tap a\n{}tap a\nwait 30", "tap right\n".repeat(runs.len()));
        let run = run(Player::with_saves(1, files.clone()).play(&way));
        if runs.contains(&run) {
            return runs;
        }
        runs.push(run);
    }
}

#[test]
fn each_mode_keeps_a_run_and_a_new_one_ends_only_that_of_its_own_mode() {
    let (mut player, runs) = with_a_run_of_each_kind();
    let found = waiting(&mut player);
    assert!(found.len() == 4 && runs.iter().all(|run| found.contains(run)));
    assert_picture("save/runs", player.play("tap left\nwait 2").frame());

    choose(&mut player, Entry::Survival).play("expect waves/confirm\ntap down a\nwait 100");
    let found = waiting(&mut player);
    assert!(found.len() == 4 && matches!(found[0].course(), Course::Survival(_)));
    assert_eq!(
        runs.iter().map(|run| found.contains(run)).collect::<Vec<_>>(),
        [false, true, true, true]
    );
}

#[test]
fn a_siege_left_on_the_lawn_goes_on_there() {
    let mut player = Player::new(7);
    player.play("tap a\nmenu title\ntap a\nselect \"Endless\"\ntap a\nwait 30\ntap a\nwait until siege/choose");
    let before = run(&player);
    player.play("relaunch\ntap a a\nwait until siege/choose within 60");
    player.play("menu title\ntap a a\nwait until siege/choose within 60");
    assert_eq!(run(&player), before);
    player.play(
        "tap b\nwait until waves/play/camp\nrelaunch\ntap a a\nwait 60\nexpect waves/play/camp",
    );
}
