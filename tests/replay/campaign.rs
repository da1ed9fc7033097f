//! Siege's campaign: its choices, lobs and windings are recorded, verified and shown.

use crate::recording::{result, verified};
use crate::verify;
use crate::watching::{until, viewer, watching};
use kingfall::chess::{Army, Ending, Position, Relic, RunCode};
use kingfall::kubb::throw::{Missile, Spin};
use kingfall::options::Pace;
use kingfall::replay::{self, Decision, Header, KIND, Replay, ReplayError, RunKind, Word};
use kingfall::screens::Screen;
use kingfall::share::{Bytes, Code};
use kingfall::siege::Handicap;
use kingfall_chess_bots::{Bot, campaign};
use kingfall_players::{Thumbs, straight_at};
use kingfall_script::assert_picture;
use std::collections::HashSet;

#[test]
fn every_bots_campaign_verifies_to_where_it_ended() {
    let mut kinds = HashSet::new();
    for seed in 0..18 {
        let bot = [Bot::Random, Bot::Greedy, Bot::Careful][seed % 3];
        let played = campaign(bot, RunCode::new(seed as u32, seed), Handicap::ALL[seed / 2]);
        let bytes = &mut Bytes::new();
        let replay = Replay::read(&played.replay.unwrap(), bytes).unwrap();
        let mut note = |it: &Decision| _ = kinds.insert(std::mem::discriminant(it));
        let outcome = replay::verify(&replay, &mut Box::default(), &mut note).unwrap();
        assert_eq!((outcome.wave, outcome.ending), (played.wave, played.ending), "{seed}");
    }
    assert!(kinds.len() >= 8, "the bots have stopped using some action");
}

#[test]
fn a_campaign_takes_only_what_is_on_offer() {
    use Decision::*;
    let baton = kingfall::kubb::throw::Throw::perfect(straight_at(7, 7));
    let mut lob = baton;
    lob.aim.missile = Missile::Kubb(Spin::Left);
    let refused = |decisions: &[Decision]| {
        let header = Header { kind: RunKind::Campaign(Handicap::None), code: RunCode::new(1, 0) };
        let mut bytes = header.bytes().to_vec();
        for decision in decisions {
            let (position, word) = (&Position::new(Army::EMPTY), &mut Word::new());
            decision.write(position, word);
            assert_eq!(Decision::read(&mut &word[..], position), Some(*decision));
            bytes.extend(&*word);
        }
        match verify(&Code { kind: KIND, bytes: &bytes }.to_string()) {
            Err(ReplayError::Breach { decision, .. }) => usize::from(decision) == decisions.len(),
            _ => false,
        }
    };
    assert!(!refused(&[ChooseWave(1), Throw(baton)]));
    for decisions in [
        &[ChooseWave(2)][..],
        &[Land],
        &[Throw(baton)],
        &[Decline],
        &[TakeRelic(Relic::Lasso, Some(Relic::Broadside))],
        &[ChooseWave(0), ChooseWave(1)],
        &[ChooseWave(0), Throw(lob)],
        &[ChooseWave(0), Land, Throw(baton)],
    ] {
        assert!(refused(decisions), "{decisions:?}");
    }
}

#[test]
fn a_campaign_is_recorded_across_relaunches_and_kept_as_the_best() {
    let mut thumbs = Thumbs::first_throw(3);
    for scene in ["siege/waves", "siege/relic", "waves/play/choose"] {
        thumbs.march(Bot::Careful, |it| it.player.is_in(scene)).play("wait 30\nrelaunch\ntap a");
    }
    // It leaves one piece where it lies.
    thumbs.march(Bot::Careful, |it| it.player.is_in("siege/aim") && it.run().awaits_wave());
    thumbs.play("wait 6\ntap b\nwait 6\nexpect siege/choose\ntap down a");
    thumbs.march(Bot::Random, |_| false);
    let played = result("campaign", thumbs.run());
    assert_eq!(verified(&thumbs.player), [played]);

    thumbs.play("wait 30\nselect \"Replay\"\ntap a\nwait 5").expect("replay/menu");
    assert_picture("replay/campaign", thumbs.player.frame());
    let furthest = format!("Furthest wave {} ", thumbs.run().wave());
    thumbs.play("tap b\nexpect siege/ending\nrelaunch\ntap a\nselect \"Best runs\"\nwait 9");
    assert!(thumbs.player.words().contains(&furthest), "{}", thumbs.player.words());
    thumbs.play("select \"Relics\"\ntap a\nwait 9");
    thumbs.play("tap a\nselect \"Watch\"\ntap a\nwait until replay/throw");
    assert_eq!(verified(&thumbs.player), [played]);
}

#[test]
fn a_won_campaign_is_watched_to_its_end_and_wound_back_to_its_start() {
    let play = |seed| campaign(Bot::Search, RunCode::new(seed, 0), Handicap::None);
    let won = (0..).map(play).find(|it| it.ending == Some(Ending::Victory)).unwrap();
    let text = won.replay.unwrap();
    let mut player = watching(&text);
    player.console_mut().game_mut().screens_mut().shared.options.pace = Pace::Instant;
    until(&mut player, 0, |it| viewer(it).run().awaits_wave() && viewer(it).wave() == 3);
    assert_picture("replay/between", player.wait(15).frame());
    until(&mut player, 0, |it| {
        let is_throwing = it.is_in("replay/throw");
        assert!(!is_throwing || it.game().screens().stage().throwing.note().is_none());
        viewer(it).has_ended()
    });
    assert_eq!(viewer(&player).run().score().xp, verify(&text).unwrap().xp);
    until(&mut player, -6000, |it| viewer(it).played() == 0);
    until(&mut player, 0, |it| viewer(it).is_still());
}
