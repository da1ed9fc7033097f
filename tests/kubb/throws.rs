//! The throw, through the real physics.

use kingfall::kubb::arm::sway;
use kingfall::kubb::feel::{Difficulty, FEEL};
use kingfall::kubb::lawn::{Lawn, Piece};
use kingfall::kubb::pitch::{End, Spot, Vec2, distance};
use kingfall::kubb::referee::KUBB_BALANCE;
use kingfall::kubb::throw::{Aim, Missile, Spin, Swing, Throw, Verdict};
use kingfall::kubb::weather::Ground;
use kingfall::math::{Fx, Random, X, degrees};
use kingfall::physics::Work;

use crate::crank::Hand;
use crate::spot;
use kingfall_players::bell;

fn fells(lawn: &mut Lawn, ground: Ground, end: End, target: Spot, throw: &Throw) -> bool {
    lawn.clear(ground);
    lawn.stand(Piece::Kubb(0), end.view(target), Vec2::new(Fx::ONE, Fx::ZERO));
    lawn.throw(end, throw, 0);
    lawn.advance(Work::MAX);
    lawn.report().kubbs[0].is_down(KUBB_BALANCE)
}

#[test]
fn a_perfect_swing_always_hits() {
    let mut lawn = Box::new(Lawn::new());
    let targets = [(0.0, 4.0), (-2.0, 4.0), (2.0, 4.0), (1.0, 2.0), (-2.4, 0.1), (0.5, 0.3)];
    for (target, from) in targets
        .iter()
        .flat_map(|&to| [(0.0, -4.0), (2.5, -4.0), (-1.0, -1.0)].map(|from| (to, from)))
    {
        let target = spot(target.0, target.1);
        for (loft, ground) in [-10, 12, 22, 30, 40, 50].into_iter().zip(Ground::ALL.repeat(2)) {
            let aim = Aim::at(spot(from.0, from.1), target, Missile::Baton);
            let throw = Throw::perfect(Aim { loft: degrees(Fx::from_num(loft)), ..aim });
            assert_eq!(throw.verdict(target, Vec2::zero()), Verdict::On);
            for end in [End::South, End::North] {
                assert!(
                    fells(&mut lawn, ground, end, target, &throw),
                    "{target:?} {from:?} {loft}"
                );
            }
        }
    }
}

#[test]
fn a_throw_from_either_edge_of_the_band_hits() {
    let mut lawn = Box::new(Lawn::new());
    for (target, edge) in
        [0.2, 2.0, 4.0].into_iter().flat_map(|y| [(spot(1.0, y), -1), (spot(1.0, y), 1)])
    {
        let mut throw = Throw::perfect(Aim::at(spot(1.0, -4.0), target, Missile::Baton));
        throw.swing.backswing += throw.difficulty.band() * edge;
        assert!(fells(&mut lawn, Ground::Grass, End::South, target, &throw), "{target:?} {edge}");
    }
}

/// The share of 8 m throws that hit for someone whose backswing is off by 4 degrees, timing by
/// 50 ms and tempo by 200 degrees a second, and who flicks as the sway next crosses the kubb.
fn modelled_hit_rate(difficulty: Difficulty) -> f64 {
    const THROWS: u32 = 600;
    let (mut lawn, mut random) = (Box::new(Lawn::new()), Random::new(1));
    let target = spot(1.0, 4.0);
    let aim = Aim::at(spot(1.0, -4.0), target, Missile::Baton);
    let on_time = (0..FEEL.sway_period as usize).skip(Hand::USUAL.pause).min_by_key(|&pause| {
        Hand { pause, ..Hand::USUAL }
            .swing(difficulty)
            .filter(|_| pause > 15)
            .map_or(Fx::MAX, |swing| swing.sway.abs())
    });
    let hits = (0..THROWS).filter(|_| {
        let hand = Hand {
            backswing: 120.0 + 4.0 * bell(&mut random),
            pause: (on_time.unwrap() as f64 + 2.5 * bell(&mut random)).round() as usize,
            tempo: (850.0 + 200.0 * bell(&mut random)).max(100.0),
            beat: random.below(6) as usize,
            ..Hand::USUAL
        };
        hand.swing(difficulty).is_some_and(|swing| {
            fells(&mut lawn, Ground::Grass, End::South, target, &Throw { aim, swing, difficulty })
        })
    });
    hits.count() as f64 / f64::from(THROWS)
}

#[test]
fn a_modelled_person_hits_25_to_45_in_a_hundred_on_the_middle_difficulty() {
    let [easy, normal, hard] = Difficulty::ALL.map(modelled_hit_rate);
    println!("easy {easy:.2}, normal {normal:.2}, hard {hard:.2}");
    assert!((0.25..=0.45).contains(&normal) && easy > normal + 0.1 && hard < normal - 0.05);
}

#[test]
fn the_widest_sway_misses() {
    let target = spot(1.0, 4.0);
    let mut throw = Throw::perfect(Aim::at(spot(1.0, -4.0), target, Missile::Baton));
    throw.swing = Swing { sway: sway(FEEL.sway_period / 4, 0, Difficulty::Easy), ..throw.swing };
    assert!(!fells(&mut Box::new(Lawn::new()), Ground::Grass, End::South, target, &throw));
}

#[test]
fn a_kubb_lands_in_its_ring_wind_and_all() {
    let mut lawn = Box::new(Lawn::new());
    for (spin, wind) in Spin::ALL.into_iter().zip([0, 6, -3, 0]) {
        for mark in [spot(1.0, 0.4), spot(-2.0, 3.5)] {
            let throw = Throw::perfect(Aim::at(spot(0.5, -4.0), mark, Missile::Kubb(spin)));
            let wind = X * Fx::from_num(wind);
            lawn.clear(Ground::Grass);
            lawn.set_wind(wind);
            lawn.throw(End::South, &throw, 0);
            lawn.advance(Work::MAX);
            let landing = lawn.record().landing(lawn.thrown().unwrap()).unwrap().spot;
            let off = distance(landing, throw.landing() + throw.drift(wind));
            assert!(off < 0.11, "{spin:?} {mark:?} {off}");
        }
    }
}

/// The mean of how far twenty kubbs rest from where they were thrown to land.
fn run(ground: Ground, spin: Spin) -> Vec2 {
    let mut lawn = Box::new(Lawn::new());
    let runs = (0..20).map(|step| {
        let mark = spot(1.0, 0.2 + 0.05 * f64::from(step));
        lawn.clear(ground);
        lawn.throw(
            End::South,
            &Throw::perfect(Aim::at(spot(1.0, -4.0), mark, Missile::Kubb(spin))),
            0,
        );
        lawn.advance(Work::MAX);
        lawn.report().kubbs[0].spot - mark
    });
    runs.sum::<Vec2>().map(|part| part / 20)
}

#[test]
fn a_kubb_thrown_in_stops_soonest_on_sand_and_slides_on_snow() {
    let [grass, sand, snow] = Ground::ALL.map(|ground| run(ground, Spin::Flat).y);
    assert!(sand * 2 < grass && grass * 2 < snow, "{sand} {grass} {snow}");
}

#[test]
fn each_spin_does_what_its_name_says() {
    let [roller, left, right, flat] = Spin::ALL.map(|spin| run(Ground::Grass, spin));
    assert!(
        left.x < -0.05 && right.x > 0.05 && roller.y > flat.y * 2,
        "{roller:?} {left:?} {right:?} {flat:?}"
    );
}
