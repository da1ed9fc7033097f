//! Codes: what they carry, what is refused, and that whatever is accepted is safe.

use crate::wave;
use kingfall::chess::{Events, Program, Run, RunCode, Square};
use kingfall::kubb::lawn::Lawn;
use kingfall::kubb::weather::Ground;
use kingfall::math::Random;
use kingfall::share::{Code, Kind};
use kingfall::workshop::{
    Attempt, Creation, CreationError, Design, KIND, Packed, Terms, Token, TrickShot, Watchdog,
};
use kingfall_chess_bots::Bot;
use kingfall_players::workshop::{code_for, code_of, heaviest_wave};
use kingfall_script::Player;

/// The example in docs/workshop.md.
pub const EXAMPLE: &str = "KINGFALL-W1-008D41GC789FMD3GJVW7";

#[test]
fn a_released_code_keeps_its_meaning_however_it_is_copied() {
    let design = wave("Qd1 rc8:16");
    assert_eq!(code_for(&design, 3), EXAMPLE);
    assert!(std::fs::read_to_string("docs/workshop.md").unwrap().contains(EXAMPLE));
    let copied =
        format!(" https://example.org/#code={}\r\n", EXAMPLE.to_lowercase().replace('0', "o "));
    let creation = Creation::read(&copied).unwrap();
    assert_eq!(
        (creation.design.unpack(), creation.name.text().as_str()),
        (design, "Crooked Ambush")
    );
    assert_eq!((creation.friends_score.unwrap().get(), code_of(&creation)), (3, EXAMPLE.into()));
}

#[test]
fn no_single_wrong_letter_is_accepted() {
    for place in "KINGFALL-W1-".len()..EXAMPLE.len() {
        for &letter in RunCode::ALPHABET.iter().filter(|&&it| it != EXAMPLE.as_bytes()[place]) {
            let text =
                format!("{}{}{}", &EXAMPLE[..place], char::from(letter), &EXAMPLE[place + 1..]);
            assert!(matches!(Creation::read(&text), Err(CreationError::Code(_))), "{text}");
        }
    }
}

#[test]
fn a_code_that_the_workshop_would_not_offer_is_refused_with_its_cause() {
    let bytes = Creation::read(EXAMPLE).unwrap().code_bytes().unwrap().to_vec();
    let text = |kind, bytes: &[u8]| Code { kind, bytes }.to_string();
    for (code, error) in [
        (text(Kind { letter: b'R', ..KIND }, &bytes), CreationError::OtherKind),
        (text(Kind { version: 2, ..KIND }, &bytes), CreationError::OtherVersion),
        (text(KIND, &[&bytes[..1], &[0], &bytes[2..]].concat()), CreationError::Unwon),
        (text(KIND, &[&bytes[..], &[0]].concat()), CreationError::Impossible),
        (text(KIND, &[]), CreationError::Impossible),
        (code_for(&wave("pd5:04"), 1), CreationError::Unplayable),
        (code_for(&Design::empty(Some(Terms::FIRST)), 1), CreationError::Unplayable),
        (code_for(&Design::empty(None), 1), CreationError::Impossible),
    ] {
        assert_eq!(Creation::read(&code), Err(error));
    }
}

#[test]
fn the_longest_code_has_124_letters() {
    let code = code_for(&heaviest_wave(), 255);
    assert_eq!(code.len() - "KINGFALL-W1-".len(), 124);
    assert_eq!(Creation::read(&code).unwrap().design.unpack(), heaviest_wave());
}

/// A design that the watchdog passes, made of up to so many tries at adding a token.
fn random_design(random: &mut Random, tries: u32) -> Design {
    let (metres, wind) = (random.between(3, 8) as u8, random.between(-2, 2) as i8);
    let terms = Terms { metres, ground: *random.pick(&Ground::ALL).unwrap(), wind };
    let mut design =
        if random.below(3) == 0 { Design::empty(Some(terms)) } else { Design::new_wave() };
    for _ in 0..=random.below(tries) {
        let square = Square::from_index(random.below(64) as u8);
        if design.put(square, *random.pick(design.kinds()).unwrap()).is_ok() {
            design.reprogram(square, (0..random.below(5)).map(|_| random.bits() as u8).collect());
        }
    }
    while let Some(square) = Watchdog::inspect(&design).jammed.next() {
        design.reprogram(square, Program::NONE);
    }
    design
}

fn assert_is_safe(design: &Design, random: &mut Random, lawn: &mut Lawn) {
    let Some(terms) = design.terms else {
        let (mut run, mut events) = (Run::new(), Events::new());
        Attempt::land(design, &mut run, &mut events);
        assert!(
            run.position().army.is_valid()
                && run.position().enemies().iter().all(|it| it.is_valid())
        );
        assert_eq!(run.position().enemies().len(), design.enemies().count());
        run.think(u32::MAX, &mut events);
        while let Some(action) = Bot::Random.decide(&run, random) {
            action.apply(&mut run).unwrap();
            assert!(run.turns() < 500, "{design:?}");
        }
        return;
    };
    TrickShot::NONE.clone().set_out(terms, &mut design.tokens(), lawn);
    let world = lawn.world();
    let bodies = Vec::from_iter(world.bodies().map(|id| world.body(id)));
    assert_eq!(bodies.len(), design.tokens().map(|it| Token::props(it.1).len()).sum::<usize>());
    assert!(bodies.len() <= 11);
    for (nth, a) in bodies.iter().enumerate() {
        for b in &bodies[..nth] {
            let gap = (a.position() - b.position()).abs() - a.form().half - b.form().half;
            assert!(gap.x.max(gap.y).max(gap.z) > -0.0001, "{design:?}");
        }
    }
}

#[test]
fn whatever_is_read_from_a_changed_code_keeps_to_the_limits_and_plays_to_an_end() {
    let (mut random, mut lawn) = (Random::new(1), Box::<Lawn>::default());
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..1500 {
        let design = random_design(&mut random, 90);
        let packed = Packed::of(&design);
        assert_eq!(packed.unpack(), design);
        let mut bytes = [&[7, 9], packed.bytes()].concat();
        for _ in 0..random.below(3) {
            let bit = random.below(8 * bytes.len() as u32) as usize;
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        match Creation::from_code(Code { kind: KIND, bytes: &bytes }) {
            Ok(creation) => {
                assert_eq!(creation.code_bytes().unwrap(), bytes[..]);
                assert_is_safe(&creation.design.unpack(), &mut random, &mut lawn);
                accepted += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(accepted > 400 && refused > 400, "{accepted} and {refused}");
}

#[test]
fn any_creation_can_be_shown_and_played_on_the_real_screens() {
    let mut random = Random::new(2);
    let mut player = Player::new(1);
    for _ in 0..20 {
        let code = code_for(&random_design(&mut random, 120), 255);
        if player.console_mut().game_mut().open_code(&code).is_ok() {
            player.play("wait 12\nexpect workshop/creation\ntap a\nwait 3");
            if player.is_in("workshop/confirm") {
                player.play("tap down a");
            }
            player.play(
                "wait 120\ntap up a a\ncrank -120 over 8\nwait 6\ncrank 136 over 8\ntap a\nwait 90",
            );
        }
    }
    assert!(player.play("relaunch").game().screens().workshop.shelf.0.len() > 15);
}
