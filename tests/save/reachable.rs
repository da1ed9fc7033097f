//! A check that is too strict costs a player their save. So every state that the bots reach, deep
//! into each game, must pass.

use kingfall::Game;
use kingfall::chess::{CHAPTERS, Course, Run, RunCode};
use kingfall::kubb::contest::{Bookmark, Match, Need};
use kingfall::kubb::ladder::{Format, LADDER};
use kingfall::kubb::opponent::Opponent;
use kingfall::math::Random;
use kingfall::siege::Handicap;
use kingfall_chess_bots::{Action, Bot, Thrower, start, watch_campaign};
use kingfall_script::{Console, Files};

/// Saves a run in place of any other, and loads it again.
fn assert_restores(run: &Run, code: RunCode, game: &mut Game) {
    let mut files = Files::default();
    game.load(&mut files);
    let screens = game.screens_mut();
    let waves = if matches!(run.course(), Course::Siege(_)) {
        &mut screens.siege.waves
    } else {
        &mut screens.waves
    };
    let place = &mut waves.career.set_aside[0];
    (place.run, place.setup.code) = (run.clone(), code);
    game.save(&mut files);
    game.load(&mut files);
    assert_eq!(game.troubles().next(), None, "{run:?}");
    let screens = game.screens();
    let places = [&screens.waves, &screens.siege.waves].map(|it| &it.career.set_aside[0].run);
    let found = places
        .into_iter()
        .find(|it| it.is_live())
        .map(|it| (it.camp(), it.position(), it.preview()));
    assert_eq!(found, run.is_live().then(|| (run.camp(), run.position(), run.preview())));
}

#[test]
fn every_chess_decision_can_be_loaded() {
    let story = (0..)
        .zip(&CHAPTERS)
        .map(|(index, it)| (start(Course::Story(index), &it.camp), RunCode::new(0, 0)));
    let endless = (0..12).flat_map(|seed| {
        let code = RunCode::new(seed, seed as usize);
        [Course::Survival(code.seed()), Course::Siege(code.seed())]
            .map(|course| (start(course, &code.camp()), code))
    });
    let mut furthest = 0;
    let mut console = Console::default();
    for (seed, (mut run, code)) in (0..).zip(story.chain(endless)) {
        let (mut random, mut thrower) = (Random::new(seed), Thrower::new(seed));
        let bot = [Bot::Careful, Bot::Careful, Bot::Random][seed as usize % 3];
        while let Some(action) = bot.decide(&run, &mut random) {
            if action != Action::Land || !thrower.throw(&mut run) {
                action.apply(&mut run).unwrap();
            }
            assert_restores(&run, code, console.game_mut());
        }
        furthest = furthest.max(run.wave());
    }
    assert!(furthest > 20, "{furthest}");
}

#[test]
fn every_campaign_decision_can_be_loaded() {
    let (mut console, mut furthest) = (Console::default(), 0);
    for (seed, handicap) in (0..12).zip(Handicap::ALL.into_iter().cycle()) {
        let code = RunCode::new(seed, seed as usize);
        let bot = [Bot::Careful, Bot::Careful, Bot::Random][seed as usize % 3];
        let outcome = watch_campaign(bot, code, handicap, &mut |run, campaign| {
            let (game, mut files) = (console.game_mut(), Files::default());
            let siege = &mut game.screens_mut().siege;
            *siege.waves.career.begin_campaign(code) = run.clone();
            siege.records.campaign = *campaign;
            game.save(&mut files);
            game.load(&mut files);
            assert_eq!(game.troubles().next(), None, "{run:?} {campaign:?}");
            let siege = &game.screens().siege;
            assert_eq!(
                (siege.waves.run().position(), &siege.records.campaign),
                (run.position(), campaign)
            );
        });
        furthest = furthest.max(outcome.wave);
    }
    assert!(furthest > 10, "{furthest}");
}

#[test]
fn every_kubb_decision_can_be_loaded() {
    let (mut game, mut bookmark) = (Box::<Match>::default(), Box::<Bookmark>::default());
    let stops = LADDER.iter().flat_map(|rung| [(rung, Format::Short), (rung, Format::Full)]);
    for (seed, (rung, format)) in (0..).zip(stops) {
        game.start(rung.terms(format), seed);
        let mut player = Opponent::new(rung.style, seed);
        loop {
            let need = game.work_through();
            if !matches!(need, Need::MatchOver(_)) {
                game.mark(&mut bookmark);
                assert!(bookmark.is_valid(), "{} at {need:?}", rung.name);
            }
            match need {
                Need::MatchOver(_) => break,
                Need::Judge => _ = game.judge(),
                Need::TurnOver | Need::GameOver(_) => game.carry_on(),
                _ => player.think(&game).iter().for_each(|decision| decision.apply(&mut game)),
            }
        }
    }
}
