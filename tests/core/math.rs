use kingfall::fx;
use kingfall::math::*;
use proptest::prelude::*;

const STEP: f64 = 1.0 / 1_048_576.0;

fn real(x: Fx) -> f64 {
    x.to_num()
}

/// Numbers of every size, small ones as often as large.
fn any_fx() -> impl Strategy<Value = Fx> {
    (any::<i32>(), 0..31).prop_map(|(bits, shift)| Fx::from_bits(bits >> shift))
}

fn any_vector() -> impl Strategy<Value = Vector> {
    (any_fx(), any_fx(), any_fx()).prop_map(|(x, y, z)| vector(x / 2, y / 2, z / 2))
}

#[test]
fn edge_cases_have_answers() {
    assert_eq!(div(fx!(1), fx!(2)), fx!(0.5));
    assert_eq!(div(fx!(-1), Fx::ZERO), -Fx::MAX);
    assert_eq!(div(Fx::ZERO, Fx::ZERO), 0);
    assert_eq!((sqrt(fx!(-4)), sqrt(fx!(4))), (fx!(0), fx!(2)));
    assert_eq!(split(ZERO), (ZERO, Fx::ZERO));
    assert_eq!(split(Y * fx!(3)), (Y, fx!(3)));
    assert_eq!(atan2(Fx::ZERO, Fx::ZERO), 0);
    assert_eq!(Rotation::from_upright(Z), Rotation::NONE);
    assert_eq!(Rotation::from_upright(-Z).basis(), Basis([X, -Y, -Z]));
}

#[test]
fn many_small_turns_make_a_large_one() {
    let axis = split(vector(fx!(1), fx!(2), fx!(3))).0;
    let stepped = (0..100).fold(Rotation::NONE, |turn, _| turn.turned_by(axis * fx!(0.3)));
    let whole = Rotation::about(axis, fx!(30));
    assert!(length(stepped.basis().0[0] - whole.basis().0[0]) < fx!(0.001));
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn division_matches_floats(a in any_fx(), b in any_fx()) {
        prop_assume!(b != 0);
        let expected = (real(a) / real(b)).clamp(-2048.0, 2048.0);
        prop_assert!((real(div(a, b)) - expected).abs() <= STEP + expected.abs() * 1e-8);
    }

    #[test]
    fn roots_match_floats(x in any_fx(), v in any_vector()) {
        let root = real(x).max(0.0).sqrt();
        prop_assert!((real(sqrt(x)) - root).abs() <= STEP + root * 2e-7);
        let size = v.to_array().map(|part| real(part).powi(2)).iter().sum::<f64>().sqrt();
        let (direction, found) = split(v);
        prop_assert!((real(found) - size).abs() <= STEP + size * 2e-7);
        prop_assert!(size == 0.0 || (real(direction.x) - real(v.x) / size).abs() <= STEP);
    }

    #[test]
    fn angles_match_floats(x in any_fx(), y in any_fx()) {
        prop_assert!((real(sin(x)) - real(x).sin()).abs() < 1e-5);
        prop_assert!((real(cos(x)) - real(x).cos()).abs() < 1e-5);
        prop_assert!((real(atan2(y, x)) - real(y).atan2(real(x))).abs() < 1e-5);
    }

    #[test]
    fn the_shortest_turn_reaches_its_axis(v in any_vector()) {
        prop_assume!(v != ZERO);
        let axis = split(v).0;
        let turn = Rotation::from_upright(axis);
        prop_assert!(length(turn.basis().0[2] - axis) < fx!(0.00002));
        prop_assert_eq!(turn.v.z, 0);
    }
}
