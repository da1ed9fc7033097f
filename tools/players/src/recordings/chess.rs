//! Recordings of Clockwork Waves.

use crate::Thumbs;
use kingfall::chess::{Move, Phase};
use kingfall::screens::chess::Entry;
use kingfall::ui::effects::{Effect, Effects};
use kingfall_chess_bots::{Action, Bot, WINNING_LINES};

/// Three Survival waves won, then a loss, the rewind and the records.
pub fn survival() -> String {
    let mut thumbs = Thumbs::new(7);
    thumbs.leisurely = true;
    thumbs.open(Entry::Survival);
    thumbs.autoplay(Bot::Search, |run| run.phase() == Phase::Camp).expect("waves/play/camp");
    thumbs.autoplay(Bot::Search, |run| run.wave() == 4);
    thumbs.autoplay(Bot::Random, |_| false).expect("waves/play/fallen");
    thumbs.play("wait 30\ncrank -1500 over 60\ntap a\nwait 20").expect("waves/results");
    thumbs.play("tap down*2 a up right a down a b").expect("waves/menu");
    thumbs.player.script()
}

/// The menu, the map and the whole first chapter.
pub fn story() -> String {
    let mut thumbs = Thumbs::new(7);
    for _ in 0..6 {
        thumbs.play("tap down\nwait 4");
    }
    thumbs.open(Entry::Code).play("tap up right a b").open(Entry::Story);
    thumbs.play("wait 20\ntap right*3\nwait 20\ntap down*12\nwait 20\ntap a a").settle();
    let (opening, boss) = WINNING_LINES[0].trim_end().rsplit_once('\n').unwrap();
    thumbs.follow(opening).leisurely = true;
    thumbs.play("wait 120").player.note("shot waves-camp").note("gif waves-boss 110 every 3");
    thumbs.follow(boss).expect("waves/play/won").play("wait 30\ntap a\nwait 20\ntap a\nwait 20");
    thumbs.play("tap left*4\nwait 450").expect("waves/map").player.note("shot waves-map");
    thumbs.play("menu title\nwait 12\nselect Trophies\ntap a\nwait 60").expect("trophies");

    thumbs.player.script()
}

/// Sixteen against sixteen in Frenzy, with sixteen more in the preview.
pub fn last_stand() -> String {
    let mut thumbs = Thumbs::lesson(16);
    thumbs.leisurely = true;
    thumbs.player.note("mark waves/16-v-16");
    // Many pieces are pointed at, and the reply to a pass is wound right through.
    thumbs.play("tap up*6 right*8 up right*8 up right*4 up*2\ncrank 1500 over 50\ntap b");
    thumbs.autoplay(Bot::Search, |_| false).expect("waves/play/fallen");
    thumbs.play("wait 30\ncrank -9000 over 150");
    thumbs.player.script()
}

/// A refused move, the trap, recruiting, the dial, Frenzy, a bounce and AEGIS.
pub fn lessons() -> String {
    let finish = |thumbs: &mut Thumbs| {
        thumbs.autoplay(Bot::Careful, |_| false).play("wait 30\ntap a").settle();
    };
    let mut thumbs = Thumbs::lesson(10);
    thumbs.leisurely = true;
    thumbs.begin(Action::parse("h1h2").unwrap()).play("wait 60\ntap b b").follow("c4d3 d3e2 e2d3");
    (2..=5).for_each(|_| finish(&mut thumbs));
    thumbs.select(Entry::Puzzles).play("tap left*4").open(Entry::Puzzles).follow("f3f2");
    (0..2).for_each(|_| finish(&mut thumbs));
    thumbs.follow("a4c4").play("wait 30").expect("waves/play/choose");
    thumbs.player.script()
}

