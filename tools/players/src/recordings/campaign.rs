//! Recordings of Siege's campaign.

use crate::Thumbs;
use kingfall::chess::{Ending, Phase};
use kingfall::siege::{Handicap, Purpose};
use kingfall_chess_bots::Bot;

/// The waves that the rig plays: the first two, and one on each of the other grounds.
const ON_THE_RIG: [u16; 4] = [1, 2, 9, 15];

/// A whole campaign from the first press to its ending, and then its collection and the next.
pub fn whole() -> Thumbs {
    let mut thumbs = (1..12).find_map(won).expect("no campaign was won");
    let collection = thumbs.player.game().screens().siege.records.collection;
    assert_eq!((collection.wins, collection.unlocked), (1, Handicap::Reserves));
    thumbs.play("wait 21").picture("ending").player.note("shot siege-ending");
    thumbs.play("tap a\nwait 6\ntap down right\nwait 6").expect("siege/muster").picture("muster");
    thumbs.play("tap b\nwait 4\nselect \"Relics\"\nwait 4").picture("menu-relics");
    thumbs.play("tap a\nwait 6\ntap right down up left\nwait 6").picture("collection");
    thumbs
        .play("tap b\nwait 4\nselect \"Campaign\"\ntap a\nwait 6\ntap a\nwait 8")
        .expect("siege/waves");
    assert_eq!(thumbs.campaign().handicap, Handicap::Reserves);
    thumbs
}

fn won(seed: u32) -> Option<Thumbs> {
    let mut thumbs = Thumbs::first_throw(seed);
    thumbs.play("wait 30").picture("first-throw");
    let mut is_on_the_rig = true;
    thumbs.march(Bot::Search, |thumbs| {
        let wave = thumbs.run().wave();
        if thumbs.player.is_in("siege/waves") && is_on_the_rig != ON_THE_RIG.contains(&wave) {
            is_on_the_rig = !is_on_the_rig;
            match is_on_the_rig {
                true => {
                    _ = thumbs
                        .play("relaunch\nwait 10\ntap a\nwait 4\ntap a\nwait until siege/waves")
                }
                false => _ = thumbs.player.note("mark host-only"),
            }
        }
        photograph(thumbs);
        false
    });
    (thumbs.run().phase() == Phase::Over(Ending::Victory)).then_some(thumbs)
}

/// Keeps the first picture of each kind of moment.
fn photograph(thumbs: &mut Thumbs) {
    let (run, purpose) = (thumbs.run(), thumbs.lawn().yard.purpose());
    let name = match (thumbs.player.game().scene(), purpose, run.wave()) {
        ("siege/waves", _, 4) => "waves",
        ("siege/waves", _, 6) => "waves-beach",
        ("siege/waves", _, 15) => "waves-champions",
        ("siege/relic", _, 3) => "relic",
        ("siege/aim", Purpose::Wave, 9) => "aim-beach",
        ("siege/aim", Purpose::Wave, 13) => "aim-snow",
        ("siege/aim", Purpose::Fight, _) => "aim-fight",
        ("siege/aim", Purpose::Lob(_), _) => "aim-lob",
        ("siege/review", Purpose::Wave, 1) => "review-first",
        ("siege/review", Purpose::Wave, 12) => "review-snow",
        ("siege/review", Purpose::Fight, _) => "review-fight",
        ("siege/review", Purpose::Lob(_), _) => "review-lob",
        ("waves/play/choose", ..) if run.can_throw_in_fight() => "baton-ready",
        ("waves/play/choose", _, 1) => "first-fight",
        ("waves/play/choose", _, 10) => "champion",
        ("waves/play/choose", _, 14) => "late-fight",
        ("waves/play/pass", ..) if run.has_thrown() => "after-baton",
        _ => return,
    };
    if thumbs.pictures.iter().all(|(taken, _)| *taken != name) {
        thumbs.play("wait 30").picture(name);
    }
}

/// Winding back, the strip above the board, a baton in the fight, and a lob that is left.
pub fn actions() -> Thumbs {
    let mut thumbs = Thumbs::first_throw(2);
    let can_wind = |it: &mut Thumbs| {
        it.player.is_in("waves/play/choose") && !it.run().moves().windings().is_empty()
    };
    thumbs.march(Bot::Careful, can_wind);
    for (cell, name) in [("a9", "relic-card"), ("f9", "charges-card"), ("h9", "baton-card")] {
        thumbs.point(cell).play("wait 10").picture(name);
    }
    let square = thumbs.run().moves().windings().next().unwrap();
    thumbs.begin_winding(square).picture("winding").play("tap b");
    assert_eq!(thumbs.run().position().kit.charges, 1, "B should spend nothing");
    thumbs.begin_winding(square).finish_winding(square).settle();
    assert_eq!(thumbs.run().position().kit.charges, 0);
    thumbs.march(Bot::Careful, |it| {
        it.player.is_in("waves/play/choose") && it.run().can_throw_in_fight()
    });
    thumbs.point("h9").play("wait 4\ntap a\nwait 20\ntap b\nwait 10").picture("choose-fight");
    thumbs.play("tap a").march(Bot::Careful, |it| {
        it.player.is_in("siege/aim") && it.lawn().yard.purpose() != Purpose::Fight
    });
    thumbs
}
