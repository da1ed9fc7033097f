//! Whole campaigns, played by a bot that uses every action.

use crate::evaluate::{WHITE, evaluate};
use crate::search::for_each_turn;
use crate::{Action, Bot, Thrower};
use kingfall::chess::tuning::MAX_CHARGES;
use kingfall::chess::{Ending, Event, Events, Phase, Position, Relic, Role, Run, RunCode, Square};
use kingfall::math::Random;
use kingfall::replay::{Decision, Header, Recording, RunKind, Word};
use kingfall::siege::{Campaign, Handicap, Prize, Purpose, Step};

/// The idle clock ends any standoff long before this many turns of one wave.
const STALLED: u16 = 1000;
/// What winding back must gain to be worth a charge, where a White pawn is 200. With charges to
/// spare, half of it will do.
const WORTH_A_CHARGE: i32 = 130;
/// A baton that puts nothing out comes back in the first wave. The bot tries so many times.
const MOST_BATONS_A_WAVE: u32 = 8;

/// How a campaign went.
#[derive(Clone, Debug, Default)]
pub struct CampaignOutcome {
    /// The wave in which it ended.
    pub wave: u16,
    /// How it ended, or `None` if it stalled.
    pub ending: Option<Ending>,
    /// The relics that were offered, each time that they were.
    pub offered: Vec<Relic>,
    /// The relics that were taken, each with the wave before which it was.
    pub taken: Vec<(Relic, u16)>,
    /// How often each thing was done.
    pub counts: Counts,
    /// Its replay, if it was played from its start and is not too long.
    pub replay: Option<String>,
}

/// How often each thing was done in a campaign.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "the names are the things")]
pub struct Counts {
    pub turns: u32,
    pub waves: u32,
    pub pieces_offered: u32,
    pub pieces_landed: u32,
    pub batons_at_waves: u32,
    pub batons_in_fights: u32,
    pub lobs: u32,
    pub lobs_won: u32,
    pub windings: u32,
    pub pardons: u32,
    /// The waves that were cleared under par, which earns a baton.
    pub under_par: u32,
}

/// Lets a bot play the campaign with this code. It picks its relics at random.
pub fn campaign(bot: Bot, code: RunCode, handicap: Handicap) -> CampaignOutcome {
    watch_campaign(bot, code, handicap, &mut |_, _| {})
}

