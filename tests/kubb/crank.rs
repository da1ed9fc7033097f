//! The swing recogniser, fed with swings that behave as a real crank's do.

use kingfall::fx;
use kingfall::kubb::arm::{Arm, Motion, sway};
use kingfall::kubb::feel::{Difficulty, FEEL};
use kingfall::kubb::pitch::{End, Vec2};
use kingfall::kubb::throw::{Aim, Missile, Swing, Throw, Verdict, backswing_for};
use kingfall::math::{Fx, Random};
use proptest::prelude::*;

use crate::spot;

/// One swing of a hand on the crank.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    /// Where the backswing settles, in degrees.
    pub backswing: f64,
    /// How far it runs past that before the crank rebounds.
    pub overshoot: f64,
    /// Still frames at the top.
    pub pause: usize,
    /// The flick's median speed in degrees a second; it peaks 1.4 times higher.
    pub tempo: f64,
    /// Which reading of every six is half its neighbours.
    pub beat: usize,
}

impl Hand {
    pub const USUAL: Self =
        Self { backswing: 120.0, overshoot: 16.0, pause: 4, tempo: 850.0, beat: 2 };

    /// The crank's readings, in hundredths of a degree.
    pub fn readings(&self) -> Vec<i32> {
        let ease = |t: f64| (1.0 - (t * std::f64::consts::PI).cos()) / 2.0;
        let mut path = vec![0.0];
        let mut glide = |by: f64, frames: usize| {
            let from = *path.last().unwrap();
            path.extend((1..=frames).map(|i| from + by * ease(i as f64 / frames as f64)));
        };
        glide(-self.backswing - self.overshoot, 22);
        glide(self.overshoot, 5);
        glide(0.0, self.pause);
        let travel = 2.5 * self.backswing;
        glide(travel, (travel / (self.tempo * 0.9) * 50.0).round() as usize);
        // On the beat the crank is read half a frame early; the next reading makes it up.
        let read = |i: usize| {
            if i % 6 == self.beat && i > 0 { path[i].midpoint(path[i - 1]) } else { path[i] }
        };
        (1..path.len()).map(|i| (read(i) * 100.0) as i32 - (read(i - 1) * 100.0) as i32).collect()
    }

    /// The swing that the game reads.
    pub fn swing(&self, difficulty: Difficulty) -> Option<Swing> {
        match motions(&self.readings(), difficulty)[..] {
            [Motion::Released(swing)] => Some(swing),
            _ => None,
        }
    }
}

fn motions(readings: &[i32], difficulty: Difficulty) -> Vec<Motion> {
    let (mut arm, mut random) = (Arm::new(), Random::new(1));
    let all = readings.iter().map(|&reading| arm.crank(reading, difficulty, &mut random));
    all.filter(|&motion| motion != Motion::None).collect()
}

fn at_a_base_kubb() -> Aim {
    Aim::at(spot(1.0, -4.0), spot(1.0, 4.0), Missile::Baton)
}

fn verdict(swing: Swing) -> Verdict {
    Throw { swing, ..Throw::perfect(at_a_base_kubb()) }.verdict(spot(1.0, 4.0), Vec2::zero())
}

proptest! {
    #[test]
    fn the_backswing_is_where_it_settled_and_a_usual_flick_costs_nothing(
        backswing in 60.0..150.0, overshoot in 0.0..20.0, pause in 3..30usize,
        tempo in 650.0..1100.0, beat in 0..6usize,
    ) {
        let hand = Hand { backswing, overshoot, pause, tempo, beat };
        let swing = hand.swing(Difficulty::Normal).expect("one throw");
        prop_assert!((swing.backswing.to_num::<f64>() - backswing).abs() < 1.5, "{swing:?}");
        let throw = Throw { swing, ..Throw::perfect(at_a_base_kubb()) };
        prop_assert_eq!(throw.range(), throw.aim.range_for(swing.backswing, throw.difficulty));
    }

    #[test]
    fn any_cranking_gives_a_throw_that_an_arm_could_make(
        readings in prop::collection::vec(prop_oneof![-4000..4000, any::<i32>()], 0..200),
    ) {
        for motion in motions(&readings, Difficulty::Hard) {
            if let Motion::Released(swing) = motion {
                let launch = Throw { swing, ..Throw::perfect(at_a_base_kubb()) }.launch(End::North);
                prop_assert!(kingfall::math::length(launch.velocity) < fx!(15.01));
            }
        }
    }
}

#[test]
fn ninety_degrees_is_four_metres_and_a_hundred_and_twenty_is_eight() {
    assert_eq!([fx!(4), fx!(8)].map(backswing_for), [90, 120]);
}

#[test]
fn distance_changes_slowly_inside_the_band_and_never_falls() {
    for difficulty in Difficulty::ALL {
        let range = |angle: Fx| at_a_base_kubb().range_for(angle, difficulty);
        let edge = fx!(120) + difficulty.band();
        assert!(range(edge) - range(fx!(120)) < fx!(0.15));
        assert!(range(edge + fx!(6)) - range(edge) > fx!(0.75));
        assert!((20..=160).map(|angle| range(Fx::from_num(angle))).is_sorted());
    }
}

