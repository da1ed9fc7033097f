//! Siege's rules: batons, and what a throw does to a wave.

use kingfall::chess::tuning::{ARMIES, PAR_MARGIN};
use kingfall::chess::*;
use kingfall::fx;
use kingfall::kubb::pitch::Spot;
use kingfall::kubb::throw::{Aim, Missile, Throw};
use kingfall::math::{Fx, Random};
use kingfall::physics::Work;
use kingfall::siege::{PRACTICE, Yard, spot_of};
use kingfall_chess_bots::{Action, Bot, siege, start};

fn classic() -> Army {
    Army::from_ranks(&ARMIES[0].ranks)
}

fn new_siege() -> Run {
    start(Course::Siege(3), &Camp::new(classic()))
}

fn on(role: Role, square: &str) -> Enemy {
    Enemy::new(role, Square::parse(square).unwrap())
}

/// What a faultless throw at a piece does, from `side` metres along the line, as low as `loft` allows.
fn throw_at(wave: &[Enemy], target: usize, kings_file: i32, (side, loft): (Fx, Fx)) -> ThrowResult {
    let mut yard = Box::<Yard>::default();
    yard.set(wave, kings_file);
    let spot = spot_of(wave[target].square.file(), wave[target].square.rank());
    let aim = Aim::at(Spot::new(spot.x + side, fx!(-4)), spot, Missile::Baton);
    yard.throw(&Throw::perfect(Aim { loft, ..aim }.within_limits()));
    yard.advance(Work::MAX);
    yard.result()
}

const LOB: (Fx, Fx) = (Fx::ZERO, fx!(0.38));
const HARD: (Fx, Fx) = (Fx::ZERO, Fx::ZERO);

#[test]
fn a_toppled_piece_is_out_and_pays_half() {
    let wave = [on(Role::Queen, "f8"), on(Role::Rook, "a8")];
    let result = throw_at(&wave, 0, 0, LOB);
    assert_eq!((result.xp, result.king_fell, &result.survivors[..]), (45, false, &wave[1..]));
}

#[test]
fn armour_takes_damage_by_the_force_of_the_blow() {
    let rook = on(Role::Rook, "f7").armoured(Element::Fire);
    let lobbed = throw_at(&[rook], 0, 0, LOB);
    assert!((1..9).contains(&lobbed.survivors[0].hp) && lobbed.xp == 0, "{lobbed:?}");
    let driven = throw_at(&[rook], 0, 0, HARD);
    assert_eq!((driven.survivors.len(), driven.xp), (0, 50));
}

#[test]
fn aegis_loses_only_its_aura_and_a_boss_always_stands_again() {
    let queen = throw_at(&[on(Role::Queen, "f8").with_aegis()], 0, 0, LOB);
    assert_eq!((queen.survivors[0].grade, queen.xp), (Grade::Ordinary, 0));
    let boss = throw_at(&[on(Role::Rook, "e8").as_boss()], 0, 0, HARD);
    assert_eq!((boss.survivors[0].hp, boss.survivors[0].grade, boss.xp), (1, Grade::Boss, 0));
}

#[test]
fn the_line_past_ones_own_king_is_a_risk() {
    let wave = [on(Role::Queen, "e8")];
    assert!(throw_at(&wave, 0, 4, HARD).king_fell);
    let from_the_side = throw_at(&wave, 0, 4, (fx!(2), fx!(0.3)));
    assert!(!from_the_side.king_fell && from_the_side.survivors.is_empty());
}

#[test]
fn survivors_take_distinct_landing_squares_and_the_untouched_keep_theirs() {
    let (mut random, mut moved) = (Random::new(1), 0);
    for _ in 0..60 {
        let target = random.below(16) as usize;
        let line = (fx!(0.1) * random.between(-15, 15), fx!(0.05) * random.between(0, 10));
        let survivors = throw_at(PRACTICE.wave, target, 0, line).survivors;
        let squares: Squares = survivors.iter().map(|enemy| enemy.square).collect();
        assert_eq!((squares & Squares::LANDING).len(), survivors.len());
        assert!(survivors.iter().all(|enemy| enemy.is_valid() && enemy.home == enemy.square));
        let stayed = |enemy: &&Enemy| {
            PRACTICE.wave.iter().any(|old| (old.role, old.square) == (enemy.role, enemy.square))
        };
        assert!(survivors.iter().filter(stayed).count() >= 8);
        moved += survivors.len() - survivors.iter().filter(stayed).count();
    }
    assert!(moved > 0, "nothing was ever shoved");
}

#[test]
fn par_still_counts_the_toppled() {
    let (mut run, mut events) = (new_siege(), Events::new());
    let (drawn, survivors) = (run.preview().len(), Wave::from_slice(&run.preview()[2..]).unwrap());
    run.apply_throw(&ThrowResult { army: None, survivors, xp: 10, king_fell: false }, &mut events)
        .unwrap();
    assert_eq!(run.apply_throw(&ThrowResult::default(), &mut events), Err(Refusal::NotNow));
    Action::Land.apply(&mut run).unwrap();
    assert_eq!((run.position().enemies().len(), run.par()), (drawn - 2, drawn as u16 + PAR_MARGIN));
    assert_eq!((run.score().xp, run.batons()), (10, 0));
}

#[test]
fn a_sweep_clears_the_wave_and_a_toppled_king_ends_the_run() {
    let (mut run, mut events) = (new_siege(), Events::new());
    let par = run.preview().len() as u32 + u32::from(PAR_MARGIN);
    run.apply_throw(&ThrowResult { xp: 25, ..ThrowResult::default() }, &mut events).unwrap();
    assert_eq!((run.phase(), run.wave(), run.batons()), (Phase::Camp, 2, 1));
    assert!(run.score().xp == 25 + 20 + 10 * par && !run.preview().is_empty());
    run.apply_throw(&ThrowResult { king_fell: true, ..ThrowResult::default() }, &mut events)
        .unwrap();
    assert_eq!(run.phase(), Phase::Over(Ending::Toppled));
}

#[test]
fn each_wave_brings_a_baton_and_a_clear_under_par_another_up_to_three() {
    let (mut run, mut random, mut seen) = (new_siege(), Random::new(1), Vec::new());
    while run.wave() < 4 {
        let before = run.batons();
        for event in Bot::Search.decide(&run, &mut random).unwrap().apply(&mut run).unwrap() {
            if let Event::Cleared(clear) = event {
                assert_eq!(run.batons(), (before + 1 + u8::from(clear.turns < clear.par)).min(3));
                seen.push(run.batons());
            }
        }
    }
    assert_eq!(seen, [2, 3, 3]);
    assert_eq!(start(Course::Survival(3), &Camp::new(classic())).batons(), 0);
}

#[test]
fn search_lasts_20_to_45_waves_and_five_more_for_throwing() {
    let median = |throws| {
        let mut waves: Vec<u16> =
            (0..9).map(|seed| siege(Bot::Search, classic(), seed, throws).wave).collect();
        waves.sort();
        waves[4]
    };
    let (throwing, keeping) = (median(true), median(false));
    assert!(
        (20..=45).contains(&throwing) && throwing >= keeping + 5,
        "{throwing} against {keeping}"
    );
}
