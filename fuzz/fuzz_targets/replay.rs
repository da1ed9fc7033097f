//! No text may upset the reader of codes, nor any bytes the rules. What verifies can be watched.

#![no_main]

use kingfall::replay::{self, KIND, Replay};
use kingfall::share::{Bytes, Code};
use kingfall_script::Player;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // Text is read as it is, which lets stored replays seed the search. Anything else is a
    // replay's bytes, since a fuzzer cannot mend a checksum.
    let decoded = &mut Bytes::new();
    let read = str::from_utf8(input).ok().and_then(|text| Replay::read(text, decoded).ok());
    let Some(replay) = read.or(Replay::from_bytes(input).ok()) else { return };
    let text = Code { kind: KIND, bytes: replay.bytes }.to_string();
    if let Ok(again) = Replay::read(&text, &mut Bytes::new()) {
        assert_eq!(again.bytes, replay.bytes);
        if replay::verify(&replay, &mut Box::default(), &mut |_| {}).is_ok() {
            let mut player = Player::new(0);
            player.console_mut().game_mut().open_code(&text).unwrap();
            player.play("wait 40\ntap up\nwait 40\ncrank 900 over 20\ncrank -900 over 20");
        }
    }
});
