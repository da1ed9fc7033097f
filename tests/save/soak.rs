//! A short soak. `cargo xtask soak` is the long one.

use kingfall::math::Random;
use kingfall::save::COPIES;
use kingfall::{MenuItem, System};
use kingfall_script::{Console, Files, Soak, Step};
use std::sync::LazyLock;

pub static SOAK: LazyLock<Soak> = LazyLock::new(|| Soak::from_scripts("scripts").unwrap());

/// The save that this session's starting place makes on an empty disk.
fn save_at(session: u32) -> Option<Vec<u8>> {
    let mut console = SOAK.prepare(session);
    console.apply(Step::Menu(Some(MenuItem::Title), System::default()));
    console.storage = Files::default();
    console.apply(Step::Quit);
    console.storage.0.into_values().next()
}

#[test]
fn random_players_break_nothing_from_any_scene() {
    for session in 0..SOAK.scenes() {
        let played = Soak::play(&mut SOAK.prepare(session), session, 1_000, &mut ());
        assert_eq!(played.err(), None, "session {session}");
    }
}

/// Edits real saves and mends their checksums. Each must be refused, or else be fit to play on.
/// `TAMPERINGS` in the environment sets how many of each.
#[test]
fn a_tampered_save_is_refused_or_harmless() {
    let tries = std::env::var("TAMPERINGS").map_or(40, |count| count.parse().unwrap());
    let (mut accepted, mut refused) = (0, 0);
    for (session, save) in (0..SOAK.scenes()).step_by(4).filter_map(|it| Some((it, save_at(it)?))) {
        for seed in (0..tries).map(|attempt| session << 20 | attempt) {
            let (mut bytes, mut random) = (save.clone(), Random::new(seed));
            for _ in 0..=random.below(2) {
                let at = random.between(10, bytes.len() as i32 - 9) as usize;
                let edits =
                    [0, 1, 127, 255, bytes[at].wrapping_add(1), bytes[at] ^ 1 << random.below(8)];
                bytes[at] = *random.pick(&edits).unwrap();
            }
            crate::store::reseal(&mut bytes);
            let mut console = Console::new(Files([(COPIES[0].into(), bytes)].into()));
            console.apply(Step::Start(System::default()));
            if console.storage.0.contains_key(COPIES[0]) {
                accepted += 1;
                assert_eq!(Soak::play(&mut console, seed, 300, &mut ()).err(), None, "seed {seed}");
            } else {
                refused += 1;
            }
        }
    }
    assert!(accepted > 10 && refused > 10, "{accepted} accepted, {refused} refused");
}
