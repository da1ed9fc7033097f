//! A check that is too strict costs a player their save. So every state that the bots reach, deep
//! into each game, must pass.

use kingfall::chess::{CHAPTERS, Course, Run, RunCode};
use kingfall::kubb::contest::{Bookmark, Match, Need, Terms};
use kingfall::kubb::ladder::LADDER;
use kingfall::kubb::opponent::Opponent;
use kingfall::math::Random;
use kingfall_chess_bots::{Action, Bot, Thrower, start};

fn assert_restores(run: &Run) {
    let mut buffer = [0; 1_000];
    let bytes = postcard::to_slice(run.to_save(), &mut buffer).unwrap();
    assert!(postcard::from_bytes::<Run>(bytes).unwrap().restore(), "{run:?}");
}

#[test]
fn every_chess_decision_can_be_loaded() {
    let story = (0..).zip(&CHAPTERS).map(|(index, it)| start(Course::Story(index), &it.camp));
    let endless = (0..12).flat_map(|seed| {
        let code = RunCode::new(seed, seed as usize);
        [code.course(), code.siege()].map(|course| start(course, &code.camp()))
    });
    let mut furthest = 0;
    for (seed, mut run) in (0..).zip(story.chain(endless)) {
        let (mut random, mut thrower) = (Random::new(seed), Thrower::new(seed));
        let bot = [Bot::Careful, Bot::Careful, Bot::Random][seed as usize % 3];
        while let Some(action) = bot.decide(&run, &mut random) {
            if action != Action::Land || !thrower.throw(&mut run) {
                action.apply(&mut run).unwrap();
            }
            assert_restores(&run);
        }
        furthest = furthest.max(run.wave());
    }
    assert!(furthest > 20, "{furthest}");
}

#[test]
fn every_kubb_decision_can_be_loaded() {
    let (mut game, mut bookmark) = (Box::<Match>::default(), Box::<Bookmark>::default());
    for (seed, rung) in (0..).zip(&LADDER) {
        game.start(Terms { opener: None, ..rung.terms }, seed);
        let mut player = Opponent::new(rung.style, seed);
        loop {
            let need = game.work_through();
            if !matches!(need, Need::MatchOver(_)) {
                game.mark(&mut bookmark);
                assert!(bookmark.is_sound(), "{} at {need:?}", rung.name);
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
