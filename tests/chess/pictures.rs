//! Every screen, against a stored picture.

use kingfall::chess::*;
use kingfall::screens::chess::Entry;
use kingfall_chess_bots::{Action, Bot, WINNING_LINES};
use kingfall_players::{Thumbs, actions};
use kingfall_script::assert_picture;

#[easy_ext::ext]
impl Thumbs {
    #[track_caller]
    fn looks_like(&mut self, name: &str) -> &mut Self {
        // A busy frame leaves some of its panels to the next few.
        self.play("wait 3");
        assert_picture(&format!("waves/{name}"), self.player.frame());
        self
    }

    fn commit(&mut self, mv: &str) -> &mut Self {
        self.begin(Action::parse(mv).unwrap())
    }
}

#[test]
fn menus() {
    Thumbs::new(1).select(Entry::Puzzles).looks_like("menu-puzzles");
    let mut thumbs = Thumbs::new(851_500_000);
    thumbs.looks_like("menu-tutorial").play("tap down").looks_like("menu-story");
    thumbs
        .play("tap down right")
        .looks_like("menu-locked")
        .play("tap down")
        .looks_like("menu-daily");
    thumbs
        .play("tap down")
        .looks_like("menu-code")
        .play("tap a down right up a")
        .looks_like("code");
    thumbs.play("tap b").open(Entry::Daily).play("tap b").looks_like("menu-continue");
}

#[test]
fn a_survival_run() {
    let mut thumbs = Thumbs::new(5);
    thumbs.open(Entry::Survival).point("e2").play("tap a").looks_like("hold").play("tap b");
    Thumbs::new(5).open(Entry::Survival).play("wait 150").looks_like("at-rest");
    thumbs
        .autoplay(Bot::Search, |run| run.wave() == 10)
        .play("tap right\nwait 130")
        .looks_like("camp");
    thumbs
        .play("tap up*2")
        .row(2)
        .looks_like("survey")
        .play("tap b")
        .row(1)
        .looks_like("shop")
        .play("tap b");
    thumbs.autoplay(Bot::Search, |run| run.phase() == Phase::Move).play("wait 12");
    let boss = thumbs.run().position().enemies().iter().find(|enemy| enemy.boss().is_some());
    let boss = boss.unwrap().square;
    thumbs.point(&boss.to_string()).looks_like("boss");
    thumbs.autoplay(Bot::Random, |_| false).play("wait 60").looks_like("fallen");
    thumbs
        .play("crank -500 over 10")
        .looks_like("rewind")
        .play("tap a\nwait 900")
        .looks_like("results");
    thumbs
        .play("tap down*2 a\nwait 400")
        .looks_like("best-runs")
        .play("tap up a")
        .looks_like("name");
    thumbs.play("tap b b").select(Entry::BestRuns).looks_like("menu-best");
}

#[test]
fn nothing_is_hidden() {
    Thumbs::lesson(16)
        .point("d3")
        .play("wait 120")
        .looks_like("crowd")
        .play("tap a")
        .looks_like("last-stand");
    Thumbs::lesson(8).point("h8").play("wait 6").looks_like("reach");
    let mut thumbs = Thumbs::lesson(2);
    thumbs.point("d1").play("tap a").point("d5").looks_like("sure-kill");
    thumbs.play("tap a").looks_like("propose").play("crank 130 over 4").looks_like("wound");
    let mut thumbs = Thumbs::lesson(10);
    thumbs
        .play("wait 30")
        .looks_like("check")
        .commit("h1h2")
        .play("wait 120")
        .looks_like("refused");
    Thumbs::lesson(13).point("d1").play("tap a").point("d8").looks_like("bounce");
}

#[test]
fn blows() {
    Thumbs::lesson(13).commit("d1d8").play("wait 10").looks_like("block");
    let mut thumbs = Thumbs::lesson(15);
    thumbs
        .commit("a4c4")
        .play("wait 12")
        .looks_like("cut-in-elite")
        .play("wait 27")
        .looks_like("reforge");
    let mut thumbs = Thumbs::lesson(12);
    thumbs
        .commit("a4e4")
        .play("wait 14")
        .looks_like("cut-in-clear")
        .play("wait 22")
        .looks_like("smash");
    thumbs.play("wait 75").looks_like("level-up");
}

#[test]
fn a_chapter() {
    let mut thumbs = Thumbs::new(1);
    thumbs.open(Entry::Story).play("tap a").looks_like("champion").play("tap a").settle();
    for action in actions(WINNING_LINES[0]) {
        let position = thumbs.run().position();
        let blow = if let Action::Play(mv) = action { position.blow(mv.from, mv.to) } else { None };
        thumbs.begin(action);
        if blow.is_some_and(|blow| blow.tier() == Tier::Downfall) {
            thumbs.play("wait 12").looks_like("cut-in-boss");
        }
        thumbs.settle();
    }
    thumbs
        .settle()
        .play("wait 70")
        .looks_like("chapter-won")
        .play("tap a\nwait 9")
        .looks_like("farewell");
    thumbs
        .play("tap a\nwait 450")
        .looks_like("map-new")
        .play("tap left*3\nwait 20")
        .looks_like("map");
}

#[test]
fn a_promotion_and_a_forfeit() {
    let mut thumbs = Thumbs::lesson(9);
    thumbs
        .follow("d3d5 b5b6 b6b7")
        .propose(Move::parse("b7b8N").unwrap())
        .play("wait 20")
        .looks_like("promotion");
    let mut thumbs = Thumbs::new(7);
    thumbs.open(Entry::Survival).autoplay(Bot::Search, |run| run.wave() == 4);
    thumbs.autoplay(Bot::Random, |run| run.phase() == Phase::Forfeit);
    thumbs.expect("waves/play/forfeit").play("wait 30").looks_like("forfeit");
}

#[test]
fn a_forfeit_that_cannot_be_paid() {
    let mut thumbs = Thumbs::new(7);
    thumbs.open(Entry::Survival);
    for wave in 2..=4 {
        thumbs.autoplay(Bot::Search, |run| run.wave() == wave);
    }
    thumbs.autoplay(Bot::Random, |_| false).play("wait 60").looks_like("ruin");
    assert_eq!(thumbs.run().phase(), Phase::Over(Ending::NothingToForfeit));
}

#[test]
fn the_kings_own_blow() {
    let mut thumbs = Thumbs::lesson(10);
    thumbs.follow("c4d3").commit("d3e2").play("wait 10").looks_like("annihilation");
}

#[test]
fn a_king_with_nowhere_to_go() {
    let mut thumbs = Thumbs::new(82);
    thumbs.open(Entry::Survival).autoplay(Bot::Random, |run| run.phase() == Phase::Pass);
    thumbs.expect("waves/play/pass").play("wait 30").looks_like("pass");
}

#[test]
fn the_tutorial() {
    Thumbs::lesson(1).play("wait 60").looks_like("first-lesson");
    let mut thumbs = Thumbs::lesson(17);
    thumbs.play("wait 60").looks_like("trap").play("tap a").looks_like("trap-in-hand");
    thumbs.play("tap a\ncrank 150 over 10\nwait 20").looks_like("trap-preview");
}
