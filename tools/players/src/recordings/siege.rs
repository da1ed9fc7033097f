//! Recordings of Siege.

use crate::{Thumbs, straight_at};
use kingfall::fx;
use kingfall::kubb::throw::{Aim, Missile};
use kingfall::math::{Fx, Spot};
use kingfall::screens::chess::Entry;
use kingfall::siege::spot_of;

/// Five Siege waves, with every baton thrown.
pub fn five_waves() -> Thumbs {
    let mut thumbs = Thumbs::at_the_lawn(7);
    thumbs.leisurely = true;
    thumbs
        .picture("choose")
        .besiege(|thumbs| thumbs.run().wave() == 6 && !thumbs.table().is_busy());
    thumbs.expect("waves/play/camp");
    assert!(thumbs.player.game().screens().siege.records.feats.toppled >= 5);
    thumbs.play("tap b\nwait 4").select(Entry::BestRuns).play("wait 4").picture("feats");
    thumbs
}

/// Four batons into sixteen standing pieces.
pub fn army() -> Thumbs {
    let mut thumbs = Thumbs::siege(1);
    thumbs.open(Entry::Practice).play("wait 10");
    for (number, (side, file, lower)) in
        [(2.0, 5, 6), (0.0, 3, 0), (-2.4, 3, 12), (1.2, 6, 12)].into_iter().enumerate()
    {
        let aim = Aim::at(Spot::new(Fx::from_num(side), fx!(-4)), spot_of(file, 6), Missile::Baton);
        thumbs.play(&"tap down\n".repeat(lower)).take_aim(aim);
        if number == 0 {
            thumbs.picture("aim").player.note("shot siege-aim").note("gif siege-hit 90 every 2");
        }
        thumbs.flick().play("wait until siege/review\nwait 50");
        if number == 0 {
            thumbs.picture("review").play("crank -360 over 20\ncrank 360 over 20");
        }
        thumbs.play("repeat 4\ntap down\nwait 2\nend\ntap a\nwait 10");
    }
    thumbs.play("tap b").expect("waves/menu");
    thumbs
}

/// Siege's lesson, with a mistake.
pub fn lesson() -> Thumbs {
    let mut thumbs = Thumbs::siege(1);
    thumbs
        .select(Entry::Campaign)
        .play("wait 4")
        .picture("menu")
        .open(Entry::Lesson)
        .play("wait 20")
        .picture("lesson")
        .throw_well()
        .play("tap a\nwait 10\nrelaunch\ntap a\nselect \"Lesson\"\ntap a\nwait 10");
    assert_eq!(thumbs.lawn().yard.pieces().count(), 3, "a relaunch should keep the second step");
    thumbs
        .play("tap down*12")
        .take_aim(straight_at(4, 7))
        .play("tap b\nwait 9")
        .picture("lesson-warning");
    assert!(thumbs.lawn().stage.throwing.note().is_some_and(|words| words.contains("to walk")));
    thumbs.take_aim(straight_at(4, 7)).flick().play("wait until siege/review");
    assert!(thumbs.lawn().yard.king_fell());
    thumbs
        .play("tap a\nwait 10\ntap up*5")
        .expect("siege/aim")
        .take_aim(Aim::at(Spot::new(fx!(2), fx!(-4)), spot_of(4, 7), Missile::Baton))
        .flick()
        .play("wait until siege/review\ntap a\nwait 30")
        .expect("siege/finish");
    thumbs.play("tap a").expect("waves/menu");
    thumbs
}

/// A Siege wave cleared on the lawn.
pub fn sweep() -> Thumbs {
    let swept = (1..30).find_map(|seed| {
        let mut thumbs = Thumbs::at_the_lawn(seed);
        // The first baton is kept, so that the second wave meets three.
        thumbs.play("tap down a\nwait until waves/play/choose");
        thumbs.besiege(|thumbs| thumbs.player.is_in("siege/finish") || thumbs.run().wave() > 2);
        thumbs.player.is_in("siege/finish").then_some(thumbs)
    });
    let mut thumbs = swept.expect("no wave was swept");
    thumbs.play("wait 44").picture("swept").play("wait until waves/play/camp");
    assert_eq!(
        (
            thumbs.run().wave(),
            thumbs.run().batons(),
            thumbs.player.game().screens().siege.records.feats.sweeps
        ),
        (3, 1, 1)
    );
    thumbs
}
