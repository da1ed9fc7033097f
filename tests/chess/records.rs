//! What the game remembers.

use kingfall::chess::*;

#[test]
fn the_table_keeps_the_best_eight() {
    let mut records = Records::new();
    let mut enter = |wave, xp| records.enter_run(RunCode::new(1, 0), wave, xp);
    for wave in 3..=10 {
        assert_eq!(enter(wave, 100), Some(0));
    }
    assert_eq!([enter(2, 900), enter(3, 100), enter(9, 150)], [None, None, Some(1)]);
    let waves: Vec<u16> = records.best_runs().iter().map(|run| run.wave).collect();
    assert_eq!(waves, [10, 9, 9, 8, 7, 6, 5, 4]);
    assert_eq!(records.best_wave(), 10);
}

#[test]
fn only_the_first_try_at_todays_code_is_the_days_result() {
    let mut records = Records::new();
    let daily = records.begin_daily(100);
    records.enter_run(daily, 7, 0);
    records.enter_run(RunCode::new(1, 0), 12, 0);
    records.begin_daily(100);
    records.enter_run(daily, 9, 0);
    let tries = Daily { day: 100, first_try: Some(7), best: 9, best_first_try: 7 };
    assert_eq!(records.daily_of(daily), Some(tries));
    let rows: Vec<_> = records.best_runs().iter().map(|run| (run.wave, run.is_retry)).collect();
    assert_eq!(rows, [(12, false), (9, true), (7, false)]);
    let next = records.begin_daily(101);
    assert_eq!(records.daily_of(next), Some(Daily { day: 101, first_try: None, best: 0, ..tries }));
}

#[test]
fn replaying_a_story_wave_never_loses_stars_or_a_stronger_army() {
    let mut records = Records::new();
    let camp = |army| Camp { wave: 2, ..Camp::new(Army::parse(army).unwrap()) };
    assert_eq!((records.camp(0, 2), records.camp(1, 1)), (None, None));
    records.clear_wave(0, &Clear { wave: 1, turns: 7, par: 7, losses: 0 }, &camp("Ke1 Qd1"));
    records.clear_wave(0, &Clear { wave: 1, turns: 8, par: 7, losses: 3 }, &camp("Ke1 Pa2"));
    assert_eq!((records.stars(0, 1), records.camp(0, 2)), (3, Some(camp("Ke1 Qd1"))));
    records.clear_wave(0, &Clear { wave: 10, turns: 8, par: 7, losses: 0 }, &camp("Ke1"));
    assert_eq!((records.stars(0, 10), records.camp(1, 1)), (2, Some(CHAPTERS[1].camp)));
}
