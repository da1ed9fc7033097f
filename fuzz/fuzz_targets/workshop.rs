//! No text or bytes may upset the reader of creations. What it accepts can be played and edited.

#![no_main]

use kingfall::share::Code;
use kingfall::workshop::{Creation, KIND};
use kingfall_script::Player;

/// A move or a throw.
const PLAY: &str = "wait 9\ntap a\nwait 60\ntap a a a\ncrank -120 over 8\nwait 6\n\
    crank 136 over 8\nwait 60\nmenu title\nwait 12";
/// From a creation's page, a look at a copy in the editor.
const EDIT: &str = "select \"Copy\"\ntap a up a a\ncrank 90 over 4\nwait 9\nrelaunch";

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = str::from_utf8(input).map(Creation::read);
    // A fuzzer cannot mend a checksum, so the input is also taken as a code's bytes.
    let code = Code { kind: KIND, bytes: input };
    let Ok(creation) = Creation::from_code(code) else { return };
    assert_eq!(creation.code_bytes().unwrap(), *input);
    let mut player = Player::new(0);
    for script in [PLAY, EDIT] {
        player.console_mut().game_mut().open_code(&code.to_string()).unwrap();
        player.play(script);
    }
    assert_eq!(player.game().troubles().next(), None);
});
