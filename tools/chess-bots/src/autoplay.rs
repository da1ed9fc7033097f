//! Whole runs, played by a bot.

use crate::{Action, Bot, Thrower, start};
use kingfall::chess::{Army, Camp, Course, Ending, Event, Phase, Run};
use kingfall::math::Random;
use kingfall::replay::{Decision, Header, Recording, Word};

/// The idle clock ends any standoff long before this many turns of one wave.
const STALLED: u16 = 1000;

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The wave in which it ended.
    pub wave: u16,
    /// How it ended, or `None` if it stalled.
    pub ending: Option<Ending>,
    /// Whether the last wave mated before White could move.
    pub mated_on_landing: bool,
    /// The turns played in all cleared waves.
    pub turns: u32,
}

/// Lets a bot play a run to its end.
pub fn play_out(bot: Bot, run: &mut Run, random: &mut Random) -> Outcome {
    play_throwing(bot, run, random, None, &mut { Recording::NONE })
}

fn play_throwing(
    bot: Bot,
    run: &mut Run,
    random: &mut Random,
    mut thrower: Option<Thrower>,
    recording: &mut Recording,
) -> Outcome {
    let mut turns = 0;
    while let Some(action) = bot.decide(run, random).filter(|_| run.turns() < STALLED) {
        let word = &mut Word::new();
        if action == Action::Land
            && let Some(throw) = thrower.as_mut().and_then(|thrower| thrower.make_throw(run))
        {
            Decision::Throw(throw).write(run.position(), word);
            recording.add(word, run);
            continue;
        }
        Decision::from(action).write(run.position(), word);
        let events = action.apply(run).expect("bots keep to the rules");
        recording.add(word, run);
        for event in events {
            if let Event::Cleared(clear) = event {
                turns += u32::from(clear.turns);
            }
        }
    }
    let ending = if let Phase::Over(ending) = run.phase() { Some(ending) } else { None };
    let mated_on_landing = ending == Some(Ending::Checkmate) && run.turns() == 0;
    Outcome { wave: run.wave(), ending, mated_on_landing, turns }
}

/// Lets a bot play the Survival run with this seed.
pub fn survival(bot: Bot, army: Army, seed: u32) -> Outcome {
    play_out(bot, &mut start(Course::Survival(seed), &Camp::new(army)), &mut Random::new(!seed))
}

/// Lets a bot play the Siege with this seed. Unless it `throws`, it keeps every baton.
pub fn siege(bot: Bot, army: Army, seed: u32, throws: bool) -> Outcome {
    let run = &mut start(Course::Siege(seed), &Camp::new(army));
    play_throwing(bot, run, &mut Random::new(!seed), throws.then(|| Thrower::new(seed)), &mut {
        Recording::NONE
    })
}

/// Lets a bot play the run that a header names, and gives its replay too, unless that is too long.
pub fn recorded(bot: Bot, header: &Header, throws: bool) -> (Outcome, Option<String>) {
    let (seed, mut recording) = (header.code.seed(), Recording::NONE);
    let run = &mut start(header.course(), &header.code.camp());
    recording.start(header, run);
    let thrower = throws.then(|| Thrower::new(seed));
    let outcome = play_throwing(bot, run, &mut Random::new(!seed), thrower, &mut recording);
    (outcome, recording.kept().map(|kept| kept.replay.code().to_string()))
}
