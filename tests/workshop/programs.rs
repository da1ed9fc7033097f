//! What a programmed piece does, and what the watchdog says of it.

use crate::{square, wave};
use kingfall::chess::{Enemy, Position, Program, Role, Square};
use kingfall::workshop::{Design, Fault, Trace, Watchdog};

fn position(design: &Design) -> Position {
    let mut position = Position::new(design.army());
    assert!(design.enemies().all(|enemy| position.add(enemy)));
    position
}

/// Where the piece that starts on a square stands after each of so many passes.
fn walk(words: &str, start: &str, turns: usize) -> String {
    let mut position = position(&wave(words));
    let stops = (0..turns).map(|_| {
        position.reply();
        position.enemies().iter().find(|it| it.home == square(start)).unwrap().square.to_string()
    });
    Vec::from_iter(stops).join(" ")
}

#[test]
fn a_piece_plays_its_beats_in_turn() {
    assert_eq!(walk("ra8:16", "a8", 5), "a6 b6 b4 c4 c2");
    assert_eq!(walk("pb5:470", "b5", 4), "b6 c5 c4 c5");
    assert_eq!(walk("ng8:07", "g8", 3), "f6 g4 f2");
    // Without a program, a queen would charge the King.
    assert_eq!(walk("qa8:6", "a8", 2), "c8 e8");
}

#[test]
fn it_captures_first_and_skips_a_beat_that_is_blocked() {
    assert_eq!(walk("ra8:0 Nc8", "a8", 2), "c8 c7");
    assert_eq!(walk("pa8:06 Na7", "a8", 2), "b8 a7");
    assert_eq!(walk("pa8:0 Na7", "a8", 2), "a8 a8");
}

#[test]
fn on_rank_1_it_leaves_its_program_for_frenzy() {
    assert_eq!(walk("ra2:1", "a2", 2), "a1 c1");
    let mut position = position(&wave("ph2:0"));
    position.reply();
    assert_eq!((position.enemies()[0].role, position.enemies()[0].frenzy), (Role::Queen, true));
}

#[test]
fn the_watchdog_names_the_beat_and_the_square() {
    for (words, start, verdict) in [
        ("rc8:07", "c8", "Beat 2 leaves the board from g5."),
        ("pa8:2", "a8", "Beat 1 leaves the board from a8."),
        ("pd5:0642", "d5", "Beat 4 returns to d5, so it loops for ever."),
        ("pd8:0 Nd7", "d8", "Beat 1 is blocked on d8, and no other fits."),
    ] {
        let design = wave(words);
        let watchdog = Watchdog::inspect(&design);
        assert_eq!(watchdog.fault, Some(Fault::Jam(square(start))), "{words}");
        assert_eq!(watchdog.trace(&design, square(start)).unwrap().jam.unwrap().words(), verdict);
    }
    // The pawn in front has gone by the time that the rook moves.
    assert_eq!(Watchdog::inspect(&wave("rd8:0 pd7")).fault, None);
    assert_eq!(Watchdog::inspect(&wave("Qd1")).fault, Some(Fault::NoBlack));
}

#[test]
fn every_program_either_jams_or_reaches_rank_1_by_the_path_that_is_shown() {
    let programs = (1..=4).flat_map(|beats| {
        (0..1_u16 << (3 * beats))
            .map(move |bits| Program::from_iter((0..beats).map(|it| (bits >> (3 * it)) as u8)))
    });
    let mut sound = 0;
    for (nth, program) in (0_u32..).zip(programs) {
        for role in Role::ALL {
            let start = Square::from_index(8 + ((nth * 5 + role as u32 * 9) % 56) as u8);
            let piece = Enemy::new(role, start).programmed(program);
            let trace = Trace::of(&piece);
            let mut alone = Position::default();
            alone.add(piece);
            for &stop in &trace.stops {
                alone.reply();
                assert_eq!(alone.enemies()[0].square, stop, "{piece:?}");
            }
            assert_eq!(trace.jam.is_none(), alone.enemies()[0].frenzy, "{piece:?}");
            sound += u32::from(trace.jam.is_none());
        }
    }
    assert!(sound > 3000, "{sound}");
}
