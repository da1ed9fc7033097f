//! Kingfall's own exports, which pass codes to and from `page/codes.js` through one buffer of text.

use crate::with_game;
use core::fmt::{self, Write};
use kingfall::Game;
use kingfall::replay::Kept;
use kingfall::share::{self, Bytes, Code, CodeError};
use kingfall::workshop::{Creation, KIND};

/// More than the text of every replay that a save can hold.
const ROOM: usize = 96 * 1024;

static mut TEXT: [u8; ROOM] = [0; ROOM];

/// The buffer, and how much of it has been written.
struct Text<'a>(&'a mut [u8; ROOM], usize);

impl Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0
            .get_mut(self.1..self.1 + text.len())
            .ok_or(fmt::Error)?
            .copy_from_slice(text.as_bytes());
        self.1 += text.len();
        Ok(())
    }
}

/// Lets `write` read the buffer and put JSON over it, and gives the length of that.
fn answer(write: impl FnOnce(&mut Game, &mut Text) -> fmt::Result) -> usize {
    let buffer = &raw mut TEXT;
    // SAFETY: the module has one thread, and the page does not call it from inside a call.
    let text = &mut Text(unsafe { &mut *buffer }, 0);
    with_game(|game| write(game, text)).map_or(0, |()| text.1)
}

#[unsafe(no_mangle)]
extern "C" fn text_buffer() -> *mut u8 {
    (&raw mut TEXT).cast()
}

/// Opens the code in the first so many bytes of the buffer, and answers with null or the refusal.
#[unsafe(no_mangle)]
extern "C" fn open_code(length: usize) -> usize {
    answer(|game, text| {
        let code = text.0.get(..length).and_then(|it| str::from_utf8(it).ok()).unwrap_or_default();
        let is_partial =
            matches!(share::read(code, &mut Bytes::new()), Err(CodeError::MissingPart(..)));
        match game.open_code(code) {
            Ok(()) => text.write_str("null"),
            Err(cause) => write!(text, r#"{{"cause":"{cause}","isPartial":{is_partial}}}"#),
        }
    })
}

/// Answers with the player's runs that have replays. No name or code has a character to escape.
#[unsafe(no_mangle)]
extern "C" fn list_runs() -> usize {
    answer(|game, text| {
        text.write_char('[')?;
        for (nth, (Kept { replay, wave, xp }, is_latest)) in game.replays().enumerate() {
            let (header, comma) = (replay.header, if nth > 0 { "," } else { "" });
            let name = &game.screens().waves_of(header.variant()).career.records.name;
            let (mode, replay) = (header.mode(), replay.code());
            write!(text, r#"{comma}{{"name":"{name}","mode":"{mode}","wave":{wave},"xp":{xp},"#)?;
            write!(text, r#""isLatest":{is_latest},"replay":"{replay}"}}"#)?;
        }
        text.write_char(']')
    })
}

/// Answers with the code of the creation on the screen, or null if it has none.
#[unsafe(no_mangle)]
extern "C" fn creation_code() -> usize {
    answer(|game, text| match game.screens().creation_on_show().and_then(Creation::code_bytes) {
        Some(bytes) => write!(text, r#""{}""#, Code { kind: KIND, bytes: &bytes }),
        None => text.write_str("null"),
    })
}