/// A run in which White cannot move, and must pass.
pub fn pass() -> String {
    // Random moves seldom leave White with none; with this seed they soon do.
    let mut thumbs = Thumbs::new(82);
    thumbs.open(Entry::Survival).autoplay(Bot::Random, |run| run.phase() == Phase::Pass);
    thumbs.expect("waves/play/pass").play("wait 30").act(Action::Pass);
    thumbs.player.script()
}

/// The questions before a run is ended or a name replaced.
pub fn questions() -> String {
    let mut thumbs = Thumbs::new(7);
    thumbs
        .open(Entry::Survival)
        .follow("e2e3")
        .play("menu restart\nwait 10")
        .expect("waves/confirm");
    thumbs.play("tap down up a\nwait 10\ntap b").select(Entry::Survival).play("tap a\nwait 10");
    thumbs.expect("waves/confirm").play("tap down a").settle().play("tap b");
    thumbs.open(Entry::BestRuns).play("tap a down a right\nwait 10").expect("waves/confirm");
    thumbs.play("tap b\nwait 10").expect("waves/best");
    thumbs.player.script()
}

/// The King fells a boss: a cut-in, a Downfall, fire and a new level in one turn.
pub fn heaviest_stack() -> String {
    let mut thumbs = Thumbs::new(0);
    thumbs
        .open(Entry::Survival)
        .autoplay(Bot::Search, |run| run.wave() == 10 && run.phase() == Phase::Move);
    thumbs.follow("e1f2 f2g3 g3g4 g4f4").play("wait 150").propose(Move::parse("f4g5").unwrap());
    thumbs.player.note("mark waves/heaviest-stack").note("strip style-stack 12 every 11");
    let mut fired = Effects::NONE;
    thumbs.play("blip a");
    for _ in 0..200 {
        let now = thumbs.play("wait 1").player.game().screens().shared.fired;
        Effect::ALL.iter().filter(|&&it| now.contains(it)).for_each(|&it| _ = fired.insert(it));
    }
    thumbs.player.note("unmark");
    thumbs.expect("waves/play/choose");
    let stack =
        [Effect::Ascension, Effect::FinalBlow, Effect::Downfall, Effect::Embers, Effect::LevelCard];
    assert_eq!(stack.map(|effect| fired.contains(effect)), [true; 5]);
    thumbs.player.script()
}

/// One of each kind of picture, for docs/style.md.
pub fn style() -> String {
    const BOARD: &str = "crop 104 48 192 192";
    const SLOT: &str = "crop 0 64 104 146";
    let [mut table, mut hit, mut block, mut clear] = [16, 10, 13, 12].map(Thumbs::lesson);
    let commit = |thumbs: &mut Thumbs, mv: &str, note: &str| {
        thumbs.begin(Action::parse(mv).unwrap()).player.note(note);
    };
    table.point("d3").play("wait 120").expect("waves/play/choose").player.note("shot style-table");
    table.play("menu options\nwait 4\ntap b\nwait 9\nlock\nunlock after 600\nwait 45");
    hit.player.note(&format!("strip style-check 4 every 14 {SLOT}"));
    hit.play("wait 60").follow("c4d3");
    commit(&mut hit, "d3e2", "mark waves/annihilation");
    hit.play("wait 4").player.note(&format!("strip style-hit 6 every 3 {BOARD}"));
    hit.play("wait 60").expect("waves/play/choose").player.note("unmark");
    commit(&mut block, "d1d8", "strip style-block 4 every 6 crop 0 0 296 240");
    block.play("wait 80").expect("waves/play/choose");
    commit(&mut clear, "a4e4", "mark waves/cut-in-to-level");
    clear.play("wait 16").player.note("shot style-cut-in");
    clear.play("wait 86").player.note(&format!("strip style-level 4 every 7 {SLOT}"));
    clear.play("wait 60").player.note("unmark");
    clear.settle().row(2).play("wait 4").expect("waves/play/survey");
    let scripts = [table, hit, block, clear].map(|thumbs| thumbs.player.script());
    scripts.concat()
}
