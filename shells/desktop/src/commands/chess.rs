//! `kingfall chess`: the rules of Clockwork Waves, its bots and its solver.

use super::replay;
use crate::Failure;
use crate::lines::{answer_each, print, print_json};
use clap::value_parser;
use kingfall::chess::tuning::ARMIES;
use kingfall::chess::{
    CHAPTERS, Camp, Course, LegalMoves, Position, Reply, Role, RunCode, Variant, Wave,
};
use kingfall::math::Random;
use kingfall::replay::{Header, RunKind};
use kingfall_chess_bots::{self as bots, Outcome, WINNING_LINES};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The widest beam that `solve` tries before it gives up.
const MAX_BEAM: usize = 2560;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads a position a line, such as `Kg1 Pd4 / Bc8 Ne5:R:2`, and prints Black's reply as JSON.
    Reply,
    /// Prints each Survival wave of a code: its number, then its pieces as `reply` reads them.
    Waves {
        /// The six letters, as in 00X301.
        #[arg(required = true)]
        code: Vec<String>,
        /// The last wave to print.
        #[arg(long, default_value_t = 10, value_parser = value_parser!(u16).range(1..=i64::from(Camp::LAST_WAVE)))]
        to: u16,
    },
    /// Lets a bot play many runs, and prints the waves in which they ended as JSON.
    Autoplay(Autoplay),
    /// Replays each chapter's winning line through the rules, races each boss, and prints the results as JSON.
    VerifyStory,
    /// Searches for a winning line through a chapter, and prints it.
    Solve {
        /// The chapter, from 1.
        #[arg(value_parser = value_parser!(u8).range(1..=CHAPTERS.len() as i64))]
        chapter: u8,
    },
}

#[derive(clap::Args)]
pub struct Autoplay {
    /// What to play.
    #[arg(long, value_enum, default_value = "survival")]
    mode: Mode,
    /// Who plays.
    #[arg(long, value_enum, default_value = "search")]
    bot: Bot,
    /// How many runs.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The same seed gives the same runs.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Survival's starting army, from 1.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=ARMIES.len() as i64))]
    army: u8,
    /// In a Siege, keep every baton.
    #[arg(long)]
    never_throw: bool,
    /// The story's chapter, from 1.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=CHAPTERS.len() as i64))]
    chapter: u8,
    /// Also writes each run to this folder, as a replay.
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    Survival,
    Siege,
    Story,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Bot {
    Random,
    Greedy,
    Careful,
    Search,
}

impl From<Bot> for bots::Bot {
    fn from(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self::Random,
            Bot::Greedy => Self::Greedy,
            Bot::Careful => Self::Careful,
            Bot::Search => Self::Search,
        }
    }
}

pub fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Reply => answer_each(reply),
        Command::Autoplay(arguments) => print_json(&summarise(autoplay(&arguments)?)),
        Command::Waves { code, to } => waves(&code.join(" "), to),
        Command::VerifyStory => verify_story(),
        Command::Solve { chapter } => {
            let course = Course::Story(chapter - 1);
            let line = bots::solve(course, MAX_BEAM);
            let line = line.ok_or_else(|| Failure::other("no winning line was found"))?;
            print(bots::write_line(course, &line).trim_end())
        }
    }
}

#[derive(Serialize)]
struct Answer {
    check: bool,
    legal: usize,
    reply: Vec<String>,
}

fn reply(line: &str) -> Result<Answer, String> {
    let mut position = Position::parse(line).map_err(|error| error.to_string())?;
    let (legal, mut acts) = (LegalMoves::of(&position).count(), Reply::new());
    let check = !position.reply_into(&mut acts);
    let moves = acts.iter().filter(|act| act.moved());
    let reply = moves.map(|act| format!("{}{}", act.from, act.after.square)).collect();
    Ok(Answer { check, legal, reply })
}

fn waves(code: &str, last: u16) -> Result<(), Failure> {
    let unknown =
        || Failure::input(format!("`{code:.40}` is no run's code; check its six letters"));
    let course = Course::Survival(RunCode::parse(code).ok_or_else(unknown)?.seed());
    let mut wave = Wave::new();
    (1..=last).try_for_each(|number| {
        course.wave(number, &mut wave);
        let pieces: Vec<_> = wave.iter().map(|enemy| enemy.as_it_lands().to_string()).collect();
        print(format!("{number} {}", pieces.join(" ")))
    })
}

