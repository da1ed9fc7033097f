//! Playing a replay's decisions through the rules.

use super::decision::Decision;
use super::error::{Breach, ReplayError};
use super::format::Replay;
use crate::chess::{Ending, Events, Phase, Refusal, Run};
use crate::kubb::pitch::HALF_WIDTH;
use crate::physics::Work;
use crate::siege::Yard;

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
    /// How many decisions have been played.
    pub played: u16,
    /// How many bytes those took.
    pub bytes: u16,
}

impl Playback {
    /// That of no replay.
    pub const NONE: Self = Self { run: Run::new(), played: 0, bytes: 0 };

    /// Goes to the start of a replay.
    pub fn start(&mut self, replay: &Replay) {
        self.run.start(replay.header.course(), &replay.header.code.camp());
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
        match (self.run.phase(), next) {
            (Phase::Thinking, _) => Ok(Next::Thinking),
            _ if rest.is_empty() => Ok(Next::End),
            (Phase::Over(_), _) => Err(self.breach(Breach::AfterTheEnd)),
            (_, None) => Err(self.breach(Breach::Unknown)),
            (_, Some(next @ Next::Decision(Decision::Throw(throw), _))) => {
                if !throw.is_valid() || throw.aim.from.x.abs() > HALF_WIDTH {
                    Err(self.breach(Breach::ImpossibleThrow))
                } else if !self.run.can_throw() {
                    Err(self.breach(Breach::Refused(Refusal::NotNow)))
                } else {
                    Ok(next)
                }
            }
            (_, Some(next)) => Ok(next),
        }
    }

    /// Stands up what the next throw is made at.
    pub fn set_yard(&self, yard: &mut Yard) {
        yard.set(self.run.preview(), self.run.position().army.king().file());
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
        let played = match *decision {
            Decision::Play(mv) => run.play(mv, events),
            Decision::Pass => run.pass(events),
            Decision::Forfeit(square) => run.forfeit(square, events),
            Decision::Attune(element) => run.set_element(element),
            Decision::Recruit(role, square) => run.recruit(role, square, events),
            Decision::Dismiss(square) => run.dismiss(square).map(drop),
            Decision::Land => run.land(events),
            Decision::Throw(_) => judge(run, yard, events),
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
