//! Playing a replay's decisions through the rules.

use super::decision::Decision;
use super::error::{Breach, ReplayError};
use super::format::{Replay, RunKind};
use crate::chess::{Ending, Events, Phase, Refusal, Run};
use crate::kubb::pitch::HALF_WIDTH;
use crate::kubb::throw::{Missile, Throw};
use crate::physics::Work;
use crate::siege::{Campaign, Step, Yard};

/// What comes next in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// This decision, which takes so many bytes.
    Decision(Decision, u8),
    /// Nothing more.
    End,
    /// The rules need more work to tell.
    Thinking,
}

/// A run, part of the way through a replay.
#[derive(Clone)]
pub struct Playback {
    /// The run as it stands.
    pub run: Run,
    campaign: Option<Campaign>,
    /// How many decisions have been played.
    pub played: u16,
    /// How many bytes those took.
    pub bytes: u16,
}

impl Playback {
    /// That of no replay.
    pub const NONE: Self = Self { run: Run::new(), campaign: None, played: 0, bytes: 0 };

    /// Goes to the start of a replay.
    pub fn start(&mut self, replay: &Replay) {
        let (header, run) = (&replay.header, &mut self.run);
        self.campaign = if let RunKind::Campaign(handicap) = header.kind {
            Some(Campaign::start(run, header.code, handicap))
        } else {
            run.start(header.course(), &header.code.camp());
            None
        };
        (self.played, self.bytes) = (0, 0);
    }

    /// Finds what comes next, thinking for at most `work` as [`Run::think`] counts it.
    #[inline(never)]
    pub fn next(
        &mut self,
        replay: &Replay,
        work: u32,
        events: &mut Events,
    ) -> Result<Next, ReplayError> {
        let rest = replay.decisions.get(self.bytes.into()..).unwrap_or_default();
        let read = |run: &Run| {
            let mut after = rest;
            let decision = Decision::read(&mut after, run.position())?;
            Some(Next::Decision(decision, (rest.len() - after.len()) as u8))
        };
        let mut next = read(&self.run);
        if let Some(Next::Decision(Decision::Play(mv), _)) = next {
            self.run.skip_thinking_for(mv);
        }
        if self.run.phase() == Phase::Thinking {
            events.clear();
            self.run.think(work, events);
            // The King may have withdrawn, which changes how the moves are counted.
            next = read(&self.run);
        }
        if let Some(campaign) = &mut self.campaign {
            campaign.pay(&mut self.run, events);
        }
        match (self.run.phase(), next) {
            (Phase::Thinking, _) => Ok(Next::Thinking),
            _ if rest.is_empty() => Ok(Next::End),
            (Phase::Over(_), _) => Err(self.breach(Breach::AfterTheEnd)),
            (_, None) => Err(self.breach(Breach::Unknown)),
            (_, Some(Next::Decision(Decision::Throw(throw), bytes))) => self
                .allow(throw)
                .map(|throw| Next::Decision(Decision::Throw(throw), bytes))
                .map_err(|cause| self.breach(cause)),
            (_, Some(next)) => Ok(next),
        }
    }

    /// A recorded throw on this run's terms, if it can be made now.
    fn allow(&self, throw: Throw) -> Result<Throw, Breach> {
        let is_lob = matches!(self.campaign.map(|it| it.step()), Some(Step::Lob(_)));
        if !throw.is_valid() || throw.aim.from.x.abs() > HALF_WIDTH {
            return Err(Breach::ImpossibleThrow);
        }
        match &self.campaign {
            _ if is_lob == (throw.aim.missile == Missile::Baton) => None,
            Some(it) => it
                .can_throw(&self.run)
                .then_some(Throw { difficulty: Campaign::DIFFICULTY, ..throw }),
            None => self.run.can_throw().then_some(throw),
        }
        .ok_or(Breach::Refused(Refusal::NotNow))
    }

    /// Stands up what the next throw is made at.
    pub fn set_yard(&self, yard: &mut Yard) {
        match &self.campaign {
            Some(campaign) => campaign.set_yard(&self.run, yard),
            None => yard.set(self.run.preview(), self.run.position().army.king().file()),
        }
    }

    /// Plays what [`next`](Self::next) found. A throw must have come to rest in `yard`.
    #[inline(never)]
    pub fn play(
        &mut self,
        decision: &Decision,
        bytes: u8,
        yard: &Yard,
        events: &mut Events,
    ) -> Result<(), ReplayError> {
        let run = &mut self.run;
        events.clear();
        let played = match (*decision, &mut self.campaign) {
            (Decision::Throw(_), Some(campaign)) => campaign.apply_throw(run, yard, events),
            (Decision::Throw(_), None) => judge(run, yard, events),
            (Decision::ChooseWave(nth), Some(campaign)) => campaign.choose_wave(run, nth.into()),
            (Decision::TakeRelic(new, old), Some(campaign)) => campaign.take_relic(run, new, old),
            (Decision::Decline, Some(campaign)) => campaign.decline(),
            (Decision::ChooseWave(_) | Decision::TakeRelic(..) | Decision::Decline, None) => {
                Err(Refusal::NotNow)
            }
            (_, Some(campaign)) if campaign.step() != Step::Wave => Err(Refusal::NotNow),
            (Decision::Play(mv), _) => run.play(mv, events),
            (Decision::Pass, _) => run.pass(events),
            (Decision::Forfeit(square), _) => run.forfeit(square, events),
            (Decision::Attune(element), _) => run.set_element(element),
            (Decision::Recruit(role, square), _) => run.recruit(role, square, events),
            (Decision::Dismiss(square), _) => run.dismiss(square).map(drop),
            (Decision::Land, _) => run.land(events),
            (Decision::WindBack(square), _) => run.wind_back(square, events),
        };
        played.map_err(|refusal| self.breach(Breach::Refused(refusal)))?;
        (self.played, self.bytes) = (self.played + 1, self.bytes + u16::from(bytes));
        Ok(())
    }

    fn breach(&self, cause: Breach) -> ReplayError {
        ReplayError::Breach { decision: self.played + 1, wave: self.run.wave(), cause }
    }
}

/// Not inlined, so that the result is on the stack only for a throw.
#[inline(never)]
fn judge(run: &mut Run, yard: &Yard, events: &mut Events) -> Result<(), Refusal> {
    run.apply_throw(&yard.result(), events)
}

/// Where a replay leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The wave in which it stops.
    pub wave: u16,
    /// The XP then.
    pub xp: u32,
    /// How the run ended, unless the player gave it up.
    pub ending: Option<Ending>,
}

/// Plays a whole replay, showing `each` every decision.
///
/// The work is bounded by the replay's length: a decision costs one listing of White's moves at
/// most, or one for each square as a wave lands, and a throw is simulated for a limited time.
pub fn verify(
    replay: &Replay,
    yard: &mut Yard,
    each: &mut dyn FnMut(&Decision),
) -> Result<Outcome, ReplayError> {
    let (mut playback, events) = (Playback::NONE, &mut Events::new());
    playback.start(replay);
    while let Next::Decision(decision, bytes) = playback.next(replay, u32::MAX, events)? {
        if let Decision::Throw(throw) = &decision {
            playback.set_yard(yard);
            yard.throw(throw);
            yard.advance(Work::MAX);
        }
        playback.play(&decision, bytes, yard, events)?;
        each(&decision);
    }
    let run = &playback.run;
    let ending = if let Phase::Over(ending) = run.phase() { Some(ending) } else { None };
    Ok(Outcome { wave: run.wave(), xp: run.score().xp, ending })
}
