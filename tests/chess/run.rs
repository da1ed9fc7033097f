//! A run's accounts, and what happens between waves.

use kingfall::chess::*;
use kingfall_chess_bots::{Action, start};

/// Lessons, as set positions to play other armies against.
const ONE_KNIGHT_ON_B8: Course = Course::Lesson(2);
const PAWNS_ON_E4_AND_E7: Course = Course::Lesson(0);
/// A knight on e4, then pawns on c7 and f7.
const TWO_WAVES: Course = Course::Lesson(11);

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

fn camped(course: Course, army: &str, xp: u32, points: u16) -> Run {
    start(course, &Camp { score: Score::new(xp, points), ..Camp::new(Army::parse(army).unwrap()) })
}

/// Plays some actions, and returns the events of the last.
#[track_caller]
fn play(run: &mut Run, line: &str) -> Events {
    let apply = |word| Action::parse(word).unwrap().apply(run).expect(word);
    line.split_whitespace().map(apply).fold(Events::new(), |_, events| events)
}

#[test]
fn levels_begin_where_the_rules_say() {
    assert_eq!([1, 2, 3, 4, 5].map(tuning::level_start), [0, 100, 220, 360, 520]);
    assert_eq!([99, 100, 519].map(|xp| Score::new(xp, 0).level), [1, 2, 4]);
}

#[test]
fn a_clear_pays_for_the_capture_the_wave_and_each_turn_under_par() {
    let mut run = camped(TWO_WAVES, "Ke1 Ra4", 10, 0);
    let events = play(&mut run, "land a4e4");
    assert!(events.contains(&Event::Cleared(Clear { wave: 1, turns: 1, par: 5, losses: 0 })));
    assert_eq!(run.score(), Score { xp: 10 + 30 + 20 + 40, level: 2, best_level: 2, points: 3 });
    assert_eq!((run.phase(), run.wave()), (Phase::Camp, 2));
}

#[test]
fn a_stall_drains_xp_and_a_lost_level_costs_a_piece_and_pays_one_point_when_regained() {
    let mut run = camped(PAWNS_ON_E4_AND_E7, "Kh1 Pe3 Pe6 Ra4 Pa2", 110, 0);
    let events = play(&mut run, "land h1h2");
    assert!(events.ends_with(&[Event::Drained(20), Event::LevelLost(1)]));
    assert_eq!(Action::Forfeit(square("h2")).apply(&mut run), Err(Refusal::NotThere));
    // The pawn on e6 goes, so Black moves again.
    let events = play(&mut run, "-e6 a4e4");
    assert!(events.contains(&Event::LevelGained { level: 2, points: 1 }));
    assert_eq!((run.score().xp, run.losses()), (100, 1));
}

#[test]
fn xp_never_drains_below_nothing() {
    let mut run = camped(PAWNS_ON_E4_AND_E7, "Kh1 Pe3 Pe6", 10, 0);
    assert!(play(&mut run, "land h1h2").contains(&Event::Drained(10)));
    assert!(play(&mut run, "h2h1").contains(&Event::Drained(0)));
}

#[test]
fn the_idle_clock_trips_on_the_fifteenth_turn_and_a_lone_king_then_loses() {
    let mut run = camped(PAWNS_ON_E4_AND_E7, "Kh1 Pe3 Pe6 Pa2", 0, 0);
    play(&mut run, &format!("land {}", "h1h2 h2h1 ".repeat(7)));
    assert_eq!((run.idle_left(), run.phase()), (1, Phase::Move));
    assert!(play(&mut run, "h1h2").contains(&Event::IdleTripped));
    play(&mut run, "-a2");
    assert_eq!((run.idle_left(), run.phase()), (15, Phase::Move));

    let mut run = camped(ONE_KNIGHT_ON_B8, "Kh8", 0, 0);
    play(&mut run, "land");
    while run.phase() == Phase::Move {
        let (from, to) =
            run.moves().iter().find(|&(_, to)| !run.position().black().has(to)).unwrap();
        Action::Play(Move::new(from, to)).apply(&mut run).unwrap();
    }
    assert_eq!((run.phase(), run.turns()), (Phase::Over(Ending::NothingToForfeit), 15));
}

