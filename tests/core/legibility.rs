//! No text is clipped, overlaps or is covered, on any screen that the stored scripts reach.

use kingfall::chess::{Course, MAX_BEST_RUNS, RunCode, Score};
use kingfall::gfx::{Canvas, Paint, Style, area, pixel};
use kingfall::kubb::club::Player as Member;
use kingfall::screens::Screens;
use kingfall::trophies::{COUNT, PER_SHELF, TROPHIES};
use kingfall::{Frame, label};
use kingfall_script::{Console, Observer, Player, Proofreader, Script, Step};
use std::fs;

const WIDEST_NAME: &str = "WWWWWWWWWW";

/// Copies a script's steps to a game with other records, where its `expect`s might not hold.
struct Mirror {
    console: Console,
    prepare: fn(&mut Screens),
}

impl Observer<kingfall::Game> for Mirror {
    fn step(&mut self, step: Step, _: &Console) -> Result<(), String> {
        if matches!(step, Step::Start(_)) {
            self.console.storage = Default::default();
        }
        self.console.apply(step);
        if matches!(step, Step::Start(_)) {
            (self.prepare)(self.console.game_mut().screens_mut());
        } else if self.console.game().scene() == "siege/aim" {
            // Siege's records come only now, since a player who has any is not led to a first throw.
            let screens = self.console.game_mut().screens_mut();
            if screens.siege.waves.career.records.best_wave()
                < screens.waves.career.records.best_wave()
            {
                screens.siege.waves.career.records = screens.waves.career.records.clone();
            }
        } else if self.console.game().screens().shared.frames.is_multiple_of(100) {
            self.console.menu_picture();
        }
        Ok(())
    }
}

fn proofread(scripts: &[String], prepare: fn(&mut Screens)) -> Console {
    let mut mirror = Mirror { console: Console::default(), prepare };
    for script in scripts {
        let script = Script::parse(script.as_bytes()).unwrap();
        Player::new(0).run(&script, &mut mirror).unwrap();
    }
    mirror.console.check().unwrap_or_else(|flaws| panic!("{flaws}"));
    assert_eq!(mirror.console.proofreader().never_whole(), [""; 0]);
    mirror.console
}

fn stored_scripts() -> Vec<String> {
    let paths = fs::read_dir(kingfall_players::scripts_folder())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|it| it == "txt"));
    texts.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn widest_records(screens: &mut Screens) {
    let name = || WIDEST_NAME.try_into().unwrap();
    let records = &mut screens.waves.career.records;
    records.name = name();
    for _ in 0..MAX_BEST_RUNS {
        records.enter_run(RunCode::new(1, 2), 999, 999_999);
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
        "seed 1\nwait 12\ntap down*2 a\nwait 9\ntap a\nwait 130\ntap a\nwait 30\ntap b a\nwait 200\n{look}"
    );
    let console = proofread(&[script], |screens| {
        let mut camp = RunCode::new(1, 0).camp();
        (camp.wave, camp.score) = (120, Score::new(250_000, 99));
        screens.waves.career.set_aside[0].run.start(Course::Survival(1), &camp);
    });
    let (game, wave) = (console.game(), console.game().screens().waves.run().wave());
    assert_eq!((game.scene(), wave), ("waves/play/choose", 120));
}

#[test]
fn the_cabinet_spells_out_every_trophy() {
    let mut player = Player::new(1);
    let mut words = player.play("wait 20\ntap down*3 a\nexpect trophies").words();
    for _ in 0..COUNT / PER_SHELF {
        for _ in 0..PER_SHELF {
            words += &player.play("tap right\nwait 60").words();
        }
        player.play("tap down");
    }
    for trophy in &TROPHIES {
        assert!(
            words.contains(&format!("{} {}", trophy.name, trophy.condition)),
            "{}",
            trophy.name
        );
    }
}

#[test]
fn the_proofreader_catches_each_way_that_text_can_fail() {
    let (mut frame, reader) = (Frame::new(), Proofreader::default());
    let canvas = &mut Canvas::new(&mut frame).proofread_by(&reader);
    canvas.fill(area(0, 0, 400, 200), Paint::WHITE);
    canvas.text("Fine", pixel(200, 10), Style::TEXT);
    canvas.text("Covered", pixel(200, 30), Style::TEXT);
    canvas.fill(area(220, 36, 9, 9), Paint::WHITE);
    canvas.text("Under", pixel(10, 10), Style::TEXT);
    canvas.text("Overlaps", pixel(30, 12), Style::TEXT);
    canvas.text("Offscreen", pixel(380, 10), Style::TEXT);
    canvas.text("Offcard", pixel(10, 196), Style::TEXT);
    canvas.clipped(area(0, 0, 30, 100)).text("Clipped", pixel(10, 50), Style::TEXT);
    canvas.clipped(area(0, 0, 30, 100)).cutting_text(true).text(
        "Sliding",
        pixel(10, 70),
        Style::TEXT,
    );
    canvas.paragraph("Tall words", area(100, 60, 40, 15), Style::TEXT);
    canvas.paragraph("Wide", area(200, 60, 10, 15), Style::TEXT);
    canvas.text("Glyph ж", pixel(10, 120), Style::TEXT);
    canvas.text(&label!("Label ", ".".repeat(75).as_str()), pixel(10, 140), Style::TEXT);
    canvas.reread();
    let first_words = |lines: Vec<String>| {
        let words = lines.iter().filter_map(|it| it.split(['`', ' ']).find(|it| !it.is_empty()));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        first_words(reader.flaws()),
        "Clipped Glyph Label Offcard Offscreen Overlaps Tall Wide"
    );
    assert_eq!(
        first_words(reader.never_whole()),
        "Clipped Covered Offcard Offscreen Overlaps Sliding Under"
    );
    assert_eq!(first_words(reader.words(&frame)), "Fine Tall words Wide Glyph Label");
}
