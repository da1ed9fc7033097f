//! Any file with the right checksum must be refused, or else be fit to play on.

#![no_main]

use kingfall::store::{COPIES, checksum};
use kingfall_script::{Files, Player};

/// Into the game under the title's cursor by Continue, on to a move or a throw, and out again.
const CARRY_ON: &str = "tap a a\nwait 3\ntap a up a a\nwait 3\ncrank -120 over 8\nwait 6\n\
    crank 136 over 8\nwait 100\ntap a\nwait 3\nlock\nunlock";

fn reseal(bytes: &mut [u8]) {
    if let Some((body, sum)) = bytes.split_last_chunk_mut() {
        *sum = checksum(body).to_le_bytes();
    }
}

/// Mends the checksum of each section of a version 2 file, as far as their lengths lead.
fn reseal_sections(file: &mut [u8]) -> Option<()> {
    let mut rest = file.get_mut(14..)?;
    loop {
        let length_at = 2 + usize::from(*rest.first()?);
        let length = u16::from_le_bytes(*rest.get(length_at..)?.first_chunk()?);
        let section;
        (section, rest) = rest.split_at_mut_checked(length_at + 2 + usize::from(length) + 4)?;
        reseal(section);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    if file.get(8) == Some(&2) {
        reseal_sections(&mut file);
    }
    reseal(&mut file);
    let mut player = Player::with_saves(0, Files([(COPIES[0].into(), file)].into()));
    if player.game().troubles().next().is_none() {
        // What the game has just saved, it must be able to read.
        assert_eq!(player.play(CARRY_ON).play("power-cut").game().troubles().next(), None);
    }
});