#[test]
fn a_bounce_restarts_the_idle_clock() {
    let mut run = camped(Course::Lesson(12), "Ka1 Qd1", 0, 0);
    play(&mut run, "land a1a2");
    assert_eq!(run.idle_left(), 14);
    play(&mut run, "d1d6");
    assert_eq!((run.idle_left(), run.position().enemies()[0].hp), (15, 2));
}

#[test]
fn the_scroll_slides_what_can_slide_and_empties_the_landing_ranks() {
    let mut run = camped(TWO_WAVES, "Ke1 Pe2 Pe3 Ra4 Pb2 Pb3 Nh8 Pc7", 0, 0);
    play(&mut run, "land a4e4");
    // The e-file is a stack on rank 1. The knight slides to h7, then steps down to h6.
    assert_eq!(run.position().army, Army::parse("Ke1 Pe2 Pe3 Re4 Pb1 Pb2 Nh6 Pc6").unwrap());
}

#[test]
fn recruits_cost_points_keep_to_ranks_one_and_two_and_can_be_sent_back() {
    let mut run = camped(Course::Survival(1), "Ke1", 0, 7);
    let refusal = |run: &mut Run, word| Action::parse(word).unwrap().apply(run).unwrap_err();
    assert_eq!(refusal(&mut run, "+Ra3"), Refusal::NotThere);
    assert_eq!(refusal(&mut run, "+Re1"), Refusal::NotThere);
    assert_eq!(refusal(&mut run, "+Ka1"), Refusal::NotThere);
    play(&mut run, "+Ra1 +Pa2");
    assert_eq!((refusal(&mut run, "+Pb2"), run.score().points), (Refusal::TooDear, 1));
    assert_eq!(
        (run.dismiss(square("e1")), run.dismiss(square("a1"))),
        (Err(Refusal::NotThere), Ok(Role::Rook))
    );
    play(&mut run, "land");
    assert_eq!(
        (refusal(&mut run, "+Pb2"), refusal(&mut run, "fire")),
        (Refusal::NotNow, Refusal::NotNow)
    );
    assert_eq!(run.score().points, 5);

    let full: String = Squares(0x7FFF << 16).map(|square| format!("N{square} ")).collect();
    assert_eq!(
        refusal(&mut camped(Course::Survival(1), &(full + "Ke1"), 0, 9), "+Pa1"),
        Refusal::ArmyFull
    );
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut run = start(Course::Lesson(9), &LESSONS[9].camp);
    assert!(play(&mut run, "land").contains(&Event::Check(6)));
    let before = run.clone();
    for word in ["h1h2", "h1g2", "a1a2", "d4d3", "pass"] {
        assert!(Action::parse(word).unwrap().apply(&mut run).is_err(), "{word}");
        assert_eq!(run, before);
    }
}

#[test]
fn a_king_mated_by_a_landing_withdraws_to_the_closest_square_where_he_is_not() {
    let mated = |position: &Position| position.in_check() && LegalMoves::of(position).count() == 0;
    let (king, mut withdrawals) = (square("e6"), 0);
    for seed in 0..300 {
        let army = Army::parse("Ke6 Pd6 Pf6 Pd5 Pe5 Pf5").unwrap();
        let mut run = start(Course::Survival(seed), &Camp { wave: 39, ..Camp::new(army) });
        let events = play(&mut run, "land");
        assert!(!mated(run.position()) && !matches!(run.phase(), Phase::Over(_)));
        if let Some(&Event::Withdrew(from, to)) = events.get(1) {
            withdrawals += 1;
            assert_eq!((from, to), (king, run.position().army.king()));
            for closer in run.position().free().filter(|s| s.distance(king) < to.distance(king)) {
                let mut position = run.position().clone();
                position.army.shift(to, closer);
                assert!(mated(&position), "seed {seed}: {closer} would have done");
            }
        }
    }
    assert!(withdrawals > 10, "{withdrawals}");
}

#[test]
fn thinking_in_slices_gives_the_same_run() {
    let mut whole = start(Course::Story(5), &CHAPTERS[5].camp);
    let (mut sliced, mut events, mut slices) = (whole.clone(), Events::new(), 0);
    let expected = play(&mut whole, "land");
    sliced.land(&mut events).unwrap();
    while sliced.phase() == Phase::Thinking {
        sliced.think(10, &mut events);
        slices += 1;
    }
    assert!(slices > 10);
    assert_eq!((sliced, events), (whole, expected));
}
