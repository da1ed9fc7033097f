//! The campaign, played with the buttons and the crank.

use kingfall::FRAMES_PER_SECOND;
use kingfall::chess::{Ending, Phase, Relic};
use kingfall::gfx::{Label, TEXT};
use kingfall::siege::{Purpose, Step};
use kingfall_chess_bots::Bot;
use kingfall_players::recordings::campaign;
use kingfall_players::{Thumbs, arm, straight_at};
use kingfall_script::assert_picture;

fn assert_pictures(thumbs: Thumbs) {
    assert!(!thumbs.pictures.is_empty());
    for (name, picture) in thumbs.pictures {
        assert_picture(&format!("campaign/{name}"), picture);
    }
}

#[test]
fn a_whole_campaign_looks_as_stored() {
    let thumbs = campaign::whole();
    assert_eq!(thumbs.table().faults(), 0);
    assert_pictures(thumbs);
}

#[test]
fn the_new_actions_look_as_stored() {
    assert_pictures(campaign::actions());
}

/// It never aims, reads for two seconds before each step, and flicks at any moment of the sway,
/// from anywhere in the band.
#[test]
fn a_new_player_scatters_a_wave_in_15_seconds_and_captures_in_60() {
    let mut scattered = 0;
    for (seed, error) in (1..).zip([-9.0, -6.0, -3.0, 0.0, 3.0, 6.0, 9.0].repeat(2)) {
        let mut thumbs = Thumbs::first_throw(seed);
        let seconds = |it: &Thumbs| it.player.game().screens().shared.frames / FRAMES_PER_SECOND;
        arm::wind(&mut thumbs.play("wait 100").player, error);
        thumbs.play(&format!("wait {}\ncrank 162 over 9\nwait until siege/review", 5 * seed));
        let out = thumbs.lawn().yard.count_out();
        assert!(seconds(&thumbs) <= 15 && out > 0, "seed {seed}");
        scattered += usize::from(out >= 3);
        thumbs.leisurely = true;
        thumbs.march(Bot::Greedy, |it| it.player.is_in("waves/play/choose"));
        thumbs.play("wait 100\ntap a\nwait 100\ntap a\nwait 100").expect("waves/play/propose");
        assert!(thumbs.player.words().contains(" × "), "{}", thumbs.player.words());
        thumbs.play("crank 450 over 100\ntap a");
        assert!(thumbs.run().streak() == 1 && seconds(&thumbs) <= 60, "seed {seed}");
    }
    assert!(scattered >= 12, "{scattered} of 14");
}

#[test]
fn every_step_of_a_campaign_is_as_it_was_after_a_relaunch() {
    let (mut thumbs, mut seen) = (Thumbs::first_throw(3), Vec::new());
    thumbs.march(Bot::Careful, |thumbs| {
        let (scene, run) = (thumbs.player.game().scene(), thumbs.run());
        let purpose =
            scene.ends_with("/aim").then(|| std::mem::discriminant(&thumbs.lawn().yard.purpose()));
        let moment = (scene, purpose, run.position().kit.encore.is_some(), run.has_fight_baton());
        let waits = ["aim", "waves", "relic", "choose", "pass", "camp"]
            .iter()
            .any(|it| scene.ends_with(it));
        if waits && scene != "siege/choose" && !seen.contains(&moment) {
            seen.push(moment);
            let (before, campaign) = (run.clone(), *thumbs.campaign());
            thumbs.play(&format!(
                "relaunch\nwait 10\ntap a\nwait 4\ntap a\nwait until {scene} within 200"
            ));
            assert_eq!(
                (thumbs.run().position(), thumbs.run().preview()),
                (before.position(), before.preview())
            );
            assert_eq!(
                (thumbs.run().streak(), thumbs.run().batons()),
                (before.streak(), before.batons())
            );
            assert_eq!(*thumbs.campaign(), campaign);
        }
        thumbs.run().wave() == 5
    });
    assert!(seen.len() >= 7, "{seen:?}");
}

#[test]
fn cutting_the_power_calls_back_no_baton_in_the_fight_and_no_lob() {
    for is_lob in [false, true] {
        let thrown = || {
            let mut thumbs = Thumbs::first_throw(2);
            thumbs.march(Bot::Careful, |it| {
                if !is_lob && it.player.is_in("waves/play/choose") && it.run().can_throw_in_fight()
                {
                    it.point("h9").play("tap a");
                }
                it.player.is_in("siege/aim")
                    && match it.lawn().yard.purpose() {
                        Purpose::Wave => false,
                        purpose => is_lob == (purpose != Purpose::Fight),
                    }
            });
            arm::wind(&mut thumbs.play("wait 6").player, 0.0);
            thumbs.flick().play("wait 20");
            thumbs
        };
        let (mut kept, mut cut) = (thrown(), thrown());
        kept.play("wait until siege/review\ntap a");
        cut.play("power-cut\nwait 10\ntap a\nwait 4\ntap a\nwait until siege/review\ntap a");
        assert_eq!(cut.run().position(), kept.run().position());
    }
}

