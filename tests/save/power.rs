//! A power cut with no warning loses the last action at most.

use crate::disk::latest;
use kingfall::{Buttons, Game, Input, System};
use kingfall_script::{Console, Files, Observer, Player, Script, Step};
use std::collections::BTreeSet;
use std::fs;

/// Watches a script. An action is a move committed, a forfeit, a wave landed or a throw let go.
#[derive(Default)]
struct Watch {
    scene: &'static str,
    disk: Files,
    /// Whether the last action has still to be written.
    is_unsaved: bool,
    actions: u32,
    /// The scenes that followed an action, and those in which a file was written.
    acted_into: BTreeSet<&'static str>,
    written_in: BTreeSet<&'static str>,
}

/// Whether this change of scene is an action that the save records.
fn is_an_action(from: &str, game: &Game) -> bool {
    let screens = game.screens();
    match game.scene() {
        "waves/play/turn" => {
            ["hold", "propose", "pass", "forfeit"].iter().any(|it| from.ends_with(it))
        }
        // A throw that is shown again, or in a lesson of Siege or a demonstration, is not recorded.
        "kubb/flight" => {
            from == "kubb/aim"
                || from.starts_with("kubb/computer") && screens.kubb.contest.in_progress
        }
        "siege/flight" => {
            from == "siege/aim"
                && screens.siege.records.visit(screens.siege.waves.mode()).in_the_air.is_some()
        }
        _ => false,
    }
}

impl Observer<kingfall::Game> for Watch {
    fn step(&mut self, step: Step, console: &Console) -> Result<(), String> {
        let from = std::mem::replace(&mut self.scene, console.game().scene());
        if console.storage != self.disk {
            (self.disk, self.is_unsaved) = (console.storage.clone(), false);
            if matches!(step, Step::Frame(_)) {
                self.written_in.insert(from);
                if console.game().arm().is_some_and(|arm| arm.wound) {
                    return Err("a file was written during a swing".into());
                }
            }
        }
        if matches!(step, Step::Start(_)) {
            // What is shown again after a launch has been saved already.
            (self.is_unsaved, self.actions) = (false, 0);
        } else if is_an_action(from, console.game()) {
            if self.is_unsaved && self.actions > 1 {
                return Err(format!(
                    "two actions are unsaved, going from {from} to {}",
                    self.scene
                ));
            }
            (self.is_unsaved, self.actions) = (true, self.actions + 1);
            self.acted_into.insert(self.scene);
        }
        Ok(())
    }
}

#[test]
fn in_every_script_each_action_is_written_before_the_next() {
    let (mut acted_into, mut written_in) = (BTreeSet::new(), BTreeSet::new());
    for path in
        fs::read_dir(kingfall_players::scripts_folder()).unwrap().map(|entry| entry.unwrap().path())
    {
        let (script, mut watch) =
            (Script::parse(&fs::read(&path).unwrap()[..]).unwrap(), Watch::default());
        if let Err(error) = Player::new(0).run(&script, &mut watch) {
            panic!("{}: {error}", path.display());
        }
        acted_into.extend(watch.acted_into);
        written_in.extend(watch.written_in);
    }
    assert_eq!(acted_into.len(), 3);
    assert!(
        !written_in.contains("waves/play/turn") && written_in.contains("kubb/flight"),
        "{written_in:?}"
    );
}

/// Taps as fast as the screen takes input, with never an idle half second.
fn brisk_move(player: &mut Player) {
    for _ in 0..400 {
        let scene = player.game().scene();
        player.play(if scene == "waves/play/hold" { "crank 40 over 2\ntap a" } else { "tap a" });
        if scene == "waves/play/propose" {
            return;
        }
    }
    panic!("no move was made in {}", player.game().scene());
}

#[test]
fn in_every_chess_mode_brisk_moves_outlast_a_power_cut() {
    for way in ["tap a a", "tap a down a a a", "tap a down*2 a", "tap a down*3 a"] {
        let mut player = Player::new(5);
        player.play("select Clockwork").play(way);
        for turns in 1..=2 {
            brisk_move(&mut player);
            let run = player.game().screens().waves.run().clone();
            assert_eq!(run.turns(), turns, "{way}");
            player.play("wait until waves/play/choose\nwait 5");
            let found = Player::with_saves(0, player.console().storage.clone());
            let saved = found.game().screens().waves.run();
            assert_eq!(
                (saved.course(), saved.position(), saved.turns()),
                (run.course(), run.position(), turns)
            );
        }
    }
}

#[test]
fn a_power_cut_just_after_your_own_king_is_struck_does_not_undo_it() {
    let mut player = Player::new(0);
    player
        .play("seed 7\ntap a\nmenu title\ntap a\nselect Endless\ntap a\nwait 30\ntap a\nwait until siege/choose\nlock\nunlock");
    let files = player.console().storage.clone();
    let toppled = (0..80).find_map(|nudge| {
        let mut player = Player::with_saves(7, files.clone());
        player.play("tap a a\nwait until siege/choose\ntap a\nwait 3");
        player.play(&format!(
            "hold {}\nwait {}\nrelease",
            ["left", "right"][nudge % 2],
            nudge / 2 + 1
        ));
        player.play("crank -100 over 16\nwait 8\ncrank 162 over 9\nexpect siege/flight");
        let before = player.console().storage.clone();
        while player.console().storage == before {
            player.wait(1);
        }
        assert!(player.is_in("siege/flight"), "the throw was not saved at the blow");
        let cut = player.console().storage.clone();
        player
            .play("wait until siege/review")
            .game()
            .screens()
            .siege
            .lawn
            .yard
            .king_fell()
            .then_some(cut)
    });
    let mut player = Player::with_saves(0, toppled.expect("no throw toppled him"));
    player.play("tap a a\nwait until siege/review\ntap a\nexpect siege/finish");
    assert_eq!(player.game().screens().siege.records.feats.regicides, 1);
}

/// Most sections are written only if they have been touched, so a missed one would be lost.
#[test]
fn what_is_written_bit_by_bit_is_all_that_there_is() {
    for session in 0..crate::soak::SOAK.scenes() {
        let mut console = crate::soak::SOAK.prepare(session);
        kingfall_script::Soak::play(&mut console, session, 300, &mut ()).unwrap();
        console.apply(Step::Frame(Input { pressed: Buttons::NONE, ..Input::default() }));
        console.apply(Step::Quit);
        let mut fresh = Console::new(crate::disk::copies([&latest(&console.storage)]));
        fresh.apply(Step::Start(System::default()));
        assert_eq!(
            crate::facts::held(fresh.game()),
            crate::facts::held(console.game()),
            "session {session}"
        );
    }
}
