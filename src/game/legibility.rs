//! No text is clipped or overlaps, on any screen that the stored scripts reach.
//!
//! The proofreader exists only in this build of the crate, so the scripts' steps are copied to it.

use crate::chess::{Course, MAX_BEST_RUNS, RunCode, Score};
use crate::gfx::Canvas;
use crate::gfx::proof::{marred_by, reread};
use crate::kubb::club::Player as Member;
use crate::{Buttons, Frame, Game, Input, System};
use kingfall_script::{Console, Observer, Player, Script, Step};
use std::boxed::Box;
use std::string::String;
use std::vec::Vec;
use std::{format, fs};

const WIDEST_NAME: &str = "WWWWWWWWWW";

struct Mirror {
    game: Box<Game>,
    frame: Frame,
    prepare: fn(&mut Game),
}

fn new_game() -> Box<Game> {
    Box::new(const { Game::new() })
}

impl Observer for Mirror {
    fn step(&mut self, step: Step, _: &Console) -> Result<(), String> {
        match step {
            Step::Start(system) => {
                self.game = new_game();
                self.game.start(System::new(system.seconds, false));
                (self.prepare)(&mut self.game);
            }
            Step::Frame(input) => {
                let [held, pressed] =
                    [input.held, input.pressed].map(|it| Buttons::from_bits(it.bits()));
                let input = Input { held, pressed, crank: input.crank, docked: input.docked };
                self.game.update(&input, &mut self.frame);
                reread(&Canvas::new(&mut self.frame));
                if self.game.screens.shared.frames.is_multiple_of(100) {
                    let mut picture = Frame::new();
                    self.game.draw_menu_picture(&mut picture);
                    reread(&Canvas::new(&mut picture));
                }
            }
            Step::Menu(choice, system) => {
                let label = choice.map(|item| item.label());
                let chosen = self.game.menu().into_iter().find(|item| Some(item.label()) == label);
                chosen.inspect(|&item| self.game.choose(item));
                self.game.resume(System::new(system.seconds, false));
            }
            Step::Lock | Step::Unlock(_) | Step::Quit => {}
        }
        Ok(())
    }
}

fn proofread(scripts: &[String], prepare: fn(&mut Game)) -> Box<Game> {
    let mut mirror = Mirror { game: new_game(), frame: Frame::new(), prepare };
    let marred = marred_by(|| {
        for script in scripts {
            let script = Script::parse(script.as_bytes()).unwrap();
            Player::new(0).run(&script, &mut mirror).unwrap();
        }
    });
    assert!(marred.is_empty(), "clipped or overlapping: {marred:?}");
    mirror.game
}

fn stored_scripts() -> Vec<String> {
    let paths = fs::read_dir("scripts").unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|it| it == "txt"));
    texts.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn widest_records(game: &mut Game) {
    let name = || WIDEST_NAME.try_into().unwrap();
    let screens = &mut game.screens;
    for career in [&mut screens.waves.career, &mut screens.siege.waves.career] {
        career.records.name = name();
        for _ in 0..MAX_BEST_RUNS {
            career.records.enter_run(RunCode::new(1, 2), 999, 999_999);
        }
    }
    for _ in 0..2 {
        let member = Member { matches: 9999, wins: 9999, ..Member::new(name()) };
        screens.kubb.club.players.push(member).unwrap();
    }
}

#[test]
fn for_a_new_player() {
    proofread(&stored_scripts(), |_| {});
}

#[test]
fn with_the_widest_names_and_records() {
    proofread(&stored_scripts(), widest_records);
}

#[test]
fn deep_into_a_run() {
    let look = "tap up right\nwait 20\n".repeat(12);
    let script = format!(
        "seed 1\nwait 12\ntap a\nwait 9\ntap a\nwait 130\ntap a\nwait 30\ntap b a\nwait 200\n{look}"
    );
    let game = proofread(&[script], |game| {
        let mut camp = RunCode::new(1, 0).camp();
        (camp.wave, camp.score) = (120, Score::new(250_000, 99));
        let career = &mut game.screens.waves.career;
        career.set_aside[0].run.start(Course::Survival(1), &camp);
    });
    assert_eq!((game.scene(), game.screens.waves.table.run().wave()), ("waves/play/choose", 120));
}
