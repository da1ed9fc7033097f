//! Survival's drawn waves, and the codes that name them.

use kingfall::chess::tuning::{self, stats};
use kingfall::chess::*;
use proptest::prelude::*;

fn drawn(seed: u32, number: u16) -> Wave {
    let mut wave = Wave::new();
    Course::Survival(seed).wave(number, &mut wave);
    wave
}

fn cost(enemy: &Enemy) -> u32 {
    match enemy.grade {
        Grade::Ram | Grade::Bomb | Grade::Winder => unreachable!("only a campaign has machines"),
        Grade::Boss => tuning::BOSS_PRICE,
        Grade::Ordinary => stats(enemy.role).price.into(),
        Grade::Armoured | Grade::Aegis => u32::from(stats(enemy.role).price) + tuning::ELITE_PRICE,
    }
}

proptest! {
    #[test]
    fn a_wave_keeps_to_its_budget_and_its_rows(seed: u32, number in 1..200_u16) {
        let wave = drawn(seed, number);
        let squares: Squares = wave.iter().map(|enemy| enemy.square).collect();
        prop_assert_eq!((squares & Squares::LANDING).len(), wave.len());
        let left = tuning::budget(number).checked_sub(wave.iter().map(cost).sum());
        prop_assert!(left.is_some_and(|left| left < 3 || wave.len() == 16), "{left:?}");
        prop_assert!(wave.iter().filter(|enemy| enemy.role == Role::Pawn).count() <= 4);
        for enemy in wave.iter().filter(|enemy| enemy.grade != Grade::Boss) {
            prop_assert!(number >= stats(enemy.role).first_wave);
            prop_assert!(enemy.grade == Grade::Ordinary || number >= 11 && enemy.role != Role::Pawn);
        }
        prop_assert_eq!(wave.iter().filter(|e| e.grade == Grade::Boss).count(), usize::from(number % 10 == 0));
    }

    #[test]
    fn a_code_survives_sharing_and_any_one_wrong_letter_is_caught(seed: u32, army in 0..4_usize, place in 0..6_usize, by in 1..32_usize) {
        let code = RunCode::new(seed, army);
        prop_assert_eq!(RunCode::parse(&code.text().to_lowercase()), Some(code));
        for one in ["I", "l"] {
            let copied = code.text().replace('0', "O").replace('1', one);
            let spaced = format!(" {} {}\n", &copied[..place], &copied[place..]);
            prop_assert_eq!(RunCode::parse(&spaced), Some(code));
        }
        prop_assert_eq!(RunCode::parse(&code.text()[..place]), None);
        prop_assert_eq!(RunCode::parse(&format!("{}0", code.text())), None);
        prop_assert_eq!(code.army(), army);
        let mut letters = code.text().as_bytes().to_vec();
        let old = RunCode::ALPHABET.iter().position(|&letter| letter == letters[place]).unwrap();
        letters[place] = RunCode::ALPHABET[(old + by) % 32];
        prop_assert_eq!(RunCode::parse(str::from_utf8(&letters).unwrap()), None);
    }
}

#[test]
fn the_five_bosses_come_in_order_and_repeat() {
    let bosses = [10, 20, 30, 40, 50, 60].map(|number| drawn(3, number)[0]);
    use Role::*;
    assert_eq!(
        bosses.map(|boss| (boss.role, boss.lives)),
        [(Rook, 1), (Knight, 2), (King, 3), (Bishop, 2), (Queen, 2), (Rook, 1)]
    );
    assert!(bosses.iter().all(|boss| ["d8", "e8"].contains(&&*boss.square.to_string())));
}

/// Players share codes and Daily runs between versions, so these must not drift unnoticed.
#[test]
fn a_days_run_is_pinned() {
    let code = RunCode::daily(9855);
    let seed = code.seed();
    let name = |enemy: &Enemy| format!("{}{} ", enemy.role.letter(), enemy.square);
    let wave: String = drawn(seed, 12).iter().map(name).collect();
    assert_eq!((&*code.text(), &*wave), ("1YTM8J", "Re8 Ng8 Rf8 Pe7 "));
    assert_ne!(RunCode::daily(9856), code);
}

#[test]
fn a_code_keeps_naming_the_same_waves() {
    let pinned: Vec<_> = include_str!("waves.txt").lines().skip(1).collect();
    assert_eq!(pinned.len(), 24);
    for line in pinned {
        let [code, game, sum] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let code = RunCode::parse(code).unwrap();
        let (mut text, mut wave) = (String::new(), Wave::new());
        for number in 1..=60 {
            if game == "siege" {
                Course::Siege(code.seed())
            } else {
                Course::Survival(code.seed())
            }
            .wave(number, &mut wave);
            let pieces: Vec<_> = wave.iter().map(|enemy| enemy.as_it_lands().to_string()).collect();
            text += &format!("{number} {}\n", pieces.join(" "));
        }
        assert_eq!(format!("{:08x}", kingfall::store::checksum(text.as_bytes())), sum, "{line}");
    }
}
