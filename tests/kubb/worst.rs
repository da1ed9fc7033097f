//! The heaviest throws that play can bring.

use kingfall::Pacing;

use kingfall_players::recordings::kubb::{HEAPS, Shot, at_the_heap, let_fly};

/// How each frame of a shot is shown, at the drill's first, second or third throw.
fn showings(round: usize, shot: Shot) -> Vec<Pacing> {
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
fn throws_all_over_the_heap_keep_real_speed() {
    let asides = || (-24..=24).step_by(4);
    let shots = [0, 7, 14].into_iter().flat_map(|lower| {
        asides().flat_map(move |aside| [0, 4, 8].map(|further| (lower, aside, further)))
    });
    let share = |all: &[Pacing], of: &[Pacing]| {
        all.iter().filter(|it| of.contains(it)).count() as f64 / all.len() as f64
    };
    let speed = |all: &[Pacing]| share(all, &[Pacing::Drawn, Pacing::Held]);
    for (round, bodies) in HEAPS.iter().enumerate() {
        let mut throws: Vec<_> = shots.clone().map(|shot| (shot, showings(round, shot))).collect();
        throws.sort_by(|a, b| speed(&a.1).total_cmp(&speed(&b.1)));
        let all: Vec<_> = throws.iter().flat_map(|(_, all)| all).copied().collect();
        let slowed = throws.iter().filter(|(_, all)| speed(all) < 0.95).count();
        let (kept, drawn) = (speed(&all), share(&all, &[Pacing::Drawn]));
        let ((shot, slowest), count) = (&throws[0], throws.len());
        println!(
            "{bodies} bodies: speed {kept:.3}, drawn {drawn:.3}; {slowed} of {count} under 0.95"
        );
        println!("  the slowest is {shot:?}, at {:.3}", speed(slowest));
        assert!(slowed == 0 && drawn >= 0.85);
    }
}

#[test]
fn a_throw_made_before_the_lawn_appears_waits_for_it() {
    let mut bot = at_the_heap();
    bot.throw().play("tap a\ncrank -45 -45\ncrank 45 45");
    let showing = |bot: &kingfall_players::Bot| bot.player.game().screens().throw_showing();
    let mut all = Vec::new();
    for _ in 0..20 {
        all.extend(showing(&bot));
        bot.player.wait(1);
    }
    all.dedup();
    assert_eq!(all[..3], [Pacing::Held, Pacing::Late, Pacing::Drawn]);
}