/// The same, while `watch` sees it before each decision.
pub fn watch_campaign(
    bot: Bot,
    code: RunCode,
    handicap: Handicap,
    watch: &mut dyn FnMut(&Run, &Campaign),
) -> CampaignOutcome {
    let run = &mut Run::new();
    let mut campaign = Campaign::start(run, code, handicap);
    let mut recording = Recording::NONE;
    recording.start(&Header { kind: RunKind::Campaign(handicap), code }, run);
    let mut note = |decision: Decision, run: &Run| {
        let word = &mut Word::new();
        decision.write(run.position(), word);
        recording.add(word, run);
    };
    let seed = code.seed();
    let (mut random, mut thrower) = (Random::new(!seed), Thrower::new(seed));
    let mut outcome = CampaignOutcome::default();
    let counts = &mut outcome.counts;
    let mut batons = 0;
    while run.is_live() && run.turns() < STALLED {
        run.think(u32::MAX, &mut Events::new());
        campaign.pay(run, &mut Events::new());
        if !run.is_live() {
            break;
        }
        watch(run, &campaign);
        let throws = match campaign.step() {
            Step::Choose => {
                let nth = bot.wave(&campaign, run, &mut random);
                note(Decision::ChooseWave(nth as u8), run);
                campaign.choose_wave(run, nth).expect("a wave is due");
                counts.waves += 1;
                counts.pieces_offered += run.preview().len() as u32;
                batons = 0;
                continue;
            }
            Step::Relic => {
                let (offers, held) = (campaign.relic_offers(run), run.position().kit.relics);
                let relic = offers[random.below(3) as usize];
                let nth = random.below(held.len() as u32) as usize;
                let old = held.iter().nth(nth).filter(|_| held.len() >= campaign.slots());
                note(Decision::TakeRelic(relic, old), run);
                campaign.take_relic(run, relic, old).expect("it was on offer");
                outcome.offered.extend(offers);
                outcome.taken.push((relic, run.wave()));
                continue;
            }
            Step::Lob(_) => true,
            Step::Wave if run.can_throw() => batons < MOST_BATONS_A_WAVE,
            Step::Wave => run.can_throw_in_fight(),
        };
        let gain = if run.can_throw_in_fight() { bot.gain_of_a_move(run) } else { 0 };
        let had_pardon = campaign.has_pardon;
        if throws && let Some(throw) = thrower.throw_in(&mut campaign, run, gain) {
            note(Decision::Throw(throw), run);
            counts.pardons += u32::from(had_pardon && !campaign.has_pardon);
            match thrower.yard().purpose() {
                Purpose::Wave => {
                    (counts.batons_at_waves, batons) = (counts.batons_at_waves + 1, batons + 1)
                }
                Purpose::Fight => counts.batons_in_fights += 1,
                Purpose::Lob(_) => {
                    counts.lobs += 1;
                    counts.lobs_won += u32::from(thrower.yard().lobbed_to().is_some());
                }
            }
        } else if let Some(square) = bot.winding(run) {
            note(Decision::WindBack(square), run);
            run.wind_back(square, &mut Events::new()).expect("it can be wound");
            counts.windings += 1;
        } else {
            let action = bot.decide(run, &mut random).expect("a live run has something to do");
            match action {
                Action::Land => counts.pieces_landed += run.preview().len() as u32,
                Action::Play(_) | Action::Pass => counts.turns += 1,
                _ => {}
            }
            note(action.into(), run);
            let events = action.apply(run).expect("bots keep to the rules");
            let is_quick = |it: &Event| matches!(it, Event::Cleared(it) if it.turns < it.par);
            counts.under_par += u32::from(events.iter().any(is_quick));
        }
    }
    outcome.wave = run.wave();
    outcome.replay = recording.kept().map(|kept| kept.replay.code().to_string());
    outcome.ending = if let Phase::Over(ending) = run.phase() { Some(ending) } else { None };
    outcome
}

/// How well White stands after its best move and Black's reply.
fn best_turn(position: &Position) -> i32 {
    let mut best = if position.enemies().is_empty() { evaluate(position) } else { i32::MIN / 2 };
    for_each_turn(position, |_, after| best = best.max(evaluate(after)));
    best
}

impl Bot {
    /// Which of the two waves to face. Only `search` weighs them: it takes the heavier for a relic
    /// that it has room for.
    pub fn wave(self, campaign: &Campaign, run: &Run, random: &mut Random) -> usize {
        if self != Self::Search {
            return random.below(2) as usize;
        }
        let has_room = run.position().kit.relics.len() < campaign.slots();
        usize::from(has_room && campaign.offer(run, 1).prize == Prize::Relic)
    }

    /// The piece to wind back before this move, if any. The simpler bots wind only out of check.
    pub fn winding(self, run: &Run) -> Option<Square> {
        let mut windings = run.moves().windings();
        if run.phase() != Phase::Move || windings.is_empty() {
            return None;
        } else if matches!(self, Self::Random | Self::Greedy) {
            return windings.next().filter(|_| run.in_check());
        }
        let position = run.position();
        let scored = windings.map(|square| {
            let mut wound = position.clone();
            wound.wind_back(square);
            (best_turn(&wound), square)
        });
        let (score, square) = scored.max()?;
        let price = if position.kit.charges + 1 >= MAX_CHARGES {
            WORTH_A_CHARGE / 2
        } else {
            WORTH_A_CHARGE
        };
        (run.moves().count() == 0 || score >= best_turn(position) + price).then_some(square)
    }

    /// What the best move gains over a pass. The simpler bots hold any capture to be worth a knight.
    pub fn gain_of_a_move(self, run: &Run) -> i32 {
        let position = run.position();
        if matches!(self, Self::Random | Self::Greedy) {
            let captures = run.moves().iter().any(|(_, to)| position.black().has(to));
            return if captures { WHITE[Role::Knight as usize] } else { 0 };
        }
        let mut passed = position.clone();
        passed.reply();
        best_turn(position) - evaluate(&passed)
    }
}
