//! Sets each number of real saves, in turn, to the largest that its type holds. The checksums are
//! right, and the game must refuse the section.

use super::FORMAT;
use crate::screens::Screens;
use crate::store::{COPIES, Full, Image, Progress, Sections, Storage, StorageError, Store};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::prelude::rust_2024::*;
use std::{format, fs, thread_local, vec};

/// What play can take to any value: a generator's state, a date, and counts that stop at the top.
const UNBOUNDED: [&str; 9] = [
    "Random",
    "Daily>/day",
    "TurnLine/number",
    "Feats/toppled",
    "Feats/regicides",
    "RunCounts/turns",
    "Referee/turn",
    "State/thrown",
    "(usize, u8)",
];
const SAMPLES: [&str; 7] = [
    "everything",
    "saves",
    "at-kubb-toss",
    "at-kubb-raise-by-hand",
    "kubb-open-pitch",
    "waves-story-boss",
    "at-waves-forfeit",
];

thread_local! {
    /// How many numbers are still to be passed over, and then the name of the one that was changed.
    static TARGET: RefCell<(Option<usize>, Option<String>)> = const { RefCell::new((None, None)) };
}

/// Every value passes through here on its way into a section.
pub fn tampered<S: Serialize + DeserializeOwned>(stored: S, live_type: &str) -> S {
    TARGET.with_borrow_mut(|(countdown, name)| {
        let Some(left) = *countdown else { return stored };
        let json = serde_json::to_value(&stored).unwrap();
        let pointers = numbers(&json, "");
        *countdown = left.checked_sub(pointers.len());
        let Some(pointer) = pointers.get(left) else { return stored };
        let steps = pointer.split('/').filter(|step| step.parse::<u8>().is_err());
        *name = Some(format!("{live_type}{}", steps.collect::<Vec<_>>().join("/")));
        let largest = [u64::MAX, u32::MAX.into(), i32::MAX as u64, 65_535, 255, 127];
        let edited = largest.into_iter().find_map(|number| {
            let mut json = json.clone();
            *json.pointer_mut(pointer)? = number.into();
            S::deserialize(json).ok()
        });
        edited.unwrap()
    })
}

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

/// A disk that holds only the first copy.
struct OneFile(Option<Vec<u8>>);

impl Storage for OneFile {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        let file = self.0.as_ref().filter(|_| name == COPIES[0]);
        Ok(file.map(|file| into.iter_mut().zip(file).map(|(to, from)| *to = *from).count()))
    }

    fn write(&mut self, _: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0 = Some(bytes.into());
        Ok(())
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), StorageError> {
        Err(StorageError)
    }
}

/// Writes every section, changed or not.
struct Everything<'a>(&'a mut Screens);

impl Progress for Everything<'_> {
    fn write(&mut self, image: &mut Image, _: bool) -> Result<(), Full> {
        self.0.write(image, true)
    }

    fn read(&mut self, sections: &mut Sections) {
        self.0.read(sections);
    }
}

#[inline(never)]
fn new_screens() -> Box<Screens> {
    Box::new(const { Screens::new() })
}

#[test]
fn no_field_may_hold_a_number_that_play_cannot_reach() {
    let (mut honest, mut reader) = (new_screens(), new_screens());
    let mut store = Box::new(Store::new(&FORMAT));
    let (mut tried, mut accepted) = (BTreeSet::new(), BTreeSet::new());
    for sample in SAMPLES {
        let save = fs::read(format!("tests/save/samples/1/{sample}.bin")).unwrap();
        store.load(&mut OneFile(Some(save)), &mut *honest);
        for number in 0.. {
            TARGET.set((Some(number), None));
            let mut disk = OneFile(None);
            Store::new(&FORMAT).save(&mut disk, &mut Everything(&mut honest)).unwrap();
            let (_, Some(field)) = TARGET.take() else { break };
            store.load(&mut disk, &mut *reader);
            if store.troubles().next().is_none() {
                accepted.insert(field.clone());
            }
            tried.insert(field);
        }
    }
    assert!(tried.len() > 100, "{tried:#?}");
    accepted.retain(|field| !UNBOUNDED.iter().any(|free| field.ends_with(free)));
    assert!(accepted.is_empty(), "{accepted:#?}");
}