fn autoplay(arguments: &Autoplay) -> Result<Vec<Outcome>, Failure> {
    let bot = arguments.bot.into();
    let (army, chapter) = (usize::from(arguments.army - 1), arguments.chapter - 1);
    let mut seeds = Random::new((arguments.seed ^ arguments.seed >> 32) as u32);
    let play = |number| {
        let variant = match arguments.mode {
            Mode::Survival => Variant::Chess,
            Mode::Siege => Variant::Siege,
            Mode::Story if arguments.record.is_some() => {
                return Err(Failure::input("the story has no replays; record Survival or a Siege"));
            }
            Mode::Story => {
                let mut run =
                    bots::start(Course::Story(chapter), &CHAPTERS[usize::from(chapter)].camp);
                return Ok(bots::play_out(bot, &mut run, &mut Random::new(seeds.bits())));
            }
        };
        let header =
            Header { kind: RunKind::Endless(variant), code: RunCode::new(seeds.bits(), army) };
        let (outcome, text) = bots::recorded(bot, &header, !arguments.never_throw);
        if let Some(folder) = &arguments.record {
            replay::write_run(folder, number, &header, text)?;
        }
        Ok(outcome)
    };
    (1..=arguments.runs).map(play).collect()
}

#[derive(Serialize)]
struct Summary {
    runs: usize,
    median_wave: u16,
    max_wave: u16,
    p10_wave: u16,
    p90_wave: u16,
    wins: usize,
    kings_toppled: usize,
    stalls: usize,
    mates_on_landing: usize,
}

fn summarise(mut outcomes: Vec<Outcome>) -> Summary {
    outcomes.sort_by_key(|outcome| outcome.wave);
    let percentile = |percent: usize| outcomes[(outcomes.len() - 1) * percent / 100].wave;
    let count = |test: fn(&&Outcome) -> bool| outcomes.iter().filter(test).count();
    Summary {
        runs: outcomes.len(),
        median_wave: percentile(50),
        max_wave: percentile(100),
        p10_wave: percentile(10),
        p90_wave: percentile(90),
        wins: count(|outcome| outcome.ending == Some(kingfall::chess::Ending::Victory)),
        kings_toppled: count(|outcome| outcome.ending == Some(kingfall::chess::Ending::Toppled)),
        stalls: count(|outcome| outcome.ending.is_none()),
        mates_on_landing: count(|outcome| outcome.mated_on_landing),
    }
}

#[derive(Default, Serialize)]
struct Proof {
    chapters: usize,
    waves: usize,
    won: usize,
    stars: u32,
    /// The fewest turns in which any boss wave is won.
    shortest_boss_fight: Option<u16>,
    /// How many of each kind of piece the lines buy.
    purchases: BTreeMap<String, usize>,
}

fn verify_story() -> Result<(), Failure> {
    let (mut proof, mut faults) = (Proof::default(), Vec::new());
    for (index, (chapter, line)) in (0..).zip(CHAPTERS.iter().zip(WINNING_LINES)) {
        let replay = bots::replay(Course::Story(index), line);
        proof.chapters += 1;
        proof.waves += chapter.waves.len();
        proof.won += replay.clears.len();
        proof.stars += replay.clears.iter().map(|clear| u32::from(clear.stars())).sum::<u32>();
        let fights = [proof.shortest_boss_fight, replay.quickest_last_wave()];
        proof.shortest_boss_fight = fights.into_iter().flatten().min();
        for role in Role::FOR_HIRE {
            let bought = replay.purchases.iter().filter(|&&it| it == role).count();
            *proof.purchases.entry(role.name().to_lowercase()).or_default() += bought;
        }
        faults.extend(replay.fault.map(|fault| format!("chapter {}, {fault}", index + 1)));
    }
    print_json(&proof)?;
    if faults.is_empty() { Ok(()) } else { Err(Failure::other(faults.join("; "))) }
}
