//! Scores a replay by playing it through the game's own rules, off the request threads.

use crate::player::digest;
use crate::refusal::Refusal;
use axum::http::StatusCode;
use kingfall::chess::{Army, Position};
use kingfall::replay::{self, Decision, Header, Outcome, Replay, ReplayError, Word};
use kingfall::share::{Bytes, CodeError, MAX_BYTES, MAX_TEXT};
use sha2::{Digest, Sha256};
use std::num::NonZero;
use std::sync::Arc;
use tokio::sync::Semaphore;

/// The runs that may be in hand at once, being verified or waiting for a core.
const MOST_IN_HAND: usize = 256;

/// A run that keeps to the rules.
pub struct Verified {
    pub header: Header,
    pub outcome: Outcome,
    /// The replay as the game writes it, whatever surrounded it in the request.
    pub text: String,
    /// The same for two replays with the same moves, throws and result, however they dither in camp.
    pub fingerprint: [u8; 16],
}

pub struct Verifier {
    in_hand: Semaphore,
    cores: Arc<Semaphore>,
}

impl Verifier {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { in_hand: Semaphore::new(MOST_IN_HAND), cores: Semaphore::new(cores).into() }
    }

    pub async fn verify(&self, text: String) -> Result<Verified, Refusal> {
        let busy = |_| Refusal::too_many("too many runs are waiting to be verified", 5);
        let _place = self.in_hand.try_acquire().map_err(busy)?;
        // The work goes on if the caller hangs up, so it holds the core itself.
        let core = self.cores.clone().acquire_owned().await?;
        let verified = tokio::task::spawn_blocking(move || (play(&text), drop(core)).0).await?;
        match verified {
            Ok(Verified { outcome: Outcome { ending: None, wave: 1, .. }, .. }) => {
                Err(Refusal::invalid("the run was given up in its first wave"))
            }
            Ok(verified) => Ok(verified),
            Err(ReplayError::Code(CodeError::TooLarge)) => Err(Refusal::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("a replay is at most {MAX_TEXT} bytes of text, holding {MAX_BYTES}"),
            )),
            Err(error) => Err(Refusal::invalid(error)),
        }
    }
}

fn play(text: &str) -> Result<Verified, ReplayError> {
    let bytes = &mut Bytes::new();
    let replay = Replay::read(text, bytes)?;
    let mut hash = Sha256::new_with_prefix(replay.header.bytes());
    let outcome = replay::verify(&replay, &mut Box::default(), &mut |decision| match decision {
        Decision::Play(mv) => hash.update([mv.from, mv.to].map(|it| it.index() as u8)),
        Decision::Throw(_)
        | Decision::WindBack(_)
        | Decision::ChooseWave(_)
        | Decision::TakeRelic(..) => {
            let mut word = Word::new();
            decision.write(&Position::new(Army::EMPTY), &mut word);
            hash.update(word);
        }
        _ => {}
    })?;
    hash.update([u32::from(outcome.wave), outcome.xp].map(u32::to_le_bytes).as_flattened());
    Ok(Verified {
        header: replay.header,
        outcome,
        text: replay.code().to_string(),
        fingerprint: digest(hash),
    })
}
