//! A short soak. `cargo xtask soak` is the long one.

use crate::disk::{copies, latest, reseal, sections};
use kingfall::math::Random;
use kingfall::{Buttons, Input, MenuItem, System};
use kingfall_script::{Console, Observer, Soak, Step};
use std::collections::BTreeSet;
use std::sync::LazyLock;

pub static SOAK: LazyLock<Soak> =
    LazyLock::new(|| Soak::from_scripts(kingfall_players::scripts_folder()).unwrap());

/// The save that this session's starting place makes, unless it is still of version 1.
fn save_at(session: u32) -> Option<Vec<u8>> {
    let mut console = SOAK.prepare(session);
    console.apply(Step::Menu(Some(MenuItem::Title.label()), System::default()));
    console.apply(Step::Quit);
    Some(latest(&console.storage)).filter(|save| save[8] > 1)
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
        // The games in progress have most to go wrong.
        let mut filled = sections(&save);
        filled
            .retain(|(tag, place)| place.len() > tag.len() + 8 && !tag.starts_with("chess/story"));
        for seed in (0..tries).map(|attempt| session << 20 | attempt) {
            let (mut bytes, mut random) = (save.clone(), Random::new(seed));
            for _ in 0..=random.below(2) {
                let (tag, place) = random.pick(&filled).unwrap();
                let at = random.between((place.start + tag.len() + 4) as i32, place.end as i32 - 5)
                    as usize;
                let edits =
                    [0, 1, 127, 255, bytes[at].wrapping_add(1), bytes[at] ^ 1 << random.below(8)];
                bytes[at] = *random.pick(&edits).unwrap();
                reseal(&mut bytes[place.clone()]);
            }
            reseal(&mut bytes);
            let mut console = Console::new(copies([&bytes]));
            console.apply(Step::Start(System::default()));
            if console.game().troubles().next().is_none() {
                accepted += 1;
                assert_eq!(Soak::play(&mut console, seed, 300, &mut ()).err(), None, "seed {seed}");
            } else {
                refused += 1;
            }
        }
    }
    assert!(accepted > 10 && refused > 10, "{accepted} accepted, {refused} refused");
}

/// Notes each value that an option has while a game is being played.
#[derive(Default)]
struct OptionValues(BTreeSet<String>);

impl Observer<kingfall::Game> for OptionValues {
    fn step(&mut self, _: Step, console: &Console) -> Result<(), String> {
        if console.game().scene().starts_with("waves/play") {
            let options = format!("{:#?}", console.game().screens().shared.options);
            self.0.extend(options.lines().map(|line| line.trim_matches([' ', ',']).into()));
        }
        Ok(())
    }
}

#[test]
fn random_players_try_every_value_of_the_options() {
    let mut seen = OptionValues::default();
    for session in 0..40 {
        let mut console = Console::default();
        console.apply(Step::Start(System::new(session, false)));
        for frame in 0..60 {
            let pressed = if frame % 30 == 20 { Buttons::A } else { Buttons::NONE };
            console.apply(Step::Frame(Input { pressed, ..Input::default() }));
        }
        assert_eq!(Soak::play(&mut console, session, 400, &mut seen).err(), None);
    }
    let values = |name: &str| seen.0.iter().filter(|line| line.starts_with(name)).count();
    let options = ["sound", "music", "reduced_motion", "pace", "cut_ins", "propose_moves"];
    assert_eq!(options.map(values), [6, 6, 2, 3, 3, 2]);
}
