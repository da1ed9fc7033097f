//! Recordings of replays being watched and shown as QR codes.

use crate::Thumbs;
use kingfall::screens::chess::Entry;
use kingfall_chess_bots::Bot;

/// Other scripts give the rig the play that these replays come from.
const PLAYED_ELSEWHERE: &str = "mark host-only";

/// A Survival run that was given up, watched and wound.
pub fn survival() -> String {
    let mut thumbs = Thumbs::new(5);
    thumbs.player.note(PLAYED_ELSEWHERE);
    thumbs.open(Entry::Survival).autoplay(Bot::Search, |run| run.wave() == 14 && run.turns() == 1);
    thumbs.restart().play("relaunch\nwait 10\ntap a\nwait 5").open(Entry::BestRuns);
    thumbs.play("tap down\nwait 5\ntap right\nwait 9").expect("replay/menu");
    thumbs.player.note("shot replay-menu");
    thumbs.play("select \"QR code\"\ntap a\nwait 40").expect("replay/code");
    thumbs.player.note("shot replay-code");
    thumbs.play("tap b\nwait 5\nselect \"Watch\"\ntap a\nwait 200\nrepeat 12\ntap up\nwait 45\nend\nwait 200");
    thumbs
        .play("crank 900 over 60\nwait 9")
        .expect("replay/watch")
        .player
        .note("shot replay-watch");
    thumbs.play("crank -1800 over 100\ntap down\nwait 30\ntap b b").expect("waves/best");
    thumbs.player.script()
}

/// The same for a Siege, with its throws.
pub fn siege() -> String {
    let mut thumbs = Thumbs::at_the_lawn(7);
    thumbs.player.note(PLAYED_ELSEWHERE);
    thumbs.besiege(|thumbs| thumbs.run().wave() == 6 && thumbs.player.is_in("waves/play/choose"));
    thumbs.restart().play("relaunch\nwait 10\ntap a\nwait 5").open(Entry::BestRuns);
    thumbs.play(
        "tap down\nwait 5\ntap right\nwait 5\nselect \"QR code\"\ntap a\nwait 30\ntap b\nwait 5",
    );
    thumbs
        .play("select \"Watch\"\ntap a\nwait until replay/throw\nwait 40")
        .player
        .note("shot replay-throw");
    thumbs.play("wait until replay/flight\nwait 50").player.note("shot replay-flight");
    thumbs.play("wait until replay/review\nwait 20").player.note("shot replay-review");
    thumbs.play("crank -200 over 20\ncrank 500 over 30\nwait until replay/watch\nwait 9\ntap a");
    thumbs.play("repeat 4\ntap up\nwait 120\nend\ntap a\nwait until replay/review\nwait until replay/watch\nwait 50");
    thumbs.player.script()
}

/// A campaign that was lost, watched from its last page, with a lob and the choices between waves.
pub fn campaign() -> String {
    let mut thumbs = Thumbs::first_throw(3);
    thumbs.player.note(PLAYED_ELSEWHERE);
    thumbs.march(Bot::Careful, |it| it.run().wave() == 4 && it.player.is_in("siege/waves"));
    thumbs.play("relaunch\nwait 10\ntap a").march(Bot::Random, |_| false);
    thumbs.play("wait 30\nselect \"Replay\"\ntap a\nwait 9\ntap a\nwait 9").expect("replay/watch");
    thumbs.play("wait 2500\ncrank -1800 over 100\ntap up\nwait 200");
    thumbs.player.script()
}
