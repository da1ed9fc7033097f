//! Any file with the right checksum must be refused, or else be fit to play on.

#![no_main]

use kingfall::System;
use kingfall::save::{COPIES, checksum};
use kingfall_script::{Console, Files, Player, Step};

/// Into the game under the title's cursor by Continue, on to a move or a throw, and out again.
const CARRY_ON: &str = "tap a a\nwait 3\ntap a up a a\nwait 3\ncrank -120 over 8\nwait 6\n\
    crank 136 over 8\nwait 100\ntap a\nwait 3\nlock\nunlock";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    if let Some((body, sum)) = file.split_last_chunk_mut() {
        *sum = checksum(body).to_le_bytes();
    }
    let mut console = Console::new(Files([(COPIES[0].into(), file)].into()));
    console.apply(Step::Start(System::default()));
    if console.storage.0.contains_key(COPIES[0]) {
        let mut player = Player::with_saves(0, console.storage);
        player.play(CARRY_ON);
        // What the game has just saved, it must be able to read.
        let files = player.console().storage.clone();
        assert!(Player::with_saves(0, files.clone()).console().storage == files);
    }
});