#[test]
fn angles_count_from_wherever_the_crank_rests() {
    let mut readings = vec![900; 30];
    readings.extend([-500, -500, -500].iter().chain(&[0; 80]));
    readings.extend(Hand::USUAL.readings());
    let [Motion::Released(swing)] = motions(&readings, Difficulty::Normal)[..] else { panic!() };
    assert!((swing.backswing - fx!(120)).abs() < 1);
}

#[test]
fn easing_forward_cancels() {
    let slow = Hand { tempo: 110.0, ..Hand::USUAL };
    assert_eq!(motions(&slow.readings(), Difficulty::Normal), [Motion::Cancelled]);
}

/// Steady turns, each of so many degrees over so many frames.
fn steady(turns: &[(i32, i32)]) -> Vec<i32> {
    turns
        .iter()
        .flat_map(|&(degrees, frames)| vec![100 * degrees / frames; frames as usize])
        .collect()
}

#[test]
fn a_flick_that_stops_short_throws_there_and_then() {
    for travel in [60, 84, 114] {
        let flick = steady(&[(-120, 15), (0, 3), (travel, travel / 14), (0, 2)]);
        let thrown = motions(&flick, Difficulty::Normal);
        let [Motion::Released(swing)] = thrown[..] else { panic!("{travel}: {thrown:?}") };
        assert_eq!(verdict(Swing { sway: Fx::ZERO, ..swing }), Verdict::On, "{swing:?}");
        let eased_home = [flick, steady(&[(0, 38), (40, 20)])].concat();
        assert_eq!(motions(&eased_home, Difficulty::Normal), thrown);
    }
}

#[test]
fn easing_home_never_throws_from_anywhere() {
    for backswing in (25..=160).step_by(5) {
        // Up to 300 degrees a second if it stops by the rest angle, and 250 if it runs on.
        for (speed, past) in [(1, 90), (2, 90), (5, 90), (6, 0), (6, 15)] {
            let frames = (backswing + past) / speed + 1;
            let readings = steady(&[(-backswing, 5), (0, 5), (speed * frames, frames), (0, 9)]);
            assert_eq!(
                motions(&readings, Difficulty::Normal),
                [Motion::Cancelled],
                "{backswing} {speed}"
            );
        }
    }
}

#[test]
fn a_quick_correction_throws_nothing_even_if_the_hand_then_eases_home() {
    let readings = steady(&[(-160, 20), (0, 5), (45, 5), (130, 65), (0, 5)]);
    assert_eq!(motions(&readings, Difficulty::Normal), [Motion::Cancelled]);
}

#[test]
fn the_slowest_winding_moves_the_arm() {
    // A tenth of a degree a frame, and a notch of a mouse wheel each second.
    for winding in [steady(&[(-120, 1200)]), steady(&[(-6, 1), (0, 49)]).repeat(20)] {
        let readings = [winding, steady(&[(0, 3), (210, 14)])].concat();
        let [Motion::Released(swing)] = motions(&readings, Difficulty::Normal)[..] else {
            panic!()
        };
        assert!((swing.backswing - fx!(120)).abs() < 1, "{swing:?}");
    }
}

#[test]
fn lazy_and_wild_flicks_are_weak() {
    for tempo in [290.0, 2600.0] {
        let swing = Hand { tempo, ..Hand::USUAL }.swing(Difficulty::Normal).unwrap();
        assert_eq!(verdict(Swing { sway: Fx::ZERO, ..swing }), Verdict::Weak, "{swing:?}");
    }
}

#[test]
fn a_word_says_what_was_off() {
    let good = Throw::perfect(at_a_base_kubb()).swing;
    assert_eq!(verdict(Swing { backswing: fx!(125.9), ..good }), Verdict::On);
    assert_eq!(verdict(Swing { backswing: fx!(128), ..good }), Verdict::Long);
    assert_eq!(verdict(Swing { backswing: fx!(112), ..good }), Verdict::Short);
    assert_eq!(verdict(Swing { sway: fx!(0.01), ..good }), Verdict::Right);
    assert_eq!(verdict(Swing { sway: fx!(-0.01), ..good }), Verdict::Left);
}

#[test]
fn the_sway_grows_with_holding_and_with_difficulty() {
    let widest = |from: i32, difficulty| {
        (from..from + FEEL.sway_period).map(|held| sway(held, 0, difficulty).abs()).max().unwrap()
    };
    assert!(widest(200, Difficulty::Normal) > widest(0, Difficulty::Normal) * fx!(1.5));
    assert!(widest(9000, Difficulty::Normal) <= Difficulty::Normal.widest_sway());
    assert!(Difficulty::ALL.map(|difficulty| widest(0, difficulty)).is_sorted_by(|a, b| a < b));
}

#[test]
fn docked_one_press_fixes_the_distance_and_a_second_throws() {
    let mut arm = Arm::new();
    let frame = |arm: &mut Arm, pressed| {
        arm.button(pressed, fx!(120), Difficulty::Normal, &mut Random::new(1))
    };
    while arm.angle() < 119 {
        frame(&mut arm, false);
    }
    assert_eq!(frame(&mut arm, true), Motion::None);
    for _ in 0..FEEL.sway_onset {
        frame(&mut arm, false);
    }
    while arm.sway(Difficulty::Normal).abs() > 0.001 {
        frame(&mut arm, false);
    }
    let Motion::Released(swing) = frame(&mut arm, true) else { panic!() };
    assert_eq!(verdict(swing), Verdict::On);
}
