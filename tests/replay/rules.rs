//! A replay leads where its run did, and only by the rules.

use crate::{header, played_by, verify};
use kingfall::chess::{Element, Move, Position, Refusal, Role, Square, Variant};
use kingfall::fx;
use kingfall::kubb::throw::Throw;
use kingfall::math::Random;
use kingfall::replay::{Breach, Decision, KIND, Replay, ReplayError, Word};
use kingfall::share::{Bytes, Code, Kind};
use kingfall_chess_bots::{Bot, recorded, start};
use kingfall_players::straight_at;
use std::fs;

#[test]
fn every_bots_run_verifies_to_where_it_ended() {
    for seed in 0..24 {
        let (bot, variant) = (
            [Bot::Random, Bot::Greedy, Bot::Careful][seed % 3],
            [Variant::Chess, Variant::Siege][seed % 2],
        );
        let (played, text) = recorded(bot, &header(variant, seed as u32), true);
        let outcome = verify(&text.unwrap()).unwrap();
        assert_eq!((outcome.wave, outcome.ending), (played.wave, played.ending), "{seed}");
    }
}

/// If this fails, the rules have changed: raise the version in `KIND`, and record the samples again.
#[test]
fn the_stored_replays_lead_where_their_names_say() {
    let paths: Vec<_> =
        fs::read_dir("tests/replay/samples").unwrap().map(|it| it.unwrap().path()).collect();
    for path in &paths {
        let outcome = verify(&fs::read_to_string(path).unwrap()).unwrap();
        let ending = format!("-wave-{}-xp-{}.txt", outcome.wave, outcome.xp);
        assert!(
            path.display().to_string().ends_with(&ending),
            "{} leads to {ending}",
            path.display()
        );
    }
    assert!(paths.len() >= 2);
}

#[test]
fn every_decision_is_read_as_it_was_written() {
    let position = Position::parse("Ke1 Pa7 Qd4 / Bc8").unwrap();
    let square = Square::parse("h2").unwrap();
    let moves = ["a7a8", "a7a8N", "a7a8R", "e1f1", "d4h8"]
        .map(|it| Decision::Play(Move::parse(it).unwrap()));
    let mut throw = Throw::perfect(straight_at(0, 7));
    (throw.swing.sway, throw.swing.tempo) = (fx!(-0.03), 9000);
    let others = [
        Decision::Pass,
        Decision::Land,
        Decision::Forfeit(square),
        Decision::Dismiss(square),
        Decision::Throw(throw),
    ];
    let recruits = Role::FOR_HIRE.map(|role| Decision::Recruit(role, square));
    for decision in
        moves.into_iter().chain(others).chain(recruits).chain(Element::FIVE.map(Decision::Attune))
    {
        let mut word = Word::new();
        decision.write(&position, &mut word);
        let mut rest = &word[..];
        assert_eq!((Decision::read(&mut rest, &position), rest), (Some(decision), &[][..]));
    }
}

/// The cause for which these decisions, at the start of a run, are refused.
fn breach(variant: Variant, decisions: &[Decision]) -> Breach {
    let header = header(variant, 4);
    let (mut bytes, run) = (header.bytes().to_vec(), start(header.course(), &header.code.camp()));
    for decision in decisions {
        let mut word = Word::new();
        decision.write(run.position(), &mut word);
        bytes.extend(word);
    }
    match verify(&Code { kind: KIND, bytes: &bytes }.to_string()) {
        Err(ReplayError::Breach { decision, cause, .. })
            if usize::from(decision) == decisions.len() =>
        {
            cause
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_decision_that_breaks_the_rules_is_named() {
    use {Breach::*, Decision::*, Variant::*};
    let (square, good) =
        (Square::parse("b2").unwrap(), kingfall::kubb::throw::Throw::perfect(straight_at(7, 7)));
    assert_eq!(
        breach(Chess, &[Land, Play(Move::parse("e1e5").unwrap())]),
        Refused(Refusal::IllegalMove)
    );
    assert_eq!(breach(Chess, &[Land, Pass]), Refused(Refusal::NotNow));
    assert_eq!(breach(Chess, &[Land, Forfeit(square)]), Refused(Refusal::NotNow));
    assert_eq!(breach(Chess, &[Recruit(Role::Queen, square)]), Refused(Refusal::TooDear));
    assert_eq!(breach(Chess, &[Dismiss(Square::parse("a1").unwrap())]), Refused(Refusal::NotThere));
    assert_eq!(breach(Chess, &[Throw(good)]), Refused(Refusal::NotNow));
    assert_eq!(breach(Siege, &[Land, Throw(good)]), Refused(Refusal::NotNow));
    let (mut aside, mut wild) = (good, good);
    (aside.aim.from.x, wild.swing.backswing) = (fx!(4), fx!(900));
    assert_eq!(
        [breach(Siege, &[Throw(aside)]), breach(Siege, &[Throw(wild)])],
        [ImpossibleThrow; 2]
    );
}

#[test]
fn another_kind_of_code_another_version_and_play_after_the_end_are_refused() {
    let mut bytes = Bytes::new();
    let mut bytes = Replay::read(&played_by(Bot::Greedy, Variant::Chess, 1), &mut bytes)
        .unwrap()
        .bytes
        .to_vec();
    let cause =
        |kind, bytes: &[u8]| verify(&Code { kind, bytes }.to_string()).unwrap_err().to_string();
    assert!(cause(Kind { version: 99, ..KIND }, &bytes).contains("version 99 of the rules"));
    assert_eq!(cause(Kind { letter: b'Z', ..KIND }, &bytes), "the code is not a replay");
    assert_eq!(cause(KIND, &bytes[..3]), "the replay names no run that the game has");
    bytes.push(0);
    assert!(cause(KIND, &bytes).ends_with("comes after the run has ended"));
}

#[test]
fn edited_replays_never_panic_and_most_are_refused() {
    let (mut random, mut refused) = (Random::new(1), 0);
    let texts =
        [played_by(Bot::Greedy, Variant::Chess, 2), played_by(Bot::Random, Variant::Siege, 3)];
    for text in texts.iter().cycle().take(300) {
        let mut bytes = Replay::read(text, &mut Bytes::new()).unwrap().bytes.to_vec();
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len() as u32) as usize;
            bytes[at] = random.bits() as u8;
        }
        refused += usize::from(verify(&Code { kind: KIND, bytes: &bytes }.to_string()).is_err());
    }
    assert!(refused > 150, "{refused}");
}
