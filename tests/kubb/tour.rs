//! The tour as a player meets it, and how long it takes them.

use kingfall::FRAMES_PER_SECOND;
use kingfall::kubb::club::Seat;
use kingfall::kubb::contest::{Need, Statistics};
use kingfall::kubb::ladder::{Format, LADDER};
use kingfall::kubb::series::Team;
use kingfall_players::Bot;

/// The seconds that the modelled player spends on each throw besides making it: to choose, and to look.
const PONDERING: u32 = 4;

/// The modelled player at a stop's page, with every stop open.
pub fn visiting(rung: usize, seed: u32) -> Bot {
    let mut bot = Bot::new(seed);
    // These errors give the modelled person's rate from 8 m.
    bot.errors = (4.7, 3.8);
    bot.reads_the_wind = true;
    bot.player.console_mut().game_mut().screens_mut().kubb.club.rungs_won = LADDER.len() as u8;
    bot.go(&format!("Tour/{}", LADDER[rung].name)).play("wait 12");
    bot
}

fn frames(bot: &Bot) -> u32 {
    bot.player.game().screens().shared.frames
}

#[test]
fn winning_a_stop_in_either_format_opens_the_next() {
    for format in [3, 1] {
        let mut bot = Bot::new(1);
        bot.go("Tour/Ebba").play("expect kubb/ladder");
        bot.go("Pelle").set("Match", format).play("tap a").play_a_game();
        assert_eq!(bot.kubb().contest.game.need(), Need::MatchOver(Team::One));
        assert!(bot.player.words().contains("eleven?"), "{}", bot.player.words());
        bot.play("tap a\nexpect kubb/ladder\ntap a a");
        assert_eq!(
            (bot.kubb().club.rungs_won, bot.kubb().contest.seats[1]),
            (1, Seat::Computer(1))
        );
    }
}

#[test]
fn each_host_greets_and_says_the_rule_that_is_then_played_and_saved() {
    for (rung, host) in LADDER.iter().enumerate() {
        let mut bot = visiting(rung, 1);
        let words = bot.player.words();
        assert!(words.contains(host.greets) && words.contains(host.house_rule.line()), "{words}");
        bot.play("tap a\nwait 10").throw().play("tap a\nwait 10\nrelaunch").go("Kubb/Continue");
        let game = &bot.kubb().contest.game;
        assert_eq!(*game.terms(), host.terms(Format::Short));
        assert!(game.referee().has(host.house_rule));
        assert!(
            bot.play("wait 10\ntap b\nwait 12").player.words().contains(host.house_rule.line())
        );
    }
}

#[test]
fn a_ladder_match_from_before_the_tour_plays_on_under_its_old_terms() {
    let mut bot = Bot::new(1);
    bot.play("load tests/save/samples/1/everything.bin");
    let kept = || bot.kubb().contest.kept.matches().filter(|it| it.for_ladder);
    assert!(kept().count() > 0);
    for terms in kept().map(|it| it.bookmark.state.terms) {
        assert_eq!((terms.house_rule, terms.home.is_some()), (None, true));
    }
}

/// `MATCHES=10 cargo test --test kubb five_minutes -- --nocapture` prints the figures in the docs.
#[test]
fn a_stop_takes_about_five_minutes() {
    let matches = std::env::var("MATCHES").map_or(2, |it| it.parse().unwrap());
    let mut all = 0;
    for (rung, host) in LADDER.iter().enumerate() {
        let (mut seconds, mut wins, mut tally) = (0, 0, Statistics::NONE);
        for seed in 0..matches {
            let mut bot = visiting(rung, seed);
            let start = frames(bot.play("tap a"));
            while bot.scene() != "kubb/finish" {
                seconds += PONDERING * u32::from(bot.scene() == "kubb/aim");
                bot.step();
            }
            seconds += (frames(&bot) - start) / FRAMES_PER_SECOND;
            tally.add(bot.kubb().contest.game.sheet().tally(Team::One));
            wins += u32::from(bot.kubb().contest.game.need() == Need::MatchOver(Team::One));
        }
        println!("{}: {} s a match, {wins} of {matches} won", host.name, seconds / matches);
        println!("  {:?}% from 8 m", tally.base.percent().unwrap_or(0));
        all += seconds / matches;
    }
    assert!((210..=390).contains(&(all / 8)), "{} s", all / 8);
}
