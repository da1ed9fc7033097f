//! Survival's difficulty, as the bots find it.

use kingfall::chess::*;
use kingfall::math::Random;
use kingfall_chess_bots::{Bot, start, survival};

fn median_wave(bot: Bot, army: usize, runs: u32) -> u16 {
    let outcomes = (0..runs).map(|seed| survival(bot, RunCode::new(0, army).camp().army, seed));
    let sound =
        outcomes.inspect(|outcome| assert!(outcome.ending.is_some() && !outcome.mated_on_landing));
    let mut waves: Vec<u16> = sound.map(|outcome| outcome.wave).collect();
    waves.sort_unstable();
    waves[waves.len() / 2]
}

#[test]
fn each_bot_dies_within_its_band() {
    assert!(median_wave(Bot::Random, 0, 200) <= 3);
    assert!((5..=10).contains(&median_wave(Bot::Greedy, 0, 200)));
    assert!((25..=45).contains(&median_wave(Bot::Search, 0, 15)));
}

#[test]
fn no_army_is_far_stronger_or_weaker_than_the_classic() {
    let classic = median_wave(Bot::Careful, 0, 60);
    for army in 1..tuning::ARMIES.len() {
        assert!(median_wave(Bot::Careful, army, 60).abs_diff(classic) <= 4, "army {army}");
    }
}

/// A fair army is an ordinary chess set, against the boss's whole drawn wave.
#[test]
fn search_beats_each_boss_from_a_fair_army() {
    let army = Army::from_ranks(&["RNBQKBNR", "PPPPPPPP"]);
    for wave in [10, 20, 30, 40, 50] {
        let wins = (0..10).filter(|&seed| {
            let mut run = start(Course::Survival(seed), &Camp { wave, ..Camp::new(army) });
            while let Some(action) =
                Bot::Search.decide(&run, &mut Random::new(0)).filter(|_| run.wave() == wave)
            {
                action.apply(&mut run).unwrap();
            }
            run.wave() > wave
        });
        let wins = wins.count();

        assert!(wins >= 5, "wave {wave}: {wins} of 10");
    }
}
