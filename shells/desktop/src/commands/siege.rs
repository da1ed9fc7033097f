//! `kingfall siege`: the bots that balance the campaign.

use super::chess::Bot;
use super::replay::write_run;
use crate::Failure;
use crate::lines::print_json;
use clap::value_parser;
use kingfall::chess::tuning::ARMIES;
use kingfall::chess::{Ending, Relic, RunCode};
use kingfall::math::Random;
use kingfall::replay::{Header, RunKind};
use kingfall::siege::Handicap;
use kingfall_chess_bots::{self as bots, CampaignOutcome, Counts};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lets a bot play many campaigns, and prints its wins and each relic's as JSON.
    Autoplay(Autoplay),
}

#[derive(clap::Args)]
pub struct Autoplay {
    /// Who plays.
    #[arg(long, value_enum, default_value = "careful")]
    bot: Bot,
    /// How many runs.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The same seed gives the same runs.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many of the handicaps are in force.
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u8).range(0..Handicap::ALL.len() as i64))]
    handicap: u8,
    /// The starting army, from 1. Without this, the armies take turns.
    #[arg(long, value_parser = value_parser!(u8).range(1..=ARMIES.len() as i64))]
    army: Option<u8>,
    /// Writes each run's replay into this folder.
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Summary {
    runs: usize,
    wins: usize,
    median_wave: u16,
    own_king_losses: usize,
    stalls: usize,
    /// The runs that were lost, by wave.
    losses: BTreeMap<u16, usize>,
    per_run: BTreeMap<&'static str, f64>,
    relics: BTreeMap<&'static str, RelicRecord>,
}

#[derive(Serialize)]
struct RelicRecord {
    offered: usize,
    taken: usize,
    /// The runs that took it and won.
    wins: usize,
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let Self::Autoplay(Autoplay { bot, runs, seed, handicap, army, record }) = self;
        let handicap = Handicap::ALL[usize::from(handicap)];
        let mut seeds = Random::new((seed ^ seed >> 32) as u32);
        let play = |nth: u32| {
            let code =
                RunCode::new(seeds.bits(), army.map_or(nth as usize, |it| usize::from(it - 1)));
            let mut outcome = bots::campaign(bot.into(), code, handicap);
            let (header, text) =
                (Header { kind: RunKind::Campaign(handicap), code }, outcome.replay.take());
            record.as_ref().map_or(Ok(()), |folder| write_run(folder, nth + 1, &header, text))?;
            Ok(outcome)
        };
        print_json(&summarise((0..runs).map(play).collect::<Result<_, Failure>>()?))
    }
}

fn summarise(mut outcomes: Vec<CampaignOutcome>) -> Summary {
    outcomes.sort_by_key(|it| it.wave);
    let is_won = |it: &&CampaignOutcome| it.ending == Some(Ending::Victory);
    let ended = |ending| outcomes.iter().filter(|it| it.ending == ending).count();
    let record = |relic: Relic| {
        let takers = || outcomes.iter().filter(move |it| it.taken.iter().any(|it| it.0 == relic));
        let offered = outcomes.iter().flat_map(|it| &it.offered).filter(|&&it| it == relic).count();
        (
            relic.name(),
            RelicRecord { offered, taken: takers().count(), wins: takers().filter(is_won).count() },
        )
    };
    let mean = |count: fn(&Counts) -> u32| {
        let total: f64 = outcomes.iter().map(|it| f64::from(count(&it.counts))).sum();
        (10.0 * total / outcomes.len() as f64).round() / 10.0
    };
    let mut losses = BTreeMap::new();
    for outcome in outcomes.iter().filter(|it| !is_won(it)) {
        *losses.entry(outcome.wave).or_default() += 1;
    }
    Summary {
        runs: outcomes.len(),
        wins: ended(Some(Ending::Victory)),
        median_wave: outcomes[outcomes.len() / 2].wave,
        own_king_losses: ended(Some(Ending::Toppled)),
        stalls: ended(None),
        losses,
        per_run: BTreeMap::from([
            ("waves", mean(|it| it.waves)),
            ("turns", mean(|it| it.turns)),
            ("pieces_offered", mean(|it| it.pieces_offered)),
            ("pieces_landed", mean(|it| it.pieces_landed)),
            ("batons_at_waves", mean(|it| it.batons_at_waves)),
            ("batons_in_fights", mean(|it| it.batons_in_fights)),
            ("lobs", mean(|it| it.lobs)),
            ("lobs_won", mean(|it| it.lobs_won)),
            ("windings", mean(|it| it.windings)),
            ("under_par", mean(|it| it.under_par)),
            ("pardons", mean(|it| it.pardons)),
        ]),
        relics: Relic::ALL.into_iter().map(record).collect(),
    }
}
