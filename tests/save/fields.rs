//! Sets each number of a real save, in turn, to the largest that its type holds. The checksum is
//! mended, and the game must refuse the file.

use crate::{chess, kubb, practice, samples, store};
use kingfall::kubb::practice::Course;
use kingfall::save::{COPIES, MAX_BYTES};
use kingfall_script::{Files, Player};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeSet;

/// The fields that play can take to any value: a generator's state, and counts that stop at the top.
const UNBOUNDED: [&str; 7] = [
    "random",
    "feats/toppled",
    "feats/regicides",
    "run/turns",
    "referee/turn",
    "state/thrown",
    "tricks",
];

/// The JSON pointer to every number in a value.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    let within = |step: &dyn std::fmt::Display, part| numbers(part, &format!("{path}/{step}"));
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Array(parts) => (0..).zip(parts).flat_map(|(at, it)| within(&at, it)).collect(),
        Value::Object(parts) => parts.iter().flat_map(|(name, it)| within(name, it)).collect(),
        _ => Vec::new(),
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut vec![0; MAX_BYTES]).unwrap().to_vec()
}

/// The names of the fields that have been tried, and of those that got through.
#[derive(Default)]
struct Findings {
    tried: BTreeSet<String>,
    accepted: BTreeSet<String>,
}

impl Findings {
    /// Tries every number of one `part` of a save.
    fn tamper<T: Serialize + DeserializeOwned>(&mut self, save: &[u8], name: &str, part: &T) {
        let (honest, json) = (encode(part), serde_json::to_value(part).unwrap());
        let start = save.windows(honest.len()).position(|it| it == honest).expect(name);
        for pointer in numbers(&json, "") {
            let largest = [u64::MAX, u32::MAX.into(), i32::MAX as u64, 65_535, 255, 127];
            let edited = largest.into_iter().find_map(|number| {
                let mut json = json.clone();
                *json.pointer_mut(&pointer)? = number.into();
                T::deserialize(json).ok()
            });
            let steps = pointer.split('/').filter(|step| step.parse::<u8>().is_err());
            let field = format!("{name}{}", steps.collect::<Vec<_>>().join("/"));
            // A type that holds no such number, as a square does not, has refused it already.
            if let Some(edited) = edited {
                let mut file =
                    [&save[..start], &encode(&edited), &save[start + honest.len()..]].concat();
                store::reseal(&mut file);
                let player = Player::with_saves(0, Files([(COPIES[0].into(), file)].into()));
                if player.console().storage.0.contains_key(COPIES[0]) {
                    self.accepted.insert(field.clone());
                }
            }
            self.tried.insert(field);
        }
    }
}

#[test]
fn no_field_may_hold_a_number_that_play_cannot_reach() {
    let mut thrower = practice::beginning(Course::Open);
    thrower.play(kubb::THROW);
    let played = [thrower, chess::with_a_run_of_each_kind().0];
    let saves = played.map(|mut player| samples::latest_save(&mut player));
    let mut findings = Findings::default();
    for save in saves.into_iter().chain(samples::current()) {
        let mut player = Player::with_saves(0, Files([(COPIES[0].into(), save)].into()));
        let save = samples::latest_save(&mut player);
        let screens = player.game().screens();
        findings.tamper(&save, "options", &screens.shared.options);
        findings.tamper(&save, "club", &screens.kubb.club);
        for waves in [&screens.waves, &screens.siege.waves] {
            findings.tamper(&save, "career", &waves.career);
            findings.tamper(&save, "run", waves.table.run());
        }
        screens.kubb.contest.kept.matches().for_each(|it| findings.tamper(&save, "match", it));
        if let Some(practice) = screens.kubb.practice.unfinished() {
            findings.tamper(&save, "practice", practice);
        }
        if screens.cabinet.collection.count() > 0 {
            findings.tamper(&save, "trophies", &screens.cabinet.collection);
        }
    }
    println!("{} fields were tried", findings.tried.len());
    assert!(findings.tried.len() > 150, "{:#?}", findings.tried);
    findings.accepted.retain(|field| !UNBOUNDED.iter().any(|free| field.ends_with(free)));
    assert!(findings.accepted.is_empty(), "{:#?}", findings.accepted);
}
