//! Recordings of the workshop.

use crate::workshop::{Maker, code_for, heaviest_tricks, heaviest_wave};
use kingfall::workshop::MAX_CREATIONS;
use kingfall_chess_bots::Bot;

/// A wave and a trick shot, each made, won and shared.
pub fn making() -> String {
    let mut maker = Maker::new(3);
    maker.go("New wave").put("White Queen", "d1").put("White Rook", "a1");
    maker.put("Black Knight", "f8").put("Black Pawn", "g6").play("select c8\ntap a");
    maker.play("select \"Black Rook\"").shot("workshop/pick", "pick").play("tap a");
    maker.dial_beats("c8", &[0, 7]).shot("workshop/program", "jam");
    maker.play("crank 45 over 3\ntap right\ncrank 180 over 12").shot("workshop/program", "program");
    maker.play("tap a\nselect f8\ntap a").shot("workshop/piece", "piece").go("Move");
    maker.play("tap right").shot("workshop/move", "move").play("tap a\nselect c8");
    maker.shot("workshop/edit", "edit").play("tap b\nwait 10").go("Play").fight(Bot::Search, 1);
    maker.play("relaunch\nwait 12").go("Workshop").play("tap a\nwait 10").go("Continue");
    maker.fight(Bot::Search, 20).expect("waves/play/won").play("wait 20\ntap a");
    maker.shot("workshop/creation", "creation").go("Code").shot("workshop/code", "code");
    maker.play("tap b").go("QR code").play("wait 20").shot("workshop/qr", "qr").play("tap b");
    maker.go("Edit").shot("workshop/confirm", "confirm").play("tap b\nwait 10\ntap b");

    maker.go("New trick shot").put("Tower of 2", "d4").put("Spared king", "h6");
    maker.put("Spared wall", "a6").shot("workshop/edit", "trick").play("tap b\nwait 10");
    maker.play("select \"Distance\"\ntap left").shot("workshop/creation", "terms");
    maker.go("Play").play("wait 20").shot("workshop/aim", "aim").throw(0.0).play("wait 40");
    maker.expect("workshop/flight").player.note("shot workshop-flight");
    maker.play("wait until workshop/review").shot("workshop/review", "review");
    maker.play("tap b\nwait 10\ntap b\nwait 5\ntap up").shot("workshop/shelf", "shelf");
    maker.player.script()
}

/// The heaviest that a code can bring: entered, fought, edited, and copied until the shelf is full.
pub fn heaviest() -> String {
    let mut maker = Maker::new(4);
    for trick in heaviest_tricks() {
        maker.go("Enter a code").dial_code(&code_for(&trick, 3)).play("tap a\nwait 12").go("Play");
        maker.player.note("mark workshop/heaviest-trick");
        maker.throw(-2.0).play("wait until workshop/review").player.note("unmark");
        maker.play("crank -400 over 30\ntap b\nwait 12\ntap b\nwait 12");
    }
    let code = code_for(&heaviest_wave(), 30);
    maker.go("Enter a code").dial_code(&code[..code.len() - 1]).play("tap a");
    maker.shot("workshop/enter", "enter").dial_code(&code[code.len() - 1..]).play("tap a\nwait 12");
    maker.go("Code").play("tap b").go("QR code").play("wait 30\ntap b").go("Play");
    maker.player.note("mark workshop/heaviest-wave");
    maker.fight(Bot::Greedy, 4).play("crank 900 over 30\ncrank -900 over 30").player.note("unmark");
    maker.play("relaunch\nwait 12").go("Workshop").play("tap a\nwait 12").go("Continue").settle();
    maker.play("menu restart\nwait 5").go("End it").settle().play("tap b\nwait 12").go("Copy");
    maker.play("repeat 8\ntap right\nwait 2\nend\ncrank 30\ncrank 1440 over 64\ntap right*3");
    maker.play("crank -720 over 64\ntap b\nwait 9\ntap b\nwait 12");
    while maker.workshop().shelf.0.len() < MAX_CREATIONS {
        maker.go("Copy").play("tap b\nwait 9");
    }
    maker.go("Copy").play("crank 720 over 48").play("tap a").go("Replace it");
    maker.play("wait 60\ntap b\nwait 9").go("Delete/Delete it").play("wait 60\nrelaunch\nwait 12");
    maker.go("Workshop").expect("workshop/shelf").player.script()
}
