//! The heaviest throws and turns that play can bring. Some are recorded for the benchmark.

use kingfall::kubb::referee::Step;
use kingfall::views::lawn::Showing;

use crate::bot::Bot;

/// How many bodies the heap's drill has, at each of its throws.
const HEAPS: [usize; 3] = [12, 16, 28];

/// Watches the two best computer players until all ten kubbs are down, if they ever are.
fn with_all_ten_down(seed: u32) -> Option<Bot> {
    let mut bot = Bot::new(seed);
    bot.player.note("mark host-only");
    bot.play("tap down a left down left*2 a");
    while bot.scene() != "kubb/finish" {
        let referee = bot.kubb().contest.game.referee();
        if matches!(referee.step(), Step::ThrowIn(_))
            && !referee.kubbs().iter().any(|it| it.stands())
        {
            return Some(bot);
        }
        bot.step();
    }
    None
}

#[test]
fn the_pro_throws_in_all_ten_kubbs_and_then_throws_at_them() {
    let mut bot = (0..200).find_map(with_all_ten_down).unwrap();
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
            bot.expect(bot.scene());
            marks.push(mark);
        }
        bot.step();
    }
    bot.expect(bot.scene());
    marks.sort_unstable();
    marks.dedup();
    assert_eq!(marks.len(), 4, "{marks:?}");
    bot.store("ten", "A pro's turn in which all ten kubbs are thrown in, raised and thrown at.");
}

/// A throw at the heap: presses of down for its loft, presses to the right of the apex, and
/// degrees of backswing beyond the band's middle.
type Shot = (u32, i32, i32);

/// A bot at the first throw of the drill with ten touching kubbs.
fn at_the_heap() -> Bot {
    let mut bot = Bot::new(1);
    bot.play("tap down*4 a up a");
    bot
}

/// Lets go of a shot, and leaves the aim as low as it went.
fn let_fly(bot: &mut Bot, (lower, aside, further): Shot) {
    bot.line_up().play(&"tap down\n".repeat(lower as usize));
    bot.play(
        &if aside < 0 { "tap left\n" } else { "tap right\n" }.repeat(aside.unsigned_abs() as usize),
    );
    let angle = bot.aiming().aim.band().to_num::<i32>() + further;
    bot.play(&format!("crank -{angle} over 16\nwait 8")).flick();
}

/// How each frame of a shot is shown, at the drill's first, second or third throw.
fn showings(round: usize, shot: Shot) -> Vec<Showing> {
    let mut bot = at_the_heap();
    for _ in 0..round {
        bot.throw().play("tap a\nwait 5");
    }
    let_fly(&mut bot, shot);
    let mut all = Vec::new();
    while let Some(showing) = bot.player.game().screens().throw_showing() {
        all.push(showing);
        bot.player.wait(1);
    }
    all
}

#[test]
fn three_hard_batons_into_the_heap_set_a_best() {
    let mut bot = at_the_heap();
    for (bodies, shot) in HEAPS.into_iter().zip([(14, -8, 4), (0, 16, 4), (0, -12, 0)]) {
        let_fly(&mut bot, shot);
        assert_eq!(bot.kubb().practice.practice.lawn().world().bodies().len(), bodies);
        bot.expect("kubb/flight").player.note(&format!("mark kubb/ten-touching-among-{bodies}"));
        bot.play("wait until kubb/review").expect("kubb/review");
        bot.player.note("mark kubb/replay-at-speed");
        bot.play("crank -720 over 30\ncrank 720 over 60\ncrank -720 over 8\ncrank 900 over 20");
        bot.player.note("unmark");
        bot.play("tap a");
    }
    bot.play("wait 30").expect("kubb/medal").shot("medal");
    let score = bot.kubb().practice.practice.score();
    assert!(score >= 12, "{score}");
    assert_eq!(bot.kubb().club.bests[8], Some(score));
    bot.store(
        "heap",
        "Hard throws that scatter ten touching kubbs, among more and more batons, with replays.",
    );
}

#[test]
fn throws_all_over_the_heap_keep_real_speed() {
    let asides = || (-24..=24).step_by(4);
    let shots = [0, 7, 14].into_iter().flat_map(|lower| {
        asides().flat_map(move |aside| [0, 4, 8].map(|further| (lower, aside, further)))
    });
    let share = |all: &[Showing], of: &[Showing]| {
        all.iter().filter(|it| of.contains(it)).count() as f64 / all.len() as f64
    };
    let speed = |all: &[Showing]| share(all, &[Showing::Drawn, Showing::Held]);
    for (round, bodies) in HEAPS.iter().enumerate() {
        let mut throws: Vec<_> = shots.clone().map(|shot| (shot, showings(round, shot))).collect();
        throws.sort_by(|a, b| speed(&a.1).total_cmp(&speed(&b.1)));
        let all: Vec<_> = throws.iter().flat_map(|(_, all)| all).copied().collect();
        let slowed = throws.iter().filter(|(_, all)| speed(all) < 0.95).count();
        let (kept, drawn) = (speed(&all), share(&all, &[Showing::Drawn]));
        let ((shot, slowest), count) = (&throws[0], throws.len());
        println!(
            "{bodies} bodies: speed {kept:.3}, drawn {drawn:.3}; {slowed} of {count} under 0.95"
        );
        println!("  the slowest is {shot:?}, at {:.3}", speed(slowest));
        assert!(kept >= 0.95);
    }
}

#[test]
fn the_aim_sweeps_the_pitch_and_then_hits_from_eight_metres() {
    let mut bot = Bot::new(1);
    bot.play("tap down*4 a down a\nwait 30").expect("kubb/aim").player.note("mark kubb/moving-aim");
    for buttons in ["right", "b left", "left up", "b right", "down"] {
        bot.play(&format!("hold {buttons}\nwait 40\nrelease"));
    }
    bot.play("hold up\nwait 15\nrelease")
        .line_up()
        .wind()
        .flick()
        .expect("kubb/flight")
        .player
        .note("mark kubb/eight-metre-hit");
    // A hit-stop makes a hit last longer than a miss, so the frame at which it ends tells them apart.
    let mut watcher = Bot::new(1);
    watcher.play(&bot.player.script());
    let frames = (1..).find(|_| watcher.play("wait 1").scene() == "kubb/review").unwrap();
    bot.player.wait(frames - 1);
    bot.expect("kubb/flight").play("wait 1").expect("kubb/review").player.note("unmark");
    assert_eq!(bot.play("tap a").expect("kubb/aim").kubb().practice.practice.score(), 1);
    bot.store("eight", "The aim on the move, and a hit from eight metres.");
}