#[test]
fn toppling_the_king_twice_ends_a_campaign() {
    let mut thumbs = Thumbs::first_throw(7);
    let topple = |thumbs: &mut Thumbs| {
        thumbs.play("wait 6\ntap down*12").take_aim(straight_at(4, 6)).flick();
        thumbs.play("wait until siege/review\ntap a\nwait 20").expect("siege/finish");
    };
    topple(&mut thumbs);
    thumbs.picture("pardoned").play("tap a").settle().row(0).play("wait until siege/aim");
    assert_eq!(thumbs.run().position().army.squares().len(), 6);
    topple(&mut thumbs);
    thumbs.play("tap a\nwait 21").expect("siege/ending").picture("defeat");
    assert_eq!(thumbs.run().phase(), Phase::Over(Ending::Toppled));
    thumbs.play("tap a\nwait 6\ntap down left\nwait 6").picture("muster-locked");
    thumbs.play("tap a").expect("siege/muster");
    assert_pictures(thumbs);
}

#[test]
fn a_relic_can_be_left_and_winding_works_docked() {
    let mut thumbs = Thumbs::first_throw(2);
    thumbs.march(Bot::Careful, |it| {
        it.player.is_in("waves/play/choose") && !it.run().moves().windings().is_empty()
    });
    let square = thumbs.run().moves().windings().next().unwrap();
    thumbs.play("dock\nwait 41").point(&square.to_string()).play("tap a a\nundock");
    assert!(!thumbs.run().position().black().has(square));
    thumbs.march(Bot::Careful, |it| it.player.is_in("siege/relic"));
    let held = thumbs.run().position().kit.relics;
    while thumbs.campaign().step() == Step::Relic {
        thumbs.play("wait 21\nselect \"Take none\"\ntap a");
    }
    assert_eq!(thumbs.run().position().kit.relics, held);
}

/// Play shows only some of the relics, so the proofreader does not see them all.
#[test]
fn every_relics_words_fit_its_cards() {
    for relic in Relic::ALL {
        let lines = |width| TEXT.wrap(relic.line(), width).count();
        assert!(lines(118) <= 4 && lines(94) <= 6, "{relic:?}");
        let question = format!("Give up {}? {}", relic.name(), relic.line());
        assert!(Label::try_from(question.as_str()).is_ok(), "{question}");
    }
}

/// The bot sits through every animation and winds every reply. It is given eight seconds to think
/// before a move, a purchase or a choice, and four before a throw.
#[test]
fn a_won_campaign_takes_25_to_40_minutes() {
    let minutes = (1..12).find_map(|seed| {
        let (mut thumbs, mut seconds) = (Thumbs::first_throw(seed), 0);
        thumbs.leisurely = true;
        thumbs.march(Bot::Careful, |it| {
            seconds += match it.player.game().scene() {
                "waves/play/choose" | "waves/play/camp" | "siege/waves" | "siege/relic" => 8,
                "siege/aim" => 4,
                _ => 0,
            };
            false
        });
        seconds += thumbs.player.game().screens().shared.frames / FRAMES_PER_SECOND;
        (thumbs.run().phase() == Phase::Over(Ending::Victory)).then_some(seconds / 60)
    });
    assert!(minutes.is_some_and(|it| (25..=40).contains(&it)), "{minutes:?}");
}

/// The first throw earns two trophies, which come as the player is learning to move.
#[test]
fn a_trophys_card_never_covers_the_hints() {
    for (onward, hint) in [("wait 1", "Ⓐ Pick up"), ("wait 20\ntap b", "Ⓐ Play")] {
        let mut thumbs = Thumbs::first_throw(2);
        arm::wind(&mut thumbs.play("wait 30").player, 0.0);
        thumbs.play("crank 162 over 9\nwait until siege/review");
        thumbs.play("tap a\nwait until waves/play/choose").play(onward);
        let mut words = std::iter::repeat_with(|| thumbs.play("wait 5").player.words()).take(90);
        let shown = words.find(|it| it.contains("★ Trophy ★")).expect("a trophy is announced");
        assert!(shown.contains(hint), "{shown}");
    }
}

#[test]
fn the_coach_says_why_a_slow_flick_threw_nothing_and_holds_still_through_a_brisk_one() {
    let note = |it: &mut Thumbs| it.lawn().stage.throwing.note().unwrap_or_default();
    let mut thumbs = Thumbs::first_throw(2);
    arm::wind(&mut thumbs.play("wait 30").player, 0.0);
    thumbs.play("crank 110 over 50\nwait 20").expect("siege/aim");
    assert!(note(&mut thumbs).starts_with("No throw: flick faster"), "{}", note(&mut thumbs));
    arm::wind(&mut thumbs.player, 0.0);
    for _ in 0..4 {
        assert!(note(thumbs.play("crank 18")).contains("Flick the crank"));
    }
}

#[test]
fn a_finger_reads_a_relic_before_it_gives_that_one_up() {
    let mut thumbs = Thumbs::first_throw(3);
    thumbs.march(Bot::Careful, |it| {
        it.player.is_in("siege/relic")
            && it.run().position().kit.relics.len() == it.campaign().slots()
    });
    let old = thumbs.run().position().kit.relics.iter().nth(1).unwrap();
    thumbs.play("wait 30\nclick 200 90\nwait 20\nclick 48 206\nwait 20\nexpect siege/relic");
    assert!(thumbs.player.words().contains(&format!("Give up {}?", old.name())));
    thumbs.play("click 48 206\nwait 20");
    assert!(thumbs.run().position().kit.relics.iter().all(|relic| relic != old));
}
