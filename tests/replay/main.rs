//! Codes, QR codes and replays.

mod campaign;
mod codes;
mod qr;
mod recording;
mod rules;
mod watching;

use kingfall::chess::{RunCode, Variant};
use kingfall::replay::{self, Header, Outcome, Replay, ReplayError, RunKind};
use kingfall::share::Bytes;
use kingfall_chess_bots::{Bot, recorded};

fn header(variant: Variant, seed: u32) -> Header {
    Header { kind: RunKind::Endless(variant), code: RunCode::new(seed, seed as usize) }
}

/// The replay of a bot's run.
fn played_by(bot: Bot, variant: Variant, seed: u32) -> String {
    recorded(bot, &header(variant, seed), true).1.unwrap()
}

fn verify(text: &str) -> Result<Outcome, ReplayError> {
    replay::verify(&Replay::read(text, &mut Bytes::new())?, &mut Box::default(), &mut |_| {})
}
