//! Records the heaviest turns that a match can bring, for the benchmark.

use kingfall::kubb::referee::Step;

use crate::bot::Bot;

/// The first seed at which the two best computer players leave all ten kubbs to be thrown in.
const ALL_TEN: u32 = 21;

/// Watches those two until all ten kubbs are down, if they ever are.
fn until_all_ten_are_down(bot: &mut Bot) -> bool {
    bot.player.note("mark host-only");
    bot.play("tap down a left down left*2 a");
    while bot.scene() != "kubb/finish" {
        let referee = bot.kubb().contest.game.referee();
        if matches!(referee.step(), Step::ThrowIn(_))
            && !referee.kubbs().iter().any(|it| it.stands())
        {
            return true;
        }
        bot.step();
    }
    false
}

#[test]
fn the_pro_throws_in_all_ten_kubbs_and_then_throws_at_them() {
    let mut bot = Bot::new(ALL_TEN);
    assert!(until_all_ten_are_down(&mut bot));
    let turn = bot.kubb().contest.game.referee().turn();
    bot.play("relaunch\ntap a a");
    let mut marks = Vec::new();
    while bot.kubb().contest.game.referee().turn() == turn && bot.scene() != "kubb/finish" {
        let mark = match (bot.scene(), bot.kubb().contest.game.referee().step()) {
            ("kubb/computer/thinking", _) => "kubb/pro-thinking",
            ("kubb/raise/automatic", _) => "kubb/ten-kubbs-raised",
            (_, Step::Baton(_) | Step::TurnOver | Step::Won(_)) => "kubb/pro-at-ten-kubbs",
            _ => "kubb/ten-kubbs-thrown-in",
        };
        if marks.last() != Some(&mark) {
            bot.player.note(&format!("mark {mark}"));
            marks.push(mark);
        }
        bot.step();
    }
    marks.sort_unstable();
    marks.dedup();
    assert_eq!(marks.len(), 4, "{marks:?}");
    bot.store("ten", "A pro's turn in which all ten kubbs are thrown in, raised and thrown at.");
}
