//! Thrown and struck kubbs, against what was measured at tournaments.

use crate::spot;
use kingfall::kubb::lawn::{Lawn, Piece};
use kingfall::kubb::opponent::Level;
use kingfall::kubb::piece::is_down;
use kingfall::kubb::pitch::{End, direction, distance};
use kingfall::kubb::throw::{Aim, Missile, Spin, Throw};
use kingfall::kubb::weather::Ground;
use kingfall::math::{Fx, Random, Spot, length};
use kingfall::physics::{BodyId, Work};
use kingfall_players::bell;

const THROWS: usize = 400;

fn usual(aim: Aim) -> Fx {
    aim.loft
}

/// As a club player throws into a group.
fn flat(aim: Aim) -> Fx {
    Level::Club.style().loft_for(aim.reach)
}

/// A throw from the baseline, with a person's errors.
fn throw(
    lawn: &mut Lawn,
    at: Spot,
    missile: Missile,
    loft: fn(Aim) -> Fx,
    random: &mut Random,
) -> BodyId {
    let mut throw = Throw::perfect(Aim::at(spot(bell(random) * 0.3, -4.0), at, missile));
    throw.swing.sway = Fx::from_num(0.012 * bell(random));
    throw.swing.backswing += Fx::from_num(4.0 * bell(random));
    throw.aim.loft = loft(throw.aim);
    throw.aim.loft += Fx::from_num(0.05 * bell(random));
    lawn.throw(End::South, &throw, 0);
    lawn.advance(Work::MAX);
    lawn.thrown().unwrap()
}

fn stand(lawn: &mut Lawn, kubb: u8, at: Spot, turn: f64) -> BodyId {
    lawn.stand(Piece::Kubb(kubb), at, direction(Fx::from_num(turn)));
    lawn.body_of(Piece::Kubb(kubb)).unwrap()
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

/// The median and 90th percentile of a thrown kubb's run, and its median time to stop.
fn runs_on(ground: Ground, spins: &[Spin]) -> [f64; 3] {
    let (mut lawn, mut random) = (Box::new(Lawn::new()), Random::new(1));
    let (mut runs, mut times) = (Vec::new(), Vec::new());
    for spin in spins.iter().cycle().take(THROWS) {
        lawn.clear(ground);
        let kubb = throw(&mut lawn, spot(0.0, 0.4), Missile::Kubb(*spin), usual, &mut random);
        let (record, end) = (lawn.record(), lawn.world().body(kubb).position());
        let landing = record.landing(kubb).unwrap();
        let moving = |frame: &usize| length(record.pose(kubb, *frame).position - end) > 0.001;
        runs.push(distance(landing.spot, end.xy()).to_num());
        times.push(((0..record.frames()).rfind(moving).unwrap() + 2 - landing.frame) as f64 * 0.02);
    }
    [percentile(&mut runs, 50), percentile(&mut runs, 90), percentile(&mut times, 50)]
}

#[test]
fn a_thrown_kubb_stops_near_its_first_touch() {
    // Measured: a median of 0.22 m, 90% within 0.5 m, in 0.37 s.
    let [median, most, seconds] = runs_on(Ground::Grass, &Spin::ALL);
    println!("thrown kubb: median {median:.2} m, 90% within {most:.2} m, in {seconds:.2} s");
    assert!((0.18..0.26).contains(&median) && most < 0.5 && (0.30..0.44).contains(&seconds));
}

#[test]
fn sand_stops_a_kubb_sooner_and_snow_later() {
    let [grass, sand, snow] = Ground::ALL.map(|ground| runs_on(ground, &[Spin::Back])[0]);
    println!("run with backspin: grass {grass:.2} m, sand {sand:.2} m, snow {snow:.2} m");
    assert!(sand < grass * 0.75 && snow > grass * 2.0);
}

/// Of lone kubbs struck from 4.5 m and 8 m: how many in a hundred fall, and their median and longest travel.
fn struck_with(loft: fn(Aim) -> Fx) -> (usize, f64, f64) {
    let (mut lawn, mut random) = (Box::new(Lawn::new()), Random::new(2));
    let (mut travels, mut fallen) = (Vec::new(), 0);
    while travels.len() < THROWS {
        lawn.clear(Ground::Grass);
        let at = spot(0.0, if travels.len() % 2 == 0 { 4.0 } else { 0.5 });
        let kubb = stand(&mut lawn, 0, at, bell(&mut random) * 0.3);
        let baton = throw(&mut lawn, at, Missile::Baton, loft, &mut random);
        if lawn.record().touched(baton).contains(kubb) {
            travels.push(distance(at, lawn.world().body(kubb).position().xy()).to_num());
            fallen += usize::from(is_down(kubb, lawn.world(), lawn.record()));
        }
    }
    (fallen * 100 / THROWS, percentile(&mut travels, 50), percentile(&mut travels, 100))
}

#[test]
fn a_lone_kubb_that_is_struck_falls_and_travels() {
    // Measured: it nearly always falls, and travels a median of 0.52 m and at most 2.4 m.
    let (fallen, median, most) = struck_with(usual);
    println!("struck kubb: {fallen}% fall; median {median:.2} m, at most {most:.2} m");
    assert!(fallen >= 90 && (0.42..0.62).contains(&median) && most <= 2.4);
    let (_, further, most) = struck_with(flat);
    println!("struck kubb: thrown flat, median {further:.2} m, at most {most:.2} m");
    assert!(further > median);
}

#[test]
fn a_hit_on_a_tight_group_fells_two_or_more() {
    // Measured: in 8 cases of 9, where the gaps are up to 5 cm.
    let (mut lawn, mut random) = (Box::new(Lawn::new()), Random::new(3));
    let (mut hits, mut doubles) = (0, 0);
    while hits < THROWS {
        lawn.clear(Ground::Grass);
        let apart = 0.072 + f64::from(random.below(48)) / 1000.0;
        let places = [(0.0, 0.0), (-0.5, 1.0), (0.5, 1.0), (1.0, 0.0), (0.0, 2.0)];
        let kubbs: Vec<_> = (0..3 + hits as u8 % 3)
            .zip(places)
            .map(|(kubb, (x, y))| stand(&mut lawn, kubb, spot(x * apart, 0.4 + y * apart), 0.0))
            .collect();
        throw(&mut lawn, spot(0.0, 0.4), Missile::Baton, flat, &mut random);
        let felled =
            kubbs.iter().filter(|kubb| is_down(**kubb, lawn.world(), lawn.record())).count();
        hits += usize::from(felled >= 1);
        doubles += usize::from(felled >= 2);
    }
    println!("tight group: {doubles} of {hits} hits fell two or more");
    assert!((80..=96).contains(&(doubles * 100 / hits)));
}
