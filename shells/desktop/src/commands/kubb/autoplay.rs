//! `kingfall kubb autoplay`: two computer players of one level, and their rates.

use crate::{Failure, lines};
use kingfall::kubb::contest::{Match, Need, Statistics, Terms};
use kingfall::kubb::opponent::{Level, Opponent};
use kingfall::kubb::series::Team;
use kingfall::math::Random;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Arguments {
    /// How well both sides play.
    #[arg(long, value_enum, default_value = "club")]
    level: LevelName,
    /// How many games to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The same seed plays the same games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelName {
    Beginner,
    Club,
    Pro,
}

#[derive(Serialize)]
struct Rates {
    games: u32,
    turns: f64,
    base_hit: f64,
    field_hit: f64,
    king_hit: f64,
    doubles: f64,
    triples: f64,
    rethrows: f64,
    penalties: f64,
}

pub fn run(Arguments { level, games, seed }: Arguments) -> Result<(), Failure> {
    let style = Level::ALL[level as usize].style();
    let mut seeds = Random::new(seed as u32 ^ (seed >> 32) as u32);
    let (mut game, mut total) = (Box::<Match>::default(), Statistics::NONE);
    for _ in 0..games {
        game.start(Terms::USUAL, seeds.bits());
        play(&mut game, &mut Opponent::new(style, seeds.bits()));
        Team::BOTH.iter().for_each(|team| total.add(game.sheet().tally(*team)));
    }
    let rate =
        |hits: u32, tries: u32| (f64::from(hits) / f64::from(tries.max(1)) * 1e4).round() / 1e4;
    lines::print_json(&Rates {
        games,
        turns: rate(total.turns, games),
        base_hit: rate(total.base.hits, total.base.tries),
        field_hit: rate(total.field.hits, total.field.tries),
        king_hit: rate(total.king.hits, total.king.tries),
        doubles: rate(total.doubles, total.field.tries),
        triples: rate(total.triples, total.field.tries),
        rethrows: rate(total.rethrows, total.thrown_in),
        penalties: rate(total.penalties, total.thrown_in),
    })
}

/// Plays both sides to the end of the match.
fn play(game: &mut Match, player: &mut Opponent) {
    loop {
        match game.work_through() {
            Need::MatchOver(_) => return,
            Need::Judge => _ = game.judge(),
            Need::TurnOver | Need::GameOver(_) => game.carry_on(),
            _ => player.think(game).iter().for_each(|decision| decision.apply(game)),
        }
    }
}
