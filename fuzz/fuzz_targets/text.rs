//! No text may make a parser panic, nor a chess position that parses upset the rules.

#![no_main]

use kingfall::chess::{LegalMoves, Move, Position, RunCode};
use kingfall_script::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Script::parse(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        let _ = (RunCode::parse(text), Move::parse(text));
        if let Ok(mut position) = Position::parse(text) {
            LegalMoves::of(&position);
            position.reply();
        }
    }
});
