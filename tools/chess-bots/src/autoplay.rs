//! Whole runs, played by a bot.

use crate::{Action, Bot, Thrower, start};
use kingfall::chess::{Army, Camp, Course, Ending, Event, Phase, Run};
use kingfall::math::Random;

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
    play_throwing(bot, run, random, None)
}

fn play_throwing(
    bot: Bot,
    run: &mut Run,
    random: &mut Random,
    mut thrower: Option<Thrower>,
) -> Outcome {
    let mut turns = 0;
    while let Some(action) = bot.decide(run, random).filter(|_| run.turns() < STALLED) {
        if action == Action::Land && thrower.as_mut().is_some_and(|thrower| thrower.throw(run)) {
            continue;
        }
        for event in action.apply(run).expect("bots keep to the rules") {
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
    play_throwing(bot, run, &mut Random::new(!seed), throws.then(|| Thrower::new(seed)))
}
